//! Reads the single values of a scenario. An error is only the reason, and the caller adds the line.

use crate::base::text::{one_line, quoted, squeeze, unknown, whole_number};
use crate::games::{Names, Seat};

/// In characters. A name is repeated on most lines of a transcript, so this bounds their length.
pub const LONGEST_NAME: usize = 100;

pub fn yes_or_no(text: &str) -> Option<bool> {
    match text.trim().to_lowercase().as_str() {
        "true" | "yes" | "on" => Some(true),
        "false" | "no" | "off" => Some(false),
        _ => None,
    }
}

/// The index of the id that `word` spells, in any letter case and with any separators.
pub fn position<'a>(word: &str, ids: impl Iterator<Item = &'a str> + Clone) -> Option<usize> {
    // Most words are spelled exactly, and finding those allocates nothing.
    if let Some(index) = ids.clone().position(|id| id == word) {
        return Some(index);
    }
    let word = squeeze(word);
    ids.map(squeeze).position(|id| id == word)
}

/// Reads a whole number that fits in `T`. The error calls it `what`, and gives `most` as the limit.
pub fn number<T: TryFrom<u64> + Into<u64>>(word: &str, what: &str, most: T) -> Result<T, String> {
    if let Some(number) = whole_number(word).and_then(|number| number.try_into().ok()) {
        return Ok(number);
    }
    let digits = word.trim().replace('_', "");
    let looks_like_a_number = digits.starts_with("0x") || digits.parse::<f64>().is_ok();
    let word = quoted(word);
    let wanted = format!("{what} must be a whole number from 0 to {}", most.into());
    if looks_like_a_number {
        Err(format!("{word} is out of range: {wanted}"))
    } else {
        Err(format!("{word} is not a number: {wanted}, in digits alone"))
    }
}

/// The advice for one value that is really several items of a list, such as `1, 2` or `1 2`.
pub fn meant_as_list(word: &str, is_item: impl Fn(&str) -> bool) -> Option<String> {
    let has_commas = word.contains(',');
    let parts: Vec<&str> = if has_commas {
        word.split(',').map(str::trim).collect()
    } else {
        word.split_whitespace().collect()
    };
    if parts.len() < 2 || !parts.iter().all(|part| is_item(part)) {
        return None;
    }
    let missing = if has_commas { "brackets" } else { "commas" };
    let word = quoted(word);
    let list = quoted(&format!("[{}]", parts.join(", ")));
    Some(format!(
        "{word} is read as one value, since {missing} are missing; write {list}"
    ))
}

/// Trims a word and escapes its control characters, so that it is safe to print anywhere.
pub fn tidy(word: &str) -> String {
    one_line(word.trim())
}

/// Reads the name of the player who sits after those in `earlier`.
pub fn name(word: &str, earlier: &[String], players: usize) -> Result<String, String> {
    let name = tidy(word);
    let shown = quoted(&name);
    let own_number = earlier.len() + 1;
    let is_other_seat = |number: usize| (1..=players).contains(&number) && number != own_number;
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
    } else if name.parse().is_ok_and(is_other_seat) {
        Err(format!("the name {shown} is the number of another seat"))
    } else {
        Ok(name)
    }
}

/// Reads a seat's number or its player's name.
pub fn seat(names: &Names, word: &str) -> Result<Seat, String> {
    if let Some(seat) = names.seat(&tidy(word)) {
        return Ok(seat);
    }
    if word.trim().parse::<i128>().is_ok() {
        let players = names.0.len();
        Err(format!(
            "there is no seat {}: seats run from 1 to {players}",
            quoted(word)
        ))
    } else {
        Err(unknown("player", word, names.0.iter().map(String::as_str)))
    }
}

/// A keyword may be in any letter case, unless a player's name is spelled just that way. So beside
/// a player called None, `None` is the player and `none` is the keyword.
pub fn is_keyword(word: &str, keyword: &str, names: &Names) -> bool {
    let word = word.trim();
    let is_a_name = || names.0.iter().any(|name| name == word);
    word == keyword || (word.eq_ignore_ascii_case(keyword) && !is_a_name())
}
