//! One marks file: the entries that its cells make, and writing it back with fresh stamps.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::field::Field;
use super::ledger::Account;
use super::owner::Owner;
use super::register::{Register, Value};
use super::rows::{self, Class, error_at};
use super::stamp::{Stamp, Word};
use crate::base::error::Error;
use crate::base::files::write_atomically;
use crate::classroom::headings::{COMMENT, ID, NAME, PATH, SCORE, STAMP, VERSION, out_of};
use crate::classroom::rubric::Rubric;
use crate::classroom::sheet::{Row, Sheet, inert};

pub struct File {
    pub path: PathBuf,
    pub sheet: Sheet,
    /// The place of each member's row.
    pub rows: Vec<Option<usize>>,
    /// The sheet as it was read, if there was one.
    pub as_read: Option<Vec<u8>>,
}

/// How to take the cells of a row that has no stamp, as those of a file made by hand have not.
#[derive(Clone, Copy)]
pub struct Unstamped<'a> {
    /// Names the file in the ledger. Its cells replace what it held when it was last read.
    pub source: &'a str,
    /// Whether an empty cell does so too. In a file that several people's copies replace in turn, it must not.
    pub can_remove: bool,
    /// Whether the very same file was read before, so that it can hold nothing new.
    pub is_known_copy: bool,
}

impl File {
    pub fn read(
        path: &Path,
        class: &Class,
        fields: &[Field],
        notes: &mut Vec<String>,
    ) -> Result<Self, Error> {
        let sheet = Sheet::read(path, NAME)?;
        rows::check(&sheet, path, fields, notes)?;
        Ok(Self {
            path: path.to_owned(),
            rows: class.rows(&sheet, path, fields, notes)?,
            as_read: path.exists().then(|| sheet.to_bytes()),
            sheet,
        })
    }

    /// The column of each field that the file has.
    pub fn columns<'f>(&self, fields: &'f [Field]) -> Vec<(&'f Field, usize)> {
        fields
            .iter()
            .filter_map(|field| Some((field, self.sheet.column(&inert(&field.name))?)))
            .collect()
    }

    /// Adds a row's entries to its owner's account, and gives the stamp for the row as it stands.
    pub fn enter(
        &self,
        row: usize,
        columns: &[(&Field, usize)],
        account: &mut Account,
        unstamped: Unstamped,
    ) -> Result<Stamp, Error> {
        let row = &self.sheet.rows[row];
        let old = Stamp::parse(row.get(self.sheet.column(STAMP)));
        let mut stamp = Stamp {
            owner: account.key.clone(),
            ..old.clone().unwrap_or_default()
        };
        for &(field, column) in columns {
            let cell = row.get(Some(column));
            let read = |then: Option<f64>| {
                let then = then.or(out_of(&self.sheet.header[column]));
                field
                    .read(cell, then)
                    .map_err(|cause| error_at(&self.path, row, &cause))
            };
            let register = account.marks.entry(field.tag.clone()).or_default();
            let last_read = account
                .last_read
                .get(unstamped.source)
                .and_then(|tags| tags.get(&field.tag));
            let word = stamp.words.get(&field.tag);
            let (value, id, replaces) = match word.filter(|word| word.hash == field.hash_of(cell)) {
                Some(word) if !word.id.is_empty() => (
                    read(word.out_of)?,
                    Some(word.id.clone()),
                    word.replaces.clone(),
                ),
                // It shows several entries, which the ledger has.
                Some(word) if word.replaces.is_subset(&register.ids()) => continue,
                _ if old.is_some() => (read(None)?, None, word.map(Word::seen).unwrap_or_default()),
                _ if unstamped.is_known_copy || cell.is_empty() && !unstamped.can_remove => {
                    (read(None)?, None, BTreeSet::new())
                }
                _ => (read(None)?, None, last_read.cloned().unwrap_or_default()),
            };
            if value == Value::default() && replaces.is_empty()
                || unstamped.is_known_copy && old.is_none() && !register.ids().is_empty()
            {
                continue;
            }
            let id = id.unwrap_or_else(|| Register::id_for(&value, &replaces));
            let word = Word {
                hash: field.hash_of(cell),
                out_of: value.out_of,
                id,
                replaces,
            };
            register.add(&word.id, value, &word.replaces);
            stamp.words.insert(field.tag.clone(), word);
        }
        account
            .marks
            .retain(|_, register| *register != Register::default());
        Ok(stamp)
    }

    /// Adds the rows and columns that it lacks, and brings the maximum in each heading up to date.
    pub fn complete(&mut self, class: &Class, rubric: &Rubric) {
        let sheet = &mut self.sheet;
        let has =
            |part: fn(&Owner) -> &String| class.owners.iter().any(|owner| !part(owner).is_empty());
        let id = has(|owner| &owner.id).then(|| sheet.ensure_column(ID));
        let path = has(|owner| &owner.path).then(|| sheet.ensure_column(PATH));
        for (name, worth) in &rubric.rows {
            sheet.ensure_column(&inert(&format!("{name} (out of {worth})")));
        }
        for field in Field::all(rubric) {
            let column = sheet.column(&inert(&field.name));
            let heading = column
                .map(|column| &mut sheet.header[column])
                .filter(|it| out_of(it).is_some());
            if let Some((heading, most)) = heading
                .zip(field.most())
                .filter(|(it, most)| out_of(it) != Some(*most))
            {
                *heading = inert(&format!("{} (out of {most})", field.name));
            }
        }
        sheet.ensure_column(SCORE);
        sheet.ensure_column(COMMENT);
        let name = sheet.column(NAME);
        for ((place, member), owner) in self.rows.iter_mut().zip(class.members).zip(class.owners) {
            place.get_or_insert_with(|| {
                let mut row = Row {
                    line: 0,
                    cells: Vec::new(),
                };
                for (column, cell) in [
                    (name, &member.submission.name),
                    (id, &owner.id),
                    (path, &owner.path),
                ] {
                    column
                        .into_iter()
                        .for_each(|column| row.set(column, inert(cell)));
                }
                sheet.rows.push(row);
                sheet.rows.len() - 1
            });
        }
    }

    /// Makes a row show all that stands in its owner's account. Gives the marks that it was behind on.
    pub fn show(
        &mut self,
        row: usize,
        fields: &[Field],
        account: &Account,
        stamp: &mut Stamp,
    ) -> Vec<String> {
        let mut lacked = Vec::new();
        for (field, register) in fields
            .iter()
            .filter_map(|field| Some((field, account.marks.get(&field.tag)?)))
        {
            let cell = field.cell(register);
            let column = self.sheet.ensure_column(&inert(&field.name));
            let row = &mut self.sheet.rows[row];
            // What a person typed stays as they typed it, if it means the same.
            let typed = row.get(Some(column));
            if field.hash_of(typed) != field.hash_of(&cell)
                || typed.contains('/') && field.read(typed, None).is_err()
            {
                let is_outdated = stamp
                    .words
                    .get(&field.tag)
                    .is_none_or(|word| register.is_replaced(&word.id));
                lacked.extend((is_outdated && field.name != VERSION).then(|| field.name.clone()));
                row.set(column, cell.clone());
            }
            stamp
                .words
                .insert(field.tag.clone(), field.word(&cell, register));
        }
        lacked
    }

    pub fn put_stamp(&mut self, row: usize, stamp: &Stamp) {
        let column = self.sheet.ensure_column(STAMP);
        self.sheet.rows[row].set(column, stamp.text());
    }

    /// Leaves the file alone if nothing in it has changed.
    pub fn write(&self) -> Result<(), Error> {
        let bytes = self.sheet.to_bytes();
        match self.as_read.as_ref() == Some(&bytes) {
            true => Ok(()),
            false => write_atomically(&self.path, &bytes),
        }
    }
}
