//! Finds each submission's row in a marks file, and refuses rows that can be read in two ways.

use std::path::Path;

use super::field::MarkField;
use super::owner::Owner;
use super::stamp::RowStamp;
use crate::base::error::Error;
use crate::base::text::{composed, one_line};
use crate::classroom::headings::{ID, NAME, PATH, RESERVED, STAMP, VERSION, heading_key};
use crate::classroom::roster::Member;
use crate::classroom::sheet::{Row, Sheet};

/// The submissions of this run, and what can be marked for them.
pub struct MarkedClass<'a> {
    pub members: &'a [Member],
    /// By member.
    pub owners: Vec<Owner>,
    /// By member.
    pub account_keys: Vec<String>,
    pub fields: Vec<MarkField>,
    /// The folder of the main marks file, where stored paths start from.
    pub folder: &'a Path,
}

impl MarkedClass<'_> {
    pub fn has_marks(&self, sheet: &Sheet, row: &Row) -> bool {
        let mut marks = self.fields.iter().filter(|field| field.name != VERSION);
        marks.any(|field| !row.cell_or_empty(field.column_in(sheet)).is_empty())
    }
}

/// Gives the index of each member's row, if it has one. Of several rows, that is the one with marks.
pub fn find_rows(
    class: &MarkedClass,
    sheet: &Sheet,
    path: &Path,
    notes: &mut Vec<String>,
) -> Result<Vec<Option<usize>>, Error> {
    let finder = RowFinder { class, sheet, path };
    finder.check_headings(notes)?;
    for row in &sheet.rows {
        finder.check_alignment(row)?;
    }
    finder.match_rows(notes)
}

struct RowFinder<'a> {
    class: &'a MarkedClass<'a>,
    sheet: &'a Sheet,
    path: &'a Path,
}

impl RowFinder<'_> {
    /// Refuses a repeated heading, and notes each column that is filled in but will not count.
    fn check_headings(&self, notes: &mut Vec<String>) -> Result<(), Error> {
        let mut known_keys = RESERVED.map(heading_key).to_vec();
        for field in &self.class.fields {
            known_keys.push(heading_key(&field.heading()));
        }
        let file = self.path.display();
        for (column, heading) in self.sheet.header.iter().enumerate() {
            if known_keys.contains(&heading_key(heading)) {
                if self.sheet.column(heading) != Some(column) {
                    return Err(Error::new(format!(
                        "{file}: two columns have the heading {heading:?}"
                    )));
                }
            } else if self
                .sheet
                .rows
                .iter()
                .any(|row| !row.cell(column).is_empty())
            {
                notes.push(format!(
                    "{file}: the column {heading:?} is neither a rule nor a row of the rubric in \
                     use; it is kept, and not counted"
                ));
            }
        }
        Ok(())
    }

    /// Refuses a row whose cells have slipped out from under their headings.
    fn check_alignment(&self, row: &Row) -> Result<(), Error> {
        // An unquoted 9,5 becomes the cells 9 and 5, which pushes an empty cell past the last heading.
        let is_whole_number = |cell: &String| cell.trim().parse::<u32>().is_ok();
        let mut neighbours = row.cells.windows(2);
        if self.sheet.delimiter == b','
            && row.cells.len() > self.sheet.header.len()
            && neighbours.any(|pair| pair.iter().all(is_whole_number))
        {
            let cause = "more cells than headings, so a decimal comma may have split a mark; \
                         write 9.5 for 9,5";
            return Err(row.error(self.path, cause));
        }
        let stamp_column = self.sheet.column(STAMP);
        for (column, cell) in row.cells.iter().enumerate() {
            if Some(column) != stamp_column && RowStamp::parse(cell).is_some() {
                let cause =
                    "a cell is missing or extra, so the others are not under their headings";
                return Err(row.error(self.path, cause));
            }
        }
        Ok(())
    }

    fn match_rows(&self, notes: &mut Vec<String>) -> Result<Vec<Option<usize>>, Error> {
        let row_owners = self.row_owners();
        let member_by_owner = self.member_of_each_row(&row_owners);
        let stamp_column = self.sheet.column(STAMP);
        let mut member_rows: Vec<Option<usize>> = vec![None; self.class.members.len()];
        for (index, row) in self.sheet.rows.iter().enumerate() {
            let member_by_stamp = self.member_with_stamp(row.cell_or_empty(stamp_column));
            let Some(member) = member_by_owner[index].or(member_by_stamp) else {
                continue;
            };
            let row_owner = &row_owners[index];
            self.check_is_one_students(row, row_owner, member, member_by_stamp)?;
            if !self.class.has_marks(self.sheet, row) {
                member_rows[member].get_or_insert(index);
                continue;
            }
            notes.extend(self.note_if_moved(row, row_owner, member));
            if let Some(earlier) = member_rows[member].map(|index| &self.sheet.rows[index])
                && self.class.has_marks(self.sheet, earlier)
            {
                let label = self.label(member);
                let cause = format!("{label} already has marks on line {}", earlier.line);
                return Err(row.error(self.path, cause));
            }
            member_rows[member] = Some(index);
        }
        Ok(member_rows)
    }

    fn row_owners(&self) -> Vec<Owner> {
        let name = self.sheet.column(NAME);
        let id = self.sheet.column(ID);
        let path = self.sheet.column(PATH);
        let owner_of = |row: &Row| {
            Owner::from_cells(
                row.cell_or_empty(name),
                row.cell_or_empty(id),
                row.cell_or_empty(path),
            )
        };
        self.sheet.rows.iter().map(owner_of).collect()
    }

    fn member_of_each_row(&self, row_owners: &[Owner]) -> Vec<Option<usize>> {
        let owners = &self.class.owners;
        let mut members = vec![None; row_owners.len()];
        for (member, owner) in owners.iter().enumerate() {
            for row in owner.find_among(row_owners, owners, self.class.folder) {
                members[row] = Some(member);
            }
        }
        members
    }

    fn member_with_stamp(&self, cell: &str) -> Option<usize> {
        let stamp = RowStamp::parse(cell)?;
        let mut keys = self.class.account_keys.iter();
        keys.position(|key| *key == stamp.account_key)
    }

    /// Refuses a row that was matched to `member`, but has another member's name or stamp.
    fn check_is_one_students(
        &self,
        row: &Row,
        row_owner: &Owner,
        member: usize,
        member_by_stamp: Option<usize>,
    ) -> Result<(), Error> {
        let owners = &self.class.owners;
        let member_by_name = if owners[member].name == row_owner.name {
            None
        } else {
            owners.iter().position(|other| other.name == row_owner.name)
        };
        if let Some(other) = member_by_name.or(member_by_stamp)
            && other != member
        {
            let cause = format!(
                "some of this row's cells are those of {}, and some those of {}. If one column was \
                 sorted by itself, undo that; if the row was copied, empty its {STAMP}",
                self.label(member),
                self.label(other)
            );
            return Err(row.error(self.path, cause));
        }
        Ok(())
    }

    fn note_if_moved(&self, row: &Row, row_owner: &Owner, member: usize) -> Option<String> {
        let old_path = &row_owner.path;
        let new_path = &self.class.owners[member].path;
        if old_path.is_empty() || new_path.is_empty() || composed(old_path) == composed(new_path) {
            return None;
        }
        Some(format!(
            "{}:{}: {old_path} is gone, so its marks are taken to be those of {}",
            self.path.display(),
            row.line,
            self.label(member)
        ))
    }

    fn label(&self, member: usize) -> String {
        one_line(&self.class.members[member].label)
    }
}
