//! `.snap.new` files, which wait for someone to accept or reject them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::diff::Diff;
use super::file::{Author, Snap, is_of_a_scenario, pending_path, remove};
use super::layout::{self, Pairing, SNAPSHOTS, absolute, nearby};
use super::origin::{self, Origin};
use crate::base::error::Error;
use crate::base::text::path_text;
use crate::scenario::{self, transcript};

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pending {
    pub snapshot: PathBuf,
}

/// `paths` are scenarios, snapshots, or folders of either. With none, the current folder is meant.
pub fn find(paths: &[PathBuf], instead: Option<&Path>) -> Result<BTreeSet<Pending>, Error> {
    let here = [instead.unwrap_or(Path::new(".")).to_owned()];
    let mut found = Vec::new();
    for named in if paths.is_empty() { &here } else { paths } {
        let path = absolute(named);
        let pairing = |folder: &Path| Pairing::of(folder, instead, Path::new(""));
        if path.extension().is_some_and(|it| it == "snap") && pending_path(&path).exists() {
            found.push(pending_path(&path));
        } else if is_pending(&path) && path.exists() {
            found.push(path);
        } else if (fs::metadata(&path).map_err(|error| Error::io("read", named, &error))?).is_dir()
        {
            found.extend(pending_in(&pairing(&path).snapshots));
            // Elsewhere below, the pending snapshots of other tests are left to their own tools.
            let ours = instead.map(absolute).as_ref() == Some(&path) || path.ends_with(SNAPSHOTS);
            found.extend(pending_in(&path).filter(|file| ours || is_of_a_scenario(file)));
        } else if let Some(folder) = path.parent() {
            found.push(pending_path(&pairing(folder).snapshot(&path)));
        }
    }
    // Two ways to one file count once.
    let real = found.iter().filter_map(|path| {
        let folder = dunce::canonicalize(path.parent()?).ok()?;
        let snapshot = folder.join(path.file_stem()?);
        path.is_file().then_some(Pending { snapshot })
    });
    Ok(real.collect())
}

fn is_pending(path: &Path) -> bool {
    path.as_os_str().as_encoded_bytes().ends_with(b".snap.new")
}

fn pending_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let paths = layout::walk(folder)
        .flatten()
        .map(|entry| entry.into_path());
    paths.filter(|path| is_pending(path))
}

impl Pending {
    pub fn name(&self) -> String {
        path_text(nearby(&self.snapshot))
    }

    fn proposal(&self) -> Result<Snap, Error> {
        let gone = || Error::new(format!("{}.new is no longer there", self.name()));
        Snap::read(&pending_path(&self.snapshot))?.ok_or_else(gone)
    }

    /// Why the proposal is out of date, and what to do. `None` if it is not known to be.
    pub fn staleness(&self, instead: Option<&Path>) -> Option<String> {
        let proposal = self.proposal().ok()?;
        let holds = |path: &Path| {
            scenario::load(path)
                .is_ok_and(|it| transcript::of(&it.scenario).0.trim_end() == proposal.transcript())
        };
        let (path, reason) = match origin::of_pending(&self.snapshot, instead) {
            // What a program would print now cannot be told without running it.
            Origin::Found(path) if proposal.author() == Author::Engine && !holds(&path) => {
                (path, "no longer gives this transcript; check it again")
            }
            Origin::Gone(path) => (path, "is gone; delete the pending file"),
            _ => return None,
        };
        Some(format!("{} {reason}", path_text(nearby(&path))))
    }

    /// A snapshot that is missing or broken counts as empty.
    pub fn diff(&self) -> Result<Diff, Error> {
        let old = Snap::read(&self.snapshot).ok().flatten();
        let new = self.proposal()?;
        let text = old.as_ref().map_or("", Snap::transcript);
        let mut diff = Diff::new(text, new.transcript(), usize::MAX);
        if old.is_none() {
            diff.parting = "a new snapshot".to_owned();
        }
        Ok(diff)
    }

    pub fn accept(&self) -> Result<(), Error> {
        self.proposal()?.settled().write(&self.snapshot)?;
        self.reject()
    }

    pub fn reject(&self) -> Result<(), Error> {
        remove(&pending_path(&self.snapshot))
    }
}
