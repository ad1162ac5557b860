//! Which version of a submission its marks were typed for.
//!
//! The class page says so in a column of the marks file. A spreadsheet does not, so marks that have
//! changed since the last run are taken to be for the version that that run reported on.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::base::error::Error;
use crate::base::files::{read_plain, write_atomically};

/// One submission's row in the marks file.
pub struct Typed {
    /// Whose it is, in a form that lasts from run to run.
    pub owner: String,
    /// Its place among the rows.
    pub row: usize,
    /// A hash of the marks; none if there are none.
    pub marks: Option<String>,
    /// The cell in which the page names the version.
    pub version: String,
}

/// How a row stood at the last run.
#[derive(Serialize, Deserialize)]
struct Seen {
    marks: Option<String>,
    cell: String,
    typed_for: String,
    reported: String,
}

pub struct History {
    path: PathBuf,
    seen: BTreeMap<String, Seen>,
}

impl History {
    /// A missing or damaged file is an empty history.
    pub fn read(path: PathBuf) -> Self {
        let seen = read_plain(&path).and_then(|bytes| serde_json::from_slice(&bytes).ok());
        Self {
            seen: seen.unwrap_or_default(),
            path,
        }
    }

    /// Records the version that is reported on with each row, and saves the file.
    pub fn update<'a>(
        mut self,
        reported: impl Iterator<Item = (&'a Typed, &'a str)>,
    ) -> Result<(), Error> {
        for (typed, version) in reported {
            let seen = Seen {
                marks: typed.marks.clone(),
                cell: typed.version.clone(),
                typed_for: typed.meant(Some(&self)).unwrap_or(version).to_owned(),
                reported: version.to_owned(),
            };
            self.seen.insert(typed.owner.clone(), seen);
        }
        let json = serde_json::to_vec(&self.seen).map_err(|it| Error::new(it.to_string()))?;
        write_atomically(&self.path, &json)
    }
}

impl Typed {
    /// The version that the marks are for; none if there are no marks, or nothing tells.
    pub fn meant<'a>(&'a self, history: Option<&'a History>) -> Option<&'a str> {
        self.marks.as_ref()?;
        let cell = Some(self.version.as_str()).filter(|cell| !cell.is_empty());
        match history.and_then(|history| history.seen.get(&self.owner)) {
            None => cell,
            Some(seen) if cell.is_some_and(|cell| cell != seen.cell) => cell,
            Some(seen) if seen.marks == self.marks => Some(&seen.typed_for),
            Some(seen) => Some(&seen.reported),
        }
    }
}
