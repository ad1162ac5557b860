//! Snapshots whose scenarios are gone.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::file::{is_of_a_scenario, pending_path, remove};
use super::layout::{self, is_hidden};
use super::suite::Suite;
use crate::base::error::Error;

/// Looks only at the snapshots of folders that were searched in full, so that a run of some
/// scenarios says nothing of the others.
pub fn find(suite: &Suite) -> BTreeSet<PathBuf> {
    let mut orphans = BTreeSet::new();
    let mut consider = |path: PathBuf, scenarios: &Path| {
        if path.extension().is_some_and(|it| it == "snap") && !suite.claims(&path) {
            // A scenario that could not be read is still there.
            let name = scenarios.join(path.file_name().unwrap_or_default());
            let exists = |ending| name.with_extension(ending).symlink_metadata().is_ok();
            if !exists("yaml") && !exists("yml") {
                orphans.insert(path);
            }
        }
    };
    for folder in &suite.folders {
        if fs::read_dir(&folder.scenarios).is_err() {
            continue;
        }
        for entry in fs::read_dir(&folder.snapshots)
            .into_iter()
            .flatten()
            .flatten()
        {
            let path = entry.path();
            if is_hidden(&path) {
                continue;
            } else if !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                consider(path, &folder.scenarios);
                continue;
            }
            let mirror = folder.scenarios.join(entry.file_name());
            if folder.project.is_some() && matches!(mirror.try_exists(), Ok(false)) {
                (layout::walk(&path).flatten()).for_each(|it| consider(it.into_path(), &mirror));
            }
        }
    }
    orphans
}

/// Removes an orphan, unless some other test made it. Says whether it did.
pub fn prune(orphan: &Path) -> Result<bool, Error> {
    if !is_of_a_scenario(orphan) {
        return Ok(false);
    }
    remove(orphan)?;
    remove(&pending_path(orphan))?;
    Ok(true)
}
