//! Copies the folder that a command runs in.
//!
//! That folder may be a whole repository or `/tmp`, so the copy is bounded. What does not fit, and
//! what tools generated, appears in the copy as a link that can be read but not written through.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use crate::base::files::{MEGABYTE, SCRATCH_PREFIX};
use crate::intake::files;
use crate::runner::os;
use crate::runner::scratch::stays_inside;

/// These bounds hold a student's project, and keep it quick to copy again for each process.
const MOST_ENTRIES: usize = 2_000;
const MOST_BYTES: u64 = 32 * MEGABYTE;
const LARGEST_FILE: u64 = 4 * MEGABYTE;

/// Other hidden names are left out, since they hold history and secrets.
const HIDDEN_BUT_NEEDED: [&str; 5] = [
    ".venv",
    ".python-version",
    ".tool-versions",
    ".ruby-version",
    ".nvmrc",
];
/// These tools write to `target`, which they could not do through a link, so they start without it.
const BUILD_TOOLS: [&str; 3] = ["cargo", "mvn", "sbt"];
const KERNEL_FOLDERS: [&str; 3] = ["/proc", "/sys", "/dev"];

/// Copies `from` for the command that `words` make up. Gives the targets of the links that stand in
/// for copies, which the command must be allowed to read.
pub fn copy_for(words: &[OsString], from: &Path, to: PathBuf) -> io::Result<Vec<PathBuf>> {
    let program = Path::new(&words[0]);
    let named = words
        .iter()
        .map(Path::new)
        .filter(|word| stays_inside(word) && from.join(word).exists())
        .map(without_dots)
        .collect();
    let mut copier = FolderCopier {
        from,
        to,
        named,
        leaves_out_target: BUILD_TOOLS.iter().any(|tool| program.ends_with(tool)),
        pending: VecDeque::from([PathBuf::new()]),
        entries_copied: 0,
        bytes_copied: 0,
        link_targets: Vec::new(),
    };
    while let Some(folder) = copier.pending.pop_front() {
        copier.copy_folder(&folder)?;
    }
    Ok(copier.link_targets)
}

/// `./src/game` becomes `src/game`.
fn without_dots(path: &Path) -> PathBuf {
    let parts = path.components();
    parts.filter(|part| *part != Component::CurDir).collect()
}

/// Copies breadth first, but starts with what the command names. The paths that its methods take are
/// relative to `from`.
struct FolderCopier<'a> {
    from: &'a Path,
    to: PathBuf,
    /// The files and folders that the command's words name.
    named: Vec<PathBuf>,
    leaves_out_target: bool,
    /// The folders that have yet to be copied.
    pending: VecDeque<PathBuf>,
    entries_copied: usize,
    bytes_copied: u64,
    link_targets: Vec<PathBuf>,
}

impl FolderCopier<'_> {
    fn copy_folder(&mut self, folder: &Path) -> io::Result<()> {
        let entries = self.entries_to_copy(folder);
        let is_top = folder.as_os_str().is_empty();
        let fits = self.entries_copied + entries.len() <= MOST_ENTRIES;
        // A link to a folder that holds the scratch folders would let the command read them all.
        let holds_the_copy = self.to.starts_with(self.from.join(folder));
        if !is_top && !fits && !holds_the_copy {
            return self.link(folder);
        }
        fs::create_dir_all(self.to.join(folder))?;
        for entry in entries.into_iter().take(MOST_ENTRIES) {
            self.entries_copied += 1;
            self.copy_entry(entry)?;
        }
        Ok(())
    }

    /// Those that the command names come first.
    fn entries_to_copy(&self, folder: &Path) -> Vec<PathBuf> {
        let Ok(entries) = fs::read_dir(self.from.join(folder)) else {
            return Vec::new();
        };
        let mut entries: Vec<PathBuf> = entries
            .flatten()
            .map(|entry| folder.join(entry.file_name()))
            .filter(|entry| self.is_named(entry) || !self.is_left_out(entry))
            .collect();
        entries.sort_by_cached_key(|entry| (!self.is_named(entry), entry.clone()));
        entries
    }

    fn copy_entry(&mut self, entry: PathBuf) -> io::Result<()> {
        let source = self.from.join(&entry);
        let copy = self.to.join(&entry);
        let Ok(metadata) = source.symlink_metadata() else {
            return Ok(());
        };
        if metadata.is_symlink() {
            // A link works as before within the copy. It leads out only if the command names it.
            os::link(&fs::read_link(&source)?, &copy)?;
            if self.is_named(&entry) {
                fs::remove_file(&copy)?;
                self.link(&entry)?;
            }
        } else if metadata.is_dir() {
            if files::is_generated(&source) || entry.ends_with("node_modules") {
                self.link(&entry)?;
            } else if self.is_named(&entry) {
                self.pending.push_front(entry);
            } else {
                self.pending.push_back(entry);
            }
        } else if metadata.is_file() {
            let size = metadata.len();
            if size > LARGEST_FILE || self.bytes_copied + size > MOST_BYTES {
                self.link(&entry)?;
            } else {
                // A file that cannot be read would be of no use to the command either.
                self.bytes_copied += fs::copy(&source, &copy).unwrap_or(0);
            }
        }
        Ok(())
    }

    /// Whether the command names this entry, or something inside it.
    fn is_named(&self, entry: &Path) -> bool {
        self.named.iter().any(|named| named.starts_with(entry))
    }

    fn is_left_out(&self, entry: &Path) -> bool {
        let name = entry.file_name().unwrap_or_default().to_string_lossy();
        let source = self.from.join(entry);
        let is_hidden = name.starts_with('.') && !HIDDEN_BUT_NEEDED.contains(&&*name);
        is_hidden
            || KERNEL_FOLDERS
                .iter()
                .any(|folder| source == Path::new(folder))
            || name.starts_with(SCRATCH_PREFIX)
            || (self.leaves_out_target && name == "target")
    }

    fn link(&mut self, entry: &Path) -> io::Result<()> {
        let source = self.from.join(entry);
        os::link(&source, &self.to.join(entry))?;
        self.link_targets.push(source);
        Ok(())
    }
}
