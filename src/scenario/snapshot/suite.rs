//! Finds the scenarios that a command names.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::layout::{self, Pairing, SCENARIOS};
use crate::base::error::Error;
use crate::base::text::path_text;

#[derive(Debug)]
pub struct Case {
    /// As the user would type it.
    pub path: PathBuf,
    pub pairing: Arc<Pairing>,
    pub snapshot: PathBuf,
    /// Why the file cannot be read, if the search found that out.
    pub unreadable: Option<Error>,
    /// Another scenario that would have the same snapshot.
    pub rival: Option<PathBuf>,
}

#[derive(Debug, Default)]
pub struct Suite {
    pub cases: Vec<Case>,
    /// The folders that were searched in full.
    pub folders: Vec<Arc<Pairing>>,
    /// Files that a search skipped, though they look meant as scenarios.
    misnamed: BTreeSet<PathBuf>,
    /// The first case to claim each snapshot.
    owners: HashMap<OsString, usize>,
    pairings: HashMap<OsString, Arc<Pairing>>,
    snapshots: Option<PathBuf>,
}

impl Suite {
    /// A path that gives no scenario becomes a case that is an error, so the rest still run.
    pub fn find(paths: &[PathBuf], snapshots: Option<&Path>) -> Result<Self, Error> {
        let default = [PathBuf::from(SCENARIOS)];
        if paths.is_empty() && !default[0].exists() {
            return Err(Error::new(
                "no scenarios found: there is no folder `scenarios` here; name a file or a \
                 folder, get the built-in ones with `replay copy-scenarios`, or see `replay --help`",
            ));
        }
        let paths = if paths.is_empty() { &default } else { paths };
        let mut suite = Self {
            snapshots: snapshots.map(Path::to_owned),
            ..Self::default()
        };
        for path in paths {
            match fs::metadata(path) {
                Ok(found) if found.is_dir() => suite.search(path),
                Ok(_) => suite.add(path.clone(), path, None),
                Err(error) => suite.add(path.clone(), path, Some(Error::io("read", path, &error))),
            }
        }
        Ok(suite)
    }

    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.misnamed.iter().map(|path| {
            let path = path_text(path);
            format!("skipped {path}: a scenario's name ends in .yaml or .yml")
        })
    }

    pub fn claims(&self, snapshot: &Path) -> bool {
        self.owners.contains_key(snapshot.as_os_str())
    }

    fn search(&mut self, named: &Path) {
        let mut found = 0;
        for entry in layout::walk(named) {
            let (path, unreadable) = match entry {
                Ok(entry) if entry.file_type().is_dir() => {
                    let pairing = self.pairing(entry.path(), named);
                    self.folders.push(pairing);
                    continue;
                }
                Ok(entry) if !layout::is_yaml(entry.path()) => {
                    if layout::is_misnamed_yaml(entry.path()) {
                        self.misnamed.insert(entry.into_path());
                    }
                    continue;
                }
                Ok(entry) if entry.file_type().is_file() => (entry.into_path(), None),
                // Opening a pipe would wait for ever.
                Ok(entry) => (entry.into_path(), Some("it is not a plain file".to_owned())),
                Err(error) => {
                    let path = error.path().unwrap_or(named).to_owned();
                    let matters = layout::is_yaml(&path) || path.is_dir();
                    // A link back up the tree holds nothing that is not found anyway.
                    match error.io_error() {
                        Some(cause) if matters && !layout::is_hidden(&path) => {
                            (path, Some(cause.to_string()))
                        }
                        _ => continue,
                    }
                }
            };
            let error = |cause| Error::new(format!("cannot read {}: {cause}", path_text(&path)));
            let unreadable = unreadable.map(error);
            self.add(path, named, unreadable);
            found += 1;
        }
        if found == 0 {
            self.add(named.to_owned(), named, Some(none_in(named)));
        }
    }

    fn pairing(&mut self, folder: &Path, named: &Path) -> Arc<Pairing> {
        if let Some(known) = self.pairings.get(folder.as_os_str()) {
            return known.clone();
        }
        let below = folder.strip_prefix(named).unwrap_or(Path::new(""));
        let pairing = Arc::new(Pairing::of(folder, self.snapshots.as_deref(), below));
        self.pairings.insert(folder.into(), pairing.clone());
        pairing
    }

    fn add(&mut self, path: PathBuf, named: &Path, unreadable: Option<Error>) {
        let pairing = self.pairing(path.parent().unwrap_or(&path), named);
        let mut case = Case {
            snapshot: pairing.snapshot(&path),
            path,
            pairing,
            unreadable,
            rival: None,
        };
        if case.unreadable.is_none() {
            match self.owners.entry(case.snapshot.clone().into()) {
                Entry::Vacant(free) => drop(free.insert(self.cases.len())),
                Entry::Occupied(taken) => {
                    let owner = &mut self.cases[*taken.get()];
                    if owner.pairing == case.pairing
                        && owner.path.file_name() == case.path.file_name()
                    {
                        return;
                    }
                    case.rival = Some(owner.path.clone());
                    owner.rival = Some(case.path.clone());
                }
            }
            // `a.yml` would overwrite the snapshot of an `a.yaml` that was not named.
            if case.rival.is_none() && case.path == named {
                case.rival = twin(&case.path);
            }
        }
        self.cases.push(case);
    }
}

fn twin(path: &Path) -> Option<PathBuf> {
    let extension = path.extension().unwrap_or_default();
    let others = ["yaml", "yml"].into_iter();
    others
        .filter(|other| !extension.eq_ignore_ascii_case(other))
        .map(|other| path.with_extension(other))
        .find(|other| other.is_file())
}

fn none_in(folder: &Path) -> Error {
    let place = path_text(folder);
    Error::new(format!(
        "no scenarios found in {place}: their names end in .yaml or .yml"
    ))
}
