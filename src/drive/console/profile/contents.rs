//! What a profile says, and the questions that the grader asks of it.

use regex::Regex;

use crate::drive::console::observe::screen::last_lines;

/// A prompt's pattern is looked for in this many of the last lines, which holds a short menu and its
/// question. docs/console.md promises the number.
const PROMPT_LINES: usize = 8;

/// Whatever a profile leaves out is still worked out by trial.
#[derive(Debug, Clone, Default)]
pub struct Profile {
    /// The prompts that have one answer, which is always typed.
    pub(super) fixed_answers: Vec<ProfileAnswers>,
    /// The answers to try first at each prompt.
    pub(super) guesses: Vec<ProfileAnswers>,
    pub(super) decisions: Vec<DecisionAnswers>,
    pub(super) play_again_prompts: Vec<Regex>,
    /// Names to try as answers.
    pub players: Vec<String>,
    pub(super) renamed_faces: Vec<RenamedFace>,
    /// The announcement of the winner, with a group called `player`.
    pub(super) winner: Option<Regex>,
    /// The players' totals in seat order, as `--explain` names them.
    pub variables: Vec<String>,
}

#[derive(Debug, Clone)]
pub(super) struct ProfileAnswers {
    pub prompt: Regex,
    /// There is at least one.
    pub answers: Vec<String>,
}

/// The answers to try first for one of the game's decisions, such as the choice of a victim.
#[derive(Debug, Clone)]
pub(super) struct DecisionAnswers {
    /// Without a pattern, the answers are tried at every prompt.
    pub prompt: Option<Regex>,
    pub answers: Vec<String>,
}

#[derive(Debug, Clone)]
pub(super) struct RenamedFace {
    pub own_name: Regex,
    pub usual_name: String,
}

impl Profile {
    /// Adds what another profile says. Where the two disagree, this one wins.
    pub(super) fn add_fallback(&mut self, other: Self) {
        self.fixed_answers.extend(other.fixed_answers);
        self.guesses.extend(other.guesses);
        self.decisions.extend(other.decisions);
        self.play_again_prompts.extend(other.play_again_prompts);
        self.renamed_faces.extend(other.renamed_faces);
        if self.winner.is_none() {
            self.winner = other.winner;
        }
        if self.variables.is_empty() {
            self.variables = other.variables;
        }
        if self.players.is_empty() {
            self.players = other.players;
        }
    }

    pub(in crate::drive::console) fn add_guess(&mut self, prompt: Regex, answer: String) {
        let mut guesses = self.guesses.iter_mut();
        match guesses.find(|known| known.prompt.as_str() == prompt.as_str()) {
            Some(known) if known.answers.contains(&answer) => {}
            Some(known) => known.answers.push(answer),
            None => self.guesses.push(ProfileAnswers {
                prompt,
                answers: vec![answer],
            }),
        }
    }

    /// Puts the usual names of faces in place of the program's own, with a space on either side.
    pub fn with_usual_faces(&self, output: &str) -> String {
        let mut text = output.to_owned();
        for face in &self.renamed_faces {
            let usual_name = format!(" {} ", face.usual_name);
            text = face.own_name.replace_all(&text, usual_name).into_owned();
        }
        text
    }

    /// The name in the last sentence that announces a winner.
    pub fn winner<'t>(&self, text: &'t str) -> Option<&'t str> {
        let announcement = self.winner.as_ref()?.captures_iter(text).last()?;
        Some(announcement.name("player")?.as_str())
    }

    /// What is always to be typed at this prompt.
    pub fn answer(&self, prompt: &str) -> Option<&str> {
        let entry = nearest_to_end(&self.fixed_answers, prompt)?;
        entry.answers.first().map(String::as_str)
    }

    /// The answers to try first at this prompt, in order.
    pub fn says(&self, prompt: &str) -> Vec<String> {
        let prompt = last_lines(prompt, PROMPT_LINES);
        let mut answers = Vec::new();
        if let Some(entry) = nearest_to_end(&self.guesses, prompt) {
            answers.extend_from_slice(&entry.answers);
        }
        for decision in &self.decisions {
            let pattern = decision.prompt.as_ref();
            if pattern.is_none_or(|pattern| pattern.is_match(prompt)) {
                answers.extend_from_slice(&decision.answers);
            }
        }
        answers
    }

    /// Whether this prompt asks about playing again.
    pub fn ends_game(&self, prompt: &str) -> bool {
        let prompt = last_lines(prompt, PROMPT_LINES);
        let mut patterns = self.play_again_prompts.iter();
        patterns.any(|pattern| pattern.is_match(prompt))
    }
}

/// The entry whose pattern matches nearest to the end of a prompt, since earlier questions may still
/// be on the screen. Among equals it is the first entry.
fn nearest_to_end<'a>(entries: &'a [ProfileAnswers], prompt: &str) -> Option<&'a ProfileAnswers> {
    let prompt = last_lines(prompt, PROMPT_LINES);
    let matching = entries.iter().filter_map(|entry| {
        let last_match = entry.prompt.find_iter(prompt).last()?;
        Some((prompt.len() - last_match.end(), entry))
    });
    let (_, entry) = matching.min_by_key(|&(distance_to_end, _)| distance_to_end)?;
    Some(entry)
}
