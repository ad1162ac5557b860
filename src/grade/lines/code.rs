//! What can be told of a line of Python, C or C++ from its text alone.

use std::collections::BTreeSet;

use crate::program::run::{Place, Source, pattern};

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
    /// A brace, a heading or a comment.
    Other,
}

/// A program's lines, without their comments and the insides of their strings.
pub struct Code(Vec<Vec<String>>);

impl Code {
    pub fn of(sources: &[Source]) -> Self {
        let bare = |source: &Source| {
            let is_python = source.path.to_lowercase().contains(".py");
            let comment = if is_python { "#" } else { "//" };
            let lines = source.text.lines().map(|line| {
                let line =
                    pattern!(r#""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"#).replace_all(line, "\"\"");
                line.split(comment).next().unwrap_or("").trim().to_owned()
            });
            lines.collect()
        };
        Self(sources.iter().map(bare).collect())
    }

    pub fn text(&self, at: Place) -> &str {
        let line =
            (self.0.get(at.file)).and_then(|file| file.get((at.line as usize).checked_sub(1)?));
        line.map_or("", String::as_str)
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
            "if" | "elif" | "switch" | "match" => Kind::Condition,
            "else" if text.contains("if") => Kind::Condition,
            "break" | "continue" => Kind::Jump,
            "return" if text.trim_end_matches(';') == "return" => Kind::Jump,
            "return" => Kind::Return,
            _ if pattern!(r"^(?:std::)?(?:print|cout|puts|<<)").is_match(text) => Kind::Print,
            _ if self.target(at).is_some() => Kind::Assignment,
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

    pub fn compares(&self, at: Place) -> bool {
        pattern!(r"[^<>-][<>][^<>]|[=!]=|(?-u:\b)(?:max|min|sorted)(?:_element)?\(")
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

    /// The names that the line gives fixed numbers to, as a constant, a table or an enumeration does.
    pub fn constants(&self, at: Place) -> BTreeSet<&str> {
        let text = self.text(at);
        let fixed = pattern!(
            r"^# *define +([A-Za-z0-9_]+) +\(?-?[0-9]|([A-Za-z_][A-Za-z0-9_]*)(?:\[[^=]*\])*(?:: *[A-Za-z]+)? *= *(?:-?[0-9]+ *(?:[,;]|$)|[\[{(][^(]*[0-9])"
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
