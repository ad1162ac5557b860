//! insta's `.snap` format. insta has no public way to make one, and its reader takes a byte order
//! mark or a lost header for an empty snapshot, so both directions are written here.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::layout::is_yaml;
use super::paths::short_path;
use crate::base::encoding::IfNotUtf8;
use crate::base::error::Error;
use crate::base::files::write_atomically;
use crate::base::text::one_line;
use crate::base::yaml::{conflict_marker, error_in, read_text};

/// Leaves about 268 bytes for each of the million events that a run may have.
const MOST_MEBIBYTES: u64 = 256;

/// The line in a header that marks a program's snapshot.
const PROGRAM_MARK: &str = "description: what a program printed\n";

/// Whose words a snapshot holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Author {
    Engine,
    Program,
}

/// A header between two `---` lines, and then a transcript.
pub struct SnapshotFile {
    text: String,
    body_start: usize,
}

impl SnapshotFile {
    pub fn new(input_file: &str, transcript: &str, author: Author) -> Self {
        let name = serde_yaml::to_string(&one_line(input_file)).unwrap_or_default();
        let description = match author {
            Author::Program => PROGRAM_MARK,
            Author::Engine => "",
        };
        let header = format!("---\nsource: {name}{description}input_file: {name}---\n");
        Self {
            body_start: header.len(),
            text: header + transcript,
        }
    }

    /// `None` if there is no such file.
    pub fn read(path: &Path) -> Result<Option<Self>, Error> {
        match Self::parse(path) {
            Ok(snap) => Ok(Some(snap)),
            Err(_) if matches!(path.try_exists(), Ok(false)) => Ok(None),
            // An error should name the short path, which is not worth finding for a sound file.
            Err(_) => Self::parse(short_path(path)).map(Some),
        }
    }

    fn parse(path: &Path) -> Result<Self, Error> {
        let text = read_text(path, MOST_MEBIBYTES, IfNotUtf8::Damaged)?;
        let broken = |span, fault: &str| {
            let message = format!("{fault}; mend it, or make the snapshot again with --update");
            error_in(path, &text, span, &message)
        };
        if let Some(marker) = conflict_marker(&text) {
            return Err(broken(marker, "this is a merge conflict marker"));
        }
        let body_start = header_length(&text)
            .ok_or_else(|| broken(0..0, "a snapshot starts with a header between `---` lines"))?;
        Ok(Self { text, body_start })
    }

    pub fn author(&self) -> Author {
        let header = &self.text[..self.body_start];
        if header.contains(PROGRAM_MARK) {
            Author::Program
        } else {
            Author::Engine
        }
    }

    /// Like insta, this leaves out white space at the very end.
    pub fn transcript(&self) -> &str {
        self.text[self.body_start..].trim_end()
    }

    /// Drops the line number that insta keeps only while a snapshot is pending.
    pub fn without_assertion_line(self) -> Self {
        let (header, body) = self.text.split_at(self.body_start);
        let lines = header.split_inclusive('\n');
        let header: String = lines
            .filter(|line| !line.starts_with("assertion_line:"))
            .collect();
        Self {
            body_start: header.len(),
            text: header + body,
        }
    }

    pub fn write(&self, path: &Path) -> Result<(), Error> {
        write_atomically(short_path(path), self.text.as_bytes())
    }
}

fn header_length(text: &str) -> Option<usize> {
    let is_divider = |line: &str| line.trim_end() == "---";
    let mut lines = text.split_inclusive('\n');
    let mut length = lines.next().filter(|line| is_divider(line))?.len();
    for line in lines {
        length += line.len();
        if is_divider(line) {
            return Some(length);
        }
    }
    None
}

/// Whether a snapshot says that a scenario made it. Other tests may keep theirs in the same place.
pub fn is_of_a_scenario(path: &Path) -> bool {
    input_file(path).is_some_and(|input| is_yaml(&input))
}

/// The file that a snapshot's header says it was made from.
pub fn input_file(path: &Path) -> Option<PathBuf> {
    // insta prints a warning of its own for a file with no header.
    SnapshotFile::parse(path).ok()?;
    let snapshot = insta::Snapshot::from_file(path).ok()?;
    snapshot.metadata().input_file().map(PathBuf::from)
}

/// A file that is already gone is no error.
pub fn remove(path: &Path) -> Result<(), Error> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => {
            Err(Error::io("remove", short_path(path), &error))
        }
        _ => Ok(()),
    }
}
