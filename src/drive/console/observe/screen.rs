//! A program's output as text: its lines, its words, and what sets one output apart from others.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use crate::base::text::{clipped, pattern};

const QUOTED_LINES: usize = 40;
const QUOTED_WIDTH: usize = 200;

/// Without the sequences that colour a terminal or move its cursor.
pub fn plain(text: &str) -> Cow<'_, str> {
    if !text.contains('\x1b') {
        return text.into();
    }
    pattern!(r"\x1b(?:\[[0-9;?]*[A-Za-z]|\][^\x07]*\x07|c)").replace_all(text, "")
}

/// The end of a text, with this many lines that are not blank.
pub fn last_lines(text: &str, count: usize) -> &str {
    let (mut start, mut found) = (text.len(), 0);
    for line in text.split_inclusive('\n').rev() {
        if found == count {
            break;
        }
        start -= line.len();
        found += usize::from(!line.trim().is_empty());
    }
    &text[start..]
}

/// As it would stand on the screen, where a carriage return starts a line afresh.
pub fn as_shown(text: &str) -> String {
    let shown = |line: &str| {
        clipped(
            line.rsplit('\r')
                .find(|part| !part.is_empty())
                .unwrap_or(""),
            QUOTED_WIDTH,
        )
    };
    plain(text).lines().map(|line| shown(line) + "\n").collect()
}

/// The last screenful, for a report.
pub fn quote(text: &str) -> String {
    let end = last_lines(text, QUOTED_LINES);
    let mark = if text[..text.len() - end.len()].trim().is_empty() {
        ""
    } else {
        "…\n"
    };
    format!("{mark}{}", as_shown(end).trim_start_matches('\n'))
}

/// Runs of letters and runs of digits, in lower case.
pub fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut last = None;
    for c in plain(text).chars() {
        let kind = c.is_alphanumeric().then(|| c.is_ascii_digit());
        match words.last_mut() {
            _ if kind.is_none() => {}
            Some(word) if kind == last => word.extend(c.to_lowercase()),
            _ => words.push(c.to_lowercase().collect()),
        }
        last = kind;
    }
    words
}

pub fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}

/// The one-digit numbers in a text, pictures of dice among them. Any other number stands as 10.
pub fn digits(text: &str) -> Vec<u8> {
    let pictures = '⚀'..='⚅';
    let spelt: String = (text.chars())
        .flat_map(|c| match pictures.contains(&c) {
            true => [
                Some(' '),
                char::from_digit(c as u32 - '⚀' as u32 + 1, 10),
                Some(' '),
            ],
            false => [Some(c), None, None],
        })
        .flatten()
        .collect();
    let numbers = words(&spelt).into_iter().filter(|word| is_number(word));
    numbers
        .map(|word| {
            if word.len() == 1 {
                word.as_bytes()[0] - b'0'
            } else {
                10
            }
        })
        .collect()
}

/// What could be someone's name: each word, and each number together with the word before it.
pub fn labels(text: &str) -> BTreeSet<String> {
    let words = words(text);
    let label = |(place, word): (usize, &String)| match word.as_str() {
        "your" => Some("you".to_owned()),
        _ if !is_number(word) => Some(word.clone()),
        _ => Some(format!(
            "{} {word}",
            words[..place].last().filter(|last| !is_number(last))?
        )),
    };
    words.iter().enumerate().filter_map(label).collect()
}

/// What all of these sets hold.
pub fn common(sets: impl IntoIterator<Item = BTreeSet<String>>) -> BTreeSet<String> {
    sets.into_iter()
        .reduce(|all, other| &all & &other)
        .unwrap_or_default()
}

/// Each set without what any other holds too.
pub fn contrast(sets: &[BTreeSet<String>]) -> Vec<BTreeSet<String>> {
    let mut holders: BTreeMap<&String, usize> = BTreeMap::new();
    for item in sets.iter().flatten() {
        *holders.entry(item).or_default() += 1;
    }
    let own = |set: &BTreeSet<String>| {
        set.iter()
            .filter(|item| holders[item] == 1)
            .cloned()
            .collect()
    };
    sets.iter().map(own).collect()
}
