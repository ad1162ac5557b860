//! A program's output as words, numbers and marks.

use std::sync::LazyLock;

use regex::Regex;

/// A pattern that is compiled once, and ignores letter case.
macro_rules! pattern {
    ($name:ident = $source:expr) => {
        static $name: std::sync::LazyLock<regex::Regex> = std::sync::LazyLock::new(|| {
            regex::RegexBuilder::new($source)
                .case_insensitive(true)
                .unicode(true)
                .build()
                .expect("the pattern is valid")
        });
    };
}
pub(crate) use pattern;

static ESCAPES: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*\x07?|[()][A-Z0-9]|[@-~])")
        .expect("the pattern is valid")
});

const NUMBER_WORDS: [&str; 21] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
];

/// What is left for the eye: no colours, no cursor movements, and digits for pictures of dice.
pub fn clean(output: &str) -> String {
    let mut text = String::with_capacity(output.len());
    for line in ESCAPES
        .replace_all(output, "")
        .replace("\r\n", "\n")
        .split_inclusive('\n')
    {
        let pictured = |c: char| {
            ('⚀'..='⚅')
                .contains(&c)
                .then(|| char::from(b'1' + (c as u32 - '⚀' as u32) as u8))
        };
        let count = |digit: char| line.chars().filter(|&c| pictured(c) == Some(digit)).count();
        let has_digits_too = line
            .chars()
            .filter_map(pictured)
            .all(|digit| line.matches(digit).count() >= count(digit));
        for c in line.chars() {
            match (c, pictured(c)) {
                (_, Some(digit)) => text.extend(
                    (!has_digits_too)
                        .then_some([' ', digit, ' '])
                        .into_iter()
                        .flatten(),
                ),
                ('\r' | '\x0c', _) => text.push('\n'),
                ('\u{fe0f}' | '\u{20e3}' | '\u{200d}', _) => {}
                ('’', _) => text.push('\''),
                _ if c.is_control() && c != '\n' && c != '\t' => {}
                _ => text.push(c),
            }
        }
    }
    text
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Kind {
    /// In lower case, without a possessive ending.
    Word(String),
    Number(i32),
    Mark(char),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Token {
    pub kind: Kind,
    /// Its bytes in the line.
    pub start: usize,
    pub end: usize,
    pub capital: bool,
}

impl Token {
    pub fn word(&self) -> Option<&str> {
        if let Kind::Word(word) = &self.kind {
            Some(word)
        } else {
            None
        }
    }

    pub fn number(&self) -> Option<i32> {
        if let Kind::Number(number) = self.kind {
            Some(number)
        } else {
            None
        }
    }

    pub fn mark(&self) -> Option<char> {
        if let Kind::Mark(mark) = self.kind {
            Some(mark)
        } else {
            None
        }
    }

    pub fn is_mark(&self, marks: &str) -> bool {
        self.mark().is_some_and(|mark| marks.contains(mark))
    }

    /// Whether it is one of the words in a list that is separated by spaces.
    pub fn is_one_of(&self, words: &str) -> bool {
        self.word()
            .is_some_and(|word| words.split_ascii_whitespace().any(|known| known == word))
    }

    /// A number in digits or in words.
    pub fn count(&self) -> Option<i32> {
        self.number().or_else(|| {
            NUMBER_WORDS
                .iter()
                .position(|&word| self.word() == Some(word))
                .map(|place| place as i32)
        })
    }
}

/// Few people spell Cthulhu alike.
fn respelled(word: String) -> String {
    let is_cthulhu = word.len() > 4
        && word.starts_with(['c', 'k'])
        && strsim::damerau_levenshtein(&word, "cthulhu") <= 2;
    if is_cthulhu {
        "cthulhu".to_owned()
    } else {
        word
    }
}

pub fn tokens(line: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut start = 0;
    while let Some(first) = line[start..].chars().next() {
        let rest = &line[start..];
        let run = |from: usize, belongs: fn(char) -> bool| {
            rest[from..]
                .find(|c| !belongs(c))
                .map_or(rest.len(), |length| from + length)
        };
        // A hyphen is a sign only where it cannot be joining two things, as in 4-5-6.
        let signed = first == '-'
            && rest[1..].starts_with(|c: char| c.is_ascii_digit())
            && line[..start]
                .chars()
                .next_back()
                .is_none_or(|c| c.is_whitespace() || "=:([,|.".contains(c));
        let (length, kind) = if first.is_ascii_digit() || signed {
            let length = run(1, |c| c.is_ascii_digit());
            (
                length,
                Some(Kind::Number(
                    rest[..length]
                        .parse()
                        .unwrap_or(i32::MAX)
                        .clamp(-1_000_000, 1_000_000),
                )),
            )
        } else if first.is_alphabetic() {
            let length = run(0, char::is_alphabetic);
            (
                length,
                Some(Kind::Word(respelled(rest[..length].to_lowercase()))),
            )
        } else if first == '\''
            && line[..start].ends_with(char::is_alphanumeric)
            && rest[1..].starts_with(char::is_alphabetic)
        {
            (run(1, char::is_alphabetic), None)
        } else {
            (
                first.len_utf8(),
                (!first.is_whitespace() && first != '_').then_some(Kind::Mark(first)),
            )
        };
        tokens.extend(kind.map(|kind| Token {
            kind,
            start,
            end: start + length,
            capital: first.is_uppercase(),
        }));
        start += length;
    }
    tokens
}

/// Each line with the offset at which it starts.
pub fn lines(text: &str) -> impl DoubleEndedIterator<Item = (usize, &str)> {
    text.split('\n')
        .map(move |line| (line.as_ptr() as usize - text.as_ptr() as usize, line))
}

/// The end of a text, from the start of its last `count` lines that are not blank.
pub fn last_lines(text: &str, count: usize) -> &str {
    let start = lines(text)
        .rev()
        .filter(|(_, line)| !line.trim().is_empty())
        .take(count)
        .last();
    text[start.map_or(text.len(), |(start, _)| start)..].trim()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(line: &str) -> Vec<i32> {
        tokens(line).iter().filter_map(Token::number).collect()
    }

    #[test]
    fn a_hyphen_is_a_sign_only_before_a_lone_number() {
        assert_eq!(
            numbers("threw 4-5-6, p2=-1, Player 3 - 7, left: -2"),
            [4, 5, 6, 2, -1, 3, 7, -2]
        );
    }

    #[test]
    fn colours_go_and_pictures_of_dice_become_digits() {
        assert_eq!(numbers(&clean("\x1b[1;92m⚀⚅\x1b[0m\x1b[2J")), [1, 6]);
    }

    #[test]
    fn possessives_and_underscores_leave_plain_words() {
        let words: Vec<_> = tokens("Computer's YELLOW_SIGN")
            .into_iter()
            .map(|token| token.kind)
            .collect();
        assert_eq!(
            words,
            ["computer", "yellow", "sign"].map(|word| Kind::Word(word.to_owned()))
        );
    }
}
