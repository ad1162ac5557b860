//! The arguments that name a game, one of its rules, or some of its seats.

use clap::builder::PossibleValue;

use crate::base::error::Error;
use crate::base::text::{quoted, squeeze, unknown};
use crate::games::{GameId, GameInfo, Names, Rule, Seats, Tags};

impl clap::ValueEnum for GameId {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let info = self.info();
        Some(PossibleValue::new(info.id).help(info.title))
    }
}

/// The game that the user named, or every game if they named none.
pub fn chosen_or_all(game: Option<GameId>) -> Vec<GameId> {
    match game {
        Some(game) => vec![game],
        None => GameId::ALL.to_vec(),
    }
}

/// Reads the value of `--humans`, which is `all`, `none`, or seats with commas between them.
pub fn parse_humans(text: &str, names: &Names) -> Result<Seats, Error> {
    let players = names.0.len();
    let parse_seat = |word| {
        names.seat(word).ok_or_else(|| {
            Error::new(format!(
                "--humans: {} is not a seat; give seats from 1 to {players}, all or none",
                quoted(word)
            ))
        })
    };
    match squeeze(text).as_str() {
        "all" => Ok((0..players).collect()),
        "none" | "" => Ok(Seats::NONE),
        _ => text.split(',').map(parse_seat).collect(),
    }
}

/// Reads the value of `--rule`, which has to be a rule that a game can exercise.
pub fn parse_rule(info: &GameInfo, id: &str) -> Result<&'static Rule, Error> {
    let is_named = |rule: &&Rule| squeeze(rule.id) == squeeze(id);
    let Some(rule) = info.rules.iter().find(is_named) else {
        let known_ids = info.played_rules().map(|rule| rule.id);
        let why = unknown(&format!("{} rule", info.title), id, known_ids);
        return Err(Error::new(format!("--rule: {why}")));
    };
    if rule.tag == Tags::NONE {
        return Err(Error::new(format!(
            "--rule: `{}` is about a program's source, and no game exercises it",
            rule.id
        )));
    }
    Ok(rule)
}
