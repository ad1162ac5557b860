//! What judging one submission found. Scores and reports are made from this alone.

use crate::games::Rule;
use crate::scenario::Scenario;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Pass,
    Fail,
    Ungraded,
}

/// How the grader talked to the program.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Protocol,
    Console,
}

#[derive(Debug, Clone, Default)]
pub struct Findings {
    /// Unknown for a program that never ran.
    pub mode: Option<Mode>,
    pub problem: Option<Problem>,
    /// The likeliest cause first, and at most one a rule.
    pub faults: Vec<Fault>,
    /// Rules that the program was seen to keep, each with the number of cases that showed it.
    pub kept: Vec<(&'static Rule, usize)>,
    /// Rules that could not be put to the program, each with the reason. They lose no points.
    ///
    /// A rule in none of these three lists was not reached because of `problem`.
    pub unchecked: Vec<(&'static Rule, String)>,
    /// Each reading that the answers settle, with its value or "its own way".
    pub readings: Vec<(&'static str, &'static str)>,
    /// Things worth telling the teacher that change no verdict.
    pub remarks: Vec<String>,
    /// Requests answered, or turns followed.
    pub cases: usize,
    /// What the source takes from outside the submission; unknown for a command.
    pub imports: Option<Vec<String>>,
    /// A profile to start from, for a console program that could not be driven or read.
    pub profile_draft: Option<String>,
}

/// Something other than a broken rule that stopped the grading.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    pub kind: ProblemKind,
    /// One sentence.
    pub message: String,
    /// The compiler's or the program's own words, bounded and not yet made safe to print.
    pub output: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ProblemKind {
    Build,
    Crash,
    Hang,
    Flood,
    Memory,
    FileSize,
    /// A protocol program left requests unanswered, or its answers follow no rule.
    Answers,
    /// A missing compiler, a refused zip: nothing that the student's code did.
    CannotRun,
    /// The program could not be driven, or its output not understood.
    CannotRead,
    /// Grading was stopped. Such a submission is left out of the results.
    Interrupted,
}

/// A broken rule, with the smallest case that shows it.
#[derive(Debug, Clone)]
pub struct Fault {
    pub rule: &'static Rule,
    /// The case in a sentence or two.
    pub case: String,
    pub expected: String,
    pub actual: String,
    /// How many of the cases that turn on this rule went wrong, and how many there were.
    pub failed: usize,
    pub tried: usize,
    /// What should have happened, with `about` and `expect`. None for a rule about source code.
    pub scenario: Option<Scenario>,
    /// The request and its answer, or the console program's own short game. Not yet safe to print.
    pub output: String,
}

impl Problem {
    pub fn new(kind: ProblemKind, message: impl Into<String>, output: impl Into<String>) -> Self {
        Self {
            kind,
            message: message.into(),
            output: output.into(),
        }
    }
}

impl From<Problem> for Findings {
    fn from(problem: Problem) -> Self {
        Self {
            problem: Some(problem),
            ..Self::default()
        }
    }
}

impl Findings {
    pub fn verdict(&self) -> Verdict {
        use ProblemKind::{CannotRead, CannotRun, Interrupted};
        match &self.problem {
            Some(Problem {
                kind: CannotRun | CannotRead | Interrupted,
                ..
            }) => Verdict::Ungraded,
            None if self.faults.is_empty() => Verdict::Pass,
            _ => Verdict::Fail,
        }
    }
}
