//! The files and folders at the top of a class. Most are one student's work.

use std::collections::BTreeMap;

use crate::intake::files::FileEntry;
use crate::intake::lms::{self, DownloadName};

pub struct TopItem {
    pub name: String,
    /// The item and all that is in it. Each path starts with `name`, and there is at least one.
    pub entries: Vec<FileEntry>,
}

/// Groups entries by the first part of their path, in order of name.
pub fn top_items(entries: Vec<FileEntry>) -> Vec<TopItem> {
    let mut by_name: BTreeMap<String, Vec<FileEntry>> = BTreeMap::new();
    for entry in entries {
        let name = entry.path[0].clone();
        by_name.entry(name).or_default().push(entry);
    }
    by_name
        .into_iter()
        .map(|(name, entries)| TopItem { name, entries })
        .collect()
}

impl TopItem {
    pub fn is_file(&self) -> bool {
        self.entries
            .iter()
            .all(|entry| entry.path.len() == 1 && !entry.is_folder())
    }

    pub fn download_name(&self) -> DownloadName<'_> {
        DownloadName {
            text: &self.name,
            is_file: self.is_file(),
        }
    }

    /// Whether its name has the form that a learning management system gives to a student's work.
    pub fn names_a_student(&self) -> bool {
        lms::parse_name(self.download_name()).is_some()
    }

    /// What is in a folder, with paths from there. A refusal of the folder itself is passed on.
    pub fn entries_inside(&self) -> Vec<FileEntry> {
        let mut inside = Vec::new();
        for entry in &self.entries {
            if entry.path.len() > 1 {
                inside.push(FileEntry {
                    path: entry.path[1..].to_vec(),
                    content: entry.content.clone(),
                });
            } else if entry.is_refused() {
                inside.push(entry.clone());
            }
        }
        inside
    }
}
