//! Reads the keys that say how a game starts: who plays, what they hold, and under which rules.

use super::fields::FieldReader;
use super::raw::RawList;
use super::rules_key;
use super::words::{self, is_keyword};
use crate::base::error::Error;
use crate::base::text::{join, quoted, whole_number};
use crate::base::yaml::{Entries, OneOrList};
use crate::games::{Names, Seats, Setup, Tags};

pub struct RawStart {
    pub players: RawList,
    pub humans: RawList,
    pub tokens: RawList,
    pub first: Option<String>,
    pub rules: Option<Entries<RawList>>,
}

pub struct ScenarioStart {
    pub names: Names,
    pub setup: Setup,
    /// The readings that the file gives, even if only as their defaults.
    pub named_readings: Tags,
}

pub fn read(reader: &FieldReader, raw: RawStart) -> Result<ScenarioStart, Error> {
    // An empty list of totals counts as none.
    let tokens = reader.totals(&["tokens"], raw.tokens)?;
    let tokens = tokens.filter(|tokens| !tokens.is_empty());
    let names = read_names(reader, raw.players, tokens.as_deref())?;
    let mut setup = reader.info.setup(names.0.len());
    if let Some(humans) = read_humans(reader, raw.humans, &names)? {
        setup.humans = humans;
    }
    if let Some(first) = reader.optional("first", raw.first, |word| words::seat(&names, word))? {
        setup.first = first;
    }
    let named_readings = match raw.rules {
        Some(entries) => rules_key::read(reader.document, reader.info, entries, &mut setup)?,
        None => Tags::NONE,
    };
    match tokens {
        Some(tokens) => give_tokens(reader, tokens, &mut setup)?,
        None => deal(reader, &mut setup)?,
    }
    Ok(ScenarioStart {
        names,
        setup,
        named_readings,
    })
}

fn read_names(
    reader: &FieldReader,
    players: RawList,
    tokens: Option<&[u32]>,
) -> Result<Names, Error> {
    let count = count_players(reader, &players, tokens)?;
    if !matches!(players, OneOrList::List(_)) {
        return Ok(Names::numbered(count));
    }
    let mut names = Vec::new();
    reader.list(&["players"], players, |word| {
        names.push(words::name(word, &names, count)?);
        Ok(())
    })?;
    Ok(Names(names))
}

/// Without `players`, there are as many as `tokens` lists.
fn count_players(
    reader: &FieldReader,
    players: &RawList,
    tokens: Option<&[u32]>,
) -> Result<usize, Error> {
    let checked = |count: usize, key: &str| match reader.info.check_players(count) {
        Ok(()) => Ok(count),
        Err(reason) => Err(reader.document.error_at(&[key], reason)),
    };
    match (players, tokens) {
        (OneOrList::List(names), _) => checked(names.len(), "players"),
        (OneOrList::One(word), _) => {
            let Some(count) = whole_number(word).and_then(|count| count.try_into().ok()) else {
                let word = quoted(word);
                let message = format!("{word} is not a number of players or a list of names");
                return Err(reader.document.error_at(&["players"], message));
            };
            checked(count, "players")
        }
        (_, Some(tokens)) => checked(tokens.len(), "tokens"),
        (_, None) => checked(reader.info.default_players, "players"),
    }
}

fn read_humans(
    reader: &FieldReader,
    humans: RawList,
    names: &Names,
) -> Result<Option<Seats>, Error> {
    match &humans {
        OneOrList::One(word) if is_keyword(word, "none", names) => Ok(Some(Seats::NONE)),
        OneOrList::One(word) if is_keyword(word, "all", names) => {
            Ok(Some((0..names.0.len()).collect()))
        }
        _ => reader.seats(&["humans"], humans, names),
    }
}

fn give_tokens(reader: &FieldReader, tokens: Vec<u32>, setup: &mut Setup) -> Result<(), Error> {
    reader.check_one_total_each(&["tokens"], &tokens, setup.tokens.len())?;
    setup.tokens = tokens;
    let checked = reader.info.check_start(setup);
    checked.map_err(|reason| impossible_start(reader, &["tokens"], setup, &reason))
}

fn deal(reader: &FieldReader, setup: &mut Setup) -> Result<(), Error> {
    setup.deal();
    // A deal fails when it needs more tokens than there are, so one of these two was changed.
    let setting_at_fault = if setup.house.max_tokens == reader.info.house.max_tokens {
        "starting_tokens"
    } else {
        "max_tokens"
    };
    let checked = setup.house.check(reader.info, setup.tokens.len());
    checked.map_err(|reason| impossible_start(reader, &["rules", setting_at_fault], setup, &reason))
}

fn impossible_start(reader: &FieldReader, keys: &[&str], setup: &Setup, reason: &str) -> Error {
    let turn = reader.info.turn;
    let totals = join(&setup.tokens, ", ");
    let message = format!("impossible start: {turn} 1 cannot begin at [{totals}]: {reason}");
    reader.document.error_at(keys, message)
}
