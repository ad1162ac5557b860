//! What can stop a program, or the grading of it.

use serde::{Deserialize, Serialize};

use crate::base::text::capitalised;
use crate::runner::Ending;

/// Something other than a broken rule that stopped the grading.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    pub kind: ProblemKind,
    /// One sentence.
    pub message: String,
    /// The compiler's or the program's own words, bounded and not yet made safe to print.
    pub output: String,
}

/// The names of these are the values of `problem.kind` in the JSON report.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ProblemKind {
    Build,
    Crash,
    Hang,
    Flood,
    Memory,
    FileSize,
    /// A protocol program left requests unanswered, or its answers follow no rule.
    Answers,
    /// The cause is not in the student's code, as with a missing compiler or a refused zip.
    CannotRun,
    /// The program could not be driven, or its output not understood.
    CannotRead,
    /// Grading was stopped. Such a submission is left out of the results.
    Interrupted,
}

impl ProblemKind {
    /// Whether the program is to blame, and not the grader or the machine.
    pub fn is_own(self) -> bool {
        !matches!(self, Self::CannotRead | Self::CannotRun | Self::Interrupted)
    }
}

impl Problem {
    pub fn is_own(&self) -> bool {
        self.kind.is_own()
    }

    pub fn new(kind: ProblemKind, message: impl Into<String>, output: impl Into<String>) -> Self {
        Self {
            kind,
            message: message.into(),
            output: output.into(),
        }
    }
}

impl From<Ending> for Problem {
    fn from(ending: Ending) -> Self {
        let kind = match ending {
            Ending::Exited => ProblemKind::Answers,
            Ending::Crashed(_) => ProblemKind::Crash,
            Ending::Hung => ProblemKind::Hang,
            Ending::Flooded(_) => ProblemKind::Flood,
            Ending::OutOfMemory => ProblemKind::Memory,
            Ending::FileTooLarge => ProblemKind::FileSize,
            Ending::Interrupted => ProblemKind::Interrupted,
            Ending::NotStarted(_) => ProblemKind::CannotRun,
        };
        // The first line says how the run ended, and any others are the program's last words.
        let words = ending.to_string();
        let (message, output) = words.split_once('\n').unwrap_or((&words, ""));
        Self::new(kind, capitalised(message) + ".", output)
    }
}
