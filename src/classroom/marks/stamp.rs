//! The cell that says which entries a row's marks were when the row was written.
//!
//! It is `r`, the key of the row's owner, and then a word for each mark. A word is the mark's tag, the
//! hash of its cell, its maximum in hundredths, its entry's id, and the ids that this replaces, with
//! `_` between. A cell that shows several entries has no id of its own. `templates/script/saving.js` writes the same.

use std::collections::{BTreeMap, BTreeSet};

use crate::base::text::{join, pattern};
use crate::classroom::headings::heading_key;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Word {
    pub hash: String,
    pub out_of: Option<f64>,
    pub id: String,
    pub replaces: BTreeSet<String>,
}

#[derive(Debug, Clone, Default)]
pub struct Stamp {
    pub owner: String,
    /// By tag.
    pub words: BTreeMap<String, Word>,
}

/// FNV-1a, which the page can work out in three lines.
pub fn hash(text: &str) -> String {
    let step = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", text.bytes().fold(0x811c_9dc5, step))
}

/// Stands for a mark's name in a stamp.
pub fn tag(name: &str) -> String {
    hash(&heading_key(name))
}

impl Word {
    /// All the entries that whoever changes this cell has seen.
    pub fn seen(&self) -> BTreeSet<String> {
        let own = Some(self.id.clone()).filter(|id| !id.is_empty());
        self.replaces.iter().cloned().chain(own).collect()
    }

    pub fn text(&self, tag: &str) -> String {
        let out_of = self
            .out_of
            .map_or(String::new(), |most| (most * 100.0).round().to_string());
        let fixed = [tag, &self.hash, &out_of, &self.id];
        join(
            fixed
                .into_iter()
                .chain(self.replaces.iter().map(String::as_str)),
            "_",
        )
    }
}

impl Stamp {
    /// `None` for any other text.
    pub fn parse(cell: &str) -> Option<Self> {
        let parts = pattern!(r"^r([0-9a-f]{16})((?: [0-9a-z_]+)*)$").captures(cell.trim())?;
        let word = |text: &str| {
            let mut parts = text.split('_').map(str::to_owned);
            let tag = parts.next()?;
            let word = Word {
                hash: parts.next()?,
                out_of: parts
                    .next()?
                    .parse()
                    .ok()
                    .map(|hundredths: f64| hundredths / 100.0),
                id: parts.next()?,
                replaces: parts.collect(),
            };
            Some((tag, word))
        };
        Some(Self {
            owner: parts[1].to_owned(),
            words: parts[2]
                .split_whitespace()
                .map(word)
                .collect::<Option<_>>()?,
        })
    }

    pub fn text(&self) -> String {
        let words = self
            .words
            .iter()
            .map(|(tag, word)| format!(" {}", word.text(tag)));
        format!("r{}{}", self.owner, join(words, ""))
    }
}
