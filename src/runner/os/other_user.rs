//! Where `replay` is root, running submissions as users who own nothing.
//!
//! Compilers and programs get different users, so that a program cannot plant a link among the files
//! of its build, where `replay` goes on to write.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

static IS_ON: AtomicBool = AtomicBool::new(false);

/// From now on, or else says why not.
pub(crate) fn run_as_other_user() -> Result<(), &'static str> {
    #[cfg(unix)]
    // SAFETY: `geteuid` has no preconditions.
    IS_ON.store(unsafe { libc::geteuid() } == 0, Ordering::Relaxed);
    is_on()
        .then_some(())
        .ok_or("only root can run programs as another user")
}

pub(super) fn is_on() -> bool {
    IS_ON.load(Ordering::Relaxed)
}

/// Whether submissions can reach the tools in this folder, as they cannot those in root's home.
#[cfg_attr(windows, expect(unused_variables))]
pub(in super::super) fn can_enter(folder: &Path) -> bool {
    #[cfg(unix)]
    if is_on() {
        use std::os::unix::fs::MetadataExt;
        return folder
            .ancestors()
            .all(|it| it.metadata().is_ok_and(|about| about.mode() & 0o001 != 0));
    }
    true
}

/// Gives the place's folder to the user who is to run there, and gives that user's id, if there is to be another.
#[cfg(unix)]
pub(super) fn hand_over(place: &crate::runner::launch::Place) -> std::io::Result<Option<u32>> {
    // Debian and Ubuntu give no account an id from 60578 to 61183, and containers map all up to 65535.
    const PROGRAMS: u32 = 61_000;
    const COMPILERS: u32 = 61_001;
    if !is_on() {
        return Ok(None);
    }
    let id = if place.is_for_building {
        COMPILERS
    } else {
        PROGRAMS
    };
    let inside = crate::base::files::listing(place.folder)
        .into_iter()
        .map(|item| item.path);
    for path in inside.chain([place.folder.to_owned()]) {
        std::os::unix::fs::lchown(path, Some(id), Some(id))?;
    }
    Ok(Some(id))
}
