//! A scenario together with its file, so that what goes wrong in a run can point at a line.

use super::driver::{self, Halt, ScenarioRun};
use super::model::Scenario;
use crate::base::error::Error;
use crate::base::yaml::Document;
use crate::games::Tags;

#[derive(Debug)]
pub struct LoadedScenario {
    pub scenario: Scenario,
    /// The readings that the file gives, even if only as their defaults.
    pub named: Tags,
    pub(super) document: Document,
    /// How many faces each entry under `dice` holds: 3 and 1 for `[[4, 5, 6], 2]`.
    pub(super) faces_per_entry: Vec<usize>,
}

/// A part of `expect` that did not hold.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct UnmetExpectation {
    pub line: usize,
    pub message: String,
}

impl LoadedScenario {
    /// Fails if the engine cannot play the scenario.
    pub fn check_playable(self) -> Result<Self, Error> {
        self.check_halt(&driver::run(&self.scenario, &mut ()))?;
        Ok(self)
    }

    /// The error for a run that halted, at the line at fault. A refusal that the scenario expects
    /// is no error.
    pub fn check_halt(&self, run: &ScenarioRun) -> Result<(), Error> {
        let Some(halt) = &run.halt else {
            return Ok(());
        };
        let Some(message) = self.scenario.halt_message(run) else {
            return Ok(());
        };
        let last_die = self.scenario.dice.len().saturating_sub(1);
        let last_decision = self.scenario.decisions.len().saturating_sub(1);
        Err(match *halt {
            Halt::OutOfDice => self.error_at_die(last_die, message),
            Halt::DiceLeftOver { index } => self.error_at_die(index, message),
            Halt::OutOfDecisions { .. } => self.error_at_decision(last_decision, message),
            Halt::Refused { index, .. } | Halt::DecisionsLeftOver { index } => {
                self.error_at_decision(index, message)
            }
            Halt::TooLong if self.scenario.stop_after.is_some() => {
                self.document.error_at(&["stop_after"], message)
            }
            Halt::TooLong => self.document.error_at(&["game"], message),
        })
    }

    /// `index` counts faces, whichever way the file groups them.
    fn error_at_die(&self, mut index: usize, message: String) -> Error {
        for (entry, &faces) in self.faces_per_entry.iter().enumerate() {
            if index < faces {
                let keys = ["dice", &entry.to_string(), &index.to_string()];
                return self.document.error_at(&keys, message);
            }
            index -= faces;
        }
        self.document.error_at(&["dice"], message)
    }

    fn error_at_decision(&self, index: usize, message: String) -> Error {
        self.document
            .error_at(&["decisions", &index.to_string()], message)
    }

    /// Each part of `expect` that the run did not meet.
    pub fn unmet(&self, run: &ScenarioRun) -> Vec<UnmetExpectation> {
        let with_line = |(key, message)| UnmetExpectation {
            line: self.document.line_of(&["expect", key]),
            message: format!("expect.{key}: {message}"),
        };
        self.scenario
            .unmet(run)
            .into_iter()
            .map(with_line)
            .collect()
    }
}
