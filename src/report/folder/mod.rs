//! The output folder. It always describes one run: files of an earlier run are replaced, removed,
//! or set aside, and a file that `replay` did not write is never touched.

mod manifest;
mod names;
mod staging;

use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Component, Path, PathBuf};

use self::manifest::Manifest;
use self::names::{DRAFTS, FEEDBACK, GRADEBOOK, JSON, LOCK, PAGE, UPLOAD_FEEDBACK, UPLOAD_GRADES};
pub use self::names::{FINDINGS, HISTORY, LEDGER, MARKS};
use self::staging::Staged;
use super::class::Report;
use crate::base::error::Error;
use crate::base::files::{TEMPORARY_PREFIX, clear_leftovers};
use crate::classroom::paths::resolved_path;
use crate::games::GameId;

pub struct Folder {
    path: PathBuf,
    manifest: Manifest,
    /// The system lets go of the lock when this run ends, however it ends.
    _lock: Option<File>,
}

impl Folder {
    /// Takes the folder for this run, and checks before any grading that it can be written and that
    /// writing will lose nothing.
    pub fn open(path: &Path, game: GameId, has_upload: bool) -> Result<Self, Error> {
        if path.exists() && !path.is_dir() {
            return Err(refusal(path, "this is a file, and a folder is needed"));
        }
        fs::create_dir_all(path).map_err(|error| Error::io("write", path, &error))?;
        let lock = lock(path)?;

        let game = game.info().id;
        let stored = Manifest::read(path);
        if let Some(other) = stored.as_ref().filter(|stored| stored.game != game) {
            let cause = format!(
                "it holds results and marks for {}; choose another folder",
                other.game
            );
            return Err(refusal(path, &cause));
        }
        if let Some(name) = foreign_file(path, stored.as_ref(), has_upload) {
            let cause =
                format!("it holds a {name} that replay did not write; choose another folder");
            return Err(refusal(path, &cause));
        }

        let mut manifest = stored.unwrap_or_default();
        manifest.game = game.to_owned();
        // An edited manifest must not get a file outside the folder removed.
        manifest.files.retain(|file| stays_inside(Path::new(file)));
        if manifest.id.is_empty() {
            manifest.id = format!("{:016x}", RandomState::new().hash_one(path));
        }
        clear_leftovers(path);
        manifest.write(path)?;
        Ok(Self {
            path: path.to_owned(),
            manifest,
            _lock: lock,
        })
    }

    /// Whether a run would replace this file of the teacher's.
    pub fn would_replace(out: &Path, file: &Path) -> bool {
        [GRADEBOOK, UPLOAD_GRADES]
            .iter()
            .any(|ours| resolved_path(&out.join(ours)) == resolved_path(file))
    }

    /// Writes every report, and gives what to tell the teacher.
    pub fn write(&mut self, report: &Report<'_>) -> Result<Vec<String>, Error> {
        let path = &self.path;
        if report.finished() == 0 {
            return Ok(vec![format!(
                "Nothing was graded, so the reports in {} are unchanged.",
                path.display()
            )]);
        }
        let failed = |error: io::Error| Error::io("write the reports in", path, &error);
        let temporary = tempfile::Builder::new()
            .prefix(TEMPORARY_PREFIX)
            .tempdir_in(path)
            .map_err(failed)?;
        let staged =
            Staged::write_all(temporary.path(), report, &self.manifest.id).map_err(failed)?;

        let old_files = self.manifest.files.clone();
        // Until the move is over, both runs' files are ours.
        self.manifest.files.extend(staged.files.iter().cloned());
        self.manifest.write(path)?;
        let aside = staged.move_into(path, &old_files).map_err(failed)?;
        self.manifest.files = staged.files;
        self.manifest.write(path)?;
        Ok(self.notes_on_writing(report, aside))
    }

    fn notes_on_writing(&self, report: &Report<'_>, aside: Option<PathBuf>) -> Vec<String> {
        let shown = |file: &str| self.path.join(file).display().to_string();
        let mut notes = Vec::new();
        if let Some(aside) = aside {
            notes.push(format!(
                "The last run had submissions that this one lacks, so its reports are now in {}.",
                aside.display()
            ));
        }
        notes.push(format!(
            "Wrote {}, with {GRADEBOOK} and {FEEDBACK}/ beside it.",
            shown(PAGE)
        ));
        let uploads = [UPLOAD_GRADES, UPLOAD_FEEDBACK].into_iter();
        let uploads: Vec<String> = uploads
            .filter(|file| self.manifest.files.contains(*file))
            .map(shown)
            .collect();
        if report.has_final_score && !uploads.is_empty() {
            notes.push(format!("To upload: {}.", uploads.join(" and ")));
        }
        notes
    }
}

fn refusal(folder: &Path, cause: &str) -> Error {
    Error::new(format!("--out {}: {cause}", folder.display()))
}

fn lock(folder: &Path) -> Result<Option<File>, Error> {
    // Windows cannot lock a folder.
    let opened = if cfg!(windows) {
        File::create(folder.join(LOCK))
    } else {
        File::open(folder)
    };
    let file = opened.ok();
    // Any other error is from a file system that has no locks.
    if let Some(Err(TryLockError::WouldBlock)) = file.as_ref().map(File::try_lock) {
        let cause = "it is in use by another run of replay; wait for that one, or stop it";
        return Err(refusal(folder, cause));
    }
    Ok(file)
}

/// A file that this run would write over, and that no earlier run wrote.
fn foreign_file(
    folder: &Path,
    manifest: Option<&Manifest>,
    has_upload: bool,
) -> Option<&'static str> {
    let mut at_risk = match manifest {
        Some(_) => Vec::new(),
        // The folder is ours, though its manifest is too damaged to say which files are.
        None if Manifest::exists_in(folder) => return None,
        None => vec![PAGE, GRADEBOOK, JSON, FEEDBACK, DRAFTS],
    };
    if has_upload {
        at_risk.extend([UPLOAD_GRADES, UPLOAD_FEEDBACK]);
    }
    let is_ours = |name: &str| manifest.is_some_and(|manifest| manifest.files.contains(name));
    at_risk
        .into_iter()
        .find(|name| folder.join(name).exists() && !is_ours(name))
}

fn stays_inside(file: &Path) -> bool {
    file.components()
        .all(|part| matches!(part, Component::Normal(_)))
}
