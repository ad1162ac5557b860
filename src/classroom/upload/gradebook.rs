//! A table of students in the form that Canvas or Moodle imports, and how scores are put into it.

use std::collections::HashMap;
use std::path::Path;

use super::cells::parse_number;
use crate::base::error::Error;
use crate::base::text::{join, listed, quoted};
use crate::classroom::roster::Member;
use crate::classroom::sheet::{Row, to_csv_without_bom};
use crate::intake::Lms;

/// The grade with which Canvas excuses a student from an assignment.
const EXCUSED: &str = "EX";

pub struct Gradebook {
    pub system: Lms,
    /// The header, and Canvas's row of possible points.
    pub header_rows: Vec<Vec<String>>,
    pub rows: Vec<GradebookRow>,
    pub grade_column: usize,
    /// What the assignment is out of in Canvas or Moodle.
    pub max_grade: Option<f64>,
    /// For each member, the indexes of its rows. A team has several, and an unknown student has none.
    pub member_rows: Vec<Vec<usize>>,
}

/// One student.
pub struct GradebookRow {
    /// What notes to the teacher call the student.
    pub name: String,
    pub cells: Vec<String>,
}

/// The names of those whom the teacher must be told about.
#[derive(Default)]
struct UploadWarnings<'a> {
    handed_in_twice: Vec<&'a str>,
    excused: Vec<&'a str>,
    above_maximum: Vec<&'a str>,
    grade_replaced: Vec<&'a str>,
}

impl Gradebook {
    /// Makes the file to import. `scores` has each member's score, or None if that is not final.
    pub fn fill(
        &self,
        members: &[Member],
        scores: &[Option<f64>],
        notes: &mut Vec<String>,
    ) -> Vec<u8> {
        let mut warnings = UploadWarnings::default();
        let grades = self.grade_of_each_row(members, scores, &mut warnings);
        warnings.add_to(notes);

        let mut table = self.header_rows.clone();
        for (row, grade) in self.rows.iter().zip(grades) {
            let mut cells = row.cells.clone();
            match grade {
                Some(grade) => cells[self.grade_column] = grade.to_string(),
                // Canvas would take an old or empty cell for a change, so the row must be left out.
                None if self.system == Lms::Canvas => continue,
                None => {}
            }
            table.push(cells);
        }
        to_csv_without_bom(table.into_iter(), b',')
    }

    fn grade_of_each_row<'a>(
        &'a self,
        members: &'a [Member],
        scores: &[Option<f64>],
        warnings: &mut UploadWarnings<'a>,
    ) -> Vec<Option<f64>> {
        let mut submission_counts = vec![0; self.rows.len()];
        for &index in self.member_rows.iter().flatten() {
            submission_counts[index] += 1;
        }
        let mut grades = vec![None; self.rows.len()];
        for ((member, indexes), &score) in members.iter().zip(&self.member_rows).zip(scores) {
            let Some(score) = score else { continue };
            for &index in indexes {
                let GradebookRow { name, cells } = &self.rows[index];
                let old_grade = cells[self.grade_column].trim();
                if submission_counts[index] > 1 {
                    warnings.handed_in_twice.push(&member.label);
                } else if old_grade.eq_ignore_ascii_case(EXCUSED) {
                    warnings.excused.push(name);
                } else if self.would_refuse(score) {
                    warnings.above_maximum.push(name);
                } else {
                    if parse_number(old_grade).is_some_and(|old| old != score) {
                        warnings.grade_replaced.push(name);
                    }
                    grades[index] = Some(score);
                }
            }
        }
        grades
    }

    fn would_refuse(&self, score: f64) -> bool {
        self.system == Lms::Moodle && self.max_grade.is_some_and(|max| score > max)
    }
}

impl UploadWarnings<'_> {
    fn add_to(self, notes: &mut Vec<String>) {
        let mut note = |start: &str, names: Vec<&str>| {
            if !names.is_empty() {
                notes.push(format!("{start}: {}.", listed(names)));
            }
        };
        note(
            "Left out of the upload, since they are one student's submissions and only one can count",
            self.handed_in_twice,
        );
        note(
            "Left out of the upload, since they are excused",
            self.excused,
        );
        note(
            "Left out of the upload, since the score is above Moodle's maximum",
            self.above_maximum,
        );
        note("The upload replaces another grade for", self.grade_replaced);
    }
}

/// Asks for `--column`, or says that the one given is not among `choices`.
pub fn unclear_column_error<'a>(
    path: &Path,
    wanted: Option<&str>,
    choices: impl Iterator<Item = &'a String>,
) -> Error {
    let path = path.display();
    let choices = join(choices.map(|heading| quoted(heading)), ", ");
    Error::new(match wanted.map(quoted) {
        Some(wanted) => format!("{path}: --column {wanted} must name exactly one of {choices}"),
        None => format!("{path}: say with --column which column is this assignment's: {choices}"),
    })
}

/// Refuses a student who is listed twice, since either row might be the one that counts.
pub fn check_ids_are_unique(path: &Path, rows: &[&Row], ids: &[String]) -> Result<(), Error> {
    let mut lines = HashMap::new();
    for (row, id) in rows.iter().zip(ids) {
        if !id.is_empty()
            && let Some(earlier_line) = lines.insert(id, row.line)
        {
            let cause = format!("the id {} is already on line {earlier_line}", quoted(id));
            return Err(row.error(path, cause));
        }
    }
    Ok(())
}
