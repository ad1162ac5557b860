//! One student's work, before it is built.

use std::borrow::Cow;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::contents::Contents;
use super::files::{self, EntryContent, FileEntry};
use super::lms::{self, DownloadName, Student};
use super::unrunnable::Unrunnable;
use super::{extract, unpack};
use crate::base::error::Error;
use crate::base::text::join;

pub struct Submission {
    /// The last part of the path as given, the student's name in a download, or the command.
    pub name: String,
    pub student: Option<Student>,
    /// Where it came from, which tells equal names apart. For a command, the current folder.
    pub path: PathBuf,
    /// What the teacher should know of how its files were chosen.
    pub notes: Vec<String>,
    pub origin: SubmissionOrigin,
}

pub enum SubmissionOrigin {
    /// The folder at the submission's path, which is listed afresh each time it is needed.
    Folder,
    /// One file, or a student's share of a class.
    Entries(Vec<FileEntry>),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

/// One submission for each file, folder or zip.
pub fn from_paths(paths: &[PathBuf]) -> Result<Vec<Submission>, Error> {
    paths.iter().map(|path| from_path(path)).collect()
}

pub fn from_path(path: &Path) -> Result<Submission, Error> {
    let real = dunce::canonicalize(path).map_err(|error| path_error(path, error))?;
    // A path such as `.` has no name until it is resolved.
    let name = path.file_name().or(real.file_name());
    let name = files::name_text(name.unwrap_or(path.as_os_str()).as_encoded_bytes());
    let parsed = lms::parse_name(DownloadName {
        text: &name,
        is_file: real.is_file(),
    });
    let origin = if real.is_dir() {
        SubmissionOrigin::Folder
    } else if real.is_file() {
        let own_name = parsed
            .as_ref()
            .and_then(|parsed| parsed.own_file_name.as_ref());
        SubmissionOrigin::Entries(vec![FileEntry {
            path: vec![own_name.unwrap_or(&name).clone()],
            content: EntryContent::File(real),
        }])
    } else {
        return Err(path_error(
            path,
            "a submission is a file, a folder or a zip",
        ));
    };
    Ok(Submission {
        name,
        student: parsed.map(|parsed| parsed.student),
        path: path.to_owned(),
        notes: Vec::new(),
        origin,
    })
}

pub(super) fn path_error(path: &Path, cause: impl Display) -> Error {
    Error::new(format!("{}: {cause}", path.display()))
}

/// A command, to be run in a copy of the current folder.
pub fn from_command(words: Vec<OsString>) -> Result<Submission, Error> {
    let folder = std::env::current_dir()
        .map_err(|error| Error::new(format!("the current folder cannot be read: {error}")))?;
    command_in(folder, words)
}

pub fn command_in(folder: PathBuf, words: Vec<OsString>) -> Result<Submission, Error> {
    if words.first().is_none_or(|program| program.is_empty()) {
        return Err(Error::new("no command follows `--`"));
    }
    Ok(Submission {
        name: join(words.iter().map(|word| word.to_string_lossy()), " "),
        student: None,
        path: folder,
        notes: Vec::new(),
        origin: SubmissionOrigin::Command(words),
    })
}

impl Submission {
    /// `None` for a command, which has no files of its own.
    fn entries(&self) -> io::Result<Option<Cow<'_, [FileEntry]>>> {
        let entries = match &self.origin {
            SubmissionOrigin::Command(_) => return Ok(None),
            SubmissionOrigin::Entries(entries) => Cow::Borrowed(&entries[..]),
            SubmissionOrigin::Folder => Cow::Owned(files::list_submission_folder(&self.path)?),
        };
        Ok(Some(entries))
    }

    /// Writes the submission's files into `folder`. The result has only the notes and the extracted
    /// files, until [`Contents::read`] fills in the rest.
    pub fn unpack(&self, folder: &Path) -> Result<Contents, Unrunnable> {
        let entries = self.entries()?.unwrap_or_default();
        let notes = unpack::unpack(&entries, folder)?;
        let extracted = extract::extract(folder)?;
        Ok(Contents {
            notes,
            extracted,
            ..Contents::default()
        })
    }

    /// A hash of the files as they were handed in, which is quick since nothing is unpacked. `None`
    /// for a command, and for files that cannot be read within the limits.
    pub fn fingerprint(&self) -> Option<String> {
        let entries = self.entries().ok().flatten()?;
        let mut whole = blake3::Hasher::new();
        let mut bytes_left = files::MOST_BYTES;
        for entry in entries.iter() {
            if entry.is_refused() {
                return None;
            }
            let mut file = blake3::Hasher::new();
            let size = entry
                .read(|content| io::copy(&mut content.take(bytes_left + 1), &mut file))
                .ok()?;
            bytes_left = bytes_left.checked_sub(size.unwrap_or(0))?;
            whole.update(format!("{:?} {size:?} {}", entry.path, file.finalize()).as_bytes());
        }
        Some(whole.finalize().to_string())
    }
}
