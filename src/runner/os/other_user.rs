//! `--other-user`: where `replay` is root, submissions run as users who own nothing.
//!
//! Compilers and programs get different users, so that a program cannot plant a link among the files
//! of its build, where `replay` goes on to write.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

static IS_ON: AtomicBool = AtomicBool::new(false);

/// Makes every later compiler and program run as another user, or says why that cannot be done.
pub fn run_as_other_user() -> Result<(), &'static str> {
    #[cfg(unix)]
    // SAFETY: `geteuid` has no preconditions.
    IS_ON.store(unsafe { libc::geteuid() } == 0, Ordering::Relaxed);
    if is_on() {
        Ok(())
    } else {
        Err("only root can run programs as another user")
    }
}

pub fn is_on() -> bool {
    IS_ON.load(Ordering::Relaxed)
}

/// Whether submissions can reach the tools in this folder. Another user cannot reach root's home.
#[cfg_attr(windows, expect(unused_variables))]
pub fn submissions_can_enter(folder: &Path) -> bool {
    #[cfg(unix)]
    if is_on() {
        use std::os::unix::fs::MetadataExt;
        const OTHERS_MAY_ENTER: u32 = 0o001;
        return folder.ancestors().all(|ancestor| {
            let metadata = ancestor.metadata();
            metadata.is_ok_and(|metadata| metadata.mode() & OTHERS_MAY_ENTER != 0)
        });
    }
    true
}

/// Gives a process's folder to the user who is to run it, and returns that user's id. `None` if the
/// process runs as the grader's own user.
#[cfg(unix)]
pub fn hand_over_folder(
    confinement: &crate::runner::launch::Confinement,
) -> std::io::Result<Option<u32>> {
    use std::os::unix::fs::lchown;
    // Debian and Ubuntu give no account an id from 60578 to 61183, and containers map all up to 65535.
    const PROGRAM_USER: u32 = 61_000;
    const COMPILER_USER: u32 = 61_001;
    if !is_on() {
        return Ok(None);
    }
    let id = if confinement.is_compiler {
        COMPILER_USER
    } else {
        PROGRAM_USER
    };
    for item in crate::base::files::listing(confinement.folder) {
        lchown(item.path, Some(id), Some(id))?;
    }
    lchown(confinement.folder, Some(id), Some(id))?;
    Ok(Some(id))
}
