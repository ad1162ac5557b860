//! Makes the gradebook that Canvas imports, from a download alone or from an exported gradebook.
//!
//! ```text
//! Student,ID,Section,Cthulhu Dice (123)
//! Points Possible,,,23
//! "Lee, Ann",4101,Lab 1,22
//! ```
//!
//! It has one assignment only, so that an old export cannot undo newer grades for the others.

use std::path::Path;

use super::cells::{guarded_if_formula, parse_number, plain_id};
use super::gradebook::{Gradebook, GradebookRow, check_ids_are_unique, unclear_column_error};
use super::names::only_row_naming;
use crate::base::error::Error;
use crate::base::text::{join, pattern};
use crate::classroom::headings::heading_key;
use crate::classroom::roster::Member;
use crate::classroom::sheet::{Row, Sheet};
use crate::intake::{Lms, Student};

const STUDENT: &str = "Student";
const ID: &str = "ID";
const SECTION: &str = "Section";
/// The ids from the school's student information system.
const SIS_USER: &str = "SIS User ID";
const SIS_LOGIN: &str = "SIS Login ID";
/// The columns of an export that describe the student.
const STUDENT_HEADINGS: [&str; 8] = [
    STUDENT,
    ID,
    SECTION,
    SIS_USER,
    SIS_LOGIN,
    "Integration ID",
    "Root Account",
    "Notes",
];
/// What stands in place of a student's name in the row of maximums.
const POINTS_POSSIBLE: &str = "Points Possible";
/// The student whom Canvas adds to a course for the teacher's "Student View".
const TEST_STUDENT: &str = "Student, Test";
/// In the file that is imported, the id always follows the name.
const ID_COLUMN: usize = 1;

pub fn is_header(cells: &[String]) -> bool {
    let has = |key: &str| cells.iter().any(|cell| heading_key(cell) == key);
    let has_name = has("student") || (has("lastname") && has("firstname"));
    has_name && has("id")
}

/// A gradebook of the students in the download, for a new or an existing assignment of this title.
pub fn from_download(members: &[&Member], title: &str, max_score: f64) -> Gradebook {
    let mut rows: Vec<GradebookRow> = Vec::new();
    let mut member_rows = Vec::new();
    for member in members {
        let Some(student) = canvas_student(member) else {
            member_rows.push(Vec::new());
            continue;
        };
        let id = plain_id(&student.id);
        let known = rows.iter().position(|row| row.cells[ID_COLUMN] == id);
        member_rows.push(vec![known.unwrap_or(rows.len())]);
        if known.is_none() {
            let name = student.name.clone();
            let cells = vec![guarded_if_formula(&name), id, String::new(), String::new()];
            rows.push(GradebookRow { name, cells });
        }
    }
    let headings = [STUDENT, ID, SECTION];
    Gradebook {
        system: Lms::Canvas,
        header_rows: header_rows(&headings, title, Some(max_score)),
        rows,
        grade_column: headings.len(),
        max_grade: Some(max_score),
        member_rows,
    }
}

/// A gradebook of the students in an export. `wanted` is the value of `--column`.
pub fn from_export(
    mut sheet: Sheet,
    path: &Path,
    wanted: Option<&str>,
    members: &[&Member],
) -> Result<Gradebook, Error> {
    join_name_columns(&mut sheet);
    let name_column = sheet.column(STUDENT);
    let is_points_row =
        |row: &&Row| heading_key(row.cell_or_empty(name_column)) == heading_key(POINTS_POSSIBLE);
    let points_row = sheet.rows.iter().find(is_points_row);
    let assignment = find_assignment(&sheet, points_row, path, wanted)?;
    let max_grade = points_row.and_then(|row| parse_number(row.cell_or_empty(assignment.column)));

    let students = student_rows(&sheet);
    let id_column = sheet.column(ID);
    let ids: Vec<String> = students
        .iter()
        .map(|row| plain_id(row.cell_or_empty(id_column)))
        .collect();
    check_ids_are_unique(path, &students, &ids)?;

    let headings = headings_to_import(&sheet);
    let columns: Vec<Option<usize>> = headings.iter().map(|name| sheet.column(name)).collect();
    let mut rows = Vec::new();
    for (row, id) in students.iter().zip(&ids) {
        let mut cells = Vec::new();
        for &column in &columns {
            cells.push(guarded_if_formula(row.cell_or_empty(column)));
        }
        cells[ID_COLUMN] = guarded_if_formula(id);
        cells.push(row.cell_or_empty(assignment.column).to_owned());
        let name = row.cell_or_empty(name_column).to_owned();
        rows.push(GradebookRow { name, cells });
    }

    let name_columns = existing_columns(&sheet, &[STUDENT, SIS_USER, SIS_LOGIN]);
    let mut member_rows = Vec::new();
    for member in members {
        let index = match canvas_student(member).map(|student| plain_id(&student.id)) {
            Some(own_id) => ids.iter().position(|id| *id == own_id),
            None => only_row_naming(member, &students, &name_columns),
        };
        member_rows.push(Vec::from_iter(index));
    }
    Ok(Gradebook {
        system: Lms::Canvas,
        header_rows: header_rows(&headings, &assignment.heading, max_grade),
        rows,
        grade_column: headings.len(),
        max_grade,
        member_rows,
    })
}

fn canvas_student(member: &Member) -> Option<&Student> {
    let student = member.submission.student.as_ref()?;
    (student.system == Lms::Canvas).then_some(student)
}

/// The header, and the row of possible points if the maximum is known.
fn header_rows(headings: &[&str], assignment: &str, max_grade: Option<f64>) -> Vec<Vec<String>> {
    let mut header: Vec<String> = headings.iter().map(|&name| name.to_owned()).collect();
    header.push(assignment.to_owned());
    let Some(max_grade) = max_grade else {
        return vec![header];
    };
    let mut points_row = vec![POINTS_POSSIBLE.to_owned()];
    points_row.resize(headings.len(), String::new());
    points_row.push(max_grade.to_string());
    vec![header, points_row]
}

/// Canvas can export last and first names in two columns, but imports them only in one.
fn join_name_columns(sheet: &mut Sheet) {
    let (Some(last), Some(first)) = (sheet.column("LastName"), sheet.column("FirstName")) else {
        return;
    };
    STUDENT.clone_into(&mut sheet.header[last]);
    sheet.header[first].clear();
    for row in &mut sheet.rows {
        let parts = [row.cell(last), row.cell(first)];
        let name = join(parts.into_iter().filter(|part| !part.is_empty()), ", ");
        row.set(last, name);
    }
}

/// Leaves out the rows with no id, such as that of possible points, a repeated header and the test
/// student.
fn student_rows(sheet: &Sheet) -> Vec<&Row> {
    let name_column = sheet.column(STUDENT);
    let id_columns = existing_columns(sheet, &[ID, SIS_USER, SIS_LOGIN]);
    let is_student = |row: &&Row| {
        let has_id = id_columns.iter().any(|&id| !row.cell(id).is_empty());
        has_id && row.cell_or_empty(name_column) != TEST_STUDENT && !is_header(&row.cells)
    };
    sheet.rows.iter().filter(is_student).collect()
}

fn existing_columns(sheet: &Sheet, headings: &[&str]) -> Vec<usize> {
    let columns = headings.iter().filter_map(|heading| sheet.column(heading));
    columns.collect()
}

fn headings_to_import(sheet: &Sheet) -> Vec<&'static str> {
    let mut headings = vec![STUDENT, ID];
    // Canvas takes the login alone, or the login and the user id, but not the user id alone.
    if sheet.column(SIS_LOGIN).is_some() {
        if sheet.column(SIS_USER).is_some() {
            headings.push(SIS_USER);
        }
        headings.push(SIS_LOGIN);
    }
    headings.push(SECTION);
    headings
}

/// The assignment that the scores are for.
struct AssignmentColumn {
    heading: String,
    /// None for a new assignment, which the export does not have.
    column: Option<usize>,
}

fn find_assignment(
    sheet: &Sheet,
    points_row: Option<&Row>,
    path: &Path,
    wanted: Option<&str>,
) -> Result<AssignmentColumn, Error> {
    let header = &sheet.header;
    let assignments: Vec<usize> = (0..header.len())
        .filter(|&column| is_assignment(&header[column], points_row.map(|row| row.cell(column))))
        .collect();
    if assignments.is_empty() {
        let Some(title) = wanted else {
            return Err(Error::new(format!(
                "{}: it has no assignment; give a title for a new one with --column",
                path.display()
            )));
        };
        return Ok(AssignmentColumn {
            heading: title.to_owned(),
            column: None,
        });
    }

    let mut matches = assignments.clone();
    if let Some(wanted) = wanted {
        matches.retain(|&column| has_title(&header[column], wanted));
    } else if assignments.len() > 1 {
        // The teacher may have added columns, but only those of Canvas have an id.
        matches.retain(|&column| title_before_id(&header[column]).is_some());
    }
    let [column] = matches[..] else {
        let choices = assignments.iter().map(|&column| &header[column]);
        return Err(unclear_column_error(path, wanted, choices));
    };
    Ok(AssignmentColumn {
        heading: header[column].trim().to_owned(),
        column: Some(column),
    })
}

/// `points_possible` is the column's cell in that row, which is `(read only)` for a total.
fn is_assignment(heading: &str, points_possible: Option<&str>) -> bool {
    let key = heading_key(heading);
    let is_about_student = STUDENT_HEADINGS.iter().any(|name| heading_key(name) == key);
    let is_total = pattern!("(current|final|override)(score|points|grade|status)$").is_match(&key);
    let is_read_only = points_possible.is_some_and(|cell| cell.starts_with('('));
    !key.is_empty() && !is_about_student && !is_total && !is_read_only
}

/// The heading `Essay (123)` goes by that whole text, and by `Essay`.
fn has_title(heading: &str, title: &str) -> bool {
    let is_title = |text: &str| heading_key(text) == heading_key(title);
    is_title(heading) || title_before_id(heading).is_some_and(is_title)
}

/// Canvas heads an assignment with its title and its id, as in `Essay (123)`.
fn title_before_id(heading: &str) -> Option<&str> {
    let (title, id) = heading.trim().strip_suffix(')')?.rsplit_once('(')?;
    id.parse::<u64>().is_ok().then_some(title)
}
