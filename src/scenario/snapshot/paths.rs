//! Makes paths absolute or short, and walks folders.

use std::env;
use std::path::{Component, Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

/// Links stay as they are, except where a `..` has to climb out of one.
pub fn absolute(path: &Path) -> PathBuf {
    // The `.` gives an empty path a meaning.
    let path = Path::new(".").join(path);
    let mut tidy = PathBuf::new();
    for part in std::path::absolute(&path).unwrap_or(path).components() {
        if part == Component::ParentDir {
            tidy = dunce::canonicalize(&tidy).unwrap_or(tidy);
            tidy.pop();
        } else {
            tidy.push(part);
        }
    }
    tidy
}

/// An absolute path as messages give it: from the current folder, if it lies below that.
pub fn short_path(path: &Path) -> &Path {
    let Ok(here) = env::current_dir() else {
        return path;
    };
    match path.strip_prefix(here) {
        Ok(rest) if !rest.as_os_str().is_empty() => rest,
        _ => path,
    }
}

/// Walks a folder in name order, past hidden entries and build caches such as Cargo's `target`.
pub fn walk(folder: &Path) -> impl Iterator<Item = Result<DirEntry, walkdir::Error>> + use<> {
    let is_wanted = |entry: &DirEntry| !is_hidden(entry.path()) && !is_build_cache(entry);
    WalkDir::new(folder)
        .follow_links(true)
        .sort_by(|a, b| a.path().as_os_str().cmp(b.path().as_os_str()))
        .into_iter()
        .filter_entry(move |entry| entry.depth() == 0 || is_wanted(entry))
}

fn is_build_cache(entry: &DirEntry) -> bool {
    entry.file_type().is_dir() && entry.path().join("CACHEDIR.TAG").exists()
}

pub fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".")
}
