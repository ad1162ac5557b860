//! Turns a file's words into a scenario, or says which of them is wrong.

mod dice;
mod expect;
mod fields;
mod misplaced;
mod raw;
pub mod rules_key;
mod start;
pub mod words;

use std::path::Path;

use super::loaded::LoadedScenario;
use super::model::Scenario;
use crate::base::error::Error;
use crate::base::text::{join, quoted, unknown};
use crate::base::yaml::{Document, LooseKeys};
use crate::games::GameId;
use fields::FieldReader;
use raw::RawScenario;
use start::RawStart;

/// Reads and checks a scenario file.
pub fn load(path: &Path) -> Result<LoadedScenario, Error> {
    from_document(Document::read(path)?)
}

/// As [`load`], for YAML that has been read already.
pub fn from_document(document: Document) -> Result<LoadedScenario, Error> {
    misplaced::check(&document)?;
    let LooseKeys(raw) = document
        .parse::<Option<LooseKeys<RawScenario>>>()?
        .unwrap_or_default();
    let game = read_game(&document, raw.game.as_deref())?;
    let reader = FieldReader {
        document: &document,
        info: game.info(),
    };

    let seed = reader.optional("seed", raw.seed, |word| {
        words::number(word, "the seed", u64::MAX)
    })?;
    let raw_start = RawStart {
        players: raw.players,
        humans: raw.humans,
        tokens: raw.tokens,
        first: raw.first,
        rules: raw.rules,
    };
    let start = start::read(&reader, raw_start)?;
    let dice_entries = raw.dice.into_list();
    let has_dice_key = dice_entries.is_some();
    let dice = dice::read(&reader, dice_entries.unwrap_or_default(), start.setup.house)?;
    let decisions = reader.list(&["decisions"], raw.decisions, |word| Ok(words::tidy(word)))?;
    let stop_after = reader.optional("stop_after", raw.stop_after, |word| {
        words::number(word, "stop_after", u32::MAX)
    })?;
    let unfinished = reader.optional("unfinished", raw.unfinished, |word| {
        words::yes_or_no(word).ok_or_else(|| format!("{} is not true or false", quoted(word)))
    })?;
    let LooseKeys(raw_expect) = raw.expect.unwrap_or_default();
    let expect = expect::read(&reader, raw_expect, &start.names)?;
    if seed.is_none() && !has_dice_key {
        let message = "a scenario needs a `seed`, or `dice`, or both";
        return Err(document.error_at(&["seed"], message));
    }

    let about = raw.about.map(|about| about.trim().to_owned());
    let scenario = Scenario {
        game,
        about: about.filter(|about| !about.is_empty()),
        seed,
        names: start.names,
        setup: start.setup,
        dice: dice.faces,
        decisions: decisions.unwrap_or_default(),
        stop_after,
        unfinished: unfinished.unwrap_or(false),
        expect,
    };
    Ok(LoadedScenario {
        scenario,
        named: start.named_readings,
        document,
        faces_per_entry: dice.faces_per_entry,
    })
}

fn read_game(document: &Document, word: Option<&str>) -> Result<GameId, Error> {
    let ids = GameId::ALL.iter().map(|game| game.info().id);
    let Some(word) = word else {
        let message = format!("a scenario needs the key `game`: {}", join(ids, " or "));
        return Err(document.error_at(&["game"], message));
    };
    GameId::parse(word).ok_or_else(|| document.error_at(&["game"], unknown("game", word, ids)))
}
