//! Writing files so that a crash never leaves half of one.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use crate::error::Error;

/// Replaces `path` in one step, and makes its folder if need be.
pub fn write_atomically(path: &Path, contents: &[u8]) -> Result<(), Error> {
    replace(path, contents).map_err(|error| Error::io("write", path, &error))
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
    if existing.as_ref().is_some_and(|found| !found.is_file()) {
        return fs::write(path, contents);
    }
    // Following a link first keeps it a link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Opened by hand, since a temporary file would otherwise be private to its owner.
    let mut file = tempfile::Builder::new()
        .prefix(".replay-")
        .make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(contents)?;
    if let Some(existing) = existing {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.persist(path)
        .map(drop)
        .map_err(|failure| failure.error)
}
