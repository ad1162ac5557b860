//! Reads the single values of a scenario. An error is the reason, without a place.

use crate::base::text::{one_line, quoted, squeeze, unknown, whole_number};
use crate::games::{Names, Seat};

pub const LONGEST_NAME: usize = 100;

pub fn yes_or_no(text: &str) -> Option<bool> {
    match text.trim().to_lowercase().as_str() {
        "true" | "yes" | "on" => Some(true),
        "false" | "no" | "off" => Some(false),
        _ => None,
    }
}

pub fn position<'a>(word: &str, known: impl Iterator<Item = &'a str> + Clone) -> Option<usize> {
    known.clone().position(|id| id == word).or_else(|| {
        let word = squeeze(word);
        known.map(squeeze).position(|id| id == word)
    })
}

pub fn number<T: TryFrom<u64> + Into<u64>>(word: &str, what: &str, most: T) -> Result<T, String> {
    let number = whole_number(word).and_then(|number| number.try_into().ok());
    number.ok_or_else(|| {
        let digits = word.trim().replace('_', "");
        let wanted = format!("{what} must be a whole number from 0 to {}", most.into());
        if digits.starts_with("0x") || digits.parse::<f64>().is_ok() {
            format!("{} is out of range: {wanted}", quoted(word))
        } else {
            format!(
                "{} is not a number: {wanted}, in digits alone",
                quoted(word)
            )
        }
    })
}

/// What is missing, if one value is really several items of a list.
pub fn meant_as_list(word: &str, is_item: impl Fn(&str) -> bool) -> Option<String> {
    let (missing, parts): (_, Vec<&str>) = if word.contains(',') {
        ("brackets", word.split(',').map(str::trim).collect())
    } else {
        ("commas", word.split_whitespace().collect())
    };
    (parts.len() > 1 && parts.iter().all(|part| is_item(part))).then(|| {
        let (word, list) = (quoted(word), quoted(&format!("[{}]", parts.join(", "))));
        format!("{word} is read as one value, since {missing} are missing; write {list}")
    })
}

/// Control characters are written out here, once, so that no output has to fear a name.
pub fn tidy(word: &str) -> String {
    one_line(word.trim())
}

pub fn name(word: &str, earlier: &[String], players: usize) -> Result<String, String> {
    let name = tidy(word);
    let shown = quoted(&name);
    let other_seat = |number: usize| (1..=players).contains(&number) && number != earlier.len() + 1;
    if name.is_empty() {
        Err("a player's name cannot be empty".to_owned())
    } else if name.chars().count() > LONGEST_NAME {
        Err(format!(
            "{shown} is too long: the limit for a name is {LONGEST_NAME} characters"
        ))
    } else if earlier.contains(&name) {
        Err(format!(
            "two players are called {shown}, so a transcript could not tell them apart"
        ))
    } else if name.parse().is_ok_and(other_seat) {
        Err(format!("the name {shown} is the number of another seat"))
    } else {
        Ok(name)
    }
}

pub fn seat(names: &Names, word: &str) -> Result<Seat, String> {
    names.seat(&tidy(word)).ok_or_else(|| {
        let players = names.0.len();
        match word.trim().parse::<i128>() {
            Ok(_) => format!(
                "there is no seat {}: seats run from 1 to {players}",
                quoted(word)
            ),
            Err(_) => unknown("player", word, names.0.iter().map(String::as_str)),
        }
    })
}

/// A player called None or Cthulhu keeps that spelling, and the lower case stays the keyword.
pub fn is_keyword(word: &str, keyword: &str, names: &Names) -> bool {
    let word = word.trim();
    word == keyword || word.eq_ignore_ascii_case(keyword) && !names.0.iter().any(|it| it == word)
}
