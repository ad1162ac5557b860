//! Listing files, and writing them so that a crash never leaves half of one.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::base::error::Error;

pub const MEGABYTE: u64 = 1 << 20;
/// Starts the name of each folder in which a submission is built and run.
pub const SCRATCH_PREFIX: &str = "replay-scratch-";
/// Starts the name of each temporary file or folder. Six random letters and digits follow.
pub const TEMPORARY: &str = ".replay-";

/// Removes the temporary files of a run that was killed. No other run may be using the folder.
pub fn clear_leftovers(folder: &Path) {
    let is_random = |rest: &str| rest.len() == 6 && rest.chars().all(|c| c.is_ascii_alphanumeric());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let (name, path) = (entry.file_name(), entry.path());
        if (name.to_string_lossy().strip_prefix(TEMPORARY)).is_some_and(is_random) {
            // One that stays does no harm.
            let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
        }
    }
}

/// A file that `replay` keeps for itself; none if it is missing, or has become something else.
pub fn read_plain(path: &Path) -> Option<Vec<u8>> {
    let about = fs::metadata(path).ok()?;
    (about.is_file() && about.len() < 1 << 28).then(|| fs::read(path).ok())?
}

/// Replaces `path` in one step, and makes its folder if need be.
pub fn write_atomically(path: &Path, contents: &[u8]) -> Result<(), Error> {
    replace(path, contents).map_err(|error| Error::io("write", path, &error))
}

/// Writes files under a folder, and gives their paths. It writes none if that would replace someone's work.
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
    let write = |(name, contents): (PathBuf, Vec<u8>)| {
        let path = folder.join(name);
        write_atomically(&path, &contents).map(|()| path)
    };
    files.into_iter().map(write).collect()
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
    if existing.as_ref().is_some_and(|found| !found.is_file()) {
        return fs::write(path, contents);
    }
    // Following a link first keeps it a link.
    let path = dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Opened by hand, since a temporary file would otherwise be private to its owner.
    let mut file = tempfile::Builder::new()
        .prefix(TEMPORARY)
        .make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(contents)?;
    if let Some(existing) = existing {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.persist(path)
        .map(drop)
        .map_err(|failure| failure.error)
}

#[derive(PartialEq)]
pub struct Item {
    pub path: PathBuf,
    pub size: u64,
    modified: Option<SystemTime>,
    pub kind: fs::FileType,
}

/// All that is under a folder, parents first, following no link.
pub fn listing(folder: &Path) -> Vec<Item> {
    let mut items = Vec::new();
    let mut pending = vec![folder.to_owned()];
    while let Some(folder) = pending.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let Ok(about) = entry.metadata() else {
                continue;
            };
            if about.is_dir() {
                pending.push(entry.path());
            }
            items.push(Item {
                path: entry.path(),
                size: about.len(),
                modified: about.modified().ok(),
                kind: about.file_type(),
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

/// The paths of the plain files under a folder, from there.
pub fn files_in(folder: &Path) -> Vec<String> {
    let files = listing(folder).into_iter().filter(|it| it.kind.is_file());
    let relative = |item: Item| {
        item.path
            .strip_prefix(folder)
            .ok()
            .filter(|path| path.to_str().is_some())
            .map(with_slashes)
    };
    files.filter_map(relative).collect()
}
