//! One student's work, before it is built.

use std::borrow::Cow;
use std::ffi::OsString;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::contents::Contents;
use super::files::{self, Content, Entry};
use super::lms::{self, Student};
use super::{Trouble, extract, unpack};
use crate::base::error::Error;

pub(crate) struct Submission {
    /// The last part of the path as given, the student's name in a download, or the command.
    pub name: String,
    pub student: Option<Student>,
    /// Where it came from, which tells equal names apart. For a command, the current folder.
    pub path: PathBuf,
    /// What the teacher should know of how its files were chosen.
    pub notes: Vec<String>,
    pub(crate) origin: Origin,
}

pub(crate) enum Origin {
    Folder,
    Entries(Vec<Entry>),
    Command(Vec<OsString>),
}

/// One submission for each file, folder or zip.
pub(crate) fn from_paths(paths: &[PathBuf]) -> Result<Vec<Submission>, Error> {
    paths.iter().map(|path| from_path(path)).collect()
}

pub(crate) fn from_path(path: &Path) -> Result<Submission, Error> {
    let fail = |cause: String| Error::new(format!("{}: {cause}", path.display()));
    let real = dunce::canonicalize(path).map_err(|error| fail(error.to_string()))?;
    let name = path
        .file_name()
        .or(real.file_name())
        .unwrap_or(path.as_os_str());
    let name = files::name_text(name.as_encoded_bytes());
    let label = lms::label(&name, real.is_file());
    let (student, file) = label.map(|label| (label.student, label.file)).unzip();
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
        notes: Vec::new(),
        origin,
    })
}

/// A command, to be run in a copy of the current folder.
pub(crate) fn from_command(words: Vec<OsString>) -> Result<Submission, Error> {
    let folder = std::env::current_dir()
        .map_err(|error| Error::new(format!("the current folder cannot be read: {error}")))?;
    command_in(folder, words)
}

pub(crate) fn command_in(folder: PathBuf, words: Vec<OsString>) -> Result<Submission, Error> {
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
        notes: Vec::new(),
        origin: Origin::Command(words),
    })
}

impl Submission {
    /// None for a command, which has no files of its own.
    fn entries(&self) -> io::Result<Option<Cow<'_, [Entry]>>> {
        Ok(match &self.origin {
            Origin::Command(_) => None,
            Origin::Entries(entries) => Some(entries.into()),
            Origin::Folder => Some(files::list_folder(&self.path, false)?.into()),
        })
    }

    /// Gives only what the unpacking itself has to tell.
    pub(crate) fn unpack(&self, folder: &Path) -> Result<Contents, Trouble> {
        Ok(Contents {
            notes: unpack::copy(&self.entries()?.unwrap_or_default(), folder)?,
            extracted: extract::extract(folder)?,
            ..Contents::default()
        })
    }

    /// A hash of its files as they were handed in, which is quick since nothing is unpacked. None
    /// for a command, and for files that cannot be read within the limits.
    pub(crate) fn fingerprint(&self) -> Option<String> {
        let (mut all, mut left) = (blake3::Hasher::new(), files::MOST_BYTES);
        for entry in self.entries().ok()??.iter() {
            if matches!(entry.content, Content::Refused(_)) {
                return None;
            }
            let mut one = blake3::Hasher::new();
            let read = entry.read(|content| io::copy(&mut content.take(left + 1), &mut one));
            let size = read.ok()?;
            left = left.checked_sub(size.unwrap_or(0))?;
            all.update(format!("{:?} {size:?} {}", entry.path, one.finalize()).as_bytes());
        }
        Some(all.finalize().to_string())
    }
}
