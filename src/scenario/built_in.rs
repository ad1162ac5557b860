//! The project's own scenarios, which are compiled into the command.

use std::fs;
use std::path::PathBuf;

use include_dir::{Dir, include_dir};

use super::snapshot::layout::{SCENARIOS, is_yaml};
use crate::base::error::Error;
use crate::base::files::write_atomically;
use crate::base::text::digest;

static FOLDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/scenarios");

/// Enough of a hash to keep the copies of different releases apart, and short enough to type.
const HASH_DIGITS: usize = 8;

/// Each scenario's path from a project's folder, with its text.
pub fn files() -> Vec<(PathBuf, Vec<u8>)> {
    let mut files = Vec::new();
    add_files_under(&FOLDER, &mut files);
    files
}

fn add_files_under(folder: &Dir<'_>, files: &mut Vec<(PathBuf, Vec<u8>)>) {
    for file in folder.files().filter(|file| is_yaml(file.path())) {
        let path = PathBuf::from(SCENARIOS).join(file.path());
        files.push((path, file.contents().to_vec()));
    }
    for inner in folder.dirs() {
        add_files_under(inner, files);
    }
}

/// Writes the scenarios to the user's cache, and gives their folder. The copy is kept, so that the
/// commands in a report can name its files.
pub fn cached() -> Result<PathBuf, Error> {
    let Some(cache) = dirs::cache_dir() else {
        return Err(Error::new(
            "there is no folder `scenarios` here; `replay copy-scenarios` writes the built-in ones",
        ));
    };
    let files = files();
    let hash = digest(format!("{files:?}"));
    let folder = cache.join("replay").join(&hash[..HASH_DIGITS]);
    for (name, text) in &files {
        let path = folder.join(name);
        let is_up_to_date = fs::read(&path).is_ok_and(|old| old == *text);
        if !is_up_to_date {
            write_atomically(&path, text)?;
        }
    }
    Ok(folder.join(SCENARIOS))
}
