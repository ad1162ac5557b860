//! Orphans: snapshots whose scenarios are gone.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::file::{is_of_a_scenario, remove};
use super::layout::{FolderPair, YAML_EXTENSIONS, is_snapshot, pending_path};
use super::paths::{is_hidden, walk};
use super::suite::ScenarioSuite;
use crate::base::error::Error;

/// Looks only at the snapshots of folders that were searched in full, so that a run of some
/// scenarios says nothing of the others.
pub fn find(suite: &ScenarioSuite) -> BTreeSet<PathBuf> {
    let folders = suite.searched.iter();
    folders
        .flat_map(|folders| orphans_in(suite, folders))
        .collect()
}

fn orphans_in(suite: &ScenarioSuite, folders: &FolderPair) -> Vec<PathBuf> {
    let mut orphans = Vec::new();
    // A folder that cannot be listed may still hold its scenarios.
    if fs::read_dir(&folders.scenarios).is_err() {
        return orphans;
    }
    let Ok(entries) = fs::read_dir(&folders.snapshots) else {
        return orphans;
    };
    for entry in entries.flatten() {
        let path = entry.path();
        if is_hidden(&path) {
            continue;
        }
        let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
        if is_folder {
            // A subfolder that still has its scenarios is looked at by itself.
            let scenarios = folders.scenarios.join(entry.file_name());
            if folders.project.is_some() && matches!(scenarios.try_exists(), Ok(false)) {
                let paths = walk(&path).flatten().map(|entry| entry.into_path());
                orphans.extend(paths.filter(|path| is_orphan(suite, path, &scenarios)));
            }
        } else if is_orphan(suite, &path, &folders.scenarios) {
            orphans.push(path);
        }
    }
    orphans
}

/// `scenarios` is the folder in which the scenario of `path` would be.
fn is_orphan(suite: &ScenarioSuite, path: &Path, scenarios: &Path) -> bool {
    if !is_snapshot(path) || suite.uses_snapshot(path) {
        return false;
    }
    // A scenario that could not be read uses no snapshot, but is still there.
    let name = scenarios.join(path.file_name().unwrap_or_default());
    let exists = |extension| name.with_extension(extension).symlink_metadata().is_ok();
    !YAML_EXTENSIONS.into_iter().any(exists)
}

/// Removes an orphan, unless some other test made it. Says whether it was removed.
pub fn prune(orphan: &Path) -> Result<bool, Error> {
    if !is_of_a_scenario(orphan) {
        return Ok(false);
    }
    remove(orphan)?;
    remove(&pending_path(orphan))?;
    Ok(true)
}
