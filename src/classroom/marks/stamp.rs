//! The format of the `replay_stamp` cell, which says which entries a row showed when it was written.
//!
//! A stamp is `r` and the key of the submission's account, and then one word for each mark:
//!
//! ```text
//! r0123456789abcdef 5a1c90e2_3d0cb3a7_1000_bbbbbbbb_aaaaaaaa
//!                   tag      hash     max  id       replaced ids...
//! ```
//!
//! The tag stands for the mark's name, and the hash for the text of its cell. The maximum is in
//! hundredths, and is empty for a comment. The class page's `saving.js` writes the same format.

use std::collections::BTreeMap;

use super::register::{EntryIds, MarkEntry, Register};
use crate::base::text::{join, pattern};
use crate::classroom::headings::heading_key;

const FNV_OFFSET_BASIS: u32 = 0x811c_9dc5;
const FNV_PRIME: u32 = 0x0100_0193;

#[derive(Debug, Clone)]
pub struct RowStamp {
    pub account_key: String,
    /// By the mark's tag.
    pub cells: BTreeMap<String, CellStamp>,
}

/// One word of a row's stamp.
#[derive(Debug, Clone)]
pub struct CellStamp {
    /// The hash of the cell as it was written. If the cell no longer fits it, someone has typed there.
    pub hash: String,
    pub out_of: Option<f64>,
    /// The entry that the cell shows. None if it shows several, as `5 or 8` does.
    pub id: Option<String>,
    /// The entries that this entry replaces. If the cell shows several, they are all listed here too.
    pub replaces: EntryIds,
}

/// FNV-1a, which was chosen because the class page can work it out in three lines.
pub fn hash(text: &str) -> String {
    let mut hash = FNV_OFFSET_BASIS;
    for byte in text.bytes() {
        hash = (hash ^ u32::from(byte)).wrapping_mul(FNV_PRIME);
    }
    format!("{hash:08x}")
}

/// What stands for a mark's name in stamps and in the ledger.
pub fn tag(name: &str) -> String {
    hash(&heading_key(name))
}

impl RowStamp {
    pub fn empty(account_key: &str) -> Self {
        Self {
            account_key: account_key.to_owned(),
            cells: BTreeMap::new(),
        }
    }

    /// None if the text is not a stamp.
    pub fn parse(text: &str) -> Option<Self> {
        let parts = pattern!(r"^r([0-9a-f]{16})((?: [0-9a-z_]+)*)$").captures(text.trim())?;
        let mut stamp = Self::empty(&parts[1]);
        for word in parts[2].split_whitespace() {
            let (tag, rest) = word.split_once('_')?;
            stamp.cells.insert(tag.to_owned(), CellStamp::parse(rest)?);
        }
        Some(stamp)
    }

    pub fn text(&self) -> String {
        let mut text = format!("r{}", self.account_key);
        for (tag, cell) in &self.cells {
            text += &format!(" {tag}_{}", cell.text());
        }
        text
    }
}

impl CellStamp {
    /// For a cell that shows one entry.
    pub fn of_entry(hash: String, entry: &MarkEntry) -> Self {
        Self {
            hash,
            out_of: entry.value.out_of,
            id: Some(entry.id.clone()),
            replaces: entry.replaces.clone(),
        }
    }

    /// For a cell that shows all the current entries of a register.
    pub fn of_register(hash: String, register: &Register) -> Self {
        match register.only_entry() {
            Some(entry) => Self::of_entry(hash, &entry),
            None => Self {
                hash,
                out_of: None,
                id: None,
                replaces: register.ids(),
            },
        }
    }

    /// The entries that a person replaces by typing in this cell.
    pub fn seen_ids(&self) -> EntryIds {
        self.replaces.iter().chain(&self.id).cloned().collect()
    }

    fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('_');
        let hash = parts.next()?;
        let hundredths = parts.next()?.parse::<f64>().ok();
        let id = parts.next()?;
        Some(Self {
            hash: hash.to_owned(),
            out_of: hundredths.map(|hundredths| hundredths / 100.0),
            id: (!id.is_empty()).then(|| id.to_owned()),
            replaces: parts.map(str::to_owned).collect(),
        })
    }

    fn text(&self) -> String {
        let hundredths = self.out_of.map(|max| (max * 100.0).round().to_string());
        let mut parts = vec![
            self.hash.as_str(),
            hundredths.as_deref().unwrap_or_default(),
            self.id.as_deref().unwrap_or_default(),
        ];
        parts.extend(self.replaces.iter().map(String::as_str));
        join(parts, "_")
    }
}
