//! Finds the columns of a worksheet, and copies its cells for the import.
//!
//! The headings are in the teacher's language. Each column is looked for under its English heading
//! first, and otherwise by what it holds or where it lies.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::Path;

use crate::base::error::Error;
use crate::base::text::quoted;
use crate::classroom::headings::heading_key;
use crate::classroom::sheet::{Row, Sheet};
use crate::classroom::upload::cells::{guarded_if_formula, parse_number, plain_id};
use crate::classroom::upload::gradebook::{
    GradebookRow, check_ids_are_unique, unclear_column_error,
};

const IDENTIFIER: &str = "Identifier";
const GRADE: &str = "Grade";
/// The columns that every worksheet has.
const REQUIRED_HEADINGS: [&str; 3] = [IDENTIFIER, GRADE, "Last modified (grade)"];
/// A column holds names only if more than this share of its cells differ. That allows for a few
/// namesakes, and rules out a status, which is the same for many students.
const LEAST_SHARE_OF_DISTINCT_NAMES: f64 = 0.75;

pub struct Worksheet<'a> {
    pub sheet: &'a Sheet,
    /// The students' rows, without any blank row or repeated header.
    pub rows: Vec<&'a Row>,
    /// The participant id in each of `rows`.
    pub ids: Vec<String>,
    pub identifier_column: usize,
    /// Where the names are, if there are any. With blind marking, this column may hold the status.
    pub name_column: Option<usize>,
    pub grade_column: usize,
}

/// A header in any language has a few cells with words, and no participant.
pub fn is_header(cells: &[String]) -> bool {
    let with_words = cells
        .iter()
        .filter(|cell| cell.contains(char::is_alphabetic));
    let has_participant = cells.iter().any(|cell| participant_id(cell).is_some());
    with_words.count() >= REQUIRED_HEADINGS.len() && !has_participant
}

impl<'a> Worksheet<'a> {
    /// None if no column holds identifiers. `wanted` is the value of `--column`.
    pub fn read(
        sheet: &'a Sheet,
        path: &Path,
        wanted: Option<&str>,
        download_ids: &[String],
    ) -> Result<Option<Self>, Error> {
        let is_blank = |row: &Row| row.cells.iter().all(|cell| cell.trim().is_empty());
        let is_student = |row: &&Row| !is_blank(row) && row.cells != sheet.header;
        let rows: Vec<&Row> = sheet.rows.iter().filter(is_student).collect();

        let Some(identifier_column) = find_identifier_column(sheet, &rows, download_ids) else {
            return Ok(None);
        };
        let ids = read_ids(&rows, identifier_column, path)?;
        if sheet.column("Scale").is_some() {
            return Err(Error::new(format!(
                "{}: it has a Scale column, and Moodle would discard numbers; only grades in \
                 points can be filled in",
                path.display()
            )));
        }
        let grade_column = find_grade_column(sheet, &rows, wanted)
            .ok_or_else(|| unclear_column_error(path, wanted, sheet.header.iter()))?;
        check_grades_are_points(&rows, grade_column, path)?;
        Ok(Some(Self {
            sheet,
            rows,
            ids,
            identifier_column,
            name_column: find_name_column(sheet, identifier_column, grade_column),
            grade_column,
        }))
    }

    pub fn max_grade(&self) -> Option<f64> {
        let column = self.sheet.column("Maximum grade");
        maximum_in(&self.rows, column.unwrap_or(self.grade_column + 1))
    }

    /// Moodle wants the required headings letter for letter, so their spelling is restored.
    pub fn header_to_import(&self) -> Vec<String> {
        let header = self.sheet.header.iter();
        let mut header: Vec<String> = header.map(|heading| heading.trim().to_owned()).collect();
        for heading in REQUIRED_HEADINGS {
            if let Some(column) = self.sheet.column(heading) {
                heading.clone_into(&mut header[column]);
            }
        }
        header
    }

    pub fn rows_to_import(&self) -> Vec<GradebookRow> {
        let has_names = self.has_names();
        let mut rows = Vec::new();
        for row in &self.rows {
            let mut name = row.cell_or_empty(self.name_column);
            if !has_names || name.is_empty() {
                name = row.cell(self.identifier_column);
            }
            let columns = 0..self.sheet.header.len();
            rows.push(GradebookRow {
                name: name.to_owned(),
                cells: columns
                    .map(|column| self.cell_to_import(row, column))
                    .collect(),
            });
        }
        rows
    }

    fn cell_to_import(&self, row: &Row, column: usize) -> String {
        let untrimmed = row.cells.get(column).map_or("", String::as_str);
        // The comments come last. Moodle compares them with its own, so they must not change at all.
        let is_comment = column == self.sheet.header.len() - 1;
        if column == self.identifier_column {
            untrimmed.trim().to_owned()
        } else if column == self.grade_column || is_comment {
            untrimmed.to_owned()
        } else {
            guarded_if_formula(untrimmed)
        }
    }

    /// False with blind marking, where the status takes the place of the names.
    fn has_names(&self) -> bool {
        let cells = self
            .rows
            .iter()
            .map(|row| row.cell_or_empty(self.name_column));
        let distinct = cells.collect::<HashSet<&str>>().len();
        self.name_column != self.sheet.column("Status")
            && distinct as f64 > LEAST_SHARE_OF_DISTINCT_NAMES * self.rows.len() as f64
    }
}

/// The id in `Participant 12`, whatever the language of the word.
fn participant_id(cell: &str) -> Option<String> {
    let (word, id) = cell.split_at(cell.find(|c: char| c.is_ascii_digit())?);
    let is_identifier = word.contains(char::is_alphabetic) && id.trim().parse::<u64>().is_ok();
    is_identifier.then(|| plain_id(id))
}

fn read_ids(rows: &[&Row], column: usize, path: &Path) -> Result<Vec<String>, Error> {
    let mut ids = Vec::new();
    for row in rows {
        let cell = row.cell(column);
        let Some(id) = participant_id(cell) else {
            let cause = format!(
                "{} is no identifier, such as `Participant 12`",
                quoted(cell)
            );
            return Err(row.error(path, cause));
        };
        ids.push(id);
    }
    check_ids_are_unique(path, rows, &ids)?;
    Ok(ids)
}

/// A name such as `Student 1` looks like an identifier too. Of several such columns, the one with the
/// most of the download's ids wins, and then the leftmost.
fn find_identifier_column(sheet: &Sheet, rows: &[&Row], download_ids: &[String]) -> Option<usize> {
    if let Some(column) = sheet.column(IDENTIFIER) {
        return Some(column);
    }
    let mut candidates = Vec::new();
    for column in 0..sheet.header.len() {
        let cells = rows.iter().map(|row| row.cell(column));
        let ids: Vec<String> = cells.filter_map(participant_id).collect();
        let known_count = ids.iter().filter(|id| download_ids.contains(id)).count();
        let has_id_in_every_row = !ids.is_empty() && ids.len() == rows.len();
        if known_count > 0 || has_id_in_every_row {
            candidates.push((column, known_count));
        }
    }
    let best = candidates
        .into_iter()
        .min_by_key(|&(_, known_count)| Reverse(known_count));
    best.map(|(column, _)| column)
}

/// The names follow the identifier, unless the worksheet has only the required columns.
fn find_name_column(sheet: &Sheet, identifier_column: usize, grade_column: usize) -> Option<usize> {
    let next = identifier_column + 1;
    let may_hold_names = next < grade_column && sheet.header.len() > REQUIRED_HEADINGS.len();
    sheet.column("Full name").or(may_hold_names.then_some(next))
}

fn find_grade_column(sheet: &Sheet, rows: &[&Row], wanted: Option<&str>) -> Option<usize> {
    if let Some(wanted) = wanted {
        return sheet.column(wanted);
    }
    if let Some(column) = sheet.column(GRADE) {
        return Some(column);
    }
    let header = &sheet.header;
    let could_hold_grades = |&column: &usize| {
        let mut cells = rows.iter().map(|row| row.cell(column));
        !header[column].trim().is_empty()
            && cells.all(|cell| cell.is_empty() || parse_number(cell).is_some())
    };
    let candidates: Vec<usize> = (0..header.len()).filter(could_hold_grades).collect();

    // In most languages, "Last modified (grade)" ends with the heading of the grades in brackets.
    for &column in &candidates {
        let ending = format!("({})", heading_key(&header[column]));
        if header
            .iter()
            .any(|other| heading_key(other).ends_with(&ending))
        {
            return Some(column);
        }
    }
    // Otherwise the grades are just before the maximum grade.
    for &column in candidates.iter().rev() {
        if maximum_in(rows, column + 1).is_some() {
            return Some(column);
        }
    }
    match candidates[..] {
        [only] => Some(only),
        _ => None,
    }
}

/// An assignment that is graded on a scale has words, such as `Good`, for its grades.
fn check_grades_are_points(rows: &[&Row], grade_column: usize, path: &Path) -> Result<(), Error> {
    for row in rows {
        let grade = row.cell(grade_column);
        if grade.contains(char::is_alphabetic) && parse_number(grade).is_none() {
            let cause = format!(
                "the grade {} is no number; only grades in points can be filled in",
                quoted(grade)
            );
            return Err(row.error(path, cause));
        }
    }
    Ok(())
}

/// The maximum grade, if this column could hold it: the same number above zero in every row.
fn maximum_in(rows: &[&Row], column: usize) -> Option<f64> {
    let mut numbers = rows.iter().map(|row| parse_number(row.cell(column)));
    let first = numbers.next().flatten()?;
    (first > 0.0 && numbers.all(|other| other == Some(first))).then_some(first)
}
