//! The one error type: bad input or usage, which ends a command with status 2.

use std::path::{Path, PathBuf};
use std::{fmt, io};

/// A message for the user that names the file, the place and the cause.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error {
    message: String,
    place: Option<FileLine>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct FileLine {
    path: PathBuf,
    line: usize,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            place: None,
        }
    }

    /// Records the file and line that the message names, for reports that link to them.
    pub(crate) fn at(mut self, path: &Path, line: usize) -> Self {
        self.place = Some(FileLine {
            path: path.to_owned(),
            line,
        });
        self
    }

    /// The file and line that were given to [`Self::at`].
    pub(crate) fn place(&self) -> Option<(&Path, usize)> {
        let place = self.place.as_ref()?;
        Some((&place.path, place.line))
    }

    /// `action` completes "cannot ...", as in `Error::io("read", path, &error)`.
    pub(crate) fn io(action: &str, path: &Path, error: &io::Error) -> Self {
        Self::new(format!("cannot {action} {}: {error}", path.display()))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
