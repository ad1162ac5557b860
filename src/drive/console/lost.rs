//! The ways in which following a program can stop short.

use super::observe::screen::quote;
use super::observe::terminal::Terminal;
use crate::drive::problem::{Problem, ProblemKind};
use crate::runner::Ending;

#[derive(Debug, Clone)]
pub enum Lost {
    /// It crashed, hung or flooded, though every answer was legal.
    Broke(Problem),
    /// The grader could not tell what happened.
    Unclear(Problem, Remedy),
    /// A mistake has been noted that leaves nothing else to be seen.
    Blocked,
    /// The grader has learned something, and the turn is worth another try.
    Retry,
    /// The program cannot run here, or grading was interrupted.
    Halted(Problem),
}

/// What a teacher can do about a program that could not be followed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Remedy {
    /// Give this key in a profile.
    Profile(&'static str),
    MendProfile,
    MarkByHand,
}

impl Remedy {
    pub fn advice(self) -> String {
        match self {
            Self::Profile(key) => format!("A profile can give that, under `{key}`."),
            Self::MendProfile => "The teacher's profile needs mending, or leaving out.".to_owned(),
            Self::MarkByHand => {
                "No profile can help: play the game, and mark it by hand.".to_owned()
            }
        }
    }
}

impl Lost {
    /// Fails if nothing more can be run.
    pub fn check(terminal: &Terminal) -> Result<(), Self> {
        match terminal.ending() {
            Some(ending @ (Ending::Interrupted | Ending::NotStarted(_))) => {
                Err(Self::Halted(ending.clone().into()))
            }
            _ => Ok(()),
        }
    }

    /// For a run that has ended badly. Its last words are on the screen.
    pub fn broke(terminal: &Terminal) -> Self {
        let halted = Self::check(terminal).err();
        halted.unwrap_or_else(|| Self::Broke(breakdown(terminal)))
    }

    pub fn unclear(terminal: &Terminal, message: impl Into<String>, remedy: Remedy) -> Self {
        let problem = Problem::new(ProblemKind::CannotRead, message, quote(terminal.screen()));
        let halted = Self::check(terminal).err();
        halted.unwrap_or(Self::Unclear(problem, remedy))
    }

    /// For what no profile can settle.
    pub fn unreadable(terminal: &Terminal, message: impl Into<String>) -> Self {
        Self::unclear(terminal, message, Remedy::MarkByHand)
    }
}

/// How a run has ended badly.
pub fn breakdown(terminal: &Terminal) -> Problem {
    Problem {
        output: quote(terminal.screen()),
        ..terminal.ending().cloned().unwrap_or(Ending::Hung).into()
    }
}

/// Whether a run ended by itself. A status that a program chose to exit with is its own affair.
pub fn is_clean(ending: &Ending) -> bool {
    match ending {
        Ending::Exited => true,
        Ending::Crashed(how) => {
            let signs = ["Traceback", "Exception", "Error"];
            how.starts_with("exit status") && !signs.iter().any(|sign| how.contains(sign))
        }
        _ => false,
    }
}

/// Tries again for as long as the grader keeps learning.
pub fn retrying<T>(mut attempt: impl FnMut() -> Result<T, Lost>) -> Result<T, Lost> {
    /// More than the guesses at any one prompt.
    const MOST_RETRIES: usize = 80;
    (0..MOST_RETRIES)
        .map(|_| attempt())
        .find(|result| !matches!(result, Err(Lost::Retry)))
        .unwrap_or(Err(Lost::Retry))
}
