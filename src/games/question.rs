//! How an engine asks a human, and reads what they type.

use super::names::Names;
use super::seats::Seat;
use super::tags::Tags;

/// A choice that is put to a human.
pub trait Question {
    type Answer: Copy + Send + Sync;

    /// Who is asked.
    fn seat(&self) -> Seat;

    /// The question as a sentence.
    fn prompt(&self, names: &Names) -> String;

    /// What an answer must supply, as in "a victim to attack".
    fn wanted(&self) -> &'static str;

    /// Every legal answer, for a prompt to list.
    fn options(&self, names: &Names) -> Vec<AnswerOption>;

    /// Reads an answer: its words, its number, or an unambiguous prefix.
    fn parse(&self, text: &str, names: &Names) -> Result<Self::Answer, Refusal>;

    /// The answer as scenarios store it.
    fn words(&self, answer: Self::Answer) -> String;
}

/// A legal answer, as a prompt lists it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct AnswerOption {
    /// The number that selects it, if any.
    pub number: Option<usize>,
    pub words: String,
    pub meaning: String,
}

/// Why an answer is not legal.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Refusal {
    /// The rule or reading that forbids the answer. Empty if the answer was not understood.
    pub tags: Tags,
    pub reason: String,
}

impl Refusal {
    pub(super) fn forbidden_by(tags: Tags, reason: impl Into<String>) -> Self {
        Self {
            tags,
            reason: reason.into(),
        }
    }

    pub(super) fn not_understood(reason: String) -> Self {
        Self {
            tags: Tags::NONE,
            reason,
        }
    }
}

/// What follows a leading `verb`, which may be shortened: `2` in both `attack 2` and `a: 2`.
pub(super) fn after_verb<'a>(text: &'a str, verb: &str) -> Option<&'a str> {
    let is_separator = |c: char| c.is_whitespace() || c == ':';
    let (first_word, rest) = text.trim().split_once(is_separator)?;
    let rest = rest.trim();
    let is_verb = !first_word.is_empty() && verb.starts_with(&first_word.to_lowercase());
    (is_verb && !rest.is_empty()).then_some(rest)
}
