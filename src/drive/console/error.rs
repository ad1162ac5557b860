//! The ways in which driving a console program can stop short.

use super::observe::screen::quote;
use super::observe::terminal::Terminal;
use crate::drive::problem::{Problem, ProblemKind};
use crate::runner::Ending;

/// Each retry rules out one guess, and no prompt has this many.
const MOST_RETRIES: usize = 80;

#[derive(Debug, Clone)]
pub enum DriveError {
    /// The program crashed, hung or flooded its output, though every answer was legal.
    Broke(Problem),
    /// The grader could not tell what happened.
    Unclear(Problem, Remedy),
    /// A fault has been noted that leaves nothing else to be seen.
    Blocked,
    /// The grader has ruled out a guess, so the same step is worth another try.
    Retry,
    /// The program cannot run on this machine, or grading was interrupted.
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
            Self::Profile(key) => format!("A profile can supply what is missing, under `{key}`."),
            Self::MendProfile => "The teacher's profile needs mending, or leaving out.".to_owned(),
            Self::MarkByHand => {
                "No profile can help: play the game, and mark it by hand.".to_owned()
            }
        }
    }
}

/// Each constructor gives `Halted` instead if nothing more can be run, since the program is then not
/// to blame for what was seen.
impl DriveError {
    /// Fails with `Halted` if nothing more can be run.
    pub fn check(terminal: &Terminal) -> Result<(), Self> {
        match terminal.ending() {
            Some(ending @ (Ending::Interrupted | Ending::NotStarted(_))) => {
                Err(Self::Halted(ending.clone().into()))
            }
            _ => Ok(()),
        }
    }

    /// The error for a run that has crashed or hung.
    pub fn broke(terminal: &Terminal) -> Self {
        match Self::check(terminal) {
            Ok(()) => Self::Broke(breakdown(terminal)),
            Err(halted) => halted,
        }
    }

    /// The error for a run that the grader does not understand. It quotes the screen.
    pub fn unclear(terminal: &Terminal, message: impl Into<String>, remedy: Remedy) -> Self {
        if let Err(halted) = Self::check(terminal) {
            return halted;
        }
        let problem = Problem::new(ProblemKind::CannotRead, message, quote(terminal.screen()));
        Self::Unclear(problem, remedy)
    }

    /// As [`Self::unclear`], where no profile can help.
    pub fn unreadable(terminal: &Terminal, message: impl Into<String>) -> Self {
        Self::unclear(terminal, message, Remedy::MarkByHand)
    }
}

/// How a run has crashed or hung, with the end of its screen. A run that has not ended counts as hung.
pub fn breakdown(terminal: &Terminal) -> Problem {
    let ending = terminal.ending().cloned().unwrap_or(Ending::Hung);
    Problem {
        output: quote(terminal.screen()),
        ..Problem::from(ending)
    }
}

/// Whether a program ended on purpose. It may exit with any status, so long as it reports no error.
pub fn is_clean(ending: &Ending) -> bool {
    const SIGNS_OF_AN_ERROR: [&str; 3] = ["Traceback", "Exception", "Error"];
    match ending {
        Ending::Exited => true,
        Ending::Crashed(how) => {
            how.starts_with("exit status")
                && !SIGNS_OF_AN_ERROR.iter().any(|sign| how.contains(sign))
        }
        _ => false,
    }
}

/// Makes an attempt again for as long as it ends in [`DriveError::Retry`].
pub fn retrying<T>(mut attempt: impl FnMut() -> Result<T, DriveError>) -> Result<T, DriveError> {
    for _ in 0..MOST_RETRIES {
        match attempt() {
            Err(DriveError::Retry) => {}
            result => return result,
        }
    }
    Err(DriveError::Retry)
}
