//! The project's own scenarios, which come inside the command.

use std::path::PathBuf;

use include_dir::{Dir, File, include_dir};

use super::snapshot::layout::{SCENARIOS, is_yaml};
use crate::base::error::Error;
use crate::base::files::write_atomically;
use crate::base::text::digest;

static FOLDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/scenarios");

fn files_under(folder: &'static Dir<'static>) -> Vec<&'static File<'static>> {
    folder
        .files()
        .chain(folder.dirs().flat_map(files_under))
        .collect()
}

/// Each one's text, with its path from a project's folder.
pub fn files() -> Vec<(PathBuf, Vec<u8>)> {
    let files = files_under(&FOLDER)
        .into_iter()
        .filter(|file| is_yaml(file.path()));
    files
        .map(|file| {
            (
                PathBuf::from(SCENARIOS).join(file.path()),
                file.contents().to_vec(),
            )
        })
        .collect()
}

/// A copy in the user's cache, which lasts so that the commands in a report can name its files.
pub fn cached() -> Result<PathBuf, Error> {
    let cache = dirs::cache_dir().ok_or_else(|| {
        Error::new(
            "there is no folder `scenarios` here; `replay copy-scenarios` writes the built-in ones",
        )
    })?;
    let files = files();
    let folder = cache
        .join("replay")
        .join(&digest(format!("{files:?}"))[..8]);
    for (name, text) in &files {
        if !std::fs::read(folder.join(name)).is_ok_and(|old| old == *text) {
            write_atomically(&folder.join(name), text)?;
        }
    }
    Ok(folder.join(SCENARIOS))
}
