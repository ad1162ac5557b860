//! A table of students, as a learning management system imports it, and filling in its scores.

use std::path::Path;

use crate::base::error::Error;
use crate::base::text::{composed, join, listed, one_line, quoted};
use crate::classroom::roster::Member;
use crate::classroom::sheet::{Row, inert, plain_csv};
use crate::intake::System;

pub struct Gradebook {
    pub system: System,
    /// The header, and any row of maximum points.
    pub top: Vec<Vec<String>>,
    pub students: Vec<Listed>,
    /// The column of the scores.
    pub column: usize,
    /// What the assignment is out of in that system.
    pub most: Option<f64>,
    /// The places in `students` of each member. A team has several.
    pub places: Vec<Vec<usize>>,
}

pub struct Listed {
    pub name: String,
    pub cells: Vec<String>,
}

impl Gradebook {
    /// The file to import, and what the teacher should know of it. `scores` has each member's, if
    /// it is final.
    pub fn fill(&self, members: &[Member], scores: &[Option<f64>]) -> (Vec<u8>, Vec<String>) {
        let mut owners = vec![0; self.students.len()];
        (self.places.iter().flatten()).for_each(|&place| owners[place] += 1);
        let mut written = vec![None; self.students.len()];
        let [mut twice, mut excused, mut too_high, mut replaced] = [const { Vec::new() }; 4];
        for ((member, places), score) in members.iter().zip(&self.places).zip(scores) {
            let Some(score) = *score else { continue };
            for &place in places {
                let Listed { name, cells } = &self.students[place];
                let old = cells[self.column].trim();
                if owners[place] > 1 {
                    twice.push(&member.label);
                } else if old.eq_ignore_ascii_case("EX") {
                    excused.push(name);
                } else if self.system == System::Moodle && self.most.is_some_and(|it| score > it) {
                    too_high.push(name);
                } else {
                    replaced.extend(number(old).filter(|old| *old != score).map(|_| name));
                    written[place] = Some(score);
                }
            }
        }
        let rows = self
            .students
            .iter()
            .zip(written)
            .filter_map(|(row, score)| {
                let mut cells = row.cells.clone();
                match score {
                    Some(score) => cells[self.column] = score.to_string(),
                    // Canvas would take an old or empty cell for a change. Moodle skips it.
                    None if self.system == System::Canvas => return None,
                    None => {}
                }
                Some(cells)
            });
        let notes = [
            (
                "Left out of the upload, since they are one student's",
                twice,
            ),
            ("Left out of the upload, since they are excused", excused),
            (
                "Left out of the upload, since the score is above Moodle's maximum",
                too_high,
            ),
            ("The upload replaces another grade for", replaced),
        ];
        let notes = (notes.into_iter().filter(|(_, names)| !names.is_empty()))
            .map(|(words, names)| format!("{words}: {}.", listed(names)));
        let csv = plain_csv(self.top.iter().cloned().chain(rows), b',');
        (csv, notes.collect())
    }
}

/// A number as a spreadsheet may have saved it.
pub fn number(cell: &str) -> Option<f64> {
    let text = cell
        .trim()
        .trim_start_matches('\'')
        .replace([' ', '\u{a0}', '\u{202f}'], "");
    // Where there are both, the earlier sign only groups the thousands.
    let text = match (text.rfind(','), text.rfind('.')) {
        (Some(comma), Some(point)) if comma < point => text.replace(',', ""),
        (Some(_), _) => text.replace('.', "").replace(',', "."),
        _ => text,
    };
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

/// An id without what a spreadsheet adds to whole numbers.
pub fn plain_id(cell: &str) -> String {
    let cell = cell.trim().trim_start_matches('\'');
    let cell = (cell.strip_suffix(".0"))
        .or(cell.strip_suffix(".00"))
        .unwrap_or(cell);
    let digits = cell.replace([',', '.', ' ', '\u{a0}', '\u{202f}'], "");
    digits
        .parse::<u64>()
        .map_or(cell.to_owned(), |id| id.to_string())
}

/// A cell that students may have written, as it is unless a spreadsheet would run it.
pub fn guarded(cell: &str) -> String {
    match inert(cell) {
        safe if cell.trim() != "-" && safe != one_line(cell) => safe,
        _ => cell.to_owned(),
    }
}

/// The words of a name in lower case. Downloads drop apostrophes and the like.
pub fn words(name: &str) -> Vec<String> {
    let name = composed(name).to_lowercase();
    let words = name.split(|c: char| c.is_whitespace() || ",_-".contains(c));
    let letters = |word: &str| word.chars().filter(|c| c.is_alphanumeric()).collect();
    (words.map(letters).filter(|word: &String| !word.is_empty())).collect()
}

/// The one row that names a submission for which the download has no id of this system.
pub fn by_name(member: &Member, rows: &[&Row], columns: &[usize]) -> Vec<usize> {
    let submission = &member.submission;
    let names = match &submission.student {
        Some(student) if student.system == System::Other => vec![&*student.name, &*student.id],
        Some(student) => vec![&*student.name],
        None => vec![
            &*submission.name,
            submission.name.split('.').next().unwrap_or(""),
        ],
    };
    let in_order = |name: &str| {
        let mut words = words(name);
        words.sort();
        words
    };
    let names: Vec<_> = names.into_iter().map(in_order).collect();
    let is_named = |&place: &usize| {
        let mut cells = columns
            .iter()
            .map(|&at| in_order(rows[place].get(Some(at))));
        cells.any(|cell| !cell.is_empty() && names.contains(&cell))
    };
    let found: Vec<usize> = (0..rows.len()).filter(is_named).collect();
    if found.len() == 1 { found } else { Vec::new() }
}

/// Asks for `--column`, or says that the one given is not among `choices`.
pub fn no_column(path: &Path, wanted: Option<&str>, choices: &[&String]) -> Error {
    let (path, choices) = (
        path.display(),
        join(choices.iter().map(|it| quoted(it)), ", "),
    );
    Error::new(match wanted.map(quoted) {
        Some(wanted) => format!("{path}: --column {wanted} must name exactly one of {choices}"),
        None => format!("{path}: say with --column which column is this assignment's: {choices}"),
    })
}

/// Refuses a student who is listed twice, since either row might be the one that counts.
pub fn check_unique(path: &Path, rows: &[&Row], ids: &[String]) -> Result<(), Error> {
    let mut first_lines = std::collections::HashMap::new();
    for (row, id) in rows.iter().zip(ids).filter(|(_, id)| !id.is_empty()) {
        if let Some(first) = first_lines.insert(id, row.line) {
            let (path, line, id) = (path.display(), row.line, quoted(id));
            return Err(Error::new(format!(
                "{path}:{line}: the id {id} is already on line {first}"
            )));
        }
    }
    Ok(())
}
