//! What can be known of a game without playing it: its rules, readings and starting positions.

use std::ops::RangeInclusive;

use super::house::{House, Setting};
use super::{Seat, Seats, Tags};
use crate::games::dice::Die;

/// The most that a player, or the box, may hold at the start. It keeps every sum within a `u32`.
pub const MOST_TOKENS: u32 = 1_000_000;

/// The two rules that every game has, and that no single turn shows.
pub const SETUP: Tags = Tags::rule(0);
pub const DIE: Tags = Tags::rule(1);

#[derive(Debug)]
pub struct GameInfo {
    pub id: &'static str,
    pub title: &'static str,
    /// "token" or "chip".
    pub token: &'static str,
    /// What the homework calls a turn: "turn" or "round".
    pub turn: &'static str,
    /// What the first player of a turn does: "casts" or "leads".
    pub opens: &'static str,
    pub players: RangeInclusive<usize>,
    pub default_players: usize,
    /// The homework's numbers.
    pub house: House,
    /// Those of them that a teacher may change.
    pub settings: &'static [Setting],
    pub die: &'static Die,
    /// The first two are [`SETUP`] and [`DIE`].
    pub rules: &'static [Rule],
    pub readings: &'static [Reading],
    /// The rules that are at work in almost every turn, so that no turn can be left out for their sake.
    pub in_every_turn: Tags,
    /// Why play cannot start from these totals, if it cannot.
    pub unplayable: fn(&[u32]) -> Option<String>,
    /// The text of a rule that has numbers in it, for this house and this many players.
    pub restate: fn(Tags, House, usize) -> Option<String>,
}

/// Something that an assignment demands.
#[derive(Debug, PartialEq, Eq)]
pub struct Rule {
    pub id: &'static str,
    /// Empty for a rule about a program's source, which no game exercises.
    pub tag: Tags,
    pub text: &'static str,
    /// When an event lists it.
    pub exercised: &'static str,
}

impl Rule {
    /// The text with the teacher's numbers.
    pub fn text_for(&self, info: &GameInfo, house: House, players: usize) -> String {
        (info.restate)(self.tag, house, players).unwrap_or_else(|| self.text.to_owned())
    }

    /// The text for a game in hand. Other players alone do not make it another homework.
    pub fn text_in(&self, info: &GameInfo, setup: &Setup) -> String {
        if setup.house == info.house {
            return self.text.to_owned();
        }
        self.text_for(info, setup.house, setup.tokens.len())
    }
}

/// A choice that an assignment leaves open.
#[derive(Debug, PartialEq, Eq)]
pub struct Reading {
    pub id: &'static str,
    pub tag: Tags,
    pub question: &'static str,
    /// Each value with its meaning. The first is the default.
    pub values: &'static [(&'static str, &'static str)],
}

/// The value of each reading, both by their places in [`GameInfo::readings`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Readings(pub [u8; 8]);

impl Readings {
    pub fn with(mut self, place: usize, value: u8) -> Self {
        self.0[place] = value;
        self
    }

    /// Each reading's id with the id of its value.
    pub fn named(self, info: &GameInfo) -> impl Iterator<Item = (&'static str, &'static str)> {
        let values = info.readings.iter().zip(self.0);
        values.map(|(reading, value)| (reading.id, reading.values[usize::from(value)].0))
    }
}

/// Everything that an engine needs to start.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    /// One total a seat.
    pub tokens: Vec<u32>,
    pub humans: Seats,
    pub first: Seat,
    pub readings: Readings,
    pub house: House,
}

impl Setup {
    /// Whether everyone holds what the house deals.
    pub fn is_as_dealt(&self) -> bool {
        (self.tokens.iter()).all(|&held| held == self.house.starting_tokens)
    }

    /// Gives everyone what the house deals.
    pub fn deal(&mut self) {
        self.tokens.fill(self.house.starting_tokens);
    }

    /// What Cthulhu holds when the players hold `tokens`, in a game that has a pool.
    pub fn pool(&self, tokens: &[u32]) -> Option<u32> {
        Some(self.house.max_tokens?.saturating_sub(tokens.iter().sum()))
    }
}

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
        let (least, most) = (self.players.start(), self.players.end());
        Err(format!(
            "{} takes {least} to {most} players, not {players}",
            self.title
        ))
    }

    /// Says in the game's words why no game can start from this set-up.
    pub fn check_start(&self, setup: &Setup) -> Result<(), String> {
        self.check_players(setup.tokens.len())?;
        let token = self.token;
        let total: u64 = setup.tokens.iter().map(|&held| u64::from(held)).sum();
        if let Some(most) = setup
            .house
            .max_tokens
            .filter(|&most| total > u64::from(most))
        {
            return Err(format!(
                "the players hold {total}, which is more than {most} {token}s"
            ));
        }
        if let Some(large) = setup.tokens.iter().find(|&&n| n > MOST_TOKENS) {
            return Err(format!(
                "{large} is over the limit of {MOST_TOKENS} {token}s"
            ));
        }
        (self.unplayable)(&setup.tokens).map_or(Ok(()), Err)
    }

    /// What the start of a game exercises.
    pub fn start_tags(&self, setup: &Setup) -> Tags {
        SETUP.when(setup.is_as_dealt())
    }

    pub fn rule(&self, id: &str) -> Option<&'static Rule> {
        self.rules.iter().find(|rule| rule.id == id)
    }

    /// The first rule in `tags`.
    pub fn rule_of(&self, tags: Tags) -> &'static Rule {
        &self.rules[tags.place()]
    }

    /// The rules that a game can exercise, which leaves out those about source code.
    pub fn played_rules(&self) -> impl Iterator<Item = &'static Rule> + use<> {
        self.rules.iter().filter(|rule| rule.tag != Tags::NONE)
    }

    pub fn rules_in(&self, tags: Tags) -> impl Iterator<Item = &'static Rule> + use<> {
        self.rules
            .iter()
            .filter(move |rule| tags.intersects(rule.tag))
    }

    /// The ids that go under `rules:` in a scenario: the readings, and then the settings.
    pub fn choice_ids(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        let readings = self.readings.iter().map(|reading| reading.id);
        readings.chain(self.settings.iter().map(|setting| setting.id()))
    }

    /// The places of a reading and one of its values, or a message that lists what is allowed.
    pub fn reading_value(&self, id: &str, value: &str) -> Result<(usize, u8), String> {
        let same =
            |a: &str, b: &str| crate::base::text::squeeze(a) == crate::base::text::squeeze(b);
        let Some(index) = self
            .readings
            .iter()
            .position(|reading| same(reading.id, id))
        else {
            let ids: Vec<_> = self.readings.iter().map(|reading| reading.id).collect();
            let settings: Vec<_> = self.settings.iter().map(|setting| setting.id()).collect();
            return Err(format!(
                "{} has no reading {id:?}; it has {}, and the settings {}",
                self.title,
                ids.join(", "),
                settings.join(", ")
            ));
        };
        let reading = &self.readings[index];
        let values: Vec<_> = reading.values.iter().map(|value| value.0).collect();
        match values.iter().position(|known| same(known, value)) {
            Some(place) => Ok((index, place as u8)),
            None => Err(format!(
                "{} cannot be {value:?}; it is one of {}",
                reading.id,
                values.join(", ")
            )),
        }
    }

    /// "1 chip", "2 chips".
    pub fn count(&self, tokens: u32) -> String {
        format!(
            "{tokens} {}{}",
            self.token,
            if tokens == 1 { "" } else { "s" }
        )
    }
}

/// Declares a game's rules: one `Tags` constant each, and the list `RULES`.
macro_rules! rules {
    ($($name:ident $id:literal $text:literal $exercised:literal,)+
     $(@source $source:ident $source_id:literal $source_text:literal;)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum RulePlace { $($name),+ }
        $(pub const $name: Tags = Tags::rule(RulePlace::$name as usize);)+
        $(pub const $source: Rule = Rule { id: $source_id, tag: Tags::NONE, text: $source_text, exercised: "Never: the grader checks it in Python source." };)*
        pub const RULES: &[Rule] = &[
            $(Rule { id: $id, tag: $name, text: $text, exercised: $exercised },)+
            $($source,)*
        ];
    };
}

/// Declares a game's readings: one enum each, and the list `READINGS`.
macro_rules! readings {
    ($($name:ident $id:literal $question:literal {
        $($variant:ident $value:literal $meaning:literal,)+
    })+) => {
        enum ReadingPlace { $($name),+ }
        $(
            #[derive(Debug, Clone, Copy, PartialEq, Eq)]
            pub enum $name { $($variant),+ }

            impl $name {
                pub const PLACE: usize = ReadingPlace::$name as usize;
                pub const TAG: Tags = Tags::reading(Self::PLACE);

                #[inline]
                pub fn of(readings: Readings) -> Self {
                    [$(Self::$variant),+][usize::from(readings.0[Self::PLACE])]
                }
            }
        )+
        pub const READINGS: &[Reading] = &[$(Reading {
            id: $id, tag: $name::TAG, question: $question, values: &[$(($value, $meaning)),+],
        }),+];
    };
}

pub(super) use {readings, rules};
