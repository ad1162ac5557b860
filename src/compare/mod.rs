//! Plays a scenario on someone's program, and compares each turn with the engine's.

mod bridge;
mod learned;
mod own_scenarios;
mod recorded;
pub mod report;
mod script;
mod shrink;
mod subject;

pub use own_scenarios::{OwnScenarios, hangs_on};
pub use subject::{Demands, Subject};

use crate::games::Rule;
use crate::games::turn::Outcome;
use crate::judge::findings::Line;
use crate::scenario::{Loaded, Scenario, Unmet, driver};

/// One game on a program. No text that the program printed is safe to print yet.
pub struct Comparison {
    /// Under the program's readings.
    pub scenario: Scenario,
    /// What the program printed before the first turn.
    pub opening: String,
    /// Up to and with the first wrong turn, each with what the program printed for it.
    pub turns: Vec<(Outcome, String)>,
    pub end: End,
}

pub enum End {
    /// Unless the game kept to the scenario's course, its `expect` says nothing about the program.
    Right {
        kept_course: bool,
    },
    Wrong(Box<Wrong>),
    /// Why the game could not be played on this program.
    Skipped(String),
}

/// The first thing that a program did wrong.
pub struct Wrong {
    /// From 1, and 0 for the start.
    pub turn: usize,
    pub case: String,
    pub expected: String,
    pub actual: String,
    /// The one that `grade` names. Empty for a crash.
    pub rules: Vec<&'static Rule>,
    pub lines: Vec<Line>,
    /// The last screenful that the program printed.
    pub output: String,
}

impl Comparison {
    fn unplayed(scenario: &Scenario, end: End) -> Self {
        Self {
            scenario: scenario.clone(),
            opening: String::new(),
            turns: Vec::new(),
            end,
        }
    }

    /// The parts of `expect` that do not hold, if the program has played the very game that they are about.
    pub fn unmet(&self, loaded: &Loaded) -> Vec<Unmet> {
        match self.end {
            End::Right { kept_course: true } => {
                loaded.unmet(&driver::run(&loaded.scenario, &mut ()))
            }
            _ => Vec::new(),
        }
    }

    pub fn wrong(&self) -> Option<&Wrong> {
        match &self.end {
            End::Wrong(wrong) => Some(wrong),
            _ => None,
        }
    }
}
