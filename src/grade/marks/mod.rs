//! The teacher's marks and overrides: a spreadsheet with a row for each submission.
//!
//! Grading adds rows and columns to it, and never changes or drops what the teacher typed.

pub mod sheet;

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use self::sheet::{Row, Sheet, inert};
use super::headings::{COMMENT, ID, NAME, PATH, RESERVED, SCORE, heading_key};
use super::roster::Member;
use super::rubric::Rubric;
use super::rubric::rounded;
use crate::error::Error;
use crate::files::write_atomically;
use crate::text::one_line;

/// What the teacher has said of one submission.
#[derive(Debug, Clone, Default)]
pub struct Marks {
    /// By rubric row or by rule id.
    pub points: BTreeMap<String, f64>,
    pub score: Option<f64>,
    pub comment: Option<String>,
}

/// The marks of each member, in order, and what the teacher should know of the file.
pub struct Loaded {
    pub marks: Vec<Marks>,
    pub notes: Vec<String>,
}

/// What tells whose row is whose.
#[derive(PartialEq)]
struct Owner {
    name: String,
    id: String,
    /// From the marks file's folder. Empty in a class, where the name is enough.
    path: String,
}

/// Reads the marks, and adds any row or column that the file lacks. This comes before the grading,
/// so a bad mark costs no wait and marks typed meanwhile are not overwritten.
pub fn load(path: &Path, members: &[Member], rubric: &Rubric) -> Result<Loaded, Error> {
    let mut sheet = Sheet::read(path, NAME)?;
    let size = (sheet.header.len(), sheet.rows.len());
    let folder = path.parent().filter(|folder| folder != &Path::new(""));
    let folder = folder.unwrap_or(Path::new("."));
    let owners = Owner::of_each(members, folder);
    add_columns(&mut sheet, &owners, rubric);
    let mut notes = check_columns(&sheet, path, rubric)?;

    let [name, id, place] = [NAME, ID, PATH].map(|heading| sheet.column(heading));
    let mut listed: Vec<Owner> = (sheet.rows.iter())
        .map(|row| Owner::new(row.get(name), row.get(id), row.get(place)))
        .collect();
    let mut marks = Vec::new();
    let mut used = vec![false; listed.len()];
    for (member, owner) in members.iter().zip(&owners) {
        let found = owner.rows(&listed, &owners, folder);
        let mut filled = Vec::new();
        for &index in found.iter().filter(|&&index| index < size.1) {
            used[index] = true;
            let row = &sheet.rows[index];
            let was = &listed[index].path;
            let has_moved = !was.is_empty() && !owner.path.is_empty() && *was != owner.path;
            let read = read_row(&sheet, row, rubric)
                .map_err(|cause| Error::new(format!("{}:{}: {cause}", path.display(), row.line)))?;
            if has_moved && !read.is_blank() {
                let (file, line, name) = (path.display(), row.line, &member.label);
                notes.push(format!(
                    "{file}:{line}: {was} is gone, so its marks are taken to be those of {name}"
                ));
            }
            filled.extend((!read.is_blank()).then_some((row.line, read)));
        }
        if let [(first, _), (second, _), ..] = filled[..] {
            let (file, name) = (path.display(), one_line(&member.label));
            return Err(Error::new(format!(
                "{file}:{second}: {name} already has marks on line {first}"
            )));
        }
        marks.push(filled.pop().map(|(_, read)| read).unwrap_or_default());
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
    let is_marked = |row: &Row| read_row(&sheet, row, rubric).map_or(true, |read| !read.is_blank());
    let spare = (sheet.rows.iter().zip(used)).filter(|(row, used)| !used && is_marked(row));
    let spare: Vec<&str> = spare.map(|(row, _)| row.get(name)).collect();
    if !spare.is_empty() && sheet.rows.len() > size.1 {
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
    Ok(Loaded { marks, notes })
}

impl Marks {
    fn is_blank(&self) -> bool {
        self.points.is_empty() && self.score.is_none() && self.comment.is_none()
    }
}

impl Owner {
    /// Undoes what a spreadsheet does to cells: it may drop a leading apostrophe or leading zeros.
    fn new(name: &str, id: &str, path: &str) -> Self {
        let plain = |cell: &str| {
            let cell = cell.trim().trim_start_matches('\'').trim();
            cell.parse::<u64>()
                .map_or_else(|_| cell.to_owned(), |number| number.to_string())
        };
        let path = path.trim_start_matches('\'').trim().to_owned();
        Self {
            name: plain(name),
            id: plain(id),
            path,
        }
    }

    fn of_each(members: &[Member], folder: &Path) -> Vec<Self> {
        let key = |member: &Member| Self::new(&inert(&member.submission.name), "", "").name;
        let names: Vec<String> = members.iter().map(key).collect();
        let owner = |(member, name): (&Member, &String)| {
            let submission = &member.submission;
            let is_unique = names.iter().filter(|other| *other == name).count() == 1;
            let path = match member.class.is_some() && is_unique {
                true => String::new(),
                false => inert(&relative(&submission.path, folder).to_string_lossy()),
            };
            Self::new(
                name,
                submission
                    .student
                    .as_ref()
                    .map_or("", |student| &student.id),
                &path,
            )
        };
        members.iter().zip(&names).map(owner).collect()
    }

    /// The rows that are this submission's. Marks never pass to a namesake: where the name alone
    /// could mean someone else, the path must agree too.
    fn rows(&self, listed: &[Self], run: &[Self], folder: &Path) -> Vec<usize> {
        let rows = |wanted: &dyn Fn(&Self) -> bool| -> Vec<usize> {
            (0..listed.len())
                .filter(|&index| wanted(&listed[index]))
                .collect()
        };
        let exact = rows(&|row| row == self);
        if !exact.is_empty() {
            return exact;
        }
        let is_like = |other: &Self| match self.id.is_empty() || other.id.is_empty() {
            true => other.name == self.name,
            false => other.id == self.id,
        };
        let has_moved = |row: &Self| {
            self.path.is_empty() || row.path.is_empty() || !folder.join(&row.path).exists()
        };
        let alike = rows(&is_like);
        let is_alone = run
            .iter()
            .filter(|other| is_like(other))
            .all(|other| other == self);
        let is_one_owner = |first: usize| alike.iter().all(|&other| listed[other] == listed[first]);
        match alike[..] {
            [first, ..] if is_alone && is_one_owner(first) && has_moved(&listed[first]) => alike,
            _ => Vec::new(),
        }
    }
}

/// The way from `folder` to `path`, which stays true when both move or the command runs elsewhere.
fn relative(path: &Path, folder: &Path) -> PathBuf {
    let [path, folder] = [path, folder].map(crate::grade::roster::real);
    let shared = path
        .components()
        .zip(folder.components())
        .take_while(|(a, b)| a == b)
        .count();
    let up = folder
        .components()
        .skip(shared)
        .map(|_| Component::ParentDir);
    let way: PathBuf = up.chain(path.components().skip(shared)).collect();
    if way.as_os_str().is_empty() {
        PathBuf::from(".")
    } else {
        way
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
        comment: cell(COMMENT).map(str::to_owned),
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
