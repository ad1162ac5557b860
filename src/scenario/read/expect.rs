//! Reads the keys under `expect`.

use super::fields::FieldReader;
use super::raw::{RawExpect, RawList};
use super::words::{self, is_keyword, meant_as_list, position};
use crate::base::error::Error;
use crate::base::text::unknown;
use crate::base::yaml::OneOrList;
use crate::games::{GameInfo, Names, Seat, Seats, Tags, Winner};
use crate::scenario::model::Expect;

pub fn read(reader: &FieldReader, raw: RawExpect, names: &Names) -> Result<Expect, Error> {
    let info = reader.info;
    let tokens = reader.totals(&["expect", "tokens"], raw.tokens)?;
    if let Some(tokens) = &tokens {
        reader.check_one_total_each(&["expect", "tokens"], tokens, names.0.len())?;
    }
    let rules = reader.list(&["expect", "rules"], raw.rules, |word| rule_tag(info, word))?;
    let refused = single(
        reader,
        "refused",
        raw.refused,
        "one rule, such as victim_sane",
        |word| rule_or_reading_tag(info, word),
    )?;
    let cthulhu = single(reader, "cthulhu", raw.cthulhu, "a number", |word| {
        pool(info, word)
    })?;
    let winner = winner(reader, raw.winner, names)?;
    let next = single(
        reader,
        "next",
        raw.next,
        "a seat or name, or `none`",
        |word| next_seat(names, word),
    )?;
    Ok(Expect {
        tokens,
        cthulhu,
        winner,
        next,
        rules: rules.into_iter().flatten().collect(),
        refused,
    })
}

/// Reads a key that takes exactly one value, which `wanted` describes. A blank is refused, since
/// it would check nothing.
fn single<T>(
    reader: &FieldReader,
    key: &str,
    raw: RawList,
    wanted: &str,
    read: impl FnMut(&str) -> Result<T, String>,
) -> Result<Option<T>, Error> {
    let keys = ["expect", key];
    match reader.list(&keys, raw, read)? {
        None => Ok(None),
        Some(mut values) if values.len() == 1 => Ok(values.pop()),
        Some(_) => Err(reader
            .document
            .error_at(&keys, format!("`{key}` takes {wanted}"))),
    }
}

fn has_cthulhu(info: &GameInfo) -> bool {
    info.house.max_tokens.is_some()
}

fn pool(info: &GameInfo, word: &str) -> Result<u32, String> {
    if !has_cthulhu(info) {
        return Err(format!("{} has no Cthulhu, and no pool", info.title));
    }
    words::number(word, "Cthulhu's pool", u32::MAX)
}

fn next_seat(names: &Names, word: &str) -> Result<Option<Seat>, String> {
    if is_keyword(word, "none", names) {
        return Ok(None);
    }
    words::seat(names, word).map(Some)
}

fn winner(reader: &FieldReader, raw: RawList, names: &Names) -> Result<Option<Winner>, Error> {
    let keys = &["expect", "winner"];
    let can_cthulhu_win = has_cthulhu(reader.info);
    if let OneOrList::One(word) = &raw {
        if is_keyword(word, "none", names) {
            return Ok(Some(Winner::None));
        }
        if can_cthulhu_win && is_keyword(word, "cthulhu", names) {
            return Ok(Some(Winner::Seats(Seats::NONE)));
        }
    }
    // `winner: []` is another way to say that Cthulhu wins. A blank is more likely a slip.
    let may_be_empty = can_cthulhu_win && matches!(raw, OneOrList::List(_));
    match reader.seats(keys, raw, names)? {
        Some(seats) if seats.is_empty() && !may_be_empty => {
            let message = "`winner` is empty; name one, or write `none` if the game goes on";
            Err(reader.document.error_at(keys, message))
        }
        seats => Ok(seats.map(Winner::Seats)),
    }
}

fn rule_tag(info: &GameInfo, word: &str) -> Result<Tags, String> {
    let rules = info.played_rules().map(|rule| (rule.id, rule.tag));
    tag_among(info, word, rules)
}

fn rule_or_reading_tag(info: &GameInfo, word: &str) -> Result<Tags, String> {
    let rules = info.played_rules().map(|rule| (rule.id, rule.tag));
    let readings = info
        .readings
        .iter()
        .map(|reading| (reading.id, reading.tag));
    tag_among(info, word, rules.chain(readings))
}

/// The tag of the id that `word` spells.
fn tag_among(
    info: &GameInfo,
    word: &str,
    known: impl Iterator<Item = (&'static str, Tags)>,
) -> Result<Tags, String> {
    let (ids, tags): (Vec<&str>, Vec<Tags>) = known.unzip();
    let find = |word: &str| position(word, ids.iter().copied());
    if let Some(index) = find(word) {
        return Ok(tags[index]);
    }
    if info.rule(word).is_some() {
        return Err(format!(
            "`{word}` is about a program's source, and no game exercises it"
        ));
    }
    match meant_as_list(word, |part| find(part).is_some()) {
        Some(advice) => Err(advice),
        None => Err(unknown(&format!("{} rule", info.title), word, ids)),
    }
}
