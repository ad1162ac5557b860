//! Decides which entry a cell stands for, and above all which earlier entries it replaces.

use super::field::MarkField;
use super::ledger::Account;
use super::register::{EntryIds, MarkEntry, MarkValue};
use super::stamp::CellStamp;

/// A cell of a marks file, as it was read.
pub struct MarkCell<'a> {
    pub field: &'a MarkField,
    pub text: &'a str,
    /// The maximum that the column's heading states.
    pub heading_max: Option<f64>,
}

/// What is known about a file, for use on rows that have no stamp, such as those made by hand.
pub struct FileOrigin {
    /// The file's name in the ledger.
    pub name: String,
    /// Whether the other files are merged into this one.
    pub is_main: bool,
    /// Whether a file with no stamps and the very same content has been read before.
    pub was_read_before: bool,
}

impl MarkCell<'_> {
    /// The cell's entry if its row has a stamp, or None if it adds nothing to the account.
    /// `stamp` is None if the cell was empty when the row was stamped.
    pub fn entry_in_stamped_row(
        &self,
        stamp: Option<&CellStamp>,
        account: &Account,
    ) -> Result<Option<MarkEntry>, String> {
        if let Some(stamp) = stamp
            && stamp.hash == self.field.hash_of(self.text)
        {
            // Nobody has typed here, so this is the entry that was written.
            if let Some(id) = &stamp.id {
                return Ok(Some(MarkEntry {
                    id: id.clone(),
                    value: self.value(stamp.out_of)?,
                    replaces: stamp.replaces.clone(),
                }));
            }
            // The cell shows several entries. Unless the ledger has been lost, it has them already.
            if stamp.replaces.is_subset(&account.ids(&self.field.tag)) {
                return Ok(None);
            }
        }
        let seen = stamp.map(CellStamp::seen_ids).unwrap_or_default();
        Ok(Some(MarkEntry::new(self.value(None)?, seen)))
    }

    /// The cell's entry if its row has no stamp, or None if it adds nothing to the account.
    ///
    /// Nothing says what the author had seen. The best guess is whatever a file of the same name held
    /// when it was last read.
    pub fn entry_in_unstamped_row(
        &self,
        origin: &FileOrigin,
        account: &Account,
    ) -> Result<Option<MarkEntry>, String> {
        let tag = &self.field.tag;
        let value = self.value(None)?;
        // A file that was read before holds nothing new, so it may only fill a gap.
        if origin.was_read_before {
            let is_gap = account.ids(tag).is_empty();
            return Ok(is_gap.then(|| MarkEntry::new(value, EntryIds::new())));
        }
        // Several people's files may be saved over the main one in turn. An empty cell there may only
        // mean that someone else marks this student.
        if origin.is_main && self.text.is_empty() {
            return Ok(None);
        }
        let seen = account.ids_last_read(&origin.name, tag);
        Ok(Some(MarkEntry::new(value, seen)))
    }

    fn value(&self, stamped_max: Option<f64>) -> Result<MarkValue, String> {
        self.field
            .parse(self.text, stamped_max.or(self.heading_max))
    }
}
