//! Every mark that has been read, kept in the output folder so that it outlives any one file.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::owner::Owner;
use super::register::Register;
use crate::base::error::Error;
use crate::base::files::{read_plain, write_atomically};
use crate::base::text::digest;

const FORMAT_VERSION: u32 = 1;

/// One submission's marks.
#[derive(Serialize, Deserialize)]
pub struct Account {
    /// Stays the same when the student's name or path changes. The page stores its typing under it.
    pub key: String,
    owner: Owner,
    /// Where the submission was, which tells it from a namesake who hands in later.
    place: String,
    /// By the mark's tag.
    pub marks: BTreeMap<String, Register>,
    /// For each file and tag, the entries that the file held when it was last read.
    pub last_read: BTreeMap<String, BTreeMap<String, BTreeSet<String>>>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Ledger {
    version: u32,
    pub accounts: Vec<Account>,
    /// Hashes of the files that came with no stamps, by which a copy of one is known again.
    pub unstamped_files: BTreeSet<String>,
}

impl Ledger {
    /// A damaged file gives an empty ledger and a note. The marks file then has all that it held.
    pub fn read(path: &Path, notes: &mut Vec<String>) -> Result<Self, Error> {
        let stored = read_plain(path).map(|bytes| serde_json::from_slice::<Self>(&bytes));
        match stored {
            Some(Ok(ledger)) if ledger.version > FORMAT_VERSION => Err(Error::new(format!(
                "{} was written by a newer replay; use that one",
                path.display()
            ))),
            Some(Ok(ledger)) => Ok(ledger),
            Some(Err(_)) => {
                notes.push(format!(
                    "{} is damaged, so only the marks in the marks files count.",
                    path.display()
                ));
                Ok(Self::default())
            }
            None => Ok(Self::default()),
        }
    }

    pub fn write(&mut self, path: &Path) -> Result<(), Error> {
        self.version = FORMAT_VERSION;
        let json = serde_json::to_vec(self).map_err(|error| Error::new(error.to_string()))?;
        write_atomically(path, &json)
    }

    /// The place of each submission's account, which is opened if there is none. `places` are their paths.
    pub fn open(&mut self, owners: &[Owner], places: &[String], folder: &Path) -> Vec<usize> {
        let known: Vec<Owner> = self
            .accounts
            .iter()
            .map(|account| account.owner.clone())
            .collect();
        let by_place = |(owner, place): (&Owner, &String)| {
            self.accounts.iter().position(|it| {
                it.place == *place && it.owner.id == owner.id && it.owner.name == owner.name
            })
        };
        let mut found: Vec<Option<usize>> = owners.iter().zip(places).map(by_place).collect();
        for (member, owner) in owners.iter().enumerate() {
            if found[member].is_none() {
                let is_free = |account: &usize| !found.contains(&Some(*account));
                found[member] = owner.rows(&known, owners, folder).into_iter().find(is_free);
            }
        }
        let open = |((account, owner), place): ((Option<usize>, &Owner), &String)| {
            let account = account.unwrap_or_else(|| self.add(owner));
            self.accounts[account].owner = owner.clone();
            self.accounts[account].place.clone_from(place);
            account
        };
        found
            .into_iter()
            .zip(owners)
            .zip(places)
            .map(open)
            .collect()
    }

    fn add(&mut self, owner: &Owner) -> usize {
        let mut key = owner.key();
        while self.accounts.iter().any(|account| account.key == key) {
            key = digest(&key)[..key.len()].to_owned();
        }
        self.accounts.push(Account {
            key,
            owner: owner.clone(),
            place: String::new(),
            marks: BTreeMap::new(),
            last_read: BTreeMap::new(),
        });
        self.accounts.len() - 1
    }
}
