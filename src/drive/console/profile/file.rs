//! Reads a profile's file, and refuses a mistake with its place in the file.

use std::collections::BTreeMap;
use std::path::Path;

use regex::{Regex, RegexBuilder};
use serde::Deserialize;

use super::contents::{DecisionAnswers, Profile, RenamedFace};
use crate::base::error::Error;
use crate::base::yaml::{Document, LooseKeys, WholeNumber};
use crate::games::cthulhu;
use crate::games::turn::MOST_SEATS;

const FORMAT_VERSION: u32 = 1;
/// In bytes. Students hand in patterns too, and a short one can compile to something huge.
const LARGEST_COMPILED_PATTERN: usize = 1 << 20;

#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields, default)]
struct ProfileFile {
    version: Option<WholeNumber>,
    submissions: Option<Vec<String>>,
    answers: Option<Vec<AnswerEntry>>,
    prompts: Option<PromptPatterns>,
    say: Option<Say>,
    players: Option<Vec<String>>,
    totals: Option<String>,
    faces: Option<BTreeMap<String, String>>,
    winner: Option<String>,
    turn: Option<String>,
    variables: Option<Vec<String>>,
}

/// One item under `answers`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AnswerEntry {
    pub prompt: String,
    pub say: Option<String>,
}

#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields, default)]
struct PromptPatterns {
    victim: Option<String>,
    eye: Option<String>,
    roll_again: Option<String>,
    play_again: Option<String>,
}

/// What to type for each decision.
#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields, default)]
struct Say {
    /// For seats 2, 3 and 4.
    victims: Option<[String; 3]>,
    /// For the Yellow Sign, the Tentacle, the Elder Sign and Cthulhu.
    eye: Option<[String; 4]>,
    roll: Option<String>,
    stop: Option<String>,
}

/// A profile, and whom it is for.
#[derive(Debug, Clone)]
pub struct ScopedProfile {
    /// An empty list means the whole class.
    pub submissions: Vec<String>,
    pub profile: Profile,
}

pub fn read(path: &Path) -> Result<ScopedProfile, Error> {
    let document = Document::read(path)?;
    let LooseKeys::<ProfileFile>(file) = document.parse::<Option<_>>()?.unwrap_or_default();
    let mut reader = ProfileReader {
        document: &document,
        profile: Profile::default(),
    };
    reader.check_version(file.version)?;
    reader.profile.players = file.players.unwrap_or_default();
    reader.add_variables(file.variables.unwrap_or_default())?;
    reader.add_answers(file.answers.unwrap_or_default())?;
    reader.add_decisions(
        file.prompts.unwrap_or_default(),
        file.say.unwrap_or_default(),
    )?;
    // `totals` and `turn` are no longer used, but a bad pattern in either is still refused.
    if let Some(source) = &file.totals {
        reader.check_totals(source)?;
    }
    reader.add_faces(file.faces.unwrap_or_default())?;
    if let Some(source) = &file.winner {
        reader.profile.winner = Some(reader.compile_with_groups("winner", source, &["player"])?);
    }
    if let Some(source) = &file.turn {
        reader.compile_with_groups("turn", source, &["player"])?;
    }
    reader.check_answers_are_single_lines()?;
    Ok(ScopedProfile {
        submissions: file.submissions.unwrap_or_default(),
        profile: reader.profile,
    })
}

/// Compiles one of a profile's patterns, which ignore case. The error says what is wrong with it.
pub fn compile_pattern(source: &str) -> Result<Regex, String> {
    let built = RegexBuilder::new(source)
        .case_insensitive(true)
        .multi_line(true)
        .size_limit(LARGEST_COMPILED_PATTERN)
        .build();
    let pattern = built.map_err(|error| {
        // The earlier lines only repeat the pattern.
        let error = error.to_string();
        let last_line = error.lines().last().unwrap_or_default();
        let cause = last_line.trim_start_matches("error: ");
        format!("{source:?} is not a regular expression: {cause}")
    })?;
    if pattern.is_match("") {
        return Err(format!(
            "{source:?} matches the empty text, and so everywhere"
        ));
    }
    Ok(pattern)
}

/// A profile that is being filled from a document.
struct ProfileReader<'a> {
    document: &'a Document,
    profile: Profile,
}

impl ProfileReader<'_> {
    fn check_version(&self, version: Option<WholeNumber>) -> Result<(), Error> {
        match version {
            Some(WholeNumber(version)) if version != FORMAT_VERSION => Err(self.document.error_at(
                &["version"],
                format!("this replay reads profiles of version {FORMAT_VERSION}, not {version}"),
            )),
            _ => Ok(()),
        }
    }

    fn add_variables(&mut self, variables: Vec<String>) -> Result<(), Error> {
        for (index, name) in variables.iter().enumerate() {
            if variables[..index].contains(name) {
                let cause = format!("{name:?} is named for two players");
                return Err(self
                    .document
                    .error_at(&["variables", &index.to_string()], cause));
            }
        }
        if variables.len() == 1 || variables.len() > MOST_SEATS {
            let cause = format!("give one variable for each of 2 to {MOST_SEATS} players");
            return Err(self.document.error_at(&["variables"], cause));
        }
        self.profile.variables = variables;
        Ok(())
    }

    fn add_answers(&mut self, entries: Vec<AnswerEntry>) -> Result<(), Error> {
        for (index, entry) in entries.into_iter().enumerate() {
            let prompt = self.compile(&["answers", &index.to_string(), "prompt"], &entry.prompt)?;
            self.profile
                .add_guess(prompt, entry.say.unwrap_or_default());
        }
        // A prompt that has several answers is a choice, and none of them is always right.
        self.profile.fixed_answers = self.profile.guesses.clone();
        self.profile
            .fixed_answers
            .retain(|entry| entry.answers.len() == 1);
        Ok(())
    }

    fn add_decisions(&mut self, prompts: PromptPatterns, say: Say) -> Result<(), Error> {
        let compile_prompt = |key: &str, source: Option<String>| match source {
            Some(source) => self.compile(&["prompts", key], &source).map(Some),
            None => Ok(None),
        };
        let victim = DecisionAnswers {
            prompt: compile_prompt("victim", prompts.victim)?,
            answers: say.victims.into_iter().flatten().collect(),
        };
        let eye = DecisionAnswers {
            prompt: compile_prompt("eye", prompts.eye)?,
            answers: say.eye.into_iter().flatten().collect(),
        };
        let roll_again = DecisionAnswers {
            prompt: compile_prompt("roll_again", prompts.roll_again)?,
            answers: say.roll.into_iter().chain(say.stop).collect(),
        };
        let play_again = compile_prompt("play_again", prompts.play_again)?;
        self.profile.decisions = vec![victim, eye, roll_again];
        self.profile.play_again_prompts.extend(play_again);
        Ok(())
    }

    /// The pattern needs either an unnamed group for each seat, or groups for a name and a total.
    fn check_totals(&self, source: &str) -> Result<(), Error> {
        let pattern = self.compile(&["totals"], source)?;
        // The whole match counts as a capture.
        let groups = pattern.captures_len() - 1;
        let has_named_group = pattern.capture_names().any(|name| name.is_some());
        if groups < 2 || has_named_group {
            self.compile_with_groups("totals", source, &["player", "total"])?;
        }
        Ok(())
    }

    fn add_faces(&mut self, faces: BTreeMap<String, String>) -> Result<(), Error> {
        let die = cthulhu::INFO.die;
        for (key, source) in faces {
            let Some(face) = die.face(&key) else {
                let cause = format!("{key:?} is none of {}", die.faces.join(", "));
                return Err(self.document.error_at_key(&["faces", &key], cause));
            };
            let own_name = self.compile(&["faces", &key], &source)?;
            self.profile.renamed_faces.push(RenamedFace {
                own_name,
                usual_name: die.word(face).replace('_', " "),
            });
        }
        Ok(())
    }

    fn check_answers_are_single_lines(&self) -> Result<(), Error> {
        let guesses = self.profile.guesses.iter().flat_map(|entry| &entry.answers);
        let decisions = self
            .profile
            .decisions
            .iter()
            .flat_map(|entry| &entry.answers);
        match guesses
            .chain(decisions)
            .find(|answer| answer.contains('\n'))
        {
            Some(answer) => {
                let cause = format!("the answer {answer:?} is more than one line");
                Err(self.document.error_at(&[], cause))
            }
            None => Ok(()),
        }
    }

    /// Compiles the pattern that stands under these keys.
    fn compile(&self, keys: &[&str], source: &str) -> Result<Regex, Error> {
        compile_pattern(source).map_err(|cause| self.document.error_at(keys, cause))
    }

    /// Compiles a pattern that must have groups with these names.
    fn compile_with_groups(
        &self,
        key: &str,
        source: &str,
        groups: &[&str],
    ) -> Result<Regex, Error> {
        let pattern = self.compile(&[key], source)?;
        for &group in groups {
            if !pattern.capture_names().any(|name| name == Some(group)) {
                let cause = format!("the pattern needs a group (?<{group}>...)");
                return Err(self.document.error_at(&[key], cause));
            }
        }
        Ok(pattern)
    }
}
