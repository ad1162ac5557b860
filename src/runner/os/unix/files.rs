//! Links, owners and permissions.

use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::runner::os::other_user;

/// The path, if there is a program at it.
pub fn executable_at(path: PathBuf) -> Option<PathBuf> {
    const ANYONE_MAY_EXECUTE: u32 = 0o111;
    let metadata = path.metadata().ok()?;
    let is_executable = metadata.is_file() && metadata.mode() & ANYONE_MAY_EXECUTE != 0;
    is_executable.then_some(path)
}

/// Closes a folder to others, but lets the user who runs submissions pass through.
pub fn make_private(folder: &Path) -> io::Result<()> {
    let mode = if other_user::is_on() { 0o711 } else { 0o700 };
    fs::set_permissions(folder, PermissionsExt::from_mode(mode))
}

/// Whether a file belongs to the user who runs `replay`.
pub fn is_own(metadata: &fs::Metadata) -> bool {
    // SAFETY: `geteuid` has no preconditions.
    metadata.uid() == unsafe { libc::geteuid() }
}

pub fn link(target: &Path, at: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, at)
}
