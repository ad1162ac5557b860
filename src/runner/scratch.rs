//! The temporary folder of one submission.
//!
//! `files` holds the submission, `build` what compilers make, and each `run-N` is a copy of
//! `files` for one running process. Copies are used again unless a run has changed them.

use std::fs::{self, File};
use std::io;
use std::path::{MAIN_SEPARATOR, Path, PathBuf, is_separator};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use tempfile::TempDir;

use super::os;
use crate::base::files::{Item, SCRATCH_PREFIX, listing};

/// A file that is locked for as long as the folder is in use.
const LOCK: &str = "lock";

pub(super) struct Scratch {
    /// Without links, as programs will print it.
    root: PathBuf,
    copies_made: AtomicUsize,
    idle: Mutex<Vec<(PathBuf, Vec<Item>)>>,
    /// Dropped first, since Windows does not remove a folder that holds an open file.
    _lock: Option<File>,
    _removed_on_drop: TempDir,
}

impl Scratch {
    pub fn new() -> io::Result<Arc<Self>> {
        let folder = tempfile::Builder::new().prefix(SCRATCH_PREFIX).tempdir()?;
        os::make_private(folder.path())?;
        let scratch = Self {
            root: dunce::canonicalize(folder.path())?,
            copies_made: AtomicUsize::new(0),
            idle: Mutex::default(),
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
    pub fn put(&self, name: impl AsRef<Path>, content: impl AsRef<[u8]>) -> io::Result<PathBuf> {
        let path = self.build().join(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        fs::write(&path, content)?;
        Ok(path)
    }

    /// An unchanged copy of the submission that no other process is using.
    pub fn workplace(self: &Arc<Self>) -> io::Result<Workplace> {
        let idle = self
            .idle
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .pop();
        let (path, pristine) = match idle {
            Some(copy) => copy,
            None => {
                let path = self.root.join(format!(
                    "run-{}",
                    self.copies_made.fetch_add(1, Ordering::Relaxed)
                ));
                copy_tree(&self.files(), &path)?;
                let pristine = listing(&path);
                (path, pristine)
            }
        };
        Ok(Workplace {
            scratch: Arc::clone(self),
            path,
            pristine,
        })
    }

    /// Takes this folder's name out of a message, which leaves paths as the student knows them.
    pub fn tidy(&self, message: &str) -> String {
        let mut pieces = message
            .split(&*self.root.to_string_lossy())
            .map(str::to_owned)
            .collect::<Vec<_>>();
        for piece in pieces.iter_mut().skip(1) {
            let inner = piece.trim_start_matches(is_separator);
            let inner = inner.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '-');
            let inner = inner.trim_start_matches(is_separator);
            let (path, rest) = inner.split_at(inner.find(['"', ':', '\n']).unwrap_or(inner.len()));
            *piece = path.replace(MAIN_SEPARATOR, "/") + rest;
        }
        pieces.concat()
    }
}

/// The file gets its name only once it is locked, or another run might take the folder for abandoned.
fn lock(folder: &Path) -> io::Result<File> {
    let file = tempfile::NamedTempFile::new_in(folder)?;
    file.as_file().try_lock()?;
    Ok(file.persist(folder.join(LOCK))?)
}

/// Removes this user's scratch folders whose `replay` was killed.
pub(crate) fn clear_abandoned_scratch() {
    let entries = fs::read_dir(std::env::temp_dir()).into_iter().flatten();
    for entry in entries.flatten() {
        let folder = entry.path();
        if entry
            .file_name()
            .to_string_lossy()
            .starts_with(SCRATCH_PREFIX)
            && entry.metadata().is_ok_and(|about| is_own_folder(&about))
            && folder.join(LOCK).is_file()
            && File::open(folder.join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok())
        {
            remove(&folder);
        }
    }
}

fn is_own_folder(about: &fs::Metadata) -> bool {
    #[cfg(unix)]
    // SAFETY: `geteuid` has no preconditions.
    if std::os::unix::fs::MetadataExt::uid(about) != unsafe { libc::geteuid() } {
        return false;
    }
    about.is_dir()
}

impl Drop for Scratch {
    fn drop(&mut self) {
        remove(&self.root);
    }
}

/// The folder that one process runs in. Drop it after the process.
pub(super) struct Workplace {
    pub scratch: Arc<Scratch>,
    pub path: PathBuf,
    pristine: Vec<Item>,
}

impl Workplace {
    /// Takes away the files that a run has added. False if it changed any that were handed in.
    pub fn restore(&self) -> bool {
        let (kept, added): (Vec<Item>, Vec<Item>) = (listing(&self.path).into_iter())
            .partition(|item| self.pristine.iter().any(|own| own.path == item.path));
        let is_same =
            |(now, then): (&Item, &Item)| now == then || now.kind.is_dir() && then.kind.is_dir();
        let is_removed = |item: &Item| {
            fs::remove_file(&item.path)
                .or_else(|_| fs::remove_dir(&item.path))
                .is_ok()
        };
        kept.len() == self.pristine.len()
            && kept.iter().zip(&self.pristine).all(is_same)
            && added.iter().rev().all(is_removed)
    }
}

impl Drop for Workplace {
    fn drop(&mut self) {
        if listing(&self.path) == self.pristine {
            let copy = (
                std::mem::take(&mut self.path),
                std::mem::take(&mut self.pristine),
            );
            self.scratch
                .idle
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .push(copy);
        } else {
            remove(&self.path);
        }
    }
}

pub(super) fn copy_tree(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir(to)?;
    for item in listing(from) {
        let target = to.join(item.path.strip_prefix(from).map_err(io::Error::other)?);
        if item.kind.is_dir() {
            fs::create_dir(target)?;
        } else if item.kind.is_symlink() {
            os::link(&fs::read_link(&item.path)?, &target)?;
        } else {
            fs::copy(&item.path, target)?;
        }
    }
    Ok(())
}

/// Removes a folder, even where a program has taken away the permissions to do so.
fn remove(folder: &Path) {
    if fs::remove_dir_all(folder).is_ok() {
        return;
    }
    let mut pending = vec![folder.to_owned()];
    while let Some(folder) = pending.pop() {
        let _ = os::make_private(&folder);
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        pending.extend(
            entries
                .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()))
                .map(|entry| entry.path()),
        );
    }
    // Nothing more can be done about a folder that stays, and no result depends on it.
    let _ = fs::remove_dir_all(folder);
}
