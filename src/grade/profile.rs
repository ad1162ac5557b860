//! Profiles: a teacher's few lines on how to drive or read a console program.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use regex::{Regex, RegexBuilder};
use serde::Deserialize;

use super::console::Topic;
use crate::error::Error;
use crate::games::cthulhu;
use crate::text::composed;
use crate::yaml::{Document, Loose, Whole};

const FORMAT_VERSION: u32 = 1;
/// A prompt's pattern is looked for in this many of its last lines.
const PROMPT_LINES: usize = 8;

#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields, default)]
struct File {
    version: Option<Whole>,
    submissions: Option<Vec<String>>,
    answers: Option<Vec<FixedAnswer>>,
    prompts: Option<PromptPatterns>,
    say: Option<Say>,
    players: Option<Vec<String>>,
    totals: Option<String>,
    faces: Option<BTreeMap<String, String>>,
    winner: Option<String>,
    turn: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FixedAnswer {
    prompt: String,
    say: Option<String>,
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
#[derive(Debug, Clone, Deserialize, Default)]
#[serde(deny_unknown_fields, default)]
pub struct Say {
    /// For seats 2, 3 and 4.
    pub victims: Option<[String; 3]>,
    /// For the Yellow Sign, the Tentacle, the Elder Sign and Cthulhu.
    pub eye: Option<[String; 4]>,
    pub roll: Option<String>,
    pub stop: Option<String>,
}

/// Whatever it leaves out is still worked out by trial.
#[derive(Debug, Clone, Default)]
pub struct Profile {
    answers: Vec<(Regex, String)>,
    topics: Vec<(Regex, Topic)>,
    pub say: Say,
    pub players: Vec<String>,
    pub totals: Option<Regex>,
    /// Patterns of the program's own, each with the usual words that are put in its place.
    rewordings: Vec<(Regex, String)>,
}

/// The profiles of a class, each with the submissions that it is for; none means all.
#[derive(Debug, Clone, Default)]
pub struct Profiles(Vec<(Vec<String>, Profile)>);

impl Profiles {
    pub fn load(paths: &[PathBuf]) -> Result<Self, Error> {
        paths
            .iter()
            .map(|path| read(path))
            .collect::<Result<_, _>>()
            .map(Self)
    }

    /// The submission's own profiles on top of those for the class.
    pub fn of(&self, name: &str) -> Profile {
        let own = self
            .0
            .iter()
            .filter(|(names, _)| names.iter().any(|it| composed(it) == composed(name)));
        let class = self.0.iter().filter(|(names, _)| names.is_empty());
        own.chain(class)
            .fold(Profile::default(), |merged, (_, profile)| {
                merged.or(profile.clone())
            })
    }
}

fn read(path: &Path) -> Result<(Vec<String>, Profile), Error> {
    let document = Document::read(path)?;
    let Loose::<File>(file) = document.parse::<Option<_>>()?.unwrap_or_default();
    if let Some(Whole(version)) = file.version.filter(|it| it.0 != FORMAT_VERSION) {
        return Err(document.error_at(
            &["version"],
            format!("this replay reads profiles of version {FORMAT_VERSION}, not {version}"),
        ));
    }
    let compile = |keys: &[&str], source: &str, groups: &[&str]| {
        let built = RegexBuilder::new(source)
            .case_insensitive(true)
            .multi_line(true)
            .size_limit(1 << 20)
            .build();
        let cause = |error: regex::Error| {
            error
                .to_string()
                .lines()
                .last()
                .unwrap_or_default()
                .trim_start_matches("error: ")
                .to_owned()
        };
        let pattern = built.map_err(|error| {
            document.error_at(
                keys,
                format!("{source:?} is not a regular expression: {}", cause(error)),
            )
        })?;
        if pattern.is_match("") {
            return Err(document.error_at(
                keys,
                format!("{source:?} matches the empty text, and so everywhere"),
            ));
        }
        match groups
            .iter()
            .find(|&&group| !pattern.capture_names().flatten().any(|name| name == group))
        {
            Some(group) => {
                Err(document.error_at(keys, format!("the pattern needs a group (?<{group}>...)")))
            }
            None => Ok(pattern),
        }
    };

    let mut profile = Profile {
        say: file.say.unwrap_or_default(),
        players: file.players.unwrap_or_default(),
        ..Profile::default()
    };
    for (place, answer) in file.answers.unwrap_or_default().into_iter().enumerate() {
        let pattern = compile(
            &["answers", &place.to_string(), "prompt"],
            &answer.prompt,
            &[],
        )?;
        profile
            .answers
            .push((pattern, answer.say.unwrap_or_default()));
    }
    let PromptPatterns {
        victim,
        eye,
        roll_again,
        play_again,
    } = file.prompts.unwrap_or_default();
    let topics = [
        ("eye", eye, Topic::Eye),
        ("victim", victim, Topic::Victim),
        ("roll_again", roll_again, Topic::Reroll),
        ("play_again", play_again, Topic::AnotherGame),
    ];
    for (key, source, topic) in topics {
        profile.topics.extend(
            source
                .map(|source| compile(&["prompts", key], &source, &[]))
                .transpose()?
                .map(|pattern| (pattern, topic)),
        );
    }
    if let Some(source) = file.totals {
        let pattern = compile(&["totals"], &source, &[])?;
        let by_seat =
            pattern.captures_len() > 2 && pattern.capture_names().flatten().next().is_none();
        profile.totals = Some(if by_seat {
            pattern
        } else {
            compile(&["totals"], &source, &["player", "total"])?
        });
    }
    for (face, source) in file.faces.unwrap_or_default() {
        let die = cthulhu::INFO.die;
        let unknown = || {
            document.error_at_key(
                &["faces", &face],
                format!("{face:?} is none of {}", die.faces.join(", ")),
            )
        };
        let words = die
            .word(die.face(&face).ok_or_else(unknown)?)
            .replace('_', " ");
        profile.rewordings.push((
            compile(&["faces", &face], &source, &[])?,
            format!(" {words} "),
        ));
    }
    for (key, source, words) in [
        ("winner", file.winner, "\n${player} wins the game.\n"),
        ("turn", file.turn, "\nTurn of ${player}:\n"),
    ] {
        let pattern = source
            .map(|source| compile(&[key], &source, &["player"]))
            .transpose()?;
        profile
            .rewordings
            .extend(pattern.map(|pattern| (pattern, words.to_owned())));
    }
    let typed = profile
        .answers
        .iter()
        .map(|answer| &answer.1)
        .chain(profile.say.victims.iter().flatten())
        .chain(profile.say.eye.iter().flatten());
    if let Some(answer) = typed
        .chain(&profile.say.roll)
        .chain(&profile.say.stop)
        .find(|answer| answer.contains('\n'))
    {
        return Err(document.error_at(&[], format!("the answer {answer:?} is more than one line")));
    }
    Ok((file.submissions.unwrap_or_default(), profile))
}

impl Profile {
    fn or(mut self, other: Self) -> Self {
        self.answers.extend(other.answers);
        self.topics.extend(other.topics);
        self.rewordings.extend(other.rewordings);
        let (own, theirs) = (self.say, other.say);
        self.say = Say {
            victims: own.victims.or(theirs.victims),
            eye: own.eye.or(theirs.eye),
            roll: own.roll.or(theirs.roll),
            stop: own.stop.or(theirs.stop),
        };
        self.totals = self.totals.or(other.totals);
        if self.players.is_empty() {
            self.players = other.players;
        }
        self
    }

    /// Puts the usual words for faces, winners and turns in place of the program's own.
    pub fn translate(&self, output: String) -> String {
        self.rewordings
            .iter()
            .fold(output, |text, (pattern, words)| {
                pattern.replace_all(&text, words.as_str()).into_owned()
            })
    }

    pub fn answer(&self, prompt: &str) -> Option<&str> {
        nearest(&self.answers, prompt).map(|(_, answer)| answer.as_str())
    }

    pub fn topic(&self, prompt: &str) -> Option<Topic> {
        let fixed = nearest(&self.answers, prompt).map(|(end, _)| (end, Topic::Profiled));
        let own = nearest(&self.topics, prompt).map(|(end, topic)| (end, *topic));
        own.into_iter()
            .chain(fixed)
            .max_by_key(|found| found.0)
            .map(|found| found.1)
    }
}

/// The entry whose pattern matches nearest to the end of a prompt, and where that match ends.
fn nearest<'a, T>(entries: &'a [(Regex, T)], prompt: &str) -> Option<(usize, &'a T)> {
    let prompt = super::console::last_lines(prompt, PROMPT_LINES);
    let ends = entries
        .iter()
        .rev()
        .filter_map(|(pattern, value)| Some((pattern.find_iter(prompt).last()?.end(), value)));
    ends.max_by_key(|found| found.0)
}
