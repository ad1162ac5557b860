//! Matches a submission to a row of the gradebook by name, where there is no id to go by.

use crate::base::text::composed;
use crate::classroom::roster::Member;
use crate::classroom::sheet::Row;
use crate::intake::Lms;

/// The words of a name, in lower case. Punctuation is dropped, as downloads drop it from file names:
/// `O'Neil, Mary-Jane` gives `oneil`, `mary` and `jane`.
pub fn name_words(name: &str) -> Vec<String> {
    let name = composed(name).to_lowercase();
    let mut words = Vec::new();
    for part in name.split(|c: char| c.is_whitespace() || ",_-".contains(c)) {
        let word: String = part.chars().filter(|c| c.is_alphanumeric()).collect();
        if !word.is_empty() {
            words.push(word);
        }
    }
    words
}

/// The index of the row that has the member's name in one of `columns`, if exactly one row does.
pub fn only_row_naming(member: &Member, rows: &[&Row], columns: &[usize]) -> Option<usize> {
    let names = possible_names(member).into_iter();
    let names: Vec<Vec<String>> = names.map(sorted_words).collect();
    let names_member = |row: &Row| {
        let mut cells = columns.iter().map(|&column| sorted_words(row.cell(column)));
        cells.any(|words| !words.is_empty() && names.contains(&words))
    };
    let mut found = (0..rows.len()).filter(|&index| names_member(rows[index]));
    let first = found.next()?;
    found.next().is_none().then_some(first)
}

fn possible_names(member: &Member) -> Vec<&str> {
    let submission = &member.submission;
    match &submission.student {
        // In these systems the id may be a login, which the gradebook may have too.
        Some(student) if student.system == Lms::Other => vec![&student.name, &student.id],
        Some(student) => vec![&student.name],
        None => {
            let without_extension = submission.name.split('.').next().unwrap_or("");
            vec![&submission.name, without_extension]
        }
    }
}

/// Sorting makes `Lee, Ann` equal to `Ann Lee`.
fn sorted_words(name: &str) -> Vec<String> {
    let mut words = name_words(name);
    words.sort();
    words
}
