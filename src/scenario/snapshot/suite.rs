//! Finds the scenarios that a command names.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};
use std::ffi::OsString;
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::DirEntry;

use super::layout::{FolderPair, SCENARIOS, YAML_EXTENSIONS, is_misnamed_yaml, is_yaml};
use super::paths::{is_hidden, walk};
use crate::base::error::Error;
use crate::base::text::path_text;
use crate::scenario::loaded::LoadedScenario;
use crate::scenario::read::load;

/// One scenario file of a suite.
#[derive(Debug)]
pub struct SuiteCase {
    /// As the user would type it.
    pub path: PathBuf,
    pub folders: Arc<FolderPair>,
    pub snapshot: PathBuf,
    /// Why the file cannot be read, if the search found that out.
    pub unreadable: Option<Error>,
    /// Another scenario that would have the same snapshot.
    pub clashes_with: Option<PathBuf>,
}

impl SuiteCase {
    pub fn load(&self) -> Result<LoadedScenario, Error> {
        match &self.unreadable {
            Some(error) => Err(error.clone()),
            None => load(&self.path),
        }
    }
}

#[derive(Debug, Default)]
pub struct ScenarioSuite {
    pub cases: Vec<SuiteCase>,
    /// The folders that were searched in full.
    pub searched: Vec<Arc<FolderPair>>,
    /// Files that a search skipped, though they look meant as scenarios.
    misnamed: BTreeSet<PathBuf>,
    /// For each snapshot, the index of the first case that uses it.
    snapshot_owners: HashMap<OsString, usize>,
    /// Kept for each folder, since making a pair asks the file system.
    known_pairs: HashMap<OsString, Arc<FolderPair>>,
    custom_root: Option<PathBuf>,
}

impl ScenarioSuite {
    /// A path that gives no scenario becomes a case that is an error, so the rest still run.
    pub fn find(paths: &[PathBuf], custom_root: Option<&Path>) -> Result<Self, Error> {
        if paths.is_empty() && !Path::new(SCENARIOS).exists() {
            return Err(Error::new(
                "no scenarios found: there is no folder `scenarios` here; name a file or a \
                 folder, get the built-in ones with `replay copy-scenarios`, or see `replay --help`",
            ));
        }
        let default = [PathBuf::from(SCENARIOS)];
        let paths = if paths.is_empty() { &default } else { paths };
        let mut suite = Self {
            custom_root: custom_root.map(Path::to_owned),
            ..Self::default()
        };
        for named in paths {
            match fs::metadata(named) {
                Ok(found) if found.is_dir() => suite.search(named),
                Ok(_) => suite.add_file(named.clone(), named),
                Err(error) => suite.add_error(named, named, Error::io("read", named, &error)),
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

    pub fn uses_snapshot(&self, snapshot: &Path) -> bool {
        self.snapshot_owners.contains_key(snapshot.as_os_str())
    }

    /// Here and below, `named` is the path that the user gave.
    fn search(&mut self, named: &Path) {
        let mut has_found_any = false;
        for entry in walk(named) {
            has_found_any |= match entry {
                Ok(entry) => self.visit(entry, named),
                Err(error) => self.visit_unreadable(&error, named),
            };
        }
        if !has_found_any {
            let folder = path_text(named);
            let message =
                format!("no scenarios found in {folder}: their names end in .yaml or .yml");
            self.add_error(named, named, Error::new(message));
        }
    }

    /// Says whether the entry was taken for a scenario.
    fn visit(&mut self, entry: DirEntry, named: &Path) -> bool {
        let path = entry.path();
        if entry.file_type().is_dir() {
            let folders = self.folder_pair(path, named);
            self.searched.push(folders);
            return false;
        }
        if !is_yaml(path) {
            if is_misnamed_yaml(path) {
                self.misnamed.insert(entry.into_path());
            }
            return false;
        }
        if entry.file_type().is_file() {
            self.add_file(entry.into_path(), named);
        } else {
            // Opening a pipe would wait for ever.
            self.add_error(path, named, cannot_read(path, "it is not a plain file"));
        }
        true
    }

    /// Reports what could not be read, if it may be a scenario or hold some. Says whether it did.
    fn visit_unreadable(&mut self, error: &walkdir::Error, named: &Path) -> bool {
        // The only other error is a link back up the tree, whose scenarios are found anyway.
        let Some(cause) = error.io_error() else {
            return false;
        };
        let path = error.path().unwrap_or(named);
        let matters = (is_yaml(path) || path.is_dir()) && !is_hidden(path);
        if matters {
            self.add_error(path, named, cannot_read(path, cause));
        }
        matters
    }

    fn add_error(&mut self, path: &Path, named: &Path, error: Error) {
        let mut case = self.new_case(path.to_owned(), named);
        case.unreadable = Some(error);
        self.cases.push(case);
    }

    fn add_file(&mut self, path: PathBuf, named: &Path) {
        let mut case = self.new_case(path, named);
        match self.snapshot_owners.entry(case.snapshot.clone().into()) {
            Entry::Vacant(free) => {
                free.insert(self.cases.len());
                // `a.yml` would overwrite the snapshot of an `a.yaml` that was not named.
                if case.path == named {
                    case.clashes_with = with_other_extension(&case.path);
                }
            }
            Entry::Occupied(taken) => {
                let owner = &mut self.cases[*taken.get()];
                let is_same_file = owner.folders == case.folders
                    && owner.path.file_name() == case.path.file_name();
                if is_same_file {
                    return;
                }
                case.clashes_with = Some(owner.path.clone());
                owner.clashes_with = Some(case.path.clone());
            }
        }
        self.cases.push(case);
    }

    fn new_case(&mut self, path: PathBuf, named: &Path) -> SuiteCase {
        let folders = self.folder_pair(path.parent().unwrap_or(&path), named);
        SuiteCase {
            snapshot: folders.snapshot_of(&path),
            path,
            folders,
            unreadable: None,
            clashes_with: None,
        }
    }

    fn folder_pair(&mut self, folder: &Path, named: &Path) -> Arc<FolderPair> {
        if let Some(known) = self.known_pairs.get(folder.as_os_str()) {
            return known.clone();
        }
        let way_down = folder.strip_prefix(named).unwrap_or(Path::new(""));
        let pair = Arc::new(FolderPair::of_subfolder(
            folder,
            self.custom_root.as_deref(),
            way_down,
        ));
        self.known_pairs.insert(folder.into(), pair.clone());
        pair
    }
}

/// The `a.yaml` that lies beside an `a.yml`, or the other way round.
fn with_other_extension(path: &Path) -> Option<PathBuf> {
    let own = path.extension().unwrap_or_default();
    YAML_EXTENSIONS
        .into_iter()
        .filter(|other| !own.eq_ignore_ascii_case(other))
        .map(|other| path.with_extension(other))
        .find(|other| other.is_file())
}

fn cannot_read(path: &Path, cause: impl Display) -> Error {
    Error::new(format!("cannot read {}: {cause}", path_text(path)))
}
