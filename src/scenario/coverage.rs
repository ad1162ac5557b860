//! Which scenarios exercise each rule and each value of each reading.

use super::Scenario;
use crate::games::{GameId, Tags};
use crate::scenario::driver::Run;

/// A rule, or one value of a reading.
#[derive(Debug)]
pub struct Item {
    pub game: GameId,
    pub id: &'static str,
    /// Set for a reading.
    pub value: Option<&'static str>,
    tag: Tags,
    /// The places of the reading and of its value.
    places: Option<(usize, u8)>,
    /// The scenarios that name it in `expect`.
    aimed: Vec<usize>,
    in_passing: Vec<usize>,
}

impl Item {
    pub fn all(game: GameId) -> impl Iterator<Item = Self> {
        let item = move |id, value, tag, places| Self {
            game,
            id,
            value,
            tag,
            places,
            aimed: Vec::new(),
            in_passing: Vec::new(),
        };
        let info = game.info();
        let rules = (info.played_rules()).map(move |rule| item(rule.id, None, rule.tag, None));
        let readings = info
            .readings
            .iter()
            .enumerate()
            .flat_map(move |(place, reading)| {
                (0..).zip(reading.values).map(move |(index, value)| {
                    item(reading.id, Some(value.0), reading.tag, Some((place, index)))
                })
            });
        rules.chain(readings)
    }

    /// Choosing a reading is not enough: the run must meet the question that it settles.
    pub fn count(&mut self, number: usize, scenario: &Scenario, run: &Run) {
        let chosen = |(place, value)| scenario.setup.readings.0.get(place) == Some(&value);
        if scenario.game != self.game
            || !run.tags.contains(self.tag)
            || !self.places.is_none_or(chosen)
        {
            return;
        }
        if scenario.expect.rules.contains(self.tag) {
            self.aimed.push(number);
        } else {
            self.in_passing.push(number);
        }
    }

    /// The numbers of the scenarios that exercise it, first those that are about it.
    pub fn scenarios(&self) -> impl Iterator<Item = usize> {
        self.aimed.iter().chain(&self.in_passing).copied()
    }

    pub fn is_covered(&self) -> bool {
        self.scenarios().next().is_some()
    }

    /// `elder_sign`, or `ai_tie=after_caster`.
    pub fn name(&self) -> String {
        (self.value).map_or(self.id.to_owned(), |value| format!("{}={value}", self.id))
    }
}
