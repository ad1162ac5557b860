//! What judging one submission found. Scores and reports are made from this alone.

mod stored;

use serde::{Deserialize, Serialize};

pub use crate::drive::observed::Lesson;
pub use crate::drive::problem::{Problem, ProblemKind};
use crate::games::zanzibar::Kind;
use crate::games::{DIE, GameInfo, Rule, SETUP};
use crate::scenario::Scenario;

/// Why a rule was seen neither kept nor broken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gap {
    /// Nothing that this program does calls for the rule.
    DoesNotApply,
    /// The grader could not tell.
    CouldNotCheck,
    /// Another mistake spoils every turn that would show it.
    Hidden,
    /// The program stops before it comes to the rule.
    NotReached,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Unchecked {
    pub rule: &'static Rule,
    pub gap: Gap,
    pub reason: String,
}

/// A line of a submission's source.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    /// Relative to the submission.
    pub file: String,
    pub line: u32,
    pub text: String,
}

/// A number that a program plays by in place of the teacher's.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OwnNumber {
    Players(usize),
    StartingTokens(u32),
    Sides(Vec<u32>),
    /// The place among the payouts, and what is paid.
    Payout(usize, u32),
}

impl OwnNumber {
    /// The rule that it breaks.
    pub fn rule(&self, info: &GameInfo) -> &'static Rule {
        info.rule_of(match self {
            Self::Players(_) | Self::StartingTokens(_) => SETUP,
            Self::Sides(_) => DIE,
            Self::Payout(place, _) => Kind::ALL[*place].pay_rule(),
        })
    }
}

/// How the grader talked to the program.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Protocol,
    Console,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Findings {
    /// Unknown for a program that never ran.
    pub mode: Option<Mode>,
    pub problem: Option<Problem>,
    /// The lines that the problem's traceback names.
    pub problem_lines: Vec<Line>,
    /// The likeliest cause first, and at most one a rule.
    pub faults: Vec<Fault>,
    /// Rules that the program was seen to keep, each with the number of cases that showed it.
    pub kept: Vec<(&'static Rule, usize)>,
    /// A rule in none of these three lists was never met.
    pub unchecked: Vec<Unchecked>,
    /// One for each of the rubric's scenarios, if the program got as far as those.
    pub scenarios: Vec<ScenarioResult>,
    /// Each reading that the answers settle, with its value or "its own way".
    #[serde(deserialize_with = "stored::readings")]
    pub readings: Vec<(&'static str, &'static str)>,
    pub own_numbers: Vec<OwnNumber>,
    /// Things worth telling the teacher that change no verdict.
    pub remarks: Vec<String>,
    /// What someone who marks the program's user interface should know.
    pub screen_remarks: Vec<String>,
    /// What is unfinished about the program, in words for its author.
    pub diagnosis: Vec<String>,
    /// What was learned about a console program, and on what basis.
    pub learned: Vec<Lesson>,
    /// Requests answered, or turns followed.
    pub cases: usize,
    /// What the source takes from outside the submission, less the starter kit's imports if it
    /// speaks the protocol; unknown for a command.
    pub imports: Option<Vec<String>>,
    /// Whether it imports installed packages, which may change while it does not.
    pub uses_packages: bool,
    /// The files that make up the program, the entry point first.
    pub ran: Vec<String>,
    /// A profile to start from, for a console program that could not be driven or read.
    pub profile_draft: Option<String>,
    /// Whether replay fell short for want of answers, which a person could show it by playing.
    pub lacks_answers: bool,
    /// One whole game as a console program printed it. Not yet safe to print.
    pub game: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ScenarioState {
    Passed,
    Failed,
    /// It could not be put to the program.
    Skipped,
}

/// What came of one of the teacher's own scenarios.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ScenarioResult {
    pub state: ScenarioState,
    /// What was expected and what happened, or why it was skipped. Not yet safe to print.
    pub reason: String,
    pub output: String,
}

/// A broken rule, with the smallest case that shows it.
#[derive(Debug, Clone, Serialize, Deserialize)]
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
    /// How many of its last lines the wrong turn printed.
    pub deciding_lines: usize,
    /// Where to look, the likeliest first.
    pub lines: Vec<Line>,
}

impl Fault {
    /// A fault seen once, with its descriptions still to be filled in.
    pub fn of(rule: &'static Rule) -> Self {
        let blank = String::new;
        Self {
            rule,
            case: blank(),
            expected: blank(),
            actual: blank(),
            failed: 1,
            tried: 1,
            scenario: None,
            output: blank(),
            deciding_lines: 0,
            lines: Vec::new(),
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
    /// Records a check that stands by itself, such as that of `setup`.
    pub fn record(&mut self, rule: &'static Rule, fault: Option<Fault>) {
        if self.faults.iter().any(|known| known.rule.id == rule.id) {
            return;
        }
        self.unchecked.retain(|known| known.rule != rule);
        match fault {
            Some(fault) => {
                self.kept.retain(|(known, _)| known.id != rule.id);
                self.faults.push(fault);
            }
            None if self.mentions(rule) => {}
            None => self.kept.push((rule, 1)),
        }
    }

    /// Lists a rule as unchecked, unless it was found broken.
    pub fn leave_unchecked(&mut self, rule: &'static Rule, gap: Gap, reason: impl Into<String>) {
        self.kept.retain(|(known, _)| known.id != rule.id);
        if !self.mentions(rule) {
            let reason = reason.into();
            self.unchecked.push(Unchecked { rule, gap, reason });
        }
    }

    /// Takes these rules out of every list.
    pub fn forget(&mut self, is_skipped: impl Fn(&Rule) -> bool) {
        self.faults.retain(|fault| !is_skipped(fault.rule));
        self.kept.retain(|(rule, _)| !is_skipped(rule));
        self.unchecked.retain(|left| !is_skipped(left.rule));
        // What a skipped mistake hid is still unseen, and no mistake is left to explain that.
        if self.faults.is_empty() && self.problem.is_none() {
            for left in self
                .unchecked
                .iter_mut()
                .filter(|left| left.gap == Gap::Hidden)
            {
                left.gap = Gap::CouldNotCheck;
            }
        }
    }

    /// Whether the rule is listed as broken, kept or unchecked.
    pub fn mentions(&self, rule: &Rule) -> bool {
        let broken = self.faults.iter().map(|fault| fault.rule);
        let mut listed = broken
            .chain(self.kept.iter().map(|kept| kept.0))
            .chain(self.unchecked.iter().map(|left| left.rule));
        listed.any(|known| known.id == rule.id)
    }
}
