//! What can be known of a game without playing it: its words, rules, readings and legal starts.

use std::ops::RangeInclusive;

use super::dice::Die;
use super::house::{HouseRules, MOST_TOKENS, Setting};
use super::reading::{Reading, Readings};
use super::rule::{Rule, SETUP};
use super::seats::Seats;
use super::setup::Setup;
use super::tags::Tags;
use crate::base::text::{is_same_word, join, plural};

#[derive(Debug)]
pub struct GameInfo {
    pub id: &'static str,
    pub title: &'static str,
    /// What the homework calls a token: "token" or "chip".
    pub token: &'static str,
    /// What the homework calls a turn: "turn" or "round".
    pub turn: &'static str,
    /// What the first player of a turn does: "casts" or "leads".
    pub opens: &'static str,
    pub players: RangeInclusive<usize>,
    pub default_players: usize,
    /// The homework's own numbers.
    pub house: HouseRules,
    /// The parts of `house` that a teacher may change.
    pub settings: &'static [Setting],
    pub die: &'static Die,
    /// The first two are `setup` and `die`.
    pub rules: &'static [Rule],
    pub readings: &'static [Reading],
    /// The rules that are at work in almost every turn. When a teacher skips one of these, the turns
    /// that exercise it are still played, since no others would be left.
    pub in_every_turn: Tags,
    /// Why play cannot start from these totals, if it cannot.
    pub unplayable: fn(tokens: &[u32]) -> Option<String>,
    /// The text of a rule under a teacher's settings. `None` if its usual text is still true.
    pub(super) restate_rule: fn(rule: Tags, house: HouseRules, players: usize) -> Option<String>,
}

/// Starting a game.
impl GameInfo {
    /// The homework's start, with seat 1 human.
    pub fn setup(&self, players: usize) -> Setup {
        Setup {
            tokens: vec![self.house.starting_tokens; players],
            humans: Seats::only(0),
            first: 0,
            readings: Readings::default(),
            house: self.house,
        }
    }

    pub fn check_players(&self, players: usize) -> Result<(), String> {
        if self.players.contains(&players) {
            return Ok(());
        }
        Err(format!(
            "{} takes {} to {} players, not {players}",
            self.title,
            self.players.start(),
            self.players.end()
        ))
    }

    /// Says in the game's words why no game can start from this set-up.
    pub fn check_start(&self, setup: &Setup) -> Result<(), String> {
        self.check_players(setup.tokens.len())?;
        let token = self.token;
        let total: u64 = setup.tokens.iter().map(|&held| u64::from(held)).sum();
        if let Some(most) = setup.house.max_tokens
            && total > u64::from(most)
        {
            return Err(format!(
                "the players hold {total}, which is more than {most} {token}s"
            ));
        }
        if let Some(held) = setup.tokens.iter().find(|&&held| held > MOST_TOKENS) {
            return Err(format!(
                "{held} is over the limit of {MOST_TOKENS} {token}s"
            ));
        }
        match (self.unplayable)(&setup.tokens) {
            Some(reason) => Err(reason),
            None => Ok(()),
        }
    }

    /// What the start of a game exercises.
    pub fn start_tags(&self, setup: &Setup) -> Tags {
        SETUP.when(setup.is_as_dealt())
    }

    /// "1 chip", "2 chips".
    pub fn count(&self, tokens: u32) -> String {
        plural(tokens as usize, self.token)
    }
}

/// Looking up rules, readings and settings.
impl GameInfo {
    pub fn rule(&self, id: &str) -> Option<&'static Rule> {
        self.rules.iter().find(|rule| rule.id == id)
    }

    /// The first rule in `tags`.
    pub fn rule_of(&self, tags: Tags) -> &'static Rule {
        &self.rules[tags.place()]
    }

    /// The rules that a game can exercise, which leaves out those about source code.
    pub fn played_rules(&self) -> impl Iterator<Item = &'static Rule> + use<> {
        self.rules.iter().filter(|rule| !rule.tag.is_empty())
    }

    pub fn rules_in(&self, tags: Tags) -> impl Iterator<Item = &'static Rule> + use<> {
        self.rules
            .iter()
            .filter(move |rule| tags.intersects(rule.tag))
    }

    /// The ids that go under `rules:` in a scenario: the readings, and then the settings.
    pub fn choice_ids(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        self.reading_ids().chain(self.setting_ids())
    }

    fn reading_ids(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        self.readings.iter().map(|reading| reading.id)
    }

    fn setting_ids(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        self.settings.iter().map(|setting| setting.id())
    }

    /// The place of a reading and the place of one of its values, as [`Readings::with`] takes them.
    /// An error lists what is allowed.
    pub fn reading_value(&self, id: &str, value: &str) -> Result<(usize, u8), String> {
        let Some(place) = self.reading_ids().position(|known| is_same_word(known, id)) else {
            return Err(format!(
                "{} has no reading {id:?}; it has {}, and the settings {}",
                self.title,
                join(self.reading_ids(), ", "),
                join(self.setting_ids(), ", ")
            ));
        };
        let reading = &self.readings[place];
        match reading
            .value_ids()
            .position(|known| is_same_word(known, value))
        {
            Some(value) => Ok((place, value as u8)),
            None => Err(format!(
                "{} cannot be {value:?}; it is one of {}",
                reading.id,
                join(reading.value_ids(), ", ")
            )),
        }
    }
}

impl Rule {
    /// The rule's text with the teacher's numbers.
    pub fn text_for(&self, info: &GameInfo, house: HouseRules, players: usize) -> String {
        (info.restate_rule)(self.tag, house, players).unwrap_or_else(|| self.text.to_owned())
    }

    /// The rule's text for one game. If no setting is changed, this is the homework's own text,
    /// however many are playing.
    pub fn text_in(&self, info: &GameInfo, setup: &Setup) -> String {
        if setup.house == info.house {
            return self.text.to_owned();
        }
        self.text_for(info, setup.house, setup.tokens.len())
    }
}

impl Readings {
    /// Each reading's id with the id of its value.
    pub fn named(self, info: &GameInfo) -> impl Iterator<Item = (&'static str, &'static str)> {
        let values = info.readings.iter().zip(self.0);
        values.map(|(reading, value)| (reading.id, reading.value_id(value)))
    }
}
