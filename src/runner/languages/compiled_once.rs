//! Keeps what a tool makes of the grader's own sources, so that a whole class pays for it once.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{fs, io};

use crate::base::files::files_in;
use crate::runner::scratch::Scratch;

/// A copy in memory of one folder of a build, for each tool that has filled that folder.
pub struct CompiledOnce {
    /// The folder, under a submission's `build`.
    folder: &'static str,
    files_by_tool: Mutex<BTreeMap<PathBuf, Vec<SavedFile>>>,
}

struct SavedFile {
    name: String,
    bytes: Vec<u8>,
}

impl CompiledOnce {
    pub const fn new(folder: &'static str) -> Self {
        Self {
            folder,
            files_by_tool: Mutex::new(BTreeMap::new()),
        }
    }

    /// Saves the folder as `tool` has filled it. Call this before any of the student's code has run.
    pub fn save(&self, tool: &Path, scratch: &Scratch) -> io::Result<()> {
        let folder = scratch.build().join(self.folder);
        let mut files = Vec::new();
        for name in files_in(&folder) {
            let bytes = fs::read(folder.join(&name))?;
            files.push(SavedFile { name, bytes });
        }
        let mut files_by_tool = self
            .files_by_tool
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        files_by_tool.insert(tool.to_owned(), files);
        Ok(())
    }

    /// Fills the folder with what was saved for `tool`. False if nothing was saved.
    pub fn restore(&self, tool: &Path, scratch: &Scratch) -> io::Result<bool> {
        let files_by_tool = self
            .files_by_tool
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let Some(files) = files_by_tool.get(tool) else {
            return Ok(false);
        };
        for file in files {
            scratch.write_build_file(Path::new(self.folder).join(&file.name), &file.bytes)?;
        }
        Ok(true)
    }
}
