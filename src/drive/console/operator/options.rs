//! Reads the answers that a prompt's own text puts forward.

use std::collections::HashSet;

use crate::base::text::pattern;
use crate::drive::console::observe::screen::{last_line, plain};

/// What a prompt sets off as options. "Again? (y/n)" gives "y" and "n", and "Victim (2-4):" gives
/// "2", "3" and "4". The keys of a menu above the question count too.
pub fn offered(prompt: &str) -> Vec<String> {
    let prompt = plain(prompt);
    // "y or n" means the same as "y/n".
    let prompt = pattern!(r"\b(\p{L}{1,3}) or (\p{L}{1,3})\b").replace_all(&prompt, "$1/$2");
    let question = last_line(&prompt);
    let in_question = pattern!(
        r#"(?x)
          ["'‘“\[(<] (\w+) ["'’”\])>]               # a word in quotes or brackets
        | (\w+ (?:\ ?/\ ?\w+)+)                     # words with slashes between them
        | (?:^|[\s(\[]) (\w) (?:[\s,:=)\]]|$)       # a letter or a digit by itself
        | \(or\ (\w+)                               # the word in "(or quit)"
        "#
    );
    let in_menu = pattern!(r"(?m)^\W*(\w)(?:[.):\]]| +[-=])");

    let mut options = Vec::new();
    for groups in in_question
        .captures_iter(question)
        .chain(in_menu.captures_iter(&prompt))
    {
        if let Some(list) = groups.iter().skip(1).flatten().next() {
            let items = list.as_str().split('/');
            options.extend(items.map(|option| option.trim().to_owned()));
        }
    }
    options.extend(numbers_in_ranges(question));
    distinct(options)
}

/// Each number of any range such as "2-4" or "2 to 4".
pub fn numbers_in_ranges(line: &str) -> Vec<String> {
    let mut numbers = Vec::new();
    for range in pattern!(r"\b(\d) ?(?:-|to) ?(\d)\b").captures_iter(line) {
        if let Ok(first) = range[1].parse::<u8>()
            && let Ok(last) = range[2].parse()
        {
            numbers.extend((first..=last).map(|number| number.to_string()));
        }
    }
    numbers
}

/// Each symbol that stands alone in a prompt's question, as in "Type + to roll".
pub fn lone_symbols(prompt: &str) -> Vec<String> {
    let question = plain(last_line(prompt));
    let symbols = question
        .split_whitespace()
        .map(|word| word.trim_matches(['\'', '"', '(', ')', '[', ']', ',']))
        .filter(|word| word.chars().count() == 1 && !word.chars().any(char::is_alphanumeric));
    distinct(symbols.map(str::to_owned))
}

/// Whether a prompt has a menu whose lines start with 1 and 2.
pub fn has_numbered_menu(prompt: &str) -> bool {
    pattern!(r"(?m)^\W*1\b.*\n\W*2\b").is_match(&plain(prompt))
}

/// The answers in the same order, without repeats.
pub fn distinct(answers: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut seen = HashSet::new();
    let answers = answers.into_iter();
    answers
        .filter(|answer| seen.insert(answer.clone()))
        .collect()
}

pub fn owned(answers: &[&str]) -> Vec<String> {
    answers.iter().map(|&answer| answer.to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_are_read_from_the_question_and_from_a_menu() {
        assert_eq!(offered("Again? (y/n) "), ["y", "n"]);
        assert_eq!(offered("Again, yes or no? "), ["yes", "no"]);
        assert_eq!(offered("Type 'roll' (or quit): "), ["roll", "quit"]);
        assert_eq!(offered("Press r to roll"), ["r"]);
        assert_eq!(offered("Victim (2-4): "), ["2", "3", "4"]);
        assert_eq!(offered("a) Ann\nb) Bo\nWho? "), ["a", "b"]);
    }
}
