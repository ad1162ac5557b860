//! Listing files, and writing them so that a crash never leaves half of one.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::base::error::Error;

pub const MEGABYTE: u64 = 1 << 20;
/// Starts the name of each folder in which a submission is built and run.
pub const SCRATCH_PREFIX: &str = "replay-scratch-";
/// Starts the name of each temporary file or folder.
pub const TEMPORARY_PREFIX: &str = ".replay-";
/// How many random letters and digits `tempfile` puts after a prefix.
const RANDOM_CHARACTERS: usize = 6;
/// A file of `replay`'s own that reaches this size is taken to be damaged, and not read into memory.
const OWN_FILE_LIMIT: u64 = 256 * MEGABYTE;

/// Reads a file that `replay` keeps for itself. `None` if it is missing, too large, or no longer a
/// plain file.
pub fn read_own_file(path: &Path) -> Option<Vec<u8>> {
    let metadata = fs::metadata(path).ok()?;
    if !metadata.is_file() || metadata.len() >= OWN_FILE_LIMIT {
        return None;
    }
    fs::read(path).ok()
}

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
    // If the path is a link, its target is replaced, so that the link survives.
    let path = dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    };
    fs::create_dir_all(folder)?;
    // The file is opened here because `tempfile` would make it private to its owner.
    let mut temporary = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .make_in(folder, |path| fs::File::create_new(path))?;
    temporary.write_all(contents)?;
    if let Some(existing) = existing {
        temporary
            .as_file()
            .set_permissions(existing.permissions())?;
    }
    temporary.persist(path)?;
    Ok(())
}

/// Writes files under a folder, and gives their paths. If any is already there with other contents,
/// nothing is written, since that may be someone's work.
pub fn write_new(folder: &Path, files: Vec<(PathBuf, Vec<u8>)>) -> Result<Vec<PathBuf>, Error> {
    for (name, contents) in &files {
        let path = folder.join(name);
        if path.exists() && !fs::read(&path).is_ok_and(|old| old == *contents) {
            return Err(Error::new(format!(
                "{} is already there; choose another folder with --out",
                path.display()
            )));
        }
    }
    let mut written = Vec::new();
    for (name, contents) in files {
        let path = folder.join(name);
        write_atomically(&path, &contents)?;
        written.push(path);
    }
    Ok(written)
}

/// Removes the temporary files of a run that was killed. No other run may be using the folder.
pub fn clear_leftovers(folder: &Path) {
    for entry in readable_entries(folder) {
        if is_temporary(&entry.file_name().to_string_lossy()) {
            let path = entry.path();
            // A leftover that cannot be removed does no harm.
            let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
        }
    }
}

fn is_temporary(name: &str) -> bool {
    name.strip_prefix(TEMPORARY_PREFIX).is_some_and(|rest| {
        rest.len() == RANDOM_CHARACTERS && rest.chars().all(|c| c.is_ascii_alphanumeric())
    })
}

fn readable_entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

/// A file, folder or link as it was when listed. Comparing two listings shows what has changed.
#[derive(PartialEq)]
pub struct FolderItem {
    pub path: PathBuf,
    pub size: u64,
    modified: Option<SystemTime>,
    pub kind: fs::FileType,
}

/// All that is under a folder, parents first, following no link.
pub fn listing(folder: &Path) -> Vec<FolderItem> {
    let mut items = Vec::new();
    let mut pending = vec![folder.to_owned()];
    while let Some(folder) = pending.pop() {
        for entry in readable_entries(&folder) {
            let Ok(metadata) = entry.metadata() else {
                continue;
            };
            if metadata.is_dir() {
                pending.push(entry.path());
            }
            items.push(FolderItem {
                path: entry.path(),
                size: metadata.len(),
                modified: metadata.modified().ok(),
                kind: metadata.file_type(),
            });
        }
    }
    items.sort_by(|a, b| a.path.cmp(&b.path));
    items
}

/// A path within a submission, which has `/` between its parts on every system.
pub fn with_slashes(path: &Path) -> String {
    path.to_string_lossy()
        .replace(std::path::MAIN_SEPARATOR, "/")
}

/// The paths of the plain files under a folder, relative to it. Paths that are not Unicode are left
/// out.
pub fn files_in(folder: &Path) -> Vec<String> {
    let mut files = Vec::new();
    for item in listing(folder) {
        if item.kind.is_file()
            && let Ok(relative) = item.path.strip_prefix(folder)
            && relative.to_str().is_some()
        {
            files.push(with_slashes(relative));
        }
    }
    files
}
