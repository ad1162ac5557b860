//! The files of `hooks/`, which are built into `replay` and written out for each submission.

use std::io;
use std::path::{Path, PathBuf};

use crate::runner::scratch::Scratch;

pub struct HookFile {
    /// Its path under `hooks/`.
    pub path: &'static str,
    pub text: &'static str,
}

impl HookFile {
    pub fn name(&self) -> &'static str {
        self.path.rsplit('/').next().unwrap_or(self.path)
    }
}

/// A slice of [`HookFile`]s, from their paths under `hooks/`.
macro_rules! hook_files {
    ($($path:literal),+ $(,)?) => {
        &[$($crate::runner::languages::hook_files::HookFile {
            path: $path,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/runner/hooks/", $path)),
        }),+]
    };
}
pub(super) use hook_files;

/// Writes the files to a folder under `build`, and gives their paths.
pub fn write_hook_files(
    files: &[HookFile],
    folder: &str,
    scratch: &Scratch,
) -> io::Result<Vec<PathBuf>> {
    let write =
        |file: &HookFile| scratch.write_build_file(Path::new(folder).join(file.name()), file.text);
    files.iter().map(write).collect()
}
