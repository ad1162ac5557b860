//! Finds programs by their extensions, and stands in for links and permissions.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::runner::os::copy_tree::copy_tree;

const PROGRAM_EXTENSIONS: [&str; 3] = ["exe", "cmd", "bat"];

/// The program at this path, with the extension that the path may lack.
pub fn executable_at(path: PathBuf) -> Option<PathBuf> {
    let completed = PROGRAM_EXTENSIONS.map(|extension| path.with_added_extension(extension));
    let mut candidates = std::iter::once(path).chain(completed);
    candidates.find(|candidate| is_program(candidate))
}

fn is_program(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    let has_extension = PROGRAM_EXTENSIONS
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known));
    // The Store's Python is a kind of link that cannot be followed.
    has_extension
        && path
            .symlink_metadata()
            .is_ok_and(|metadata| !metadata.is_dir())
}

/// A user's temporary folder is private already.
pub fn make_private(_folder: &Path) -> io::Result<()> {
    Ok(())
}

/// Each user has a temporary folder of their own, so all that is in it is theirs.
pub fn is_own(_metadata: &fs::Metadata) -> bool {
    true
}

/// Only an administrator may make a link, so a folder gets a junction and a file gets a copy.
pub fn link(target: &Path, at: &Path) -> io::Result<()> {
    // A relative target is taken from the link's own folder.
    let target = at.with_file_name("").join(target);
    if at.exists() {
        Err(io::ErrorKind::AlreadyExists.into())
    } else if target.is_dir() {
        junction::create(&target, at).or_else(|_| {
            // Not every file system has junctions.
            let _ = fs::remove_dir(at);
            copy_tree(&target, at, link)
        })
    } else {
        fs::copy(target, at).map(drop)
    }
}
