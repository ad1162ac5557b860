//! Keeps every entry that has been read in the output folder, so that marks outlive any one file.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::owner::{Owner, short_digest};
use super::register::{EntryIds, MarkEntry, Register};
use super::stamp::RowStamp;
use crate::base::error::Error;
use crate::base::files::{read_own_file, write_atomically};

const FORMAT_VERSION: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
pub struct Ledger {
    version: u32,
    pub accounts: Vec<Account>,
    /// The hashes of the files that came with no stamps, so that a copy of one can be recognised.
    unstamped_files: BTreeSet<String>,
}

/// All the marks of one submission.
#[derive(Serialize, Deserialize)]
pub struct Account {
    /// This stays the same when the student's name or path changes. Stamps refer to it, and the class
    /// page stores what the teacher types under it.
    pub key: String,
    owner: Owner,
    /// Where the submission was. This tells it from one of the same name that is handed in later.
    #[serde(rename = "place")]
    submission_path: String,
    /// By the mark's tag.
    #[serde(rename = "marks")]
    pub registers: BTreeMap<String, Register>,
    /// The entries that each file held when it was last read, by file name and then by tag.
    last_read: BTreeMap<String, BTreeMap<String, EntryIds>>,
}

impl Ledger {
    /// A damaged file gives an empty ledger and a note. That is safe, because the main marks file
    /// shows every current mark.
    pub fn read(path: &Path, notes: &mut Vec<String>) -> Result<Self, Error> {
        let Some(bytes) = read_own_file(path) else {
            return Ok(Self::default());
        };
        let path = path.display();
        let Ok(ledger) = serde_json::from_slice::<Self>(&bytes) else {
            notes.push(format!(
                "{path} is damaged, so only the marks in the marks files count."
            ));
            return Ok(Self::default());
        };
        if ledger.version > FORMAT_VERSION {
            return Err(Error::new(format!(
                "{path} was written by a newer replay; use that one"
            )));
        }
        Ok(ledger)
    }

    pub fn write(&mut self, path: &Path) -> Result<(), Error> {
        self.version = FORMAT_VERSION;
        let json = serde_json::to_vec(self).map_err(|error| Error::new(error.to_string()))?;
        write_atomically(path, &json)
    }

    /// Remembers the content of a file that has no stamps, and says whether it was known already.
    pub fn remember_unstamped_file(&mut self, content: &[u8]) -> bool {
        !self.unstamped_files.insert(short_digest(content))
    }

    /// Gives the index of each submission's account, and adds accounts for new submissions.
    /// `paths` lead from `folder` to the submissions.
    pub fn open_accounts(
        &mut self,
        owners: &[Owner],
        paths: &[String],
        folder: &Path,
    ) -> Vec<usize> {
        let found = self.find_accounts(owners, paths, folder);
        let mut indexes = Vec::new();
        for (member, owner) in owners.iter().enumerate() {
            let index = found[member].unwrap_or_else(|| self.add_account(owner));
            let account = &mut self.accounts[index];
            account.owner = owner.clone();
            account.submission_path.clone_from(&paths[member]);
            indexes.push(index);
        }
        indexes
    }

    fn find_accounts(
        &self,
        owners: &[Owner],
        paths: &[String],
        folder: &Path,
    ) -> Vec<Option<usize>> {
        // Submissions that have neither moved nor been renamed get their accounts first.
        let mut found = Vec::new();
        for (owner, path) in owners.iter().zip(paths) {
            found.push(self.accounts.iter().position(|account| {
                account.submission_path == *path
                    && account.owner.id == owner.id
                    && account.owner.name == owner.name
            }));
        }
        // The others are matched to the remaining accounts in the same way as to the rows of a file.
        let accounts = self.accounts.iter();
        let known: Vec<Owner> = accounts.map(|account| account.owner.clone()).collect();
        for (member, owner) in owners.iter().enumerate() {
            if found[member].is_none() {
                let mut candidates = owner.find_among(&known, owners, folder).into_iter();
                found[member] = candidates.find(|&index| !found.contains(&Some(index)));
            }
        }
        found
    }

    fn add_account(&mut self, owner: &Owner) -> usize {
        // The key may be taken by an account whose owner has since been renamed.
        let mut key = owner.key();
        while self.accounts.iter().any(|account| account.key == key) {
            key = short_digest(&key);
        }
        self.accounts.push(Account {
            key,
            owner: owner.clone(),
            submission_path: String::new(),
            registers: BTreeMap::new(),
            last_read: BTreeMap::new(),
        });
        self.accounts.len() - 1
    }
}

impl Account {
    pub fn add(&mut self, tag: &str, entry: MarkEntry) {
        let register = self.registers.entry(tag.to_owned()).or_default();
        register.add(entry);
    }

    /// The ids of all the entries for one mark, whether current or replaced.
    pub fn ids(&self, tag: &str) -> EntryIds {
        let register = self.registers.get(tag);
        register.map(Register::ids).unwrap_or_default()
    }

    pub fn ids_last_read(&self, file_name: &str, tag: &str) -> EntryIds {
        let ids = self.last_read.get(file_name).and_then(|tags| tags.get(tag));
        ids.cloned().unwrap_or_default()
    }

    /// Records which entries a file holds, in case it comes back with no stamps.
    pub fn remember_row(&mut self, file_name: &str, stamp: &RowStamp) {
        let held = self.last_read.entry(file_name.to_owned()).or_default();
        for (tag, cell) in &stamp.cells {
            held.insert(tag.clone(), cell.seen_ids());
        }
    }
}
