//! Finds each submission's rows in a marks file, and refuses rows that can be read in two ways.

use std::path::Path;

use super::field::Field;
use super::owner::Owner;
use super::stamp::Stamp;
use crate::base::error::Error;
use crate::base::text::{composed, one_line};
use crate::classroom::headings::{ID, NAME, PATH, RESERVED, STAMP, VERSION, heading_key};
use crate::classroom::roster::Member;
use crate::classroom::sheet::{Row, Sheet, inert};

/// The submissions of a run.
pub struct Class<'a> {
    pub members: &'a [Member],
    pub owners: &'a [Owner],
    /// The key of each one's account.
    pub keys: Vec<String>,
    /// Where paths start from.
    pub folder: &'a Path,
}

pub fn error_at(path: &Path, row: &Row, cause: &str) -> Error {
    Error::new(format!("{}:{}: {cause}", path.display(), row.line))
}

pub fn has_marks(sheet: &Sheet, row: &Row, fields: &[Field]) -> bool {
    let mut marks = fields.iter().filter(|field| field.name != VERSION);
    marks.any(|field| !row.get(sheet.column(&inert(&field.name))).is_empty())
}

/// Refuses a repeated heading and cells out of place, and notes each filled column that counts for nothing.
pub fn check(
    sheet: &Sheet,
    path: &Path,
    fields: &[Field],
    notes: &mut Vec<String>,
) -> Result<(), Error> {
    let known = RESERVED
        .into_iter()
        .chain(fields.iter().map(|field| field.name.as_str()));
    let known: Vec<String> = known.map(|name| heading_key(&inert(name))).collect();
    let file = path.display();
    for (column, heading) in sheet.header.iter().enumerate() {
        let is_known = known.contains(&heading_key(heading));
        if is_known && sheet.column(heading) != Some(column) {
            return Err(Error::new(format!(
                "{file}: two columns have the heading {heading:?}"
            )));
        } else if !is_known
            && sheet
                .rows
                .iter()
                .any(|row| !row.get(Some(column)).is_empty())
        {
            notes.push(format!(
                "{file}: the column {heading:?} is neither a rule nor a row of the rubric in use; it is kept, and not counted"
            ));
        }
    }
    let stamp = sheet.column(STAMP);
    let is_whole_number = |cell: &String| cell.trim().parse::<u32>().is_ok();
    for row in &sheet.rows {
        let split = row
            .cells
            .windows(2)
            .rfind(|pair| pair.iter().all(is_whole_number));
        let mut cells = row.cells.iter().enumerate();
        if split.is_some() && row.cells.len() > sheet.header.len() && sheet.delimiter == b',' {
            let cause = "more cells than headings, so a decimal comma may have split a mark; write 9.5 for 9,5";
            return Err(error_at(path, row, cause));
        } else if cells.any(|(column, cell)| Some(column) != stamp && Stamp::parse(cell).is_some())
        {
            return Err(error_at(
                path,
                row,
                "a cell is missing or extra, so the others are not under their headings",
            ));
        }
    }
    Ok(())
}

impl Class<'_> {
    /// For each member, the place of its row, if it has one. Of several, it is the one with marks.
    pub fn rows(
        &self,
        sheet: &Sheet,
        path: &Path,
        fields: &[Field],
        notes: &mut Vec<String>,
    ) -> Result<Vec<Option<usize>>, Error> {
        let [name, id, place, stamp] = [NAME, ID, PATH, STAMP].map(|heading| sheet.column(heading));
        let listed: Vec<Owner> = sheet
            .rows
            .iter()
            .map(|row| Owner::new(row.get(name), row.get(id), row.get(place)))
            .collect();
        let mut whose: Vec<Option<usize>> = vec![None; listed.len()];
        for (member, owner) in self.owners.iter().enumerate() {
            owner
                .rows(&listed, self.owners, self.folder)
                .into_iter()
                .for_each(|row| whose[row] = Some(member));
        }
        let mut rows: Vec<Option<usize>> = vec![None; self.members.len()];
        for (index, row) in sheet.rows.iter().enumerate() {
            let stamped = Stamp::parse(row.get(stamp))
                .and_then(|stamp| self.keys.iter().position(|key| *key == stamp.owner));
            let Some(member) = whose[index].or(stamped) else {
                continue;
            };
            let is_marked = has_marks(sheet, row, fields);
            let (owner, was) = (&self.owners[member], &listed[index]);
            let label = one_line(&self.members[member].label);
            let named = self
                .owners
                .iter()
                .position(|other| other.name == was.name)
                .filter(|_| owner.name != was.name);
            if let Some(other) = named.or(stamped).filter(|&other| other != member) {
                return Err(error_at(
                    path,
                    row,
                    &format!(
                        "some of this row's cells are those of {label}, and some those of {}. If one column was sorted by \
                     itself, undo that; if the row was copied, empty its {STAMP}",
                        one_line(&self.members[other].label)
                    ),
                ));
            }
            if is_marked
                && !was.path.is_empty()
                && !owner.path.is_empty()
                && composed(&was.path) != composed(&owner.path)
            {
                notes.push(format!(
                    "{}:{}: {} is gone, so its marks are taken to be those of {label}",
                    path.display(),
                    row.line,
                    was.path
                ));
            }
            match rows[member].map(|first| &sheet.rows[first]) {
                Some(first) if is_marked && has_marks(sheet, first, fields) => {
                    return Err(error_at(
                        path,
                        row,
                        &format!("{label} already has marks on line {}", first.line),
                    ));
                }
                Some(_) if !is_marked => {}
                _ => rows[member] = Some(index),
            }
        }
        Ok(rows)
    }
}
