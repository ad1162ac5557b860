//! The ways in which following a program can stop short.

use super::screen::{last_lines, plain, quote};
use super::terminal::Terminal;
use crate::base::text::clipped;
use crate::drive::observed::Slip;
use crate::drive::problem::{Problem, ProblemKind};
use crate::runner::Ending;

#[derive(Debug, Clone)]
pub enum Lost {
    /// It crashed, hung or flooded, though every answer was legal.
    Broke(Problem),
    /// It broke a rule in a way that leaves no turn to judge.
    Slipped(Box<Slip>),
    /// The grader could not tell what happened.
    Unclear(Problem),
    /// The grader has learned something, and the turn is worth another try.
    Retry,
    /// The program cannot run here, or grading was interrupted.
    Halted(Problem),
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
        let ending = terminal.ending().cloned().unwrap_or(Ending::Hung);
        let problem = Problem {
            output: quote(&terminal.screen),
            ..ending.into()
        };
        Self::check(terminal).err().unwrap_or(Self::Broke(problem))
    }

    pub fn unclear(terminal: &Terminal, message: impl Into<String>) -> Self {
        let problem = Problem::new(ProblemKind::CannotRead, message, quote(&terminal.screen));
        Self::check(terminal)
            .err()
            .unwrap_or(Self::Unclear(problem))
    }

    pub fn no_answer(terminal: &Terminal) -> Self {
        let prompt = clipped(plain(last_lines(&terminal.screen, 1)).trim(), 120);
        Self::unclear(
            terminal,
            format!("replay found no answer that the program takes at the prompt {prompt:?}."),
        )
    }

    /// For a run that has stopped, or that waits at a prompt, where it should have gone on.
    pub fn stopped(terminal: &mut Terminal) -> Self {
        match terminal.ending().cloned() {
            Some(Ending::Interrupted | Ending::NotStarted(_)) => Self::broke(terminal),
            _ if terminal.blame_guess() => Self::Retry,
            _ => match terminal.ending() {
                None => Self::no_answer(terminal),
                Some(Ending::Exited) => {
                    Self::unclear(terminal, "The program ended in the middle of a game.")
                }
                Some(_) => Self::broke(terminal),
            },
        }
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
