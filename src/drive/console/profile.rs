//! Profiles: a teacher's few lines on how to drive or read a console program.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use regex::{Regex, RegexBuilder};
use serde::Deserialize;

use super::observe::screen::last_lines;
use crate::base::error::Error;
use crate::base::text::composed;
use crate::base::yaml::{Document, Loose, Whole};
use crate::games::cthulhu;
use crate::games::turn::MOST_SEATS;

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
    variables: Option<Vec<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FixedAnswer {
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

/// Whatever it leaves out is still worked out by trial.
#[derive(Debug, Clone, Default)]
pub struct Profile {
    answers: Vec<(Regex, String)>,
    /// What people have typed at each prompt. These are only tried first.
    pub(super) guesses: Vec<(Regex, Vec<String>)>,
    /// Answers to try first, at the prompts that match, or at all.
    says: Vec<(Option<Regex>, Vec<String>)>,
    play_again: Vec<(Regex, ())>,
    pub players: Vec<String>,
    /// The program's own names for faces, each with the usual one.
    faces: Vec<(Regex, String)>,
    winner: Option<Regex>,
    /// The players' totals in seat order, as `--explain` names them.
    pub variables: Vec<String>,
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

pub(super) fn prompt_pattern(source: &str) -> Result<Regex, String> {
    let built = RegexBuilder::new(source)
        .case_insensitive(true)
        .multi_line(true)
        .size_limit(1 << 20)
        .build();
    let pattern = built.map_err(|error| {
        let error = error.to_string();
        let cause = error
            .lines()
            .last()
            .unwrap_or_default()
            .trim_start_matches("error: ");
        format!("{source:?} is not a regular expression: {cause}")
    })?;
    match pattern.is_match("") {
        true => Err(format!(
            "{source:?} matches the empty text, and so everywhere"
        )),
        false => Ok(pattern),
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
        let pattern = prompt_pattern(source).map_err(|cause| document.error_at(keys, cause))?;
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
        players: file.players.unwrap_or_default(),
        variables: file.variables.unwrap_or_default(),
        ..Profile::default()
    };
    let is_repeated = |(place, name): &(usize, &String)| profile.variables[..*place].contains(name);
    if let Some((place, name)) = profile.variables.iter().enumerate().find(is_repeated) {
        let cause = format!("{name:?} is named for two players");
        return Err(document.error_at(&["variables", &place.to_string()], cause));
    }
    if profile.variables.len() == 1 || profile.variables.len() > MOST_SEATS {
        let cause = format!("give one variable for each of 2 to {MOST_SEATS} players");
        return Err(document.error_at(&["variables"], cause));
    }
    for (place, answer) in file.answers.unwrap_or_default().into_iter().enumerate() {
        let pattern = compile(
            &["answers", &place.to_string(), "prompt"],
            &answer.prompt,
            &[],
        )?;
        profile.add_guess(pattern, answer.say.unwrap_or_default());
    }
    // A prompt that has several answers is a choice, and none of them is always right.
    let single = profile
        .guesses
        .iter()
        .filter(|(_, answers)| answers.len() == 1);
    profile.answers = single
        .map(|(prompt, answers)| (prompt.clone(), answers[0].clone()))
        .collect();
    let PromptPatterns {
        victim,
        eye,
        roll_again,
        play_again,
    } = file.prompts.unwrap_or_default();
    let pattern = |key: &str, source: Option<String>| {
        source
            .map(|source| compile(&["prompts", key], &source, &[]))
            .transpose()
    };
    let say = file.say.unwrap_or_default();
    profile.says = vec![
        (
            pattern("victim", victim)?,
            say.victims.into_iter().flatten().collect(),
        ),
        (
            pattern("eye", eye)?,
            say.eye.into_iter().flatten().collect(),
        ),
        (
            pattern("roll_again", roll_again)?,
            say.roll.into_iter().chain(say.stop).collect(),
        ),
    ];
    profile
        .play_again
        .extend(pattern("play_again", play_again)?.map(|pattern| (pattern, ())));
    // Totals and turns are read from the program's variables, but a bad pattern is still refused.
    if let Some(source) = file.totals {
        let pattern = compile(&["totals"], &source, &[])?;
        let by_seat =
            pattern.captures_len() > 2 && pattern.capture_names().flatten().next().is_none();
        if !by_seat {
            compile(&["totals"], &source, &["player", "total"])?;
        }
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
        profile.faces.push((
            compile(&["faces", &face], &source, &[])?,
            format!(" {words} "),
        ));
    }
    let with_player = |key: &str, source: Option<String>| {
        source
            .map(|source| compile(&[key], &source, &["player"]))
            .transpose()
    };
    profile.winner = with_player("winner", file.winner)?;
    with_player("turn", file.turn)?;
    let mut typed = (profile.guesses.iter().flat_map(|guesses| &guesses.1))
        .chain(profile.says.iter().flat_map(|says| &says.1));
    if let Some(answer) = typed.find(|answer| answer.contains('\n')) {
        return Err(document.error_at(&[], format!("the answer {answer:?} is more than one line")));
    }
    Ok((file.submissions.unwrap_or_default(), profile))
}

impl Profile {
    fn or(mut self, other: Self) -> Self {
        self.answers.extend(other.answers);
        self.guesses.extend(other.guesses);
        self.says.extend(other.says);
        self.play_again.extend(other.play_again);
        self.faces.extend(other.faces);
        self.winner = self.winner.or(other.winner);
        if self.variables.is_empty() {
            self.variables = other.variables;
        }
        if self.players.is_empty() {
            self.players = other.players;
        }
        self
    }

    pub(super) fn add_guess(&mut self, prompt: Regex, answer: String) {
        match self
            .guesses
            .iter_mut()
            .find(|known| known.0.as_str() == prompt.as_str())
        {
            Some((_, answers)) if answers.contains(&answer) => {}
            Some((_, answers)) => answers.push(answer),
            None => self.guesses.push((prompt, vec![answer])),
        }
    }

    /// Puts the usual names of faces in place of the program's own.
    pub fn with_usual_faces(&self, output: &str) -> String {
        (self.faces.iter()).fold(output.to_owned(), |text, (pattern, words)| {
            pattern.replace_all(&text, words.as_str()).into_owned()
        })
    }

    /// The name in the sentence that announces a winner.
    pub fn winner<'t>(&self, text: &'t str) -> Option<&'t str> {
        Some(
            self.winner
                .as_ref()?
                .captures_iter(text)
                .last()?
                .name("player")?
                .as_str(),
        )
    }

    pub fn answer(&self, prompt: &str) -> Option<&str> {
        nearest(&self.answers, prompt).map(|(_, answer)| answer.as_str())
    }

    pub fn says(&self, prompt: &str) -> Vec<String> {
        let prompt = last_lines(prompt, PROMPT_LINES);
        let fitting = self.says.iter().filter(|(pattern, _)| {
            pattern
                .as_ref()
                .is_none_or(|pattern| pattern.is_match(prompt))
        });
        let typed = nearest(&self.guesses, prompt).map(|(_, answers)| answers);
        typed
            .into_iter()
            .chain(fitting.map(|says| &says.1))
            .flatten()
            .cloned()
            .collect()
    }

    pub fn ends_game(&self, prompt: &str) -> bool {
        nearest(&self.play_again, prompt).is_some()
    }
}

/// The entry whose pattern matches nearest to the end of a prompt, and where that match ends.
fn nearest<'a, T>(entries: &'a [(Regex, T)], prompt: &str) -> Option<(usize, &'a T)> {
    let prompt = last_lines(prompt, PROMPT_LINES);
    let ends = entries
        .iter()
        .rev()
        .filter_map(|(pattern, value)| Some((pattern.find_iter(prompt).last()?.end(), value)));
    ends.max_by_key(|found| found.0)
}
