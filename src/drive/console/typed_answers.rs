//! What a person typed at a program: saved as a profile, and read back from a submission as guesses.

use std::fmt::Write;
use std::path::Path;

use serde::Deserialize;

use super::live::Recording;
use super::observe::screen::plain;
use super::profile::{FixedAnswer, Profile, prompt_pattern};
use crate::base::text::pattern;
use crate::base::yaml::Document;
use crate::runner::Program;

/// The name under which a student hands a profile in.
pub const FILE_NAME: &str = "replay-profile.yaml";
/// Each answer costs runs of the program, and no game has this many different ones.
const MOST_ANSWERS: usize = 200;
/// A prompt is known by this many characters from its end.
const PATTERN_LENGTH: usize = 60;

/// Its other keys could say what the totals are or who has won, which is not for a student to say.
#[derive(Deserialize, Default)]
#[serde(default)]
struct HandedIn {
    answers: Option<Vec<FixedAnswer>>,
}

impl Profile {
    /// Adds the answers of a recorded game, as guesses.
    pub fn learn_from(&mut self, recording: &Recording) {
        for (source, answer) in answers_by_prompt(recording) {
            if let Ok(prompt) = prompt_pattern(&source) {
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
            format!(
                "Its profile was not used in full: {}",
                cause.lines().next().unwrap_or_default()
            )
        })
    }

    fn add_answers_in(&mut self, path: &Path) -> Result<(), String> {
        let file = Document::read(path).and_then(|document| document.parse::<Option<HandedIn>>());
        let answers = file
            .map_err(|error| error.to_string())?
            .and_then(|file| file.answers);
        for FixedAnswer { prompt, say } in answers.into_iter().flatten().take(MOST_ANSWERS) {
            let answer = say.unwrap_or_default().lines().take(1).collect();
            self.add_guess(prompt_pattern(&prompt)?, answer);
        }
        Ok(())
    }
}

/// The text of a profile that holds the answers of a recorded game.
pub fn as_profile(recording: &Recording) -> String {
    let mut text = format!(
        "# The answers that were typed in one game. Hand this in as {FILE_NAME}, or give it to --profile.\nversion: 1\nanswers:"
    );
    let answers = answers_by_prompt(recording);
    if answers.is_empty() {
        text += " []";
    }
    for (prompt, answer) in answers {
        let [prompt, answer] = [&prompt, answer].map(serde_json::Value::from);
        let _ = write!(text, "\n  - {{prompt: {prompt}, say: {answer}}}");
    }
    text + "\n"
}

/// Each different answer, with a pattern for its prompt.
fn answers_by_prompt(recording: &Recording) -> Vec<(String, &str)> {
    let mut found: Vec<(String, &str)> = Vec::new();
    let mut question = String::new();
    for (printed, answer) in recording.answers() {
        // A prompt that prints no words is the last question, asked again.
        let printed = plain(printed);
        if let Some(line) = printed
            .lines()
            .rfind(|line| line.contains(char::is_alphabetic))
        {
            line.clone_into(&mut question);
        }
        let typed: Vec<&str> = found.iter().map(|entry| entry.1).collect();
        let entry = (pattern_for(&question, &typed), answer);
        if !found.contains(&entry) && found.len() < MOST_ANSWERS {
            found.push(entry);
        }
    }
    found
}

/// Matches this question in any game, where its numbers and the names that were `typed` may differ.
fn pattern_for(question: &str, typed: &[&str]) -> String {
    let question = question.trim();
    let start = question.floor_char_boundary(question.len().saturating_sub(PATTERN_LENGTH));
    let is_name = |word: &str| {
        word.starts_with(char::is_uppercase) && word.len() > 1 && typed.contains(&word)
    };
    let parts =
        pattern!(r"(?<number>[0-9]+)|(?<word>\p{L}+)|(?s:.)").captures_iter(&question[start..]);
    let source: String = parts
        .map(|part| match (part.name("number"), part.name("word")) {
            (Some(_), _) => "[0-9]+".to_owned(),
            (_, Some(word)) if is_name(word.as_str()) => ".+".to_owned(),
            _ => regex::escape(&part[0]),
        })
        .collect();
    if source.is_empty() {
        ".".to_owned()
    } else {
        source
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_fits_the_same_question_in_another_game() {
        let source = pattern_for("  Mina, you have 17 chips. Again? (j/n) ", &["Mina", "j"]);
        let pattern = prompt_pattern(&source).unwrap();
        assert!(pattern.is_match("Ansel, you have 4 chips. Again? (j/n)"));
        assert!(!pattern.is_match("Ansel, you have 4 chips. Play on? (j/n)"));
    }
}
