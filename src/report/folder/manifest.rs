//! The file that marks an output folder as replay's, and lists what the last run wrote there.

use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::names::{DRAFTS, FEEDBACK, GRADEBOOK, JSON, PAGE, UPLOAD_FEEDBACK, UPLOAD_GRADES};
use crate::base::error::Error;
use crate::base::files::{read_own_file, write_atomically};
use crate::classroom::roster::MANIFEST;
use crate::games::GameId;

#[derive(Default, Serialize, Deserialize)]
pub struct Manifest {
    pub game: String,
    /// Paths within the folder. Only these files are ever replaced or removed.
    #[serde(default)]
    pub files: BTreeSet<String>,
    /// Tells this folder's class page from others, in the browser's storage.
    #[serde(default)]
    pub id: String,
}

impl Manifest {
    pub fn exists_in(folder: &Path) -> bool {
        folder.join(MANIFEST).exists()
    }

    /// `None` if nothing shows that replay has written to this folder.
    pub fn read(folder: &Path) -> Option<Self> {
        Self::from_own_file(folder).or_else(|| Self::from_json_report(folder))
    }

    pub fn write(&self, folder: &Path) -> Result<(), Error> {
        let json = serde_json::to_vec(self).map_err(|error| Error::new(error.to_string()))?;
        write_atomically(&folder.join(MANIFEST), &json)
    }

    fn from_own_file(folder: &Path) -> Option<Self> {
        let manifest: Self =
            serde_json::from_slice(&read_own_file(&folder.join(MANIFEST))?).ok()?;
        GameId::parse(&manifest.game).map(|_| manifest)
    }

    /// If the manifest is damaged or gone, the JSON report still says which files the last run wrote.
    fn from_json_report(folder: &Path) -> Option<Self> {
        #[derive(Deserialize)]
        struct LastReport {
            game: String,
            submissions: Vec<Value>,
        }

        let report: LastReport =
            serde_json::from_slice(&read_own_file(&folder.join(JSON))?).ok()?;
        let class_files = [PAGE, GRADEBOOK, JSON, UPLOAD_GRADES, UPLOAD_FEEDBACK];
        let mut files = BTreeSet::from(class_files.map(str::to_owned));
        for record in &report.submissions {
            files.extend(path_from(FEEDBACK, &record["feedback_file"]));
            files.extend(path_from(DRAFTS, &record["profile_file"]));
            for fault in record["faults"].as_array().into_iter().flatten() {
                files.extend(path_from(FEEDBACK, &fault["scenario_file"]));
            }
        }
        Some(Self {
            game: report.game,
            files,
            id: String::new(),
        })
    }
}

/// The end of a path, from this subfolder on. The output folder may have moved since it was reported.
fn path_from(subfolder: &str, path: &Value) -> Option<String> {
    let path = path.as_str()?;
    let start = path.rfind(&format!("{subfolder}/"))?;
    Some(path[start..].to_owned())
}
