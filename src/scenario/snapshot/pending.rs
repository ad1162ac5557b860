//! `.snap.new` files, which wait for someone to accept or reject them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::diff::TranscriptDiff;
use super::file::{Author, SnapshotFile, is_of_a_scenario, remove};
use super::layout::{FolderPair, SNAPSHOTS, is_pending, is_snapshot, pending_path};
use super::origin::{self, ScenarioOrigin};
use super::paths::{absolute, short_path, walk};
use crate::base::error::Error;
use crate::base::text::path_text;
use crate::scenario::read::load;
use crate::scenario::transcript;

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PendingSnapshot {
    /// The snapshot that the pending file would replace.
    snapshot: PathBuf,
}

/// `paths` are scenarios, snapshots, or folders of either. With none, the current folder is meant.
pub fn find(
    paths: &[PathBuf],
    custom_root: Option<&Path>,
) -> Result<BTreeSet<PendingSnapshot>, Error> {
    let default = [custom_root.unwrap_or(Path::new(".")).to_owned()];
    let paths = if paths.is_empty() { &default } else { paths };
    let mut found = BTreeSet::new();
    for named in paths {
        let files = possible_files(named, custom_root)?;
        found.extend(files.iter().filter_map(|file| PendingSnapshot::at(file)));
    }
    Ok(found)
}

/// The pending files that a path stands for. They need not exist.
fn possible_files(named: &Path, custom_root: Option<&Path>) -> Result<Vec<PathBuf>, Error> {
    let path = absolute(named);
    if is_snapshot(&path) && pending_path(&path).exists() {
        return Ok(vec![pending_path(&path)]);
    }
    if is_pending(&path) && path.exists() {
        return Ok(vec![path]);
    }
    let metadata = fs::metadata(&path).map_err(|error| Error::io("read", named, &error))?;
    if metadata.is_dir() {
        return Ok(files_of_folder(&path, custom_root));
    }
    let Some(folder) = path.parent() else {
        return Ok(Vec::new());
    };
    let snapshot = FolderPair::of(folder, custom_root).snapshot_of(&path);
    Ok(vec![pending_path(&snapshot)])
}

/// The folder may hold scenarios, or snapshots, or a whole project.
fn files_of_folder(folder: &Path, custom_root: Option<&Path>) -> Vec<PathBuf> {
    let among_its_snapshots = pending_files_under(&FolderPair::of(folder, custom_root).snapshots);
    // Outside our own folders, the pending snapshots of other tests are left to their own tools.
    let is_ours =
        custom_root.is_some_and(|root| absolute(root) == folder) || folder.ends_with(SNAPSHOTS);
    let within = pending_files_under(folder).filter(|file| is_ours || is_of_a_scenario(file));
    among_its_snapshots.chain(within).collect()
}

fn pending_files_under(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let paths = walk(folder).flatten().map(|entry| entry.into_path());
    paths.filter(|path| is_pending(path))
}

impl PendingSnapshot {
    /// `None` if there is no such file. Links are resolved, so that two ways to one file count once.
    fn at(file: &Path) -> Option<Self> {
        let folder = dunce::canonicalize(file.parent()?).ok()?;
        let snapshot = folder.join(file.file_stem()?);
        file.is_file().then_some(Self { snapshot })
    }

    pub fn name(&self) -> String {
        path_text(short_path(&self.snapshot))
    }

    fn read(&self) -> Result<SnapshotFile, Error> {
        let gone = || Error::new(format!("{}.new is no longer there", self.name()));
        SnapshotFile::read(&pending_path(&self.snapshot))?.ok_or_else(gone)
    }

    /// Why the pending file is out of date, and what to do. `None` if it is not known to be.
    pub fn staleness(&self, custom_root: Option<&Path>) -> Option<String> {
        let pending = self.read().ok()?;
        let name = |scenario: &Path| path_text(short_path(scenario));
        match origin::of_pending(&self.snapshot, custom_root)? {
            ScenarioOrigin::Gone(scenario) => Some(format!(
                "{} is gone; delete the pending file",
                name(&scenario)
            )),
            // What a program would print now cannot be told without running it.
            ScenarioOrigin::Found(_) if pending.author() == Author::Program => None,
            ScenarioOrigin::Found(scenario)
                if gives_transcript(&scenario, pending.transcript()) =>
            {
                None
            }
            ScenarioOrigin::Found(scenario) => Some(format!(
                "{} no longer gives this transcript; check it again",
                name(&scenario)
            )),
        }
    }

    /// The whole diff. A snapshot that is missing or broken counts as empty.
    pub fn diff(&self) -> Result<TranscriptDiff, Error> {
        let old = SnapshotFile::read(&self.snapshot).ok().flatten();
        let new = self.read()?;
        let old_text = old.as_ref().map_or("", SnapshotFile::transcript);
        let mut diff = TranscriptDiff::new(old_text, new.transcript(), usize::MAX);
        if old.is_none() {
            diff.first_difference = "a new snapshot".to_owned();
        }
        Ok(diff)
    }

    pub fn accept(&self) -> Result<(), Error> {
        self.read()?
            .without_assertion_line()
            .write(&self.snapshot)?;
        remove(&pending_path(&self.snapshot))
    }

    pub fn reject(&self) -> Result<(), Error> {
        remove(&pending_path(&self.snapshot))
    }
}

fn gives_transcript(scenario: &Path, expected: &str) -> bool {
    load(scenario).is_ok_and(|loaded| {
        let (text, _) = transcript::of(&loaded.scenario);
        text.trim_end() == expected
    })
}
