//! Canvas's gradebook import: `Student,ID,Section` and one assignment. Other assignments are left
//! out, so that an old export cannot undo newer grades.

use std::path::Path;

use super::gradebook::{
    Gradebook, Listed, by_name, check_unique, guarded, no_column, number, plain_id,
};
use crate::base::error::Error;
use crate::base::text::join;
use crate::classroom::headings::heading_key;
use crate::classroom::roster::Member;
use crate::classroom::sheet::{Row, Sheet};
use crate::intake::System;

const POINTS: &str = "Points Possible";
const SIS: [&str; 2] = ["SIS User ID", "SIS Login ID"];
/// Columns of an export that are no assignment, as are the totals.
const ABOUT_STUDENTS: [&str; 8] = [
    "Student",
    "ID",
    "Section",
    "SIS User ID",
    "SIS Login ID",
    "Integration ID",
    "Root Account",
    "Notes",
];

fn user_id(member: &Member) -> Option<String> {
    let student = member.submission.student.as_ref()?;
    (student.system == System::Canvas).then(|| plain_id(&student.id))
}

/// For a new or an existing assignment of this title.
pub fn from_download(members: &[&Member], title: &str, most: f64) -> Gradebook {
    let row = |cells: [&str; 4]| cells.map(str::to_owned).to_vec();
    let mut students: Vec<Listed> = Vec::new();
    let mut place = |member: &Member| {
        let (id, name) = (user_id(member)?, &member.submission.student.as_ref()?.name);
        let known = students.iter().position(|listed| listed.cells[1] == id);
        Some(known.unwrap_or_else(|| {
            let (name, cells) = (name.clone(), row([&guarded(name), &id, "", ""]));
            students.push(Listed { name, cells });
            students.len() - 1
        }))
    };
    Gradebook {
        system: System::Canvas,
        top: vec![
            row(["Student", "ID", "Section", title]),
            row([POINTS, "", "", &most.to_string()]),
        ],
        places: members.iter().map(|it| Vec::from_iter(place(it))).collect(),
        students,
        column: 3,
        most: Some(most),
    }
}

pub fn is_header(cells: &[String]) -> bool {
    let has = |wanted: &str| cells.iter().any(|cell| heading_key(cell) == wanted);
    (has("student") || has("lastname") && has("firstname")) && has("id")
}

/// A gradebook that shows names in two columns is exported so, and imported only with one.
fn join_names(sheet: &mut Sheet) {
    let (Some(last), Some(first)) = (sheet.column("LastName"), sheet.column("FirstName")) else {
        return;
    };
    "Student".clone_into(&mut sheet.header[last]);
    sheet.header[first].clear();
    for row in &mut sheet.rows {
        let parts = [last, first].map(|column| row.get(Some(column)));
        row.set(
            last,
            join(parts.into_iter().filter(|part| !part.is_empty()), ", "),
        );
    }
}

pub fn from_export(
    mut sheet: Sheet,
    path: &Path,
    wanted: Option<&str>,
    members: &[&Member],
) -> Result<Gradebook, Error> {
    join_names(&mut sheet);
    let sheet = &sheet;
    let [name, id] = ["Student", "ID"].map(|heading| sheet.column(heading));
    let is_points = |row: &&Row| heading_key(row.get(name)) == heading_key(POINTS);
    let points = sheet.rows.iter().find(is_points);
    let (title, column) = assignment(sheet, points, path, wanted)?;

    let mut headings = vec!["Student", "ID"];
    // Canvas takes the login alone or both, but not the user id alone.
    if sheet.column(SIS[1]).is_some() {
        headings.extend(SIS.into_iter().filter(|it| sheet.column(it).is_some()));
    }
    headings.push("Section");
    let columns: Vec<Option<usize>> = headings.iter().map(|it| sheet.column(it)).collect();
    let cells = |row: &Row| -> Vec<String> {
        let about = columns.iter().map(|&column| guarded(row.get(column)));
        about.chain([row.get(column).to_owned()]).collect()
    };
    let is_student = |row: &&Row| {
        let ids = [id, sheet.column(SIS[0]), sheet.column(SIS[1])];
        let has_id = ids.into_iter().any(|id| !row.get(id).is_empty());
        has_id && row.get(name) != "Student, Test" && !is_header(&row.cells)
    };
    let rows: Vec<&Row> = sheet.rows.iter().filter(is_student).collect();
    let ids: Vec<String> = rows.iter().map(|row| plain_id(row.get(id))).collect();
    check_unique(path, &rows, &ids)?;

    let names = ["Student", SIS[0], SIS[1]].map(|heading| sheet.column(heading));
    let names: Vec<usize> = names.into_iter().flatten().collect();
    let places = |member: &&Member| match user_id(member) {
        Some(id) => Vec::from_iter(ids.iter().position(|listed| *listed == id)),
        None => by_name(member, &rows, &names),
    };
    let student = |(row, id): (&&Row, &String)| {
        let mut cells = cells(row);
        cells[1] = guarded(id);
        let name = row.get(name).to_owned();
        Listed { name, cells }
    };
    let most = points.and_then(|row| number(row.get(column)));
    let header = headings.iter().map(|it| it.to_string()).chain([title]);
    let points = most.map(|most| {
        let mut row = vec![String::new(); headings.len()];
        POINTS.clone_into(&mut row[0]);
        row.push(most.to_string());
        row
    });
    Ok(Gradebook {
        system: System::Canvas,
        top: std::iter::once(header.collect()).chain(points).collect(),
        students: rows.iter().zip(&ids).map(student).collect(),
        column: headings.len(),
        most,
        places: members.iter().map(places).collect(),
    })
}

/// `Essay` for `Essay (123)`, which is how Canvas heads an assignment.
fn title_of(heading: &str) -> Option<&str> {
    let (title, id) = heading.trim().strip_suffix(')')?.rsplit_once('(')?;
    id.parse::<u64>().is_ok().then_some(title)
}

/// The assignment's heading and column. It has no column if the gradebook has no assignment yet.
fn assignment(
    sheet: &Sheet,
    points: Option<&Row>,
    path: &Path,
    wanted: Option<&str>,
) -> Result<(String, Option<usize>), Error> {
    let header = &sheet.header;
    let is_assignment = |&column: &usize| {
        let key = heading_key(&header[column]);
        let is_total = ["current", "final", "override"].iter().any(|when| {
            ["score", "points", "grade", "status"]
                .iter()
                .any(|what| key.ends_with(&format!("{when}{what}")))
        });
        let is_read_only = points.is_some_and(|row| row.get(Some(column)).starts_with('('));
        let is_other = key.is_empty() || ABOUT_STUDENTS.iter().any(|it| heading_key(it) == key);
        !is_total && !is_read_only && !is_other
    };
    let all: Vec<usize> = (0..header.len()).filter(is_assignment).collect();
    let those = |is_it: &dyn Fn(&str) -> bool| -> Vec<usize> {
        let found = all.iter().filter(|&&column| is_it(&header[column]));
        found.copied().collect()
    };
    let found = match wanted {
        Some(wanted) => those(&|heading| {
            let mut names = [heading].into_iter().chain(title_of(heading));
            names.any(|name| heading_key(name) == heading_key(wanted))
        }),
        None if all.len() == 1 => all.clone(),
        None => those(&|heading| title_of(heading).is_some()),
    };
    match (&found[..], wanted) {
        (&[column], _) => Ok((header[column].trim().to_owned(), Some(column))),
        ([], Some(title)) if all.is_empty() => Ok((title.to_owned(), None)),
        ([], None) if all.is_empty() => Err(Error::new(format!(
            "{}: it has no assignment; give a title for a new one with --column",
            path.display()
        ))),
        _ => {
            let choices: Vec<&String> = all.iter().map(|&column| &header[column]).collect();
            Err(no_column(path, wanted, &choices))
        }
    }
}
