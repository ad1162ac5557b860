//! What came of playing one game on a program.

use crate::drive::evidence::Evidence;
use crate::drive::playthrough::{Playthrough, PrintedTurn};
use crate::games::turn::{Case, Outcome};
use crate::games::{Game, Rule};
use crate::judge::findings::Line;
use crate::scenario::{LoadedScenario, Scenario, UnmetExpectation, driver};

/// One game on a program. No text that the program printed is safe to print yet.
pub struct Comparison {
    /// The scenario, under the program's readings.
    pub scenario: Scenario,
    /// What the program printed before the first turn.
    pub opening: String,
    /// The turns that the program finished. If one went wrong, it is the last.
    pub turns: Vec<ProgramTurn>,
    pub end: ComparisonEnd,
}

/// How a turn ended on the program, and what the program printed for it.
pub struct ProgramTurn {
    pub outcome: Outcome,
    pub printed: String,
}

pub enum ComparisonEnd {
    /// Every turn kept the rules.
    Right {
        /// Whether the game was the very one that the scenario describes. The program's readings
        /// and choices may lead elsewhere, and then the scenario's `expect` says nothing about it.
        kept_course: bool,
    },
    Wrong(Box<Wrong>),
    /// Why the game could not be played on this program, as a clause to follow a colon.
    Skipped(String),
}

impl ComparisonEnd {
    pub(super) fn skipped(reason: impl Into<String>) -> Self {
        Self::Skipped(reason.into())
    }
}

/// The first thing that a program did wrong.
pub struct Wrong {
    /// From 1, and 0 for the start.
    pub turn: usize,
    pub evidence: Evidence,
    /// The one rule that `grade` names, or none for a crash.
    pub rules: Vec<&'static Rule>,
    /// Where to look in the source, the likeliest first.
    pub lines: Vec<Line>,
}

impl Wrong {
    pub(super) fn rule(&self) -> Option<&'static Rule> {
        self.rules.first().copied()
    }
}

/// A comparison, with the case of each turn that the program finished.
pub(super) struct ComparedGame<G: Game> {
    pub comparison: Comparison,
    pub cases: Vec<Case<G>>,
}

impl<G: Game> ComparedGame<G> {
    pub fn new(scenario: Scenario, game: Playthrough<G>, end: ComparisonEnd) -> Self {
        let mut cases = Vec::new();
        let mut turns = Vec::new();
        for PrintedTurn {
            case,
            outcome,
            printed,
        } in game.turns
        {
            cases.push(case);
            turns.push(ProgramTurn { outcome, printed });
        }
        let comparison = Comparison {
            scenario,
            opening: game.opening,
            turns,
            end,
        };
        Self { comparison, cases }
    }
}

impl Comparison {
    pub(super) fn unplayed(scenario: &Scenario, end: ComparisonEnd) -> Self {
        Self {
            scenario: scenario.clone(),
            opening: String::new(),
            turns: Vec::new(),
            end,
        }
    }

    /// The parts of `expect` that do not hold, if the program played the very game that they are about.
    pub fn unmet(&self, loaded: &LoadedScenario) -> Vec<UnmetExpectation> {
        match self.end {
            ComparisonEnd::Right { kept_course: true } => {
                loaded.unmet(&driver::run(&loaded.scenario, &mut ()))
            }
            _ => Vec::new(),
        }
    }

    pub fn wrong(&self) -> Option<&Wrong> {
        match &self.end {
            ComparisonEnd::Wrong(wrong) => Some(wrong),
            _ => None,
        }
    }
}
