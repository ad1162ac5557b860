//! Finds the numbers in some output, each with the contexts by which it could be found again.
//!
//! In "Ann has 18 chips", the 18 comes after "has", after "Ann has" and before "chips". It is also in
//! the first line that starts with "Ann has".

use std::collections::HashMap;

use crate::base::text::pattern;
use crate::drive::console::observe::screen::{last_lines, plain};

/// Enough words to reach from a total to its owner's name in a sentence.
const MOST_WORDS: usize = 6;
/// More lines than this between two stops, or longer ones, are a flood.
const MOST_LINES: usize = 100;
const LONGEST_LINE: usize = 400;

#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum NumberContext {
    /// The number comes just after these words.
    After(String),
    /// The number comes just before these words.
    Before(String),
    /// For a table, whose rows differ only in their numbers.
    InTable {
        /// The words of the line up to the number, with `#` for each earlier number.
        line_start: String,
        /// How many earlier lines started in the same way.
        row: usize,
    },
}

pub struct PrintedNumber {
    pub value: i32,
    pub contexts: Vec<NumberContext>,
    pub starts_line: bool,
}

pub fn numbers_in(text: &str) -> Vec<PrintedNumber> {
    let mut numbers = Vec::new();
    let mut rows_so_far: HashMap<String, usize> = HashMap::new();
    for line in plain(last_lines(text, MOST_LINES)).lines() {
        if line.len() > LONGEST_LINE || !line.contains(|c: char| c.is_ascii_digit()) {
            continue;
        }
        let words = pattern!(r"\p{L}+|(?:\B-)?[0-9]+").find_iter(line);
        let words: Vec<&str> = words.map(|word| word.as_str()).collect();
        let mut line_start = String::new();
        for (index, word) in words.iter().enumerate() {
            let Ok(value) = word.parse() else {
                line_start.extend([word, " "]);
                continue;
            };
            let row = rows_so_far.entry(line_start.clone()).or_default();
            let mut contexts = vec![NumberContext::InTable {
                line_start: line_start.clone(),
                row: *row,
            }];
            *row += 1;
            line_start += "# ";
            add_word_contexts(&mut contexts, &words[..index], &words[index + 1..]);
            numbers.push(PrintedNumber {
                value,
                contexts,
                starts_line: index == 0,
            });
        }
    }
    numbers
}

fn add_word_contexts(contexts: &mut Vec<NumberContext>, before: &[&str], after: &[&str]) {
    for count in 1..=before.len().min(MOST_WORDS) {
        let nearest = &before[before.len() - count..];
        contexts.push(NumberContext::After(nearest.join(" ")));
    }
    for count in 1..=after.len().min(MOST_WORDS) {
        contexts.push(NumberContext::Before(after[..count].join(" ")));
    }
}
