//! What moves the game on at each prompt. A guess is borne out once a draw follows it.

use std::collections::{HashMap, HashSet};

use super::guesses::{Guesser, NAMES};
use super::rare_prompts::RarePrompt;
use crate::drive::console::observe::run::Reply;
use crate::drive::console::observe::screen::{is_number, last_lines, words};
use crate::drive::console::observe::terminal::Terminal;

/// No game asks more often than this between two draws, even with every guess refused.
const MOST_PROMPTS: usize = 150;
/// Enough to get past the guesses that a menu's own options put first.
const TRIES_BEHIND_A_MENU: usize = 4;

#[derive(Clone, Default)]
pub struct Answers {
    /// The prompts that come up in any ordinary turn.
    pub usual: HashSet<u64>,
    pub known: HashMap<u64, String>,
    /// By the prompt, and whether the game looked won.
    pub rare: HashMap<(u64, bool), RarePrompt>,
    /// The same by the words of the question, for its pasted copies.
    by_question: HashMap<Vec<String>, String>,
    /// The guesses at each prompt that have been refused, or have ended the program.
    failed: HashMap<u64, Vec<String>>,
    /// The guesses that no draw has borne out yet, and the run that they were made in.
    pending: Vec<Guess>,
    run: usize,
}

#[derive(Clone)]
struct Guess {
    prompt: u64,
    question: Vec<String>,
    answer: String,
    moment: usize,
}

/// Types an answer, in which the first of [`NAMES`] stands for any name that is not taken yet.
pub fn type_answer(terminal: &mut Terminal, answer: &str) {
    let is_free = |name: &&str| !terminal.run.tape.contains(&Reply::Line((*name).to_owned()));
    let name = (answer == NAMES[0]).then(|| NAMES.into_iter().find(is_free));
    terminal.type_line(name.flatten().unwrap_or(answer));
}

/// `None` if the program reads a key or a word at a time, and has taken the rest of the answer for
/// the same question again.
pub fn type_without_spilling(terminal: &mut Terminal, answer: &str) -> Option<()> {
    let without_numbers = |text: &str| -> Vec<String> {
        words(text)
            .into_iter()
            .filter(|word| !is_number(word))
            .collect()
    };
    let question = without_numbers(last_lines(terminal.screen(), 1));
    let start = terminal.screen().len() + answer.len();
    terminal.type_line(answer);
    let printed = without_numbers(&terminal.screen()[start..]);
    // A question of one word may be part of any line.
    let asked = printed
        .windows(question.len().max(2))
        .filter(|it| **it == question)
        .count();
    let is_waiting_at_it = terminal.prompt().is_some() && printed.ends_with(&question);
    (answer.len() <= 1 || asked <= usize::from(is_waiting_at_it)).then_some(())
}

impl Answers {
    /// Types what has moved the game on here before, or else the next guess. False if none is left.
    pub fn pass(&mut self, terminal: &mut Terminal, guesser: &Guesser) -> bool {
        self.settle(terminal);
        let is_patient = terminal.run.since_last_draw().count() < MOST_PROMPTS;
        let Some(prompt) = terminal.prompt().filter(|_| is_patient) else {
            return false;
        };
        let repeats = terminal.repeats();
        let known = self.known.get(&prompt);
        let given = guesser
            .profile
            .answer(last_lines(just_printed(terminal), 12));
        let given = given.filter(|_| repeats < NAMES.len());
        let answer = match given.or(known.filter(|_| repeats == 0).map(String::as_str)) {
            Some(answer) => answer.to_owned(),
            None => {
                let failed = self.failed.get(&prompt).cloned().unwrap_or_default();
                let here = terminal
                    .run
                    .since_last_draw()
                    .filter(|it| it.prompt() == Some(prompt));
                let tried: Vec<&str> = here
                    .take(repeats)
                    .filter_map(|it| terminal.run.typed_at(it))
                    .collect();
                let mut guesses = guesser.guesses(terminal.prompt_text());
                let mut question = words(last_lines(terminal.screen(), 1));
                question.retain(|word| !is_number(word));
                if let Some(copy) = self
                    .by_question
                    .get(&question)
                    .filter(|_| !question.is_empty())
                {
                    guesses.sort_by_key(|guess| guess != copy);
                }
                // A word can derail a prompt that has taken a number.
                if known.is_some_and(|it| is_number(it)) {
                    guesses.sort_by_key(|guess| !is_number(guess));
                }
                let untried = guesses
                    .into_iter()
                    .find(|it| !failed.contains(it) && !tried.contains(&it.as_str()));
                let Some(answer) = worth_repeating(terminal, &tried).or(untried) else {
                    return false;
                };
                // Guesses that have only led round to this prompt again have moved nothing on.
                if let Some(earlier) = self
                    .pending
                    .iter()
                    .rposition(|guess| guess.prompt == prompt)
                {
                    self.pending.truncate(earlier + 1);
                }
                self.pending.push(Guess {
                    prompt,
                    question,
                    answer: answer.clone(),
                    moment: terminal.run.moments.len(),
                });
                answer
            }
        };
        type_answer(terminal, &answer);
        self.settle(terminal);
        true
    }

    /// Keeps the last guess at each prompt once a draw has followed.
    fn settle(&mut self, terminal: &Terminal) {
        if std::mem::replace(&mut self.run, terminal.runs) != terminal.runs {
            self.pending.clear();
        }
        let later = |guess: &Guess| &terminal.run.moments[guess.moment..];
        let is_borne_out = |guess: &Guess| later(guess).iter().any(|it| it.draw().is_some());
        if self.pending.last().is_some_and(is_borne_out) {
            for guess in self.pending.drain(..).rev() {
                let answer = self.known.entry(guess.prompt).or_insert(guess.answer);
                self.by_question.insert(guess.question, answer.clone());
            }
        }
    }

    /// For a run that has stopped short: whether a guess may be why. Another is then made next time.
    pub fn blame_guess(&mut self, terminal: &Terminal) -> bool {
        self.settle(terminal);
        // A prompt that takes no answer at all may come of a bad answer to the one before it.
        let waiting = terminal.prompt();
        let mut prompts = self.pending.iter().rev().map(|guess| guess.prompt);
        let Some(blamed) = prompts.find(|&prompt| Some(prompt) != waiting) else {
            return false;
        };
        let tries = self.pending.iter().filter(|it| it.prompt == blamed);
        self.failed
            .entry(blamed)
            .or_default()
            .extend(tries.map(|it| it.answer.clone()));
        if let Some(waiting) = waiting {
            self.failed.remove(&waiting);
        }
        true
    }

    /// Gives up the answers to these prompts, so that the next guess is made at each. False if none
    /// of them takes more than Enter.
    pub fn give_up(&mut self, prompts: &HashSet<u64>) -> bool {
        let is_question =
            |prompt: &u64, answer: &mut String| prompts.contains(prompt) && !answer.is_empty();
        let given_up: Vec<(u64, String)> = self.known.extract_if(is_question).collect();
        self.by_question.clear();
        for (prompt, answer) in &given_up {
            self.failed.entry(*prompt).or_default().push(answer.clone());
        }
        !given_up.is_empty()
    }
}

/// A menu comes back when the question behind it gets a bad answer. Its own last answer may then have
/// been right, and is given again a few times, so that the other question gets other guesses.
fn worth_repeating(terminal: &Terminal, tried: &[&str]) -> Option<String> {
    let last = *tried.first()?;
    let has_led_on = terminal.run.since_last_draw().next()?.prompt() != terminal.prompt();
    let times = tried.iter().filter(|&&answer| answer == last).count();
    (has_led_on && times < TRIES_BEHIND_A_MENU).then(|| last.to_owned())
}

fn just_printed<'t>(terminal: &'t Terminal) -> &'t str {
    let earlier = terminal.run.moments.iter().rev().nth(1);
    &terminal.screen()[earlier.map_or(0, |moment| moment.screen_length)..]
}
