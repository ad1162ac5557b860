//! Matches the submissions of a download to the rows of a worksheet.
//!
//! A student's folder is named like `Ann Lee_12_assignsubmission_file`, where 12 is the participant id.
//! A team's folder is named like `Red Team_12_assignsubmission_file`, where 12 is the id of the group.
//! Nothing in the name says which kind it is, and the team's score must not go to Participant 12. So a
//! team is matched by its name, and an id is trusted only if there is some evidence for it.

use super::worksheet::Worksheet;
use crate::classroom::roster::Member;
use crate::classroom::upload::cells::plain_id;
use crate::classroom::upload::names::{name_words, only_row_naming};
use crate::intake::{Lms, Student};

/// The ids in the names of the download's folders.
pub fn download_ids(members: &[&Member]) -> Vec<String> {
    let students = moodle_students(members).into_iter();
    students.map(|student| plain_id(&student.id)).collect()
}

/// For each member, the indexes of its rows in the worksheet.
pub fn rows_of_each(worksheet: &Worksheet, members: &[&Member]) -> Vec<Vec<usize>> {
    let students = moodle_students(members);
    let matcher = RowMatcher::new(worksheet, &students);
    let trusts_every_id = matcher.can_trust_every_id(&students);
    let name_columns = columns_about_student(worksheet);

    let rows_of = |member: &&Member| {
        let Some(student) = moodle_student(member) else {
            return Vec::from_iter(only_row_naming(member, &worksheet.rows, &name_columns));
        };
        let team_rows = matcher.team_rows(student);
        if team_rows.is_empty() && (trusts_every_id || matcher.name_confirms_id(student)) {
            return Vec::from_iter(matcher.row_with_id(student));
        }
        team_rows
    };
    members.iter().map(rows_of).collect()
}

fn moodle_student(member: &Member) -> Option<&Student> {
    let student = member.submission.student.as_ref()?;
    (student.system == Lms::Moodle).then_some(student)
}

fn moodle_students<'a>(members: &[&'a Member]) -> Vec<&'a Student> {
    members.iter().copied().filter_map(moodle_student).collect()
}

/// The columns that may hold a name or a login, for work that did not come from Moodle.
fn columns_about_student(worksheet: &Worksheet) -> Vec<usize> {
    (0..worksheet.grade_column)
        .filter(|&column| column != worksheet.identifier_column)
        .chain(worksheet.name_column)
        .collect()
}

struct RowMatcher<'a> {
    worksheet: &'a Worksheet<'a>,
    /// The words in each cell, by row and then by column. Every student is compared with them.
    cell_words: Vec<Vec<Vec<String>>>,
    team_column: Option<usize>,
}

impl<'a> RowMatcher<'a> {
    fn new(worksheet: &'a Worksheet<'a>, students: &[&Student]) -> Self {
        let mut cell_words = Vec::new();
        for row in &worksheet.rows {
            cell_words.push(row.cells.iter().map(|cell| name_words(cell)).collect());
        }
        let mut matcher = Self {
            worksheet,
            cell_words,
            team_column: worksheet.sheet.column("Group"),
        };
        if matcher.team_column.is_none() {
            matcher.team_column = matcher.guess_team_column(students);
        }
        matcher
    }

    /// The first column, other than that of the names, in which a folder's name appears in a row that
    /// does not have the folder's id.
    fn guess_team_column(&self, students: &[&Student]) -> Option<usize> {
        let folders: Vec<_> = students
            .iter()
            .map(|student| (name_words(&student.name), self.row_with_id(student)))
            .collect();
        let holds_teams = |&column: &usize| {
            folders.iter().any(|(name, own_row)| {
                let rows = self.rows_with_name(column, name);
                rows.into_iter().any(|row| Some(row) != *own_row)
            })
        };
        (0..self.worksheet.sheet.header.len())
            .filter(|&column| Some(column) != self.worksheet.name_column)
            .find(holds_teams)
    }

    /// True if there are no names to check the ids against, or if there are no teams and the names
    /// confirm most of the ids.
    fn can_trust_every_id(&self, students: &[&Student]) -> bool {
        if self.worksheet.name_column.is_none() {
            return true;
        }
        let confirmed = students
            .iter()
            .filter(|student| self.name_confirms_id(student));
        self.team_column.is_none() && confirmed.count() * 2 > students.len()
    }

    /// Whether the row with the folder's id has some word of the folder's name, other than as its team.
    fn name_confirms_id(&self, student: &Student) -> bool {
        let Some(row) = self.row_with_id(student) else {
            return false;
        };
        let name = name_words(&student.name);
        let is_in_name = |word: &String| {
            // With blind marking the folder is named by the identifier's word, and in some languages
            // the number follows that word with no space.
            let word = word.trim_end_matches(char::is_numeric);
            let is_initial = word.len() <= 1;
            !is_initial && name.iter().any(|own| own == word)
        };
        let mut cells = self.cell_words[row].iter().enumerate();
        cells
            .any(|(column, words)| Some(column) != self.team_column && words.iter().any(is_in_name))
    }

    fn row_with_id(&self, student: &Student) -> Option<usize> {
        let own_id = plain_id(&student.id);
        self.worksheet.ids.iter().position(|id| *id == own_id)
    }

    /// The rows of the students whose team has the folder's name.
    fn team_rows(&self, student: &Student) -> Vec<usize> {
        match self.team_column {
            Some(column) => self.rows_with_name(column, &name_words(&student.name)),
            None => Vec::new(),
        }
    }

    fn rows_with_name(&self, column: usize, name: &[String]) -> Vec<usize> {
        if name.is_empty() {
            return Vec::new();
        }
        let has_name = |&row: &usize| {
            let words = self.cell_words[row].get(column);
            words.is_some_and(|words| words == name)
        };
        (0..self.cell_words.len()).filter(has_name).collect()
    }
}
