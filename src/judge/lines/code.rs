//! What can be told of a line of Python, C, C++ or Java from its text alone.

use std::collections::BTreeSet;

use crate::base::text::pattern;
use crate::intake::Source;
use crate::runner::Place;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Condition,
    Loop,
    Assignment,
    Return,
    /// `break` or `continue`, or a `return` of nothing.
    Jump,
    Call,
    Print,
    Input,
    /// A brace, a heading or a comment.
    Other,
}

/// A program's lines: each without its comment and the insides of its strings, and then whole.
pub struct Code<'a>(Vec<Vec<(String, &'a str)>>);

impl<'a> Code<'a> {
    pub fn of(sources: &'a [Source]) -> Self {
        let bare = |source: &'a Source| {
            let is_python = source.path.to_lowercase().contains(".py");
            let comment = if is_python { "#" } else { "//" };
            let lines = source.text.lines().map(|whole| {
                let line =
                    pattern!(r#""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"#).replace_all(whole, "\"\"");
                (
                    line.split(comment).next().unwrap_or("").trim().to_owned(),
                    whole,
                )
            });
            lines.collect()
        };
        Self(sources.iter().map(bare).collect())
    }

    fn get(&self, at: Place) -> Option<&(String, &str)> {
        self.0.get(at.file)?.get((at.line as usize).checked_sub(1)?)
    }

    pub fn text(&self, at: Place) -> &str {
        self.get(at).map_or("", |line| &line.0)
    }

    pub fn announces(&self, at: Place) -> bool {
        let winning = pattern!(r"(?i-u)\b(?:wins?|won|winner)\b");
        self.kind(at) == Kind::Print && self.get(at).is_some_and(|line| winning.is_match(line.1))
    }

    /// Whether it moves a number on by one, or takes it back to the start.
    pub fn counts(&self, at: Place) -> bool {
        let step = pattern!(r"\+\+|--|[-+]=? *[12](?-u:\b)|%|[^=!<>]= *[01] *;?$");
        !matches!(self.kind(at), Kind::Print | Kind::Loop) && step.is_match(self.text(at))
    }

    pub fn places(&self) -> impl Iterator<Item = Place> {
        (self.0.iter().enumerate()).flat_map(|(file, lines)| {
            (1..=lines.len() as u32).map(move |line| Place { file, line })
        })
    }

    pub fn kind(&self, at: Place) -> Kind {
        let text = self.text(at).trim_start_matches(['}', '{', ' ']);
        match words(text).next().unwrap_or("") {
            "def" | "class" | "import" | "from" | "try" | "do" | "" => Kind::Other,
            "for" | "while" => Kind::Loop,
            _ if pattern!(
                r"(?-u:\b)(?:cin|input|getline|scanf|fgets|nextLine|readLine)(?-u:\b)"
            )
            .is_match(text) =>
            {
                Kind::Input
            }
            "if" | "elif" => Kind::Condition,
            "switch" | "match" => Kind::Call,
            "else" if text.contains("if") => Kind::Condition,
            "break" | "continue" => Kind::Jump,
            "return" if text.trim_end_matches(';') == "return" => Kind::Jump,
            "return" => Kind::Return,
            _ if pattern!(r"^(?:std::)?(?:print|cout|puts|<<|System\.out)").is_match(text) => {
                Kind::Print
            }
            _ if self.target(at).is_some() => Kind::Assignment,
            _ if text.contains("\"\"") => Kind::Print,
            _ if text.contains('(') && !text.ends_with('{') => Kind::Call,
            _ => Kind::Other,
        }
    }

    pub fn names(&self, at: Place) -> BTreeSet<&str> {
        let is_name = |word: &&str| !word.starts_with(|c: char| c.is_ascii_digit());
        words(self.text(at)).filter(is_name).collect()
    }

    pub fn has_number(&self, at: Place, number: i32) -> bool {
        words(self.text(at)).any(|word| word.parse() == Ok(number))
    }

    pub fn has_any_number(&self, at: Place) -> bool {
        words(self.text(at)).any(|word| word.parse::<u32>().is_ok())
    }

    /// Whether it has a number too large for one die's points, as the score of a combination is.
    pub fn has_score(&self, at: Place) -> bool {
        words(self.text(at)).any(|word| word.parse().is_ok_and(|number: u32| number > 100))
    }

    /// Whether it asks which of two values is larger, neither of them a plain number.
    pub fn orders(&self, at: Place) -> bool {
        pattern!(r"[^<>-][<>]=? *[A-Za-z_(]|(?-u:\b)(?:max|min|sorted)(?:_element)?\(")
            .is_match(self.text(at))
    }

    pub fn seeds(&self, at: Place) -> bool {
        pattern!(r"(?-u:\b)(?:srand(?:om)?|seed|setSeed|Random|mt19937|default_random_engine)(?-u:\b).*\( *[^ )]").is_match(self.text(at))
    }

    pub fn compares(&self, at: Place) -> bool {
        pattern!(r"[^<>-][<>][^<>]|[=!]=|[0-9] in |(?-u:\b)(?:max|min|sorted)(?:_element)?\(")
            .is_match(self.text(at))
    }

    /// The variable or the field that the line changes.
    pub fn target(&self, at: Place) -> Option<&str> {
        let change = pattern!(
            r"([A-Za-z_][A-Za-z0-9_]*)(?:\[[^=]*\])*(?:: *[A-Za-z]+)? *(?:[-+*/%]?=[^=]|\+\+|--)|(?:\+\+|--)[^;]*?([A-Za-z_][A-Za-z0-9_]*)(?:\[[^;]*\])?;"
        );
        let found = change.captures(self.text(at))?;
        Some(found.get(1).or(found.get(2))?.as_str())
    }

    /// Whether the line lists things, whose order or numbers may rank them.
    pub fn is_table(&self, at: Place) -> bool {
        pattern!(r"enum |= *(?:new [A-Za-z]+(?:\[\])+ *)?[\[{(].*,").is_match(self.text(at))
    }

    /// The names that the line gives fixed numbers to, as a constant, a table or an enumeration does.
    pub fn constants(&self, at: Place) -> BTreeSet<&str> {
        let text = self.text(at);
        let fixed = pattern!(
            r#"^# *define +([A-Za-z0-9_]+) +\(?-?[0-9]|([A-Za-z_][A-Za-z0-9_]*)(?:\[[^=]*\])*(?:: *[A-Za-z]+)? *= *(?:-?[0-9]+ *(?:[,;]|$)|[\[{(][^(]*[0-9"])"#
        );
        if words(text).any(|word| word == "enum") {
            return self.names(at);
        }
        let found = fixed
            .captures_iter(text)
            .filter_map(|found| found.get(1).or(found.get(2)));
        found.map(|name| name.as_str()).collect()
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    (text.split(|c: char| !c.is_alphanumeric() && c != '_')).filter(|word| !word.is_empty())
}
