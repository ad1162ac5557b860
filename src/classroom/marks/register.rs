//! Collects the entries that people have made for one mark of one submission.
//!
//! Adding entries gives the same result in any order and any number of times, so an old copy of a file
//! cannot undo what a newer one holds. Elsewhere this is known as a multi-value register.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::base::text::digest;

/// In hexadecimal digits. An id need only differ from those of the same register, and every stamp
/// lists them, so it is short.
const ENTRY_ID_LENGTH: usize = 8;

pub type EntryIds = BTreeSet<String>;

/// What a person typed in a cell.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct MarkValue {
    /// A number in its plainest form, or a comment. It is empty if the person removed the mark.
    pub text: String,
    /// For a number, the maximum at the time when it was typed.
    pub out_of: Option<f64>,
}

/// One change that a person made to one mark.
pub struct MarkEntry {
    pub id: String,
    pub value: MarkValue,
    /// The entries that the person had seen.
    pub replaces: EntryIds,
}

impl MarkEntry {
    /// The id is a hash of the rest, so reading the same file twice gives the same entry.
    pub fn new(value: MarkValue, replaces: EntryIds) -> Self {
        // Ids are stored in stamps and ledgers, so this text must never change.
        let MarkValue { text, out_of } = &value;
        let content = format!("Value {{ text: {text:?}, out_of: {out_of:?} }} {replaces:?}");
        Self {
            id: digest(content)[..ENTRY_ID_LENGTH].to_owned(),
            value,
            replaces,
        }
    }

    /// True for a cell that is empty and never held anything.
    pub fn changes_nothing(&self) -> bool {
        self.value == MarkValue::default() && self.replaces.is_empty()
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Register {
    /// The values of the entries that nothing has replaced, by id.
    #[serde(rename = "standing")]
    current: BTreeMap<String, MarkValue>,
    /// These are kept for good, so that an entry stays replaced if an old file brings it back.
    replaced: EntryIds,
}

impl Register {
    pub fn add(&mut self, entry: MarkEntry) {
        self.replaced.extend(entry.replaces);
        self.current.entry(entry.id).or_insert(entry.value);
        self.current.retain(|id, _| !self.replaced.contains(id));
    }

    pub fn is_replaced(&self, id: &str) -> bool {
        self.replaced.contains(id)
    }

    /// The ids of all its entries, whether current or replaced.
    pub fn ids(&self) -> EntryIds {
        self.current.keys().chain(&self.replaced).cloned().collect()
    }

    /// The current entry, if there is exactly one.
    pub fn only_entry(&self) -> Option<MarkEntry> {
        let (id, value) = self.current.first_key_value()?;
        (self.current.len() == 1).then(|| MarkEntry {
            id: id.clone(),
            value: value.clone(),
            replaces: self.replaced.clone(),
        })
    }

    /// The different current values, sorted by their text. Removals are left out: if one person
    /// empties a cell while another types a new mark, the new mark counts.
    pub fn values(&self) -> Vec<&MarkValue> {
        let mut values = Vec::new();
        for value in self.current.values() {
            if !value.text.is_empty() && !values.contains(&value) {
                values.push(value);
            }
        }
        values.sort_by(|one, other| one.text.cmp(&other.text));
        values
    }
}
