//! One student's work, before it is built.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::ending::{Ending, Trouble};
use super::files::{self, Content, Entry};
use super::lms::{self, Student};
use super::scratch::Scratch;
use super::{Limits, Program, command, interrupted, languages};
use crate::error::Error;

pub(crate) struct Submission {
    /// The last part of the path as given, the student's name in a download, or the command.
    pub name: String,
    pub student: Option<Student>,
    /// Where it came from, which tells equal names apart. For a command, the current folder.
    pub path: PathBuf,
    pub(super) origin: Origin,
}

pub(super) enum Origin {
    Folder,
    Entries(Vec<Entry>),
    Command(Vec<OsString>),
}

/// One submission for each file, folder or zip.
pub(crate) fn from_paths(paths: &[PathBuf]) -> Result<Vec<Submission>, Error> {
    paths.iter().map(|path| from_path(path)).collect()
}

fn from_path(path: &Path) -> Result<Submission, Error> {
    let fail = |cause: String| Error::new(format!("{}: {cause}", path.display()));
    let real = path
        .canonicalize()
        .map_err(|error| fail(error.to_string()))?;
    let name = path
        .file_name()
        .or(real.file_name())
        .unwrap_or(path.as_os_str())
        .to_string_lossy()
        .into_owned();
    let (student, file) = lms::parse(&name, real.is_file()).unzip();
    let origin = if real.is_dir() {
        Origin::Folder
    } else if real.is_file() {
        let path = vec![file.flatten().unwrap_or_else(|| name.clone())];
        Origin::Entries(vec![Entry {
            path,
            content: Content::File(real),
        }])
    } else {
        return Err(fail("a submission is a file, a folder or a zip".to_owned()));
    };
    Ok(Submission {
        name,
        student,
        path: path.to_owned(),
        origin,
    })
}

/// A command, to be run in a copy of the current folder.
pub(crate) fn from_command(words: Vec<OsString>) -> Result<Submission, Error> {
    let folder = std::env::current_dir()
        .map_err(|error| Error::new(format!("the current folder cannot be read: {error}")))?;
    command_in(folder, words)
}

pub(super) fn command_in(folder: PathBuf, words: Vec<OsString>) -> Result<Submission, Error> {
    if words.first().is_none_or(|program| program.is_empty()) {
        return Err(Error::new("no command follows `--`"));
    }
    let name = words
        .iter()
        .map(|word| word.to_string_lossy())
        .collect::<Vec<_>>()
        .join(" ");
    Ok(Submission {
        name,
        student: None,
        path: folder,
        origin: Origin::Command(words),
    })
}

impl Submission {
    /// Copies it to a scratch folder and compiles it there.
    pub(crate) fn build(&self, limits: &Limits) -> Result<Program, Trouble> {
        if interrupted() {
            return Err(Trouble::Ungraded(Ending::Interrupted.to_string()));
        }
        let scratch = Scratch::new()?;
        let from_source = |entries: &[Entry]| {
            files::copy(entries, &scratch.files())?;
            languages::build(&scratch, limits).map(|(language, built)| (Some(language), built))
        };
        let (language, built) = match &self.origin {
            Origin::Command(words) => (None, command::prepare(words, &self.path, &scratch)?),
            Origin::Entries(entries) => from_source(entries)?,
            Origin::Folder => from_source(&files::list_folder(&self.path, false)?)?,
        };
        Ok(Program {
            scratch,
            limits: limits.clone(),
            language,
            built,
        })
    }
}
