//! Identifies a submission from run to run, so that its marks follow it and never go to a namesake.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::base::text::{composed, digest};
use crate::classroom::formulas::guarded_line;
use crate::classroom::paths::relative_path;
use crate::classroom::roster::Member;

/// In hexadecimal digits. These 64 bits make a clash within a class very unlikely. The format of a
/// stamp depends on this length.
const SHORT_DIGEST_LENGTH: usize = 16;

/// Whose a row or an account is: the cells under `submission`, `id` and `path`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Owner {
    pub name: String,
    /// The student's id in a download, or else empty.
    pub id: String,
    /// The path from the marks file's folder. It is empty for a submission whose name is unique in a
    /// class, so that a new download may be saved anywhere.
    pub path: String,
}

impl Owner {
    pub fn from_cells(name: &str, id: &str, path: &str) -> Self {
        Self {
            name: normalised(name),
            id: normalised(id),
            path: path.trim_start_matches('\'').trim().to_owned(),
        }
    }

    /// The owner of each member. `folder` is that of the marks file.
    pub fn of_each(members: &[Member], folder: &Path) -> Vec<Self> {
        let names: Vec<String> = members
            .iter()
            .map(|member| normalised(&guarded_line(&member.submission.name)))
            .collect();
        let mut owners = Vec::new();
        for (member, name) in members.iter().zip(&names) {
            let submission = &member.submission;
            let is_unique = names.iter().filter(|other| *other == name).count() == 1;
            let path = if member.class.is_some() && is_unique {
                String::new()
            } else {
                guarded_line(&relative_path(&submission.path, folder))
            };
            let student = submission.student.as_ref();
            let id = student.map_or("", |student| &student.id);
            owners.push(Self::from_cells(name, id, &path));
        }
        owners
    }

    /// A hash that is the same in every run.
    pub fn key(&self) -> String {
        short_digest(format!("{:?}", [&self.name, &self.id, &self.path]))
    }

    /// The indexes of the `candidates` that mean this owner. `all_owners` are those of this run.
    ///
    /// Exact matches win. Otherwise a candidate with the same id or name is accepted, but only if it
    /// cannot be anyone else. For example, `old/main.py` passes its marks to `new/main.py` only if
    /// there is no other `main.py` on either side, and `old/main.py` no longer exists.
    pub fn find_among(
        &self,
        candidates: &[Self],
        all_owners: &[Self],
        folder: &Path,
    ) -> Vec<usize> {
        let exact = indexes_where(candidates, |candidate| candidate == self);
        if !exact.is_empty() {
            return exact;
        }
        let similar = indexes_where(candidates, |candidate| self.resembles(candidate));
        let Some(first) = similar.first().map(|&index| &candidates[index]) else {
            return Vec::new();
        };
        let has_namesake = all_owners
            .iter()
            .any(|other| other != self && self.resembles(other));
        let candidates_agree = similar.iter().all(|&index| candidates[index] == *first);
        if has_namesake || !candidates_agree {
            return Vec::new();
        }
        let has_paths = !self.path.is_empty() && !first.path.is_empty();
        if has_paths && folder.join(&first.path).exists() {
            return Vec::new();
        }
        similar
    }

    /// Compares the ids if both have one, and otherwise the names.
    fn resembles(&self, other: &Self) -> bool {
        if self.id.is_empty() || other.id.is_empty() {
            self.name == other.name
        } else {
            self.id == other.id
        }
    }
}

pub fn short_digest(content: impl AsRef<[u8]>) -> String {
    digest(content)[..SHORT_DIGEST_LENGTH].to_owned()
}

/// Removes what a spreadsheet may drop from a cell: a leading apostrophe, and a number's leading zeros.
fn normalised(cell: &str) -> String {
    let cell = cell.trim().trim_start_matches('\'').trim();
    match cell.parse::<u64>() {
        Ok(number) => number.to_string(),
        Err(_) => composed(cell),
    }
}

fn indexes_where(owners: &[Owner], is_wanted: impl Fn(&Owner) -> bool) -> Vec<usize> {
    (0..owners.len())
        .filter(|&index| is_wanted(&owners[index]))
        .collect()
}
