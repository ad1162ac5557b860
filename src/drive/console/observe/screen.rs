//! A program's output as text: its lines, its words and its digits.

use std::borrow::Cow;
use std::collections::BTreeSet;

use crate::base::text::{clipped, pattern};

/// A report quotes about one screenful.
const QUOTED_LINES: usize = 40;
const QUOTED_WIDTH: usize = 200;
/// Enough for a menu and its heading.
const PROMPT_LINES: usize = 12;
/// What [`digits`] gives for a number of several digits.
const LONG_NUMBER: u8 = 10;

/// The text without the sequences that colour a terminal or move its cursor.
pub fn plain(text: &str) -> Cow<'_, str> {
    if !text.contains('\x1b') {
        return text.into();
    }
    pattern!(r"\x1b(?:\[[0-9;?]*[A-Za-z]|\][^\x07]*\x07|c)").replace_all(text, "")
}

/// The shortest end of a text that has this many lines which are not blank.
pub fn last_lines(text: &str, count: usize) -> &str {
    let mut start = text.len();
    let mut found = 0;
    for line in text.split_inclusive('\n').rev() {
        if found == count {
            break;
        }
        start -= line.len();
        if !line.trim().is_empty() {
            found += 1;
        }
    }
    &text[start..]
}

/// The last line that is not blank. At a prompt, this is the question.
pub fn last_line(text: &str) -> &str {
    last_lines(text, 1)
}

/// The end of the screen that may belong to a prompt: its question, and any menu above that.
pub fn prompt_text(screen: &str) -> &str {
    last_lines(screen, PROMPT_LINES)
}

/// The question at the end of a screen, cut to this width for a message.
pub fn quoted_question(screen: &str, width: usize) -> String {
    clipped(plain(last_line(screen)).trim(), width)
}

/// The text as it would stand on the screen, where a carriage return starts a line afresh.
pub fn as_shown(text: &str) -> String {
    let mut shown = String::new();
    for line in plain(text).lines() {
        let last_version = line.rsplit('\r').find(|part| !part.is_empty());
        shown += &clipped(last_version.unwrap_or_default(), QUOTED_WIDTH);
        shown.push('\n');
    }
    shown
}

/// The last screenful, for a report.
pub fn quote(text: &str) -> String {
    let end = last_lines(text, QUOTED_LINES);
    let omitted = &text[..text.len() - end.len()];
    let mark = if omitted.trim().is_empty() {
        ""
    } else {
        "…\n"
    };
    format!("{mark}{}", as_shown(end).trim_start_matches('\n'))
}

/// Runs of letters and runs of digits, in lower case: "P1 wins!" gives "p", "1" and "wins".
pub fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut previous = ' ';
    for c in plain(text).chars() {
        if c.is_alphanumeric() {
            let is_same_word =
                previous.is_alphanumeric() && previous.is_ascii_digit() == c.is_ascii_digit();
            match words.last_mut() {
                Some(word) if is_same_word => word.extend(c.to_lowercase()),
                _ => words.push(c.to_lowercase().collect()),
            }
        }
        previous = c;
    }
    words
}

/// The words that stay the same when a line is printed again with other numbers in it.
pub fn words_without_numbers(text: &str) -> Vec<String> {
    let mut words = words(text);
    words.retain(|word| !is_number(word));
    words
}

pub fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}

/// Whether any of these words starts with any of these stems.
pub fn has_stem(words: &[String], stems: &[&str]) -> bool {
    let starts_with_stem = |word: &String| stems.iter().any(|stem| word.starts_with(stem));
    words.iter().any(starts_with_stem)
}

/// The one-digit numbers in a text, in order. A picture of a die counts as its digit. A longer number
/// stands as 10, so that it still separates the digits on either side of it.
pub fn digits(text: &str) -> Vec<u8> {
    let mut spelt = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '⚀'..='⚅' => spelt += &format!(" {} ", c as u32 - '⚀' as u32 + 1),
            _ => spelt.push(c),
        }
    }
    let value = |number: String| match number.as_bytes() {
        [digit] => digit - b'0',
        _ => LONG_NUMBER,
    };
    let numbers = words(&spelt).into_iter().filter(|word| is_number(word));
    numbers.map(value).collect()
}

/// A label is anything that could be a player's name: a word, or a number together with the word
/// before it. "Player 2, your turn" gives "player", "player 2", "you" and "turn".
pub fn labels(text: &str) -> BTreeSet<String> {
    let words = words(text);
    let mut labels = BTreeSet::new();
    for (index, word) in words.iter().enumerate() {
        if word == "your" {
            labels.insert("you".to_owned());
        } else if !is_number(word) {
            labels.insert(word.clone());
        } else if let Some(before) = words[..index].last()
            && !is_number(before)
        {
            labels.insert(format!("{before} {word}"));
        }
    }
    labels
}
