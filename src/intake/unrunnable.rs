//! Why a submission cannot be made into a program.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unrunnable {
    /// The submission could not be tried here, for this reason. That never counts as a failure.
    Ungraded(String),
    /// As `Ungraded`, for source in a language that cannot be built here.
    OtherLanguage(String),
    /// The source does not compile. This is what the compiler said.
    Build(String),
}

impl fmt::Display for Unrunnable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ungraded(reason) | Self::OtherLanguage(reason) => f.write_str(reason),
            Self::Build(output) => write!(f, "the program does not build:\n{output}"),
        }
    }
}

/// A failure of the grader's own files or folders says nothing about the student.
impl From<std::io::Error> for Unrunnable {
    fn from(error: std::io::Error) -> Self {
        Self::Ungraded(format!(
            "a temporary copy of its files could not be made: {error}"
        ))
    }
}
