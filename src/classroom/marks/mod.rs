//! The teacher's marks and overrides: a spreadsheet with a row for each submission.
//!
//! Grading adds rows and columns to it, and never changes or drops what the teacher typed.

mod history;
mod owner;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub use self::history::History;
use self::history::Typed;
use self::owner::Owner;
use super::headings::{COMMENT, ID, NAME, PATH, RESERVED, SCORE, VERSION, heading_key};
use super::roster::Roster;
use super::rubric::{Rubric, rounded};
use super::sheet::{Row, Sheet, inert, unguarded};
use crate::base::error::Error;
use crate::base::files::write_atomically;
use crate::base::text::{composed, digest, one_line};

/// What the teacher has said of one submission.
#[derive(Debug, Clone, Default)]
pub struct Marks {
    /// By rubric row or by rule id.
    pub points: BTreeMap<String, f64>,
    pub score: Option<f64>,
    pub comment: Option<String>,
}

pub struct MarksFile {
    pub path: PathBuf,
    /// All of it, since the class page writes it again.
    pub sheet: Sheet,
    /// These two have an item for each member.
    pub marks: Vec<Marks>,
    pub rows: Vec<Typed>,
    /// What the teacher should know of the file.
    pub notes: Vec<String>,
}

/// Reads the marks, and adds any row or column that the file lacks. This comes before the grading,
/// so a bad mark costs no wait and marks typed meanwhile are not overwritten.
pub fn load(path: &Path, roster: &Roster, rubric: &Rubric) -> Result<MarksFile, Error> {
    let members = &roster.members;
    let mut sheet = Sheet::read(path, NAME)?;
    let size = (sheet.header.len(), sheet.rows.len());
    let folder = path.parent().filter(|folder| folder != &Path::new(""));
    let folder = folder.unwrap_or(Path::new("."));
    let owners = Owner::of_each(members, folder);
    add_columns(&mut sheet, &owners, rubric);
    let mut notes = check_columns(&sheet, path, rubric)?;

    let [name, id, place, version] = [NAME, ID, PATH, VERSION].map(|heading| sheet.column(heading));
    let mut listed: Vec<Owner> = (sheet.rows.iter())
        .map(|row| Owner::new(row.get(name), row.get(id), row.get(place)))
        .collect();
    let (mut marks, mut rows) = (Vec::new(), Vec::new());
    let mut used = vec![false; listed.len()];
    for (member, owner) in members.iter().zip(&owners) {
        let found = owner.rows(&listed, &owners, folder);
        let mut filled = Vec::new();
        for &index in found.iter().filter(|&&index| index < size.1) {
            used[index] = true;
            let row = &sheet.rows[index];
            let was = &listed[index].path;
            let has_moved =
                !was.is_empty() && !owner.path.is_empty() && composed(was) != composed(&owner.path);
            let read = read_row(&sheet, row, rubric)
                .map_err(|cause| Error::new(format!("{}:{}: {cause}", path.display(), row.line)))?;
            if has_moved && !read.is_blank() {
                let (file, line, name) = (path.display(), row.line, &member.label);
                notes.push(format!(
                    "{file}:{line}: {was} is gone, so its marks are taken to be those of {name}"
                ));
            }
            filled.extend((!read.is_blank()).then_some((row.line, index, read)));
        }
        if let [(first, ..), (second, ..), ..] = filled[..] {
            let (file, name) = (path.display(), one_line(&member.label));
            return Err(Error::new(format!(
                "{file}:{second}: {name} already has marks on line {first}"
            )));
        }
        let (row, read) = match filled.pop() {
            Some((_, row, read)) => (row, read),
            None => (*found.first().unwrap_or(&listed.len()), Marks::default()),
        };
        rows.push(Typed {
            owner: owner.key(),
            row,
            marks: (!read.is_blank()).then(|| read.digest()),
            version: (sheet.rows.get(row))
                .map_or("", |row| row.get(version))
                .to_owned(),
        });
        marks.push(read);
        if found.is_empty() {
            let mut row = Row {
                line: 0,
                cells: Vec::new(),
            };
            let cells = [
                &inert(&member.submission.name),
                &owner.id,
                &inert(&owner.path),
            ];
            for (column, cell) in [name, id, place].into_iter().zip(cells) {
                column
                    .into_iter()
                    .for_each(|column| row.set(column, cell.clone()));
            }
            sheet.rows.push(row);
            listed.push(Owner::new(&owner.name, &owner.id, &owner.path));
        }
    }

    // Marks left over while a newcomer has none may be that student's, under an older name.
    // In a whole class, they may also be for someone who handed in nothing.
    let is_whole = roster.passed_over.is_empty() && members.iter().all(|it| it.class.is_some());
    let is_marked = |row: &Row| read_row(&sheet, row, rubric).map_or(true, |read| !read.is_blank());
    let spare = (sheet.rows.iter().zip(used)).filter(|(row, used)| !used && is_marked(row));
    let spare: Vec<&str> = spare.map(|(row, _)| row.get(name)).collect();
    if !spare.is_empty() && (is_whole || sheet.rows.len() > size.1) {
        let more = if spare.len() > 5 { ", and more" } else { "" };
        notes.push(format!(
            "{}: the marks for {}{more} belong to no submission of this run; they are kept",
            path.display(),
            spare[..spare.len().min(5)].join(", ")
        ));
    }
    if !path.exists() {
        notes.push(format!(
            "Started {}, for your marks and overrides.",
            path.display()
        ));
    }
    if size != (sheet.header.len(), sheet.rows.len()) {
        write_atomically(path, &sheet.to_bytes())?;
    }
    Ok(MarksFile {
        path: path.to_owned(),
        sheet,
        marks,
        rows,
        notes,
    })
}

impl Marks {
    fn is_blank(&self) -> bool {
        self.points.is_empty() && self.score.is_none() && self.comment.is_none()
    }

    /// Of the marks as they are typed, so that new weights do not change it.
    fn digest(&self) -> String {
        let points = self
            .points
            .iter()
            .map(|(name, &points)| (name, rounded(points)));
        let all = (Vec::from_iter(points), self.score, &self.comment);
        digest(format!("{all:?}"))[..16].to_owned()
    }
}

fn add_columns(sheet: &mut Sheet, owners: &[Owner], rubric: &Rubric) {
    if owners.iter().any(|owner| !owner.id.is_empty()) {
        sheet.ensure_column(ID);
    }
    if owners.iter().any(|owner| !owner.path.is_empty()) {
        sheet.ensure_column(PATH);
    }
    for (row, worth) in &rubric.rows {
        sheet.ensure_column(&inert(&format!("{row} (out of {worth})")));
    }
    sheet.ensure_column(SCORE);
    sheet.ensure_column(COMMENT);
}

/// Refuses a repeated heading, and notes each filled column that counts for nothing.
fn check_columns(sheet: &Sheet, path: &Path, rubric: &Rubric) -> Result<Vec<String>, Error> {
    let known = RESERVED
        .into_iter()
        .chain(rubric.markable().map(|(name, _)| name));
    let known: Vec<String> = known.map(|name| heading_key(&inert(name))).collect();
    let mut notes = Vec::new();
    for (column, heading) in sheet.header.iter().enumerate() {
        let file = path.display();
        if known.contains(&heading_key(heading)) {
            if sheet.column(heading) != Some(column) {
                return Err(Error::new(format!(
                    "{file}: two columns have the heading {heading:?}"
                )));
            }
        } else if sheet
            .rows
            .iter()
            .any(|row| !row.get(Some(column)).is_empty())
        {
            notes.push(format!(
                "{file}: the column {heading:?} is neither a rule nor a row of the rubric in use; it is kept, and not counted"
            ));
        }
    }
    Ok(notes)
}

fn read_row(sheet: &Sheet, row: &Row, rubric: &Rubric) -> Result<Marks, String> {
    let cell =
        |name: &str| Some(row.get(sheet.column(&inert(name)))).filter(|cell| !cell.is_empty());
    let mut marks = Marks {
        comment: cell(COMMENT).map(unguarded),
        ..Marks::default()
    };
    for (name, worth) in rubric.markable() {
        if let Some(text) = cell(name) {
            marks
                .points
                .insert(name.to_owned(), points(name, text, worth)?);
        }
    }
    marks.score = cell(SCORE)
        .map(|text| points(SCORE, text, rubric.max_score()))
        .transpose()?;
    Ok(marks)
}

/// "4", "4.5", "4,5" or "4.5/5".
fn points(name: &str, text: &str, worth: f64) -> Result<f64, String> {
    let number = |text: &str| {
        // "1,000" might be one or a thousand.
        let is_ambiguous = text
            .split_once(',')
            .is_some_and(|(_, rest)| rest.trim().len() == 3);
        let text = text.trim().trim_start_matches('\'').replace(',', ".");
        text.parse::<f64>().ok().filter(|_| !is_ambiguous)
    };
    let most = rounded(worth);
    let value = match text.split_once('/') {
        Some((value, out_of)) => number(value).filter(|_| number(out_of) == Some(most)),
        None => number(text),
    };
    (value
        .filter(|value| (0.0..=most).contains(value))
        .map(rounded))
    // The full mark as it is shown stands for the unrounded weight.
    .map(|value| if value == most { worth } else { value })
    .ok_or_else(|| format!("{name} is {text:?}, but it must be empty or a number from 0 to {most}"))
}
