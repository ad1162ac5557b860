//! The temporary folder of one submission.
//!
//! | Entry | Holds |
//! | --- | --- |
//! | `files/` | the submission |
//! | `build/` | the hooks, and what compilers make |
//! | `run-N/` | a copy of `files/` for one running process; it is used again unless a run changed it |
//! | `lock` | a file that is locked for as long as the folder is in use |

use std::fs::{self, File};
use std::io;
use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf, is_separator};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tempfile::TempDir;

use super::os;
use crate::base::files::{FolderItem, SCRATCH_PREFIX, listing};

const LOCK_FILE: &str = "lock";

pub struct Scratch {
    /// The path has no links in it, since that is how programs will print it.
    root: PathBuf,
    copies_made: AtomicUsize,
    idle_copies: Mutex<Vec<SubmissionCopy>>,
    /// This is dropped before the folder, since Windows does not remove one that holds an open file.
    _lock: Option<File>,
    _removed_on_drop: TempDir,
}

/// A `run-N` folder, with what it held when it was made.
#[derive(Default)]
struct SubmissionCopy {
    path: PathBuf,
    original_items: Vec<FolderItem>,
}

impl Scratch {
    pub fn new() -> io::Result<Arc<Self>> {
        let folder = tempfile::Builder::new().prefix(SCRATCH_PREFIX).tempdir()?;
        os::make_private(folder.path())?;
        let scratch = Self {
            root: dunce::canonicalize(folder.path())?,
            copies_made: AtomicUsize::new(0),
            idle_copies: Mutex::default(),
            _lock: lock(folder.path()).ok(),
            _removed_on_drop: folder,
        };
        fs::create_dir(scratch.files())?;
        fs::create_dir(scratch.build())?;
        Ok(Arc::new(scratch))
    }

    pub fn files(&self) -> PathBuf {
        self.root.join("files")
    }

    pub fn build(&self) -> PathBuf {
        self.root.join("build")
    }

    /// Writes a file under `build`, and gives its path.
    pub fn write_build_file(
        &self,
        name: impl AsRef<Path>,
        content: impl AsRef<[u8]>,
    ) -> io::Result<PathBuf> {
        let path = self.build().join(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        fs::write(&path, content)?;
        Ok(path)
    }

    /// An unchanged copy of the submission that no other process is using.
    pub fn run_folder(self: &Arc<Self>) -> io::Result<RunFolder> {
        let idle = self.idle_copies().pop();
        let copy = match idle {
            Some(copy) => copy,
            None => self.new_copy()?,
        };
        Ok(RunFolder {
            scratch: Arc::clone(self),
            copy,
        })
    }

    fn idle_copies(&self) -> MutexGuard<'_, Vec<SubmissionCopy>> {
        self.idle_copies
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    fn new_copy(&self) -> io::Result<SubmissionCopy> {
        let number = self.copies_made.fetch_add(1, Ordering::Relaxed);
        let path = self.root.join(format!("run-{number}"));
        os::copy_tree(&self.files(), &path, os::link)?;
        Ok(SubmissionCopy {
            original_items: listing(&path),
            path,
        })
    }

    /// Gives the paths in a message as the student knows them. For example,
    /// `/tmp/replay-scratch-x/run-0/hw/game.py` becomes `hw/game.py`.
    pub fn shorten_paths(&self, message: &str) -> String {
        let root = self.root.to_string_lossy();
        let mut pieces = message.split(&*root);
        let mut shortened = pieces.next().unwrap_or_default().to_owned();
        for after_root in pieces {
            // The next part of the path is `files`, `build` or `run-N`.
            let inner = after_root
                .trim_start_matches(is_separator)
                .trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '-')
                .trim_start_matches(is_separator);
            let path_end = inner.find(['"', ':', '\n']).unwrap_or(inner.len());
            shortened += &inner[..path_end].replace(MAIN_SEPARATOR, "/");
            shortened += &inner[path_end..];
        }
        shortened
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        force_remove(&self.root);
    }
}

/// The folder that one process runs in. Drop it after the process.
pub struct RunFolder {
    pub scratch: Arc<Scratch>,
    copy: SubmissionCopy,
}

impl RunFolder {
    pub fn path(&self) -> &Path {
        &self.copy.path
    }

    /// Removes the files that a run has added. False if the run changed any that were handed in.
    pub fn restore(&self) -> bool {
        let originals = &self.copy.original_items;
        let is_original =
            |item: &FolderItem| originals.iter().any(|original| original.path == item.path);
        let (kept, added): (Vec<FolderItem>, Vec<FolderItem>) =
            listing(self.path()).into_iter().partition(is_original);
        // Adding a file changes the time of its folder, so folders are not compared.
        let is_unchanged = |(now, original): (&FolderItem, &FolderItem)| {
            now == original || (now.kind.is_dir() && original.kind.is_dir())
        };
        if kept.len() != originals.len() || !kept.iter().zip(originals).all(is_unchanged) {
            return false;
        }
        // In reverse, a folder comes after what it holds.
        added
            .iter()
            .rev()
            .all(|item| fs::remove_file(&item.path).is_ok() || fs::remove_dir(&item.path).is_ok())
    }
}

impl Drop for RunFolder {
    fn drop(&mut self) {
        let copy = std::mem::take(&mut self.copy);
        if listing(&copy.path) == copy.original_items {
            self.scratch.idle_copies().push(copy);
        } else {
            force_remove(&copy.path);
        }
    }
}

/// Whether a path is relative and has no `..`, so that it stays within the folder it starts from.
pub fn stays_inside(path: &Path) -> bool {
    path.components()
        .all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

/// The file gets its name only once it is locked, or another `replay` might take the folder for abandoned.
fn lock(folder: &Path) -> io::Result<File> {
    let file = tempfile::NamedTempFile::new_in(folder)?;
    file.as_file().try_lock()?;
    Ok(file.persist(folder.join(LOCK_FILE))?)
}

/// Removes this user's scratch folders whose `replay` was killed.
pub fn clear_abandoned_scratch() {
    let Ok(entries) = fs::read_dir(std::env::temp_dir()) else {
        return;
    };
    for entry in entries.flatten() {
        if is_own_scratch_folder(&entry) && is_unlocked(&entry.path().join(LOCK_FILE)) {
            force_remove(&entry.path());
        }
    }
}

fn is_own_scratch_folder(entry: &fs::DirEntry) -> bool {
    let is_own_folder = |metadata: fs::Metadata| metadata.is_dir() && os::is_own(&metadata);
    let name = entry.file_name();
    name.to_string_lossy().starts_with(SCRATCH_PREFIX) && entry.metadata().is_ok_and(is_own_folder)
}

fn is_unlocked(lock_file: &Path) -> bool {
    lock_file.is_file() && File::open(lock_file).is_ok_and(|file| file.try_lock().is_ok())
}

/// Removes a folder, even where a program has taken away the permissions to do so.
fn force_remove(folder: &Path) {
    if fs::remove_dir_all(folder).is_ok() {
        return;
    }
    let mut pending = vec![folder.to_owned()];
    while let Some(folder) = pending.pop() {
        // This gives the owner every permission back.
        let _ = os::make_private(&folder);
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                pending.push(entry.path());
            }
        }
    }
    // Nothing more can be done about a folder that stays, and no result depends on it.
    let _ = fs::remove_dir_all(folder);
}
