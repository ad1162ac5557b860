//! insta's `.snap` format. insta has no public way to make one, and its reader takes a byte order
//! mark or a lost header for an empty snapshot, so both directions are written here.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::layout::{is_yaml, nearby};
use crate::base::encoding::IfNotUtf8;
use crate::base::error::Error;
use crate::base::files::write_atomically;
use crate::base::text::one_line;
use crate::base::yaml::{conflict_marker, error_in, read_text};

const MOST_MEBIBYTES: u64 = 256;

const OF_A_PROGRAM: &str = "description: what a program printed\n";

/// Whose words a snapshot holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Author {
    Engine,
    Program,
}

pub struct Snap {
    text: String,
    body_start: usize,
}

impl Snap {
    pub fn new(input_file: &str, transcript: &str, author: Author) -> Self {
        let name = serde_yaml::to_string(&one_line(input_file)).unwrap_or_default();
        let description = if author == Author::Program {
            OF_A_PROGRAM
        } else {
            ""
        };
        let header = format!("---\nsource: {name}{description}input_file: {name}---\n");
        Self {
            body_start: header.len(),
            text: header + transcript,
        }
    }

    /// `None` if there is no such file.
    pub fn read(path: &Path) -> Result<Option<Self>, Error> {
        // Errors use the short path, which is not worth finding for a file that is sound.
        match Self::parse(path) {
            Ok(snap) => Ok(Some(snap)),
            Err(_) if matches!(path.try_exists(), Ok(false)) => Ok(None),
            Err(_) => Self::parse(nearby(path)).map(Some),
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
        match self.text[..self.body_start].contains(OF_A_PROGRAM) {
            true => Author::Program,
            false => Author::Engine,
        }
    }

    /// Like insta, this leaves out white space at the very end.
    pub fn transcript(&self) -> &str {
        self.text[self.body_start..].trim_end()
    }

    /// Drops the line number that insta keeps only while a snapshot is pending.
    pub fn settled(self) -> Self {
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
        write_atomically(nearby(path), self.text.as_bytes())
    }
}

fn header_length(text: &str) -> Option<usize> {
    let is_rule = |line: &str| line.trim_end() == "---";
    let mut lines = text.split_inclusive('\n');
    let mut length = lines.next().filter(|line| is_rule(line))?.len();
    for line in lines {
        length += line.len();
        if is_rule(line) {
            return Some(length);
        }
    }
    None
}

/// Where a snapshot's replacement waits for review.
pub fn pending_path(snapshot: &Path) -> PathBuf {
    snapshot.with_added_extension("new")
}

/// Whether a snapshot says that a scenario made it. Other tests may keep theirs in the same place.
pub fn is_of_a_scenario(path: &Path) -> bool {
    input_file(path).is_some_and(|input| is_yaml(&input))
}

/// The file that a snapshot's header says it was made from.
pub fn input_file(path: &Path) -> Option<PathBuf> {
    // insta prints a warning of its own for a file with no header.
    Snap::parse(path).ok()?;
    let snapshot = insta::Snapshot::from_file(path).ok()?;
    snapshot.metadata().input_file().map(PathBuf::from)
}

/// A file that is already gone is no error.
pub fn remove(path: &Path) -> Result<(), Error> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => {
            Err(Error::io("remove", nearby(path), &error))
        }
        _ => Ok(()),
    }
}
