//! Why a submission cannot be made into a program.

use std::fmt;

/// Why a submission gave no program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    /// It could not be tried here, which is never the student's fault.
    Ungraded(String),
    /// As `Ungraded`, for source in a language that cannot be built here.
    OtherLanguage(String),
    /// It does not compile; these are the compiler's words.
    Build(String),
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ungraded(reason) | Self::OtherLanguage(reason) => f.write_str(reason),
            Self::Build(words) => write!(f, "the program does not build:\n{words}"),
        }
    }
}

/// A failure of the grader's own files or folders says nothing about the student.
impl From<std::io::Error> for Trouble {
    fn from(error: std::io::Error) -> Self {
        Self::Ungraded(format!("its scratch copy could not be made: {error}"))
    }
}
