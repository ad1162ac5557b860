//! Which scenarios exercise each rule and each value of each reading.

use super::driver::ScenarioRun;
use super::model::Scenario;
use crate::games::{GameId, Tags};

/// A rule, or one value of a reading, with the numbers of the scenarios that exercise it.
#[derive(Debug)]
pub struct CoverageItem {
    pub game: GameId,
    pub id: &'static str,
    /// The id of the value, if this is a reading.
    pub value: Option<&'static str>,
    tag: Tags,
    /// The scenarios that name the rule in `expect`.
    on_purpose: Vec<usize>,
    in_passing: Vec<usize>,
}

impl CoverageItem {
    /// The game's rules, and then each value of each of its readings.
    pub fn all(game: GameId) -> impl Iterator<Item = Self> {
        let item = |id, value, tag| Self {
            game,
            id,
            value,
            tag,
            on_purpose: Vec::new(),
            in_passing: Vec::new(),
        };
        let mut items = Vec::new();
        for rule in game.info().played_rules() {
            items.push(item(rule.id, None, rule.tag));
        }
        for reading in game.info().readings {
            for &(value, _) in reading.values {
                items.push(item(reading.id, Some(value), reading.tag));
            }
        }
        items.into_iter()
    }

    /// Notes the scenario with this number, if its run exercises the item.
    pub fn count(&mut self, number: usize, scenario: &Scenario, run: &ScenarioRun) {
        if !self.is_exercised(scenario, run) {
            return;
        }
        if scenario.expect.rules.contains(self.tag) {
            self.on_purpose.push(number);
        } else {
            self.in_passing.push(number);
        }
    }

    /// Choosing a reading's value is not enough: the run must meet the question that it settles.
    fn is_exercised(&self, scenario: &Scenario, run: &ScenarioRun) -> bool {
        if scenario.game != self.game || !run.tags.contains(self.tag) {
            return false;
        }
        let Some(value) = self.value else {
            return true;
        };
        let mut choices = scenario.setup.readings.named(self.game.info());
        choices.any(|choice| choice == (self.id, value))
    }

    /// The numbers of the scenarios that exercise the item. Those that are about it come first.
    pub fn scenarios(&self) -> impl Iterator<Item = usize> {
        self.on_purpose.iter().chain(&self.in_passing).copied()
    }

    pub fn is_covered(&self) -> bool {
        self.scenarios().next().is_some()
    }

    /// `elder_sign`, or `ai_tie=after_caster`.
    pub fn name(&self) -> String {
        match self.value {
            Some(value) => format!("{}={value}", self.id),
            None => self.id.to_owned(),
        }
    }
}
