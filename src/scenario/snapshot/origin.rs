//! The way back from a pending snapshot to its scenario.

use std::path::{Path, PathBuf};

use super::file::{input_file, pending_path};
use super::layout::{Pairing, SCENARIOS, absolute};

pub enum Origin {
    Found(PathBuf),
    Gone(PathBuf),
    Unknown,
}

/// `snapshot` is a real path, and `instead` is the folder that `--snapshots` names.
pub fn of_pending(snapshot: &Path, instead: Option<&Path>) -> Origin {
    search(snapshot, instead).unwrap_or(Origin::Unknown)
}

/// A header's path is relative to a folder that it does not name, so each likely one is tried.
fn search(snapshot: &Path, instead: Option<&Path>) -> Option<Origin> {
    let input = input_file(&pending_path(snapshot))?;
    // The header has a name's control characters written out, and the snapshot's name does not.
    let name = Path::new(snapshot.file_name()?).with_extension(input.extension()?);
    let here = absolute(Path::new("."));
    let mut gone = None;
    for base in snapshot.ancestors().skip(1).chain(here.ancestors()) {
        let folder = base.join(input.parent()?);
        let pairing = Pairing::of(&folder, instead, Path::new(""));
        if dunce::canonicalize(&pairing.snapshots).ok().as_deref() != snapshot.parent() {
            continue;
        }
        let scenario = folder.join(&name);
        if scenario.is_file() {
            return Some(Origin::Found(scenario));
        }
        // Snapshots that are kept apart may come from scenarios anywhere.
        let side_by_side =
            instead.is_none() && (pairing.project).is_none_or(|it| it.join(SCENARIOS).is_dir());
        if side_by_side && matches!(scenario.try_exists(), Ok(false)) {
            gone = Some(Origin::Gone(scenario));
        }
    }
    gone
}
