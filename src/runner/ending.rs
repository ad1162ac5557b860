//! How a run can end, in plain words.

use std::fmt;

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// With exit status 0.
    Exited,
    /// The exit status or signal, then the last lines of stderr.
    Crashed(String),
    Hung,
    /// A clause that says what the program printed too much of.
    Flooded(String),
    OutOfMemory,
    FileTooLarge,
    /// The grader was told to stop.
    Interrupted,
    /// This machine lacks something that the program needs, which is not the student's fault.
    NotStarted(String),
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exited => f.write_str("the program ended"),
            Self::Crashed(how) => write!(f, "the program crashed with {how}"),
            Self::Hung => f.write_str("the program hung: it was stopped at the time limit"),
            Self::Flooded(what) => write!(f, "the program flooded its output: {what}"),
            Self::OutOfMemory => f.write_str("the program used more memory than the limit"),
            Self::FileTooLarge => {
                f.write_str("the program wrote more to files than the file size limit")
            }
            Self::Interrupted => f.write_str("grading was interrupted"),
            Self::NotStarted(reason) => write!(f, "the program could not be run here: {reason}"),
        }
    }
}
