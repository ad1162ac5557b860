//! Works out which version of a submission its marks were typed for, so that the teacher can be told
//! when a student has handed in again since being marked.
//!
//! The class page writes the version into the `marked_version` column. A spreadsheet does not, so marks
//! that have changed since the last run are taken to be for the version in that run's reports.
//!
//! For example, a run reports on version A, and the teacher types marks in a spreadsheet. The student
//! then hands in version B. The next run finds new marks and knows that they were for A. They remain
//! marks for A until the teacher changes or confirms them.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::base::error::Error;
use crate::base::files::{read_own_file, write_atomically};

/// One submission's row in the main marks file.
pub struct MarkedRow {
    /// Identifies the submission from run to run.
    pub owner_key: String,
    /// The index among the sheet's rows.
    pub row: usize,
    /// A hash of the marks. None if there are no marks.
    pub marks_digest: Option<String>,
    /// The cell under `marked_version`.
    pub version_cell: String,
}

/// How a row stood at the last run.
#[derive(Serialize, Deserialize)]
struct RowAtLastRun {
    #[serde(rename = "marks")]
    marks_digest: Option<String>,
    #[serde(rename = "cell")]
    version_cell: String,
    /// The version that the marks were for.
    typed_for: String,
    /// The version that the run's reports showed.
    reported: String,
}

pub struct VersionHistory {
    path: PathBuf,
    /// By the owner's key.
    rows: BTreeMap<String, RowAtLastRun>,
}

impl VersionHistory {
    /// A missing or damaged file gives an empty history.
    pub fn read(path: PathBuf) -> Self {
        let rows = read_own_file(&path).and_then(|bytes| serde_json::from_slice(&bytes).ok());
        Self {
            rows: rows.unwrap_or_default(),
            path,
        }
    }

    /// Records each row with the version that this run reported on, and saves the file.
    pub fn update<'a>(
        mut self,
        reported: impl Iterator<Item = (&'a MarkedRow, &'a str)>,
    ) -> Result<(), Error> {
        for (row, version) in reported {
            let record = RowAtLastRun {
                marks_digest: row.marks_digest.clone(),
                version_cell: row.version_cell.clone(),
                typed_for: row
                    .version_marked(Some(&self))
                    .unwrap_or(version)
                    .to_owned(),
                reported: version.to_owned(),
            };
            self.rows.insert(row.owner_key.clone(), record);
        }
        let json = serde_json::to_vec(&self.rows).map_err(|error| Error::new(error.to_string()))?;
        write_atomically(&self.path, &json)
    }
}

impl MarkedRow {
    /// The version that the marks are for. None if there are no marks, or if there is no way to tell.
    pub fn version_marked<'a>(&'a self, history: Option<&'a VersionHistory>) -> Option<&'a str> {
        let marks_digest = self.marks_digest.as_ref()?;
        let named_by_page = Some(self.version_cell.as_str()).filter(|cell| !cell.is_empty());
        let Some(last_run) = history.and_then(|history| history.rows.get(&self.owner_key)) else {
            return named_by_page;
        };
        if named_by_page.is_some() && self.version_cell != last_run.version_cell {
            named_by_page
        } else if last_run.marks_digest.as_ref() == Some(marks_digest) {
            Some(&last_run.typed_for)
        } else {
            Some(&last_run.reported)
        }
    }
}
