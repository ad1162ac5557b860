//! Finds the way back from a pending snapshot to its scenario.

use std::path::{Path, PathBuf};

use super::file::input_file;
use super::layout::{FolderPair, SCENARIOS, pending_path};
use super::paths::absolute;

pub enum ScenarioOrigin {
    Found(PathBuf),
    /// The scenario could only be at this path, and is not there.
    Gone(PathBuf),
}

/// `snapshot` must have no links in it. `None` if the scenario's place cannot be told.
///
/// A header's path starts from a folder that it does not name. So this tries each folder above the
/// snapshot and above the current folder, and keeps those that would lead back to this snapshot.
pub fn of_pending(snapshot: &Path, custom_root: Option<&Path>) -> Option<ScenarioOrigin> {
    let input = input_file(&pending_path(snapshot))?;
    // The header has a name's control characters written out, and the snapshot's name does not.
    let name = Path::new(snapshot.file_name()?).with_extension(input.extension()?);
    let here = absolute(Path::new("."));
    let mut gone = None;
    for base in snapshot.ancestors().skip(1).chain(here.ancestors()) {
        let folder = base.join(input.parent()?);
        let folders = FolderPair::of(&folder, custom_root);
        let real_snapshots = dunce::canonicalize(&folders.snapshots).ok();
        if real_snapshots.as_deref() != snapshot.parent() {
            continue;
        }
        let scenario = folder.join(&name);
        if scenario.is_file() {
            return Some(ScenarioOrigin::Found(scenario));
        }
        // Snapshots that are kept apart may come from scenarios anywhere.
        let has_scenarios = |project: PathBuf| project.join(SCENARIOS).is_dir();
        let are_side_by_side = custom_root.is_none() && folders.project.is_none_or(has_scenarios);
        if are_side_by_side && matches!(scenario.try_exists(), Ok(false)) {
            gone = Some(ScenarioOrigin::Gone(scenario));
        }
    }
    gone
}
