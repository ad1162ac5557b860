//! What can be told of a line of Python, C, C++ or Java from its text alone. These are rough patterns,
//! and not a parser.

use std::collections::BTreeSet;

use crate::base::text::pattern;
use crate::intake::Source;
use crate::judge::findings::Line;
use crate::runner::SourceLocation;

/// What a 1 scores in Zanzibar, which is the most for one die.
const MOST_POINTS_FOR_A_DIE: u32 = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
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

/// The line at this place, for a report.
pub fn quote_line(sources: &[Source], place: SourceLocation) -> Option<Line> {
    let source = sources.get(place.file)?;
    let text = source
        .text
        .lines()
        .nth(place.line.checked_sub(1)? as usize)?;
    Some(Line {
        file: source.path.clone(),
        line: place.line,
        text: text.to_owned(),
    })
}

struct SourceLine<'a> {
    whole: &'a str,
    /// The line without its comment, its indentation and the insides of its strings.
    code: String,
}

impl<'a> SourceLine<'a> {
    fn new(whole: &'a str, comment_mark: &str) -> Self {
        let string_literal = pattern!(r#""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"#);
        let emptied = string_literal.replace_all(whole, "\"\"");
        let code = emptied.split(comment_mark).next().unwrap_or("");
        Self {
            whole,
            code: code.trim().to_owned(),
        }
    }
}

/// The lines of each of a program's files.
pub struct SourceText<'a>(Vec<Vec<SourceLine<'a>>>);

impl<'a> SourceText<'a> {
    pub fn of(sources: &'a [Source]) -> Self {
        let lines_of = |source: &'a Source| {
            let is_python = source.path.to_lowercase().contains(".py");
            let comment_mark = if is_python { "#" } else { "//" };
            let lines = source.text.lines();
            lines
                .map(|whole| SourceLine::new(whole, comment_mark))
                .collect()
        };
        Self(sources.iter().map(lines_of).collect())
    }

    fn get(&self, at: SourceLocation) -> Option<&SourceLine<'a>> {
        self.0.get(at.file)?.get((at.line as usize).checked_sub(1)?)
    }

    pub fn places(&self) -> impl Iterator<Item = SourceLocation> {
        let files = self.0.iter().enumerate();
        files.flat_map(|(file, lines)| {
            (1..=lines.len() as u32).map(move |line| SourceLocation { file, line })
        })
    }

    /// The line without its comment, and with its strings emptied.
    pub fn code(&self, at: SourceLocation) -> &str {
        self.get(at).map_or("", |line| &line.code)
    }

    pub fn kind(&self, at: SourceLocation) -> LineKind {
        let reads_input =
            pattern!(r"(?-u:\b)(?:cin|input|getline|scanf|fgets|nextLine|readLine)(?-u:\b)");
        let starts_to_print = pattern!(r"^(?:std::)?(?:print|cout|puts|<<|System\.out)");
        let code = self.code(at).trim_start_matches(['}', '{', ' ']);
        match words(code).next().unwrap_or("") {
            "def" | "class" | "import" | "from" | "try" | "do" | "" => LineKind::Other,
            "for" | "while" => LineKind::Loop,
            _ if reads_input.is_match(code) => LineKind::Input,
            "if" | "elif" => LineKind::Condition,
            // These only pass control on. A mistake would be in one of their cases.
            "switch" | "match" => LineKind::Call,
            "else" if code.contains("if") => LineKind::Condition,
            "break" | "continue" => LineKind::Jump,
            "return" if code.trim_end_matches(';') == "return" => LineKind::Jump,
            "return" => LineKind::Return,
            _ if starts_to_print.is_match(code) => LineKind::Print,
            _ if self.changed_variable(at).is_some() => LineKind::Assignment,
            _ if code.contains("\"\"") => LineKind::Print,
            _ if code.contains('(') && !code.ends_with('{') => LineKind::Call,
            _ => LineKind::Other,
        }
    }

    /// Whether the line chooses between two ways to go on.
    pub fn is_branch(&self, at: SourceLocation) -> bool {
        matches!(self.kind(at), LineKind::Condition | LineKind::Loop)
    }

    pub fn announces_winner(&self, at: SourceLocation) -> bool {
        let winning = pattern!(r"(?i-u)\b(?:wins?|won|winner)\b");
        self.kind(at) == LineKind::Print
            && self
                .get(at)
                .is_some_and(|line| winning.is_match(line.whole))
    }

    /// Whether the line moves a number on by one or two, or takes it back to the start.
    pub fn steps_a_counter(&self, at: SourceLocation) -> bool {
        let step = pattern!(r"\+\+|--|[-+]=? *[12](?-u:\b)|%|[^=!<>]= *[01] *;?$");
        !matches!(self.kind(at), LineKind::Print | LineKind::Loop) && step.is_match(self.code(at))
    }

    pub fn names(&self, at: SourceLocation) -> BTreeSet<&str> {
        let is_name = |word: &&str| !word.starts_with(|c: char| c.is_ascii_digit());
        words(self.code(at)).filter(is_name).collect()
    }

    pub fn has_number(&self, at: SourceLocation, number: i32) -> bool {
        words(self.code(at)).any(|word| word.parse() == Ok(number))
    }

    fn numbers(&self, at: SourceLocation) -> impl Iterator<Item = u32> {
        words(self.code(at)).filter_map(|word| word.parse().ok())
    }

    pub fn has_any_number(&self, at: SourceLocation) -> bool {
        self.numbers(at).next().is_some()
    }

    /// Whether the line has a number too large for one die's points. Programs often rank a
    /// combination by giving it such a score.
    pub fn has_combination_score(&self, at: SourceLocation) -> bool {
        self.numbers(at)
            .any(|number| number > MOST_POINTS_FOR_A_DIE)
    }

    /// Whether the line asks which of two values is larger, where the second is not a literal number.
    pub fn finds_larger(&self, at: SourceLocation) -> bool {
        pattern!(r"[^<>-][<>]=? *[A-Za-z_(]|(?-u:\b)(?:max|min|sorted)(?:_element)?\(")
            .is_match(self.code(at))
    }

    /// Whether the line makes any comparison.
    pub fn compares(&self, at: SourceLocation) -> bool {
        pattern!(r"[^<>-][<>][^<>]|[=!]=|[0-9] in |(?-u:\b)(?:max|min|sorted)(?:_element)?\(")
            .is_match(self.code(at))
    }

    pub fn compares_with_zero(&self, at: SourceLocation) -> bool {
        self.compares(at) && self.has_number(at, 0)
    }

    pub fn seeds_generator(&self, at: SourceLocation) -> bool {
        let seeding = pattern!(
            r"(?-u:\b)(?:srand(?:om)?|seed|setSeed|Random|mt19937|default_random_engine)(?-u:\b).*\( *[^ )]"
        );
        seeding.is_match(self.code(at))
    }

    pub fn exits_program(&self, at: SourceLocation) -> bool {
        pattern!(r"(?-u:\b)(?:exit|quit)\(").is_match(self.code(at))
    }

    /// The variable or the field that the line changes: `chips` in `chips[i] -= 1` or `--chips[i];`.
    pub fn changed_variable(&self, at: SourceLocation) -> Option<&str> {
        let change = pattern!(
            r"([A-Za-z_][A-Za-z0-9_]*)(?:\[[^=]*\])*(?:: *[A-Za-z]+)? *(?:[-+*/%]?=[^=]|\+\+|--)|(?:\+\+|--)[^;]*?([A-Za-z_][A-Za-z0-9_]*)(?:\[[^;]*\])?;"
        );
        let found = change.captures(self.code(at))?;
        Some(found.get(1).or(found.get(2))?.as_str())
    }

    /// Whether the line lists things, whose order or numbers may rank them.
    pub fn is_list(&self, at: SourceLocation) -> bool {
        pattern!(r"enum |= *(?:new [A-Za-z]+(?:\[\])+ *)?[\[{(].*,").is_match(self.code(at))
    }

    /// The names that the line gives fixed numbers to, as `#define CAP 18`, `PAY = [1, 2, 3, 4]` and
    /// an enumeration do.
    pub fn constants(&self, at: SourceLocation) -> BTreeSet<&str> {
        let code = self.code(at);
        if words(code).any(|word| word == "enum") {
            return self.names(at);
        }
        let definition = pattern!(
            r#"^# *define +([A-Za-z0-9_]+) +\(?-?[0-9]|([A-Za-z_][A-Za-z0-9_]*)(?:\[[^=]*\])*(?:: *[A-Za-z]+)? *= *(?:-?[0-9]+ *(?:[,;]|$)|[\[{(][^(]*[0-9"])"#
        );
        definition
            .captures_iter(code)
            .filter_map(|found| found.get(1).or(found.get(2)))
            .map(|name| name.as_str())
            .collect()
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    pieces.filter(|word| !word.is_empty())
}
