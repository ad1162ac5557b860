//! What a tool makes of the grader's own sources, kept so that a whole class pays for it once.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{fs, io};

use crate::base::files::files_in;
use crate::runner::scratch::Scratch;

type Files = Vec<(String, Vec<u8>)>;

pub(super) struct CompiledOnce {
    /// Where the files are, under a submission's `build`.
    folder: &'static str,
    by_tool: Mutex<BTreeMap<PathBuf, Files>>,
}

impl CompiledOnce {
    pub const fn new(folder: &'static str) -> Self {
        Self {
            folder,
            by_tool: Mutex::new(BTreeMap::new()),
        }
    }

    /// Writes what was kept for this tool, and says whether there was any.
    pub fn put(&self, tool: &Path, scratch: &Scratch) -> io::Result<bool> {
        let by_tool = self.by_tool.lock().unwrap_or_else(PoisonError::into_inner);
        for (name, bytes) in by_tool.get(tool).into_iter().flatten() {
            scratch.put(Path::new(self.folder).join(name), bytes)?;
        }
        Ok(by_tool.contains_key(tool))
    }

    /// Call it before any of the student's code has run.
    pub fn keep(&self, tool: &Path, scratch: &Scratch) -> io::Result<()> {
        let folder = scratch.build().join(self.folder);
        let read = |name: String| fs::read(folder.join(&name)).map(|bytes| (name, bytes));
        let files = files_in(&folder)
            .into_iter()
            .map(read)
            .collect::<io::Result<_>>()?;
        let mut by_tool = self.by_tool.lock().unwrap_or_else(PoisonError::into_inner);
        by_tool.insert(tool.to_owned(), files);
        Ok(())
    }
}
