//! What a person typed at a program: saved as a profile, and read back from a submission as guesses.

use std::fmt::Write;
use std::path::Path;

use serde::Deserialize;

use super::live::{RecordedLine, Recording};
use super::observe::screen::plain;
use super::profile::{AnswerEntry, Profile, compile_pattern};
use crate::base::text::pattern;
use crate::base::yaml::Document;
use crate::runner::Program;

/// The name under which a student hands a profile in.
pub const FILE_NAME: &str = "replay-profile.yaml";
/// Each answer costs runs of the program, and no game has this many different ones.
const MOST_ANSWERS: usize = 200;
/// A prompt is known by this many bytes from its end: enough to tell questions apart, and few enough
/// to leave out most of what is printed before the question on the same line.
const PATTERN_LENGTH: usize = 60;

/// The part of a student's profile that is read. The other keys could say what the totals are or who
/// has won, which is not for a student to say.
#[derive(Deserialize, Default)]
#[serde(default)]
struct HandedInProfile {
    answers: Option<Vec<AnswerEntry>>,
}

#[derive(PartialEq, Eq)]
struct TypedAnswer<'a> {
    /// A regular expression for the question.
    pattern: String,
    answer: &'a str,
}

impl Profile {
    /// Adds the answers of a recorded game, as guesses.
    pub fn learn_from(&mut self, recording: &Recording) {
        for TypedAnswer { pattern, answer } in distinct_answers(recording) {
            if let Ok(prompt) = compile_pattern(&pattern) {
                self.add_guess(prompt, answer.to_owned());
            }
        }
    }

    /// Adds the answers of a profile that was handed in with the program, as guesses. The error is a
    /// sentence for the report.
    pub fn add_handed_in(&mut self, program: &Program) -> Result<(), String> {
        let Some(path) = program.file_named(FILE_NAME) else {
            return Ok(());
        };
        self.add_answers_in(&path).map_err(|cause| {
            let cause = cause.replace(&*path.to_string_lossy(), FILE_NAME);
            let first_line = cause.lines().next().unwrap_or_default();
            format!("Some or all of the profile that was handed in could not be used: {first_line}")
        })
    }

    fn add_answers_in(&mut self, path: &Path) -> Result<(), String> {
        let file = Document::read(path)
            .and_then(|document| document.parse::<Option<HandedInProfile>>())
            .map_err(|error| error.to_string())?;
        let answers = file.and_then(|file| file.answers).unwrap_or_default();
        for AnswerEntry { prompt, say } in answers.into_iter().take(MOST_ANSWERS) {
            let first_line = say.unwrap_or_default().lines().take(1).collect();
            self.add_guess(compile_pattern(&prompt)?, first_line);
        }
        Ok(())
    }
}

/// The text of a profile that holds the answers of a recorded game.
pub fn as_profile(recording: &Recording) -> String {
    let mut text = format!(
        "# The answers that were typed in one game. Hand this in as {FILE_NAME}, or give it to --profile.\nversion: 1\nanswers:"
    );
    let answers = distinct_answers(recording);
    if answers.is_empty() {
        text += " []";
    }
    for TypedAnswer { pattern, answer } in answers {
        // A string in JSON is a string in YAML too.
        let prompt = serde_json::Value::from(pattern);
        let answer = serde_json::Value::from(answer);
        let _ = write!(text, "\n  - {{prompt: {prompt}, say: {answer}}}");
    }
    text + "\n"
}

/// Each different answer to each question of a recorded game.
fn distinct_answers(recording: &Recording) -> Vec<TypedAnswer<'_>> {
    let mut found: Vec<TypedAnswer> = Vec::new();
    let mut question = String::new();
    for RecordedLine {
        printed_before,
        line,
    } in recording.typed_lines()
    {
        // A prompt that prints no words is the last question, asked again.
        let printed = plain(printed_before);
        let has_words = |line: &&str| line.contains(char::is_alphabetic);
        if let Some(last_line) = printed.lines().rfind(has_words) {
            question = last_line.to_owned();
        }
        let earlier_answers: Vec<&str> = found.iter().map(|typed| typed.answer).collect();
        let typed = TypedAnswer {
            pattern: pattern_for(&question, &earlier_answers),
            answer: line,
        };
        if !found.contains(&typed) && found.len() < MOST_ANSWERS {
            found.push(typed);
        }
    }
    found
}

/// A pattern that matches this question in any game, where its numbers and names may differ. A name
/// is a capitalised word that was typed earlier: "Mina has 17" becomes `.+ has [0-9]+`.
fn pattern_for(question: &str, earlier_answers: &[&str]) -> String {
    let question = question.trim();
    if question.is_empty() {
        return ".".to_owned();
    }
    let start = question.floor_char_boundary(question.len().saturating_sub(PATTERN_LENGTH));
    let is_name = |word: &str| {
        word.starts_with(char::is_uppercase) && word.len() > 1 && earlier_answers.contains(&word)
    };
    let number_word_or_other = pattern!(r"(?<number>[0-9]+)|(?<word>\p{L}+)|(?s:.)");
    let mut source = String::new();
    for part in number_word_or_other.captures_iter(&question[start..]) {
        if part.name("number").is_some() {
            source += "[0-9]+";
        } else if part.name("word").is_some() && is_name(&part[0]) {
            source += ".+";
        } else {
            source += &regex::escape(&part[0]);
        }
    }
    source
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_fits_the_same_question_in_another_game() {
        let source = pattern_for("  Mina, you have 17 chips. Again? (j/n) ", &["Mina", "j"]);
        let pattern = compile_pattern(&source).unwrap();
        assert!(pattern.is_match("Ansel, you have 4 chips. Again? (j/n)"));
        assert!(!pattern.is_match("Ansel, you have 4 chips. Play on? (j/n)"));
    }
}
