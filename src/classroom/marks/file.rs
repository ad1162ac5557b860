//! One marks file: adding its cells to the ledger, and writing it back with new stamps.

use std::path::{Path, PathBuf};

use super::cell::{FileOrigin, MarkCell};
use super::field::MarkField;
use super::ledger::Account;
use super::rows::{MarkedClass, find_rows};
use super::stamp::{CellStamp, RowStamp};
use crate::base::error::Error;
use crate::base::files::write_atomically;
use crate::classroom::formulas::guarded_line;
use crate::classroom::headings::{
    COMMENT, ID, NAME, PATH, SCORE, STAMP, VERSION, heading_key, heading_maximum,
};
use crate::classroom::rubric::{Rubric, RubricRow};
use crate::classroom::sheet::{self, Row, Sheet};

pub struct MarksCsv {
    pub path: PathBuf,
    pub sheet: Sheet,
    /// By member. None for a member who has no row in this file.
    pub member_rows: Vec<Option<MemberRow>>,
    /// The sheet as it was read. None if the file did not exist.
    original: Option<Vec<u8>>,
}

pub struct MemberRow {
    /// The index among the sheet's rows.
    pub index: usize,
    /// The stamp to write, which is filled in as the cells are read and updated.
    pub stamp: RowStamp,
}

/// A field that a file has a column for.
pub struct FieldColumn<'a> {
    field: &'a MarkField,
    column: usize,
}

impl MarksCsv {
    pub fn read(path: &Path, class: &MarkedClass, notes: &mut Vec<String>) -> Result<Self, Error> {
        let sheet = read_sheet(path)?;
        let indexes = find_rows(class, &sheet, path, notes)?;
        let member_rows = indexes
            .into_iter()
            .zip(&class.account_keys)
            .map(|(index, key)| index.map(|index| MemberRow::new(index, key)))
            .collect();
        Ok(Self {
            path: path.to_owned(),
            member_rows,
            original: path.exists().then(|| sheet.to_bytes()),
            sheet,
        })
    }

    pub fn is_new(&self) -> bool {
        self.original.is_none()
    }

    /// The content of a file that exists and has no column of stamps.
    pub fn content_if_unstamped(&self) -> Option<&[u8]> {
        match self.sheet.column(STAMP) {
            Some(_) => None,
            None => self.original.as_deref(),
        }
    }

    pub fn field_columns<'a>(&self, fields: &'a [MarkField]) -> Vec<FieldColumn<'a>> {
        let mut columns = Vec::new();
        for field in fields {
            if let Some(column) = field.column_in(&self.sheet) {
                columns.push(FieldColumn { field, column });
            }
        }
        columns
    }

    /// The names in the rows that have marks but belong to no member.
    pub fn names_in_unclaimed_rows(&self, class: &MarkedClass) -> Vec<&str> {
        let name_column = self.sheet.column(NAME);
        let mut names = Vec::new();
        for (index, row) in self.sheet.rows.iter().enumerate() {
            let mut claimed = self.member_rows.iter().flatten();
            if !claimed.any(|own| own.index == index) && class.has_marks(&self.sheet, row) {
                names.push(row.cell_or_empty(name_column));
            }
        }
        names
    }

    /// Adds the entries in a member's row to the member's account, and to the row's new stamp.
    pub fn add_row_to_account(
        &mut self,
        member: usize,
        columns: &[FieldColumn],
        origin: &FileOrigin,
        account: &mut Account,
    ) -> Result<(), Error> {
        let Some(MemberRow { index, stamp }) = &mut self.member_rows[member] else {
            return Ok(());
        };
        let row = &self.sheet.rows[*index];
        let old_stamp = RowStamp::parse(row.cell_or_empty(self.sheet.column(STAMP)));
        if let Some(old_stamp) = &old_stamp {
            stamp.cells.clone_from(&old_stamp.cells);
        }
        for &FieldColumn { field, column } in columns {
            let cell = MarkCell {
                field,
                text: row.cell(column),
                heading_max: heading_maximum(&self.sheet.header[column]),
            };
            let entry = match &old_stamp {
                Some(old) => cell.entry_in_stamped_row(old.cells.get(&field.tag), account),
                None => cell.entry_in_unstamped_row(origin, account),
            };
            if let Some(entry) = entry.map_err(|cause| row.error(&self.path, cause))?
                && !entry.changes_nothing()
            {
                let cell_stamp = CellStamp::of_entry(field.hash_of(cell.text), &entry);
                stamp.cells.insert(field.tag.clone(), cell_stamp);
                account.add(&field.tag, entry);
            }
        }
        Ok(())
    }

    /// Adds the columns that the teacher is to fill in, and a row for each member who has none.
    pub fn add_missing_columns_and_rows(&mut self, class: &MarkedClass, rubric: &Rubric) {
        let has_ids = class.owners.iter().any(|owner| !owner.id.is_empty());
        let has_paths = class.owners.iter().any(|owner| !owner.path.is_empty());
        let name_column = self.sheet.column(NAME);
        let id_column = has_ids.then(|| self.sheet.ensure_column(ID));
        let path_column = has_paths.then(|| self.sheet.ensure_column(PATH));
        for RubricRow { name, worth } in &rubric.rows {
            self.sheet.ensure_column(&heading_with_max(name, *worth));
        }
        self.update_maximums_in_headings(&class.fields);
        self.sheet.ensure_column(SCORE);
        self.sheet.ensure_column(COMMENT);

        for (member, member_row) in self.member_rows.iter_mut().enumerate() {
            if member_row.is_some() {
                continue;
            }
            let mut row = Row::default();
            for (column, text) in [
                (name_column, &class.members[member].submission.name),
                (id_column, &class.owners[member].id),
                (path_column, &class.owners[member].path),
            ] {
                if let Some(column) = column {
                    row.set(column, guarded_line(text));
                }
            }
            let key = &class.account_keys[member];
            *member_row = Some(MemberRow::new(self.sheet.rows.len(), key));
            self.sheet.rows.push(row);
        }
    }

    fn update_maximums_in_headings(&mut self, fields: &[MarkField]) {
        for field in fields {
            if let Some(column) = field.column_in(&self.sheet)
                && let Some(stated_max) = heading_maximum(&self.sheet.header[column])
                && let Some(max) = field.max_points()
                && stated_max != max
            {
                self.sheet.header[column] = heading_with_max(&field.name, max);
            }
        }
    }

    /// Makes a member's row show the current marks of the account. Gives the names of the marks that
    /// the row lacked, or had in a form that has since been replaced.
    pub fn update_row_from_account<'a>(
        &mut self,
        member: usize,
        fields: &'a [MarkField],
        account: &Account,
    ) -> Vec<&'a str> {
        let mut outdated = Vec::new();
        let Some(MemberRow { index, stamp }) = &mut self.member_rows[member] else {
            return outdated;
        };
        for field in fields {
            let Some(register) = account.registers.get(&field.tag) else {
                continue;
            };
            let merged = field.cell_for(register);
            let merged_stamp = CellStamp::of_register(field.hash_of(&merged), register);
            let column = self.sheet.ensure_column(&field.heading());
            let row = &mut self.sheet.rows[*index];
            if !can_stay_as_typed(field, row.cell(column), &merged) {
                let was_outdated = match stamp.cells.get(&field.tag) {
                    Some(cell) => cell.id.as_ref().is_some_and(|id| register.is_replaced(id)),
                    None => true,
                };
                if was_outdated && field.name != VERSION {
                    outdated.push(&field.name);
                }
                row.set(column, merged);
            }
            stamp.cells.insert(field.tag.clone(), merged_stamp);
        }
        self.put_stamp(member);
        outdated
    }

    fn put_stamp(&mut self, member: usize) {
        if let Some(MemberRow { index, stamp }) = &self.member_rows[member] {
            let column = self.sheet.ensure_column(STAMP);
            self.sheet.rows[*index].set(column, stamp.text());
        }
    }

    /// Puts the new stamps into the sheet, and saves it unless nothing in it has changed.
    pub fn write(&mut self) -> Result<(), Error> {
        for member in 0..self.member_rows.len() {
            self.put_stamp(member);
        }
        let bytes = self.sheet.to_bytes();
        if self.original.as_ref() == Some(&bytes) {
            return Ok(());
        }
        write_atomically(&self.path, &bytes)
    }
}

impl MemberRow {
    fn new(index: usize, account_key: &str) -> Self {
        Self {
            index,
            stamp: RowStamp::empty(account_key),
        }
    }
}

/// A missing or blank file gives a sheet with no rows.
pub fn read_sheet(path: &Path) -> Result<Sheet, Error> {
    let text = if path.exists() {
        sheet::read_text(path)?
    } else {
        String::new()
    };
    if text.trim().is_empty() {
        return Ok(Sheet::with_header(vec![NAME.to_owned()]));
    }
    let is_name_heading = |cell: &String| heading_key(cell.trim().trim_matches('"')) == NAME;
    let sheet = Sheet::find(&text, path, |cells| cells.iter().any(is_name_heading))?;
    sheet.ok_or_else(|| {
        Error::new(format!(
            "{}: no row has the heading {NAME:?}, so this is no marks file",
            path.display()
        ))
    })
}

fn heading_with_max(name: &str, max: f64) -> String {
    guarded_line(&format!("{name} (out of {max})"))
}

/// A cell keeps the form in which it was typed, such as `4,5`, if it means the same as the merged mark.
/// The exception is `4/5` once the maximum is no longer 5, which the next run would refuse.
fn can_stay_as_typed(field: &MarkField, typed: &str, merged: &str) -> bool {
    let has_old_maximum = typed.contains('/') && field.parse(typed, None).is_err();
    field.hash_of(typed) == field.hash_of(merged) && !has_old_maximum
}
