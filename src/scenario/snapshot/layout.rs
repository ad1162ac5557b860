//! Which snapshot goes with which scenario.
//!
//! | Scenario | Snapshot | With `--snapshots out` |
//! | --- | --- | --- |
//! | `scenarios/a/cap.yaml` | `snapshots/a/cap.snap` | `out/a/cap.snap` |
//! | `bugs/a/cap.yaml`, found by `replay bugs` | `bugs/a/snapshots/cap.snap` | `out/a/cap.snap` |
//!
//! Throughout `snapshot/`, `custom_root` is the folder that `--snapshots` names.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::paths::absolute;
use crate::base::text::join;

pub const SCENARIOS: &str = "scenarios";
pub const SNAPSHOTS: &str = "snapshots";
pub const YAML_EXTENSIONS: [&str; 2] = ["yaml", "yml"];

/// A folder of scenarios, and the folder of their snapshots. All paths are absolute.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct FolderPair {
    pub scenarios: PathBuf,
    pub snapshots: PathBuf,
    /// The parent of the folder called `scenarios`, if the scenarios are within such a folder.
    pub project: Option<PathBuf>,
}

impl FolderPair {
    /// The pair for a folder of scenarios that the user named.
    pub fn of(folder: &Path, custom_root: Option<&Path>) -> Self {
        Self::of_subfolder(folder, custom_root, Path::new(""))
    }

    /// `way_down` leads to `folder` from the folder that the user named. The snapshots under
    /// `custom_root` follow that way too, unless a folder is called `scenarios`.
    pub fn of_subfolder(folder: &Path, custom_root: Option<&Path>, way_down: &Path) -> Self {
        let as_typed = absolute(folder);
        let real = dunce::canonicalize(&as_typed).unwrap_or_else(|_| as_typed.clone());
        let custom_root = custom_root.map(absolute);
        // The real folder comes first, so that a link to it leads to the same snapshots.
        for scenarios in [&real, &as_typed] {
            if let Some((project, inner)) = split_at_scenarios(scenarios) {
                let root = custom_root.unwrap_or_else(|| project.join(SNAPSHOTS));
                return Self {
                    scenarios: scenarios.clone(),
                    snapshots: without_final_separator(&root.join(inner)),
                    project: Some(project.to_owned()),
                };
            }
        }
        let snapshots = match custom_root {
            Some(root) => root.join(way_down),
            None => real.join(SNAPSHOTS),
        };
        Self {
            scenarios: real,
            snapshots: without_final_separator(&snapshots),
            project: None,
        }
    }

    pub fn snapshot_of(&self, scenario: &Path) -> PathBuf {
        let mut name = scenario.file_stem().unwrap_or_default().to_owned();
        name.push(".snap");
        self.snapshots.join(name)
    }

    /// How a snapshot's header names a scenario. The name is the same on every machine.
    pub fn input_file(&self, scenario: &Path) -> String {
        let project = self.project.as_deref().unwrap_or(&self.scenarios);
        let folder = self.scenarios.strip_prefix(project).unwrap_or(project);
        let parts = folder.iter().chain(scenario.file_name());
        join(parts.map(OsStr::to_string_lossy), "/")
    }
}

/// What lies above and below the innermost folder called `scenarios`.
fn split_at_scenarios(path: &Path) -> Option<(&Path, &Path)> {
    let root = path
        .ancestors()
        .find(|folder| folder.ends_with(SCENARIOS))?;
    Some((root.parent()?, path.strip_prefix(root).ok()?))
}

/// Joining an empty path leaves a separator at the end.
fn without_final_separator(path: &Path) -> PathBuf {
    path.components().collect()
}

fn has_extension_among(path: &Path, extensions: &[&str]) -> bool {
    let own = path.extension().unwrap_or_default();
    extensions
        .iter()
        .any(|other| own.eq_ignore_ascii_case(other))
}

pub fn is_yaml(path: &Path) -> bool {
    has_extension_among(path, &YAML_EXTENSIONS)
}

/// A name such as `cap.yaml.txt`, which some editors give unasked. A backup does not count, since
/// it is meant to be left out.
pub fn is_misnamed_yaml(path: &Path) -> bool {
    let stem = Path::new(path.file_stem().unwrap_or_default());
    is_yaml(stem) && !has_extension_among(path, &["snap", "bak", "orig", "rej"])
}

pub fn is_snapshot(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension == "snap")
}

/// Where a snapshot's replacement waits for review.
pub fn pending_path(snapshot: &Path) -> PathBuf {
    snapshot.with_added_extension("new")
}

pub fn is_pending(path: &Path) -> bool {
    path.as_os_str().as_encoded_bytes().ends_with(b".snap.new")
}
