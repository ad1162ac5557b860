//! What judging one submission found. Scores and reports are made from this alone.

mod pinned_leader;
mod stored;

use serde::{Deserialize, Serialize};

pub use pinned_leader::PINNED_LEADER;

use crate::drive::evidence::Evidence;
pub use crate::drive::observation::LearnedFact;
pub use crate::drive::problem::{Problem, ProblemKind};
use crate::games::zanzibar::HandKind;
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
    /// Another mistake affects every turn that would test the rule.
    Hidden,
    /// The program stops before it comes to the rule.
    NotReached,
}

/// A rule that was seen neither kept nor broken.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Unchecked {
    pub rule: &'static Rule,
    pub gap: Gap,
    /// A clause that students read, in parentheses after the rule's id.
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
    /// The place of a kind of hand among the payouts, and what the program pays for that kind.
    Payout(usize, u32),
}

impl OwnNumber {
    /// The rule that a program breaks by using this number.
    pub fn rule(&self, info: &GameInfo) -> &'static Rule {
        info.rule_of(match self {
            Self::Players(_) | Self::StartingTokens(_) => SETUP,
            Self::Sides(_) => DIE,
            Self::Payout(place, _) => HandKind::ALL[*place].pay_rule(),
        })
    }
}

/// How the grader talked to the program.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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
    /// At most one fault for each rule. The faults that turns showed come first, in the order in which
    /// they were blamed. Those of the whole exam, of `setup` and `die`, of the prompts and of the
    /// source follow.
    pub faults: Vec<Fault>,
    /// Rules that the program was seen to keep, each with the number of cases that showed it.
    pub kept: Vec<(&'static Rule, usize)>,
    /// A rule that is in none of `faults`, `kept` and `unchecked` never came up.
    pub unchecked: Vec<Unchecked>,
    /// The result of each of the rubric's scenarios, if the program got as far as playing them.
    pub scenarios: Vec<ScenarioResult>,
    /// The id of each reading that the turns settle, with the id of its value or "its own way".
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
    pub learned: Vec<LearnedFact>,
    /// Requests answered, or turns followed.
    pub cases: usize,
    /// What the source imports from outside the submission. A protocol program's list leaves out
    /// what the starter kit imports. Unknown for a program that was given as a command.
    pub imports: Option<Vec<String>>,
    /// Whether the program imports installed packages, which may change between two runs.
    pub uses_packages: bool,
    /// The files that make up the program, the entry point first.
    pub ran: Vec<String>,
    /// A profile to start from, for a console program that could not be driven or read.
    pub profile_draft: Option<String>,
    /// Whether some prompt took none of replay's answers. A person could supply one by playing.
    pub lacks_answers: bool,
    /// One whole game as a console program printed it. Not yet safe to print.
    pub game: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ScenarioState {
    Passed,
    Failed,
    /// The program could not be given the scenario.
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
    pub evidence: Evidence,
    /// How many tests of this rule went wrong, and how many there were.
    pub failed: usize,
    pub tried: usize,
    /// What should have happened, with `about` and `expect`. None for a rule about source code.
    pub scenario: Option<Scenario>,
    /// How many lines at the end of the evidence's output the wrong turn printed.
    pub deciding_lines: usize,
    /// Where to look, the likeliest first.
    pub lines: Vec<Line>,
}

impl Fault {
    /// A fault seen once, with its descriptions still to be filled in.
    pub fn of(rule: &'static Rule) -> Self {
        Self {
            rule,
            evidence: Evidence::default(),
            failed: 1,
            tried: 1,
            scenario: None,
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
    /// Lists a rule as broken. If the rule already has a fault, that first fault stays.
    pub fn record_broken(&mut self, fault: Fault) {
        if self.is_broken(fault.rule) {
            return;
        }
        self.unchecked.retain(|known| known.rule != fault.rule);
        self.kept.retain(|(known, _)| known.id != fault.rule.id);
        self.faults.push(fault);
    }

    /// Lists a rule as kept on the strength of one check, unless the rule was found broken.
    pub fn record_kept(&mut self, rule: &'static Rule) {
        if self.is_broken(rule) {
            return;
        }
        self.unchecked.retain(|known| known.rule != rule);
        if !self.mentions(rule) {
            self.kept.push((rule, 1));
        }
    }

    /// Lists a rule as unchecked, unless the rule was found broken or already has a reason.
    pub fn leave_unchecked(&mut self, rule: &'static Rule, gap: Gap, reason: impl Into<String>) {
        self.kept.retain(|(known, _)| known.id != rule.id);
        if !self.mentions(rule) {
            let reason = reason.into();
            self.unchecked.push(Unchecked { rule, gap, reason });
        }
    }

    /// Lists a rule as unchecked because of another mistake.
    pub fn leave_hidden(&mut self, rule: &'static Rule) {
        let reason = "another mistake in the program gets in the way of testing this";
        self.leave_unchecked(rule, Gap::Hidden, reason);
    }

    /// Takes the skipped rules out of every list.
    pub fn forget(&mut self, is_skipped: impl Fn(&Rule) -> bool) {
        self.faults.retain(|fault| !is_skipped(fault.rule));
        self.kept.retain(|(rule, _)| !is_skipped(rule));
        self.unchecked
            .retain(|unchecked| !is_skipped(unchecked.rule));
        // A hidden rule earns its points because the mistake that hides it is charged. If that
        // mistake was in a skipped rule, nothing is charged, so the teacher has to decide.
        if self.has_nothing_wrong() {
            for unchecked in &mut self.unchecked {
                if unchecked.gap == Gap::Hidden {
                    unchecked.gap = Gap::CouldNotCheck;
                }
            }
        }
    }

    pub fn has_nothing_wrong(&self) -> bool {
        self.faults.is_empty() && self.problem.is_none()
    }

    fn is_broken(&self, rule: &Rule) -> bool {
        self.faults.iter().any(|fault| fault.rule.id == rule.id)
    }

    /// Whether the rule is listed as broken, kept or unchecked.
    pub fn mentions(&self, rule: &Rule) -> bool {
        self.is_broken(rule)
            || self.kept.iter().any(|(known, _)| known.id == rule.id)
            || self.unchecked.iter().any(|known| known.rule.id == rule.id)
    }
}
