//! Which snapshot goes with which scenario.

use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};

pub const SCENARIOS: &str = "scenarios";
pub const SNAPSHOTS: &str = "snapshots";

/// A folder of scenarios, and the folder of their snapshots. All paths are absolute.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pairing {
    pub scenarios: PathBuf,
    pub snapshots: PathBuf,
    /// The folder that holds `scenarios` and `snapshots` side by side, if they are.
    pub project: Option<PathBuf>,
}

impl Pairing {
    /// `instead` is the folder that `--snapshots` names. `below` is the way down to `folder` from
    /// the folder that the user named, which `instead` mirrors if none is called `scenarios`.
    pub fn of(folder: &Path, instead: Option<&Path>, below: &Path) -> Self {
        // The real folder comes first, so that a link to it leads to the same snapshots.
        let spelled = absolute(folder);
        let real = dunce::canonicalize(&spelled).unwrap_or_else(|_| spelled.clone());
        let instead = instead.map(absolute);
        for scenarios in [&real, &spelled] {
            if let Some((project, inner)) = split_at(scenarios, SCENARIOS) {
                let root = instead.unwrap_or_else(|| project.join(SNAPSHOTS));
                return Self {
                    snapshots: root.join(inner).components().collect(),
                    project: Some(project.to_owned()),
                    scenarios: scenarios.clone(),
                };
            }
        }
        let snapshots = instead.map_or_else(|| real.join(SNAPSHOTS), |root| root.join(below));
        Self {
            snapshots: snapshots.components().collect(),
            scenarios: real,
            project: None,
        }
    }

    pub fn snapshot(&self, scenario: &Path) -> PathBuf {
        let mut name = scenario.file_stem().unwrap_or_default().to_owned();
        name.push(".snap");
        self.snapshots.join(name)
    }

    /// How a snapshot's header names a scenario: the same on every machine.
    pub fn input_file(&self, scenario: &Path) -> String {
        let project = self.project.as_deref().unwrap_or(&self.scenarios);
        let folder = self.scenarios.strip_prefix(project).unwrap_or(project);
        let parts = folder.iter().chain(scenario.file_name());
        crate::base::text::join(parts.map(OsStr::to_string_lossy), "/")
    }
}

/// What lies above and below the innermost folder called `name`.
pub fn split_at<'a>(path: &'a Path, name: &str) -> Option<(&'a Path, &'a Path)> {
    let root = path.ancestors().find(|folder| folder.ends_with(name))?;
    Some((root.parent()?, path.strip_prefix(root).ok()?))
}

/// Links stay as they are, except where a `..` has to climb out of one.
pub fn absolute(path: &Path) -> PathBuf {
    let path = Path::new(".").join(path);
    let mut tidy = PathBuf::new();
    for part in std::path::absolute(&path).unwrap_or(path).components() {
        if part == Component::ParentDir {
            tidy = dunce::canonicalize(&tidy).unwrap_or(tidy);
            tidy.pop();
        } else {
            tidy.push(part);
        }
    }
    tidy
}

/// The short form of an absolute path that is within the current folder.
pub fn nearby(path: &Path) -> &Path {
    let here = std::env::current_dir().ok();
    here.and_then(|here| path.strip_prefix(here).ok())
        .filter(|rest| !rest.as_os_str().is_empty())
        .unwrap_or(path)
}

pub fn is_yaml(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("yaml") || extension.eq_ignore_ascii_case("yml")
}

/// A name such as `cap.yaml.txt`, which some editors give unasked. Backups are meant to be left out.
pub fn is_misnamed_yaml(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    let deliberate = ["snap", "bak", "orig", "rej"];
    is_yaml(Path::new(path.file_stem().unwrap_or_default()))
        && !(deliberate.iter()).any(|it| extension.eq_ignore_ascii_case(it))
}

/// Walks a folder in name order, past hidden entries and build caches such as Cargo's `target`.
pub fn walk(
    folder: &Path,
) -> impl Iterator<Item = Result<walkdir::DirEntry, walkdir::Error>> + use<> {
    let skipped = |entry: &walkdir::DirEntry| {
        is_hidden(entry.path())
            || entry.file_type().is_dir() && entry.path().join("CACHEDIR.TAG").exists()
    };
    walkdir::WalkDir::new(folder)
        .follow_links(true)
        .sort_by(|a, b| a.path().as_os_str().cmp(b.path().as_os_str()))
        .into_iter()
        .filter_entry(move |entry| entry.depth() == 0 || !skipped(entry))
}

pub fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".")
}
