//! Whose each row of the marks file is.

use std::path::{Component, Path, PathBuf};

use crate::base::text::{composed, digest};
use crate::classroom::roster::{Member, real};
use crate::classroom::sheet::inert;

/// What tells whose row is whose.
#[derive(Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Owner {
    pub name: String,
    pub id: String,
    /// From the marks file's folder. Empty in a class, where the name is enough.
    pub path: String,
}

impl Owner {
    /// Undoes what a spreadsheet does to cells: it may drop a leading apostrophe or leading zeros.
    pub fn new(name: &str, id: &str, path: &str) -> Self {
        let plain = |cell: &str| {
            let cell = cell.trim().trim_start_matches('\'').trim();
            cell.parse::<u64>()
                .map_or_else(|_| composed(cell), |number| number.to_string())
        };
        let path = path.trim_start_matches('\'').trim().to_owned();
        Self {
            name: plain(name),
            id: plain(id),
            path,
        }
    }

    /// The same from run to run.
    pub fn key(&self) -> String {
        digest(format!("{:?}", [&self.name, &self.id, &self.path]))[..16].to_owned()
    }

    pub fn of_each(members: &[Member], folder: &Path) -> Vec<Self> {
        let key = |member: &Member| Self::new(&inert(&member.submission.name), "", "").name;
        let names: Vec<String> = members.iter().map(key).collect();
        let owner = |(member, name): (&Member, &String)| {
            let submission = &member.submission;
            let is_unique = names.iter().filter(|other| *other == name).count() == 1;
            let path = match member.class.is_some() && is_unique {
                true => String::new(),
                false => inert(&relative(&submission.path, folder).to_string_lossy()),
            };
            Self::new(
                name,
                submission
                    .student
                    .as_ref()
                    .map_or("", |student| &student.id),
                &path,
            )
        };
        members.iter().zip(&names).map(owner).collect()
    }

    /// The rows that are this submission's. Marks never pass to a namesake: where the name alone
    /// could mean someone else, the path must agree too.
    pub fn rows(&self, listed: &[Self], run: &[Self], folder: &Path) -> Vec<usize> {
        let rows = |wanted: &dyn Fn(&Self) -> bool| -> Vec<usize> {
            (0..listed.len())
                .filter(|&index| wanted(&listed[index]))
                .collect()
        };
        let exact = rows(&|row| row == self);
        if !exact.is_empty() {
            return exact;
        }
        let is_like = |other: &Self| match self.id.is_empty() || other.id.is_empty() {
            true => other.name == self.name,
            false => other.id == self.id,
        };
        let has_moved = |row: &Self| {
            self.path.is_empty() || row.path.is_empty() || !folder.join(&row.path).exists()
        };
        let alike = rows(&is_like);
        let is_alone = run
            .iter()
            .filter(|other| is_like(other))
            .all(|other| other == self);
        let is_one_owner = |first: usize| alike.iter().all(|&other| listed[other] == listed[first]);
        match alike[..] {
            [first, ..] if is_alone && is_one_owner(first) && has_moved(&listed[first]) => alike,
            _ => Vec::new(),
        }
    }
}

/// The way from `folder` to `path`, which stays true when both move or the command runs elsewhere.
pub fn relative(path: &Path, folder: &Path) -> PathBuf {
    let [path, folder] = [path, folder].map(real);
    let shared = path
        .components()
        .zip(folder.components())
        .take_while(|(a, b)| a == b)
        .count();
    let up = folder
        .components()
        .skip(shared)
        .map(|_| Component::ParentDir);
    let way: PathBuf = up.chain(path.components().skip(shared)).collect();
    if way.as_os_str().is_empty() {
        PathBuf::from(".")
    } else {
        way
    }
}
