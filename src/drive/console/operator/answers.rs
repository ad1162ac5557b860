//! Learns what moves the game on at each prompt, by typing one guess after another.
//!
//! A guess is confirmed once a draw follows it, and is then typed at that prompt from there on. If the
//! program ends or gets stuck first, the guess is blamed, and the next run tries another.

use std::collections::{HashMap, HashSet};

use super::guesses::{Guesser, NAMES};
use super::typing::type_with_fresh_name;
use crate::drive::console::observe::run::{Moment, StackId};
use crate::drive::console::observe::screen::{
    is_number, last_line, prompt_text, words_without_numbers,
};
use crate::drive::console::observe::terminal::Terminal;

/// No game asks more often than this between two draws, even with every guess refused.
const MOST_PROMPTS_BETWEEN_DRAWS: usize = 150;
/// How often one answer to a menu is repeated, so that the question behind it gets that many guesses.
const TRIES_BEHIND_A_MENU: usize = 4;
/// A profile's answer may be due once for each player. If it is asked for more often, it is being refused.
const MOST_REPEATS_OF_PROFILE_ANSWER: usize = NAMES.len();

#[derive(Clone, Default)]
pub struct PromptAnswers {
    /// The prompts that come up in ordinary turns.
    pub usual: HashSet<StackId>,
    /// The confirmed answer to each prompt.
    pub known: HashMap<StackId, String>,
    /// What to type at the prompts that no ordinary turn has.
    pub rare: HashMap<RareOccasion, RarePrompt>,
    /// The confirmed answers by the words of their questions, to try first at pasted copies.
    by_question: HashMap<Vec<String>, String>,
    /// The guesses at each prompt that have been blamed, and are not made again.
    failed: HashMap<StackId, Vec<String>>,
    /// The guesses that no draw has confirmed yet.
    pending: Vec<PendingGuess>,
    /// The number of the run in which the pending guesses were made.
    pending_run: usize,
}

/// A rare prompt needs one answer in a game that should go on, and another in a game that should end.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RareOccasion {
    pub prompt: StackId,
    pub looks_won: bool,
}

/// What to type at a prompt that no ordinary turn has.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RarePrompt {
    Answer(String),
    /// No answer gets past the prompt.
    DeadEnd,
}

#[derive(Clone)]
struct PendingGuess {
    prompt: StackId,
    question: Vec<String>,
    answer: String,
    /// The index of the first moment after the guess was typed.
    next_moment: usize,
}

impl PromptAnswers {
    /// Types what has moved the game on at this prompt before, or else the next guess. Returns false
    /// if the program is at no prompt, or no guess is left.
    pub fn pass(&mut self, terminal: &mut Terminal, guesser: &Guesser) -> bool {
        self.confirm_guesses(terminal);
        let Some(prompt) = terminal.prompt() else {
            return false;
        };
        if terminal.run.since_last_draw().count() >= MOST_PROMPTS_BETWEEN_DRAWS {
            return false;
        }
        let known = self.known_answer(terminal, guesser, prompt);
        let Some(answer) = known.or_else(|| self.make_guess(terminal, guesser, prompt)) else {
            return false;
        };
        type_with_fresh_name(terminal, &answer);
        self.confirm_guesses(terminal);
        true
    }

    /// The profile's answer or the confirmed one, unless the program has just refused it.
    fn known_answer(
        &self,
        terminal: &Terminal,
        guesser: &Guesser,
        prompt: StackId,
    ) -> Option<String> {
        let repeats = terminal.repeats();
        let just_printed = terminal.printed_since(terminal.previous_screen_length());
        match guesser.profile.answer(prompt_text(just_printed)) {
            Some(given) if repeats < MOST_REPEATS_OF_PROFILE_ANSWER => Some(given.to_owned()),
            _ if repeats == 0 => self.known.get(&prompt).cloned(),
            _ => None,
        }
    }

    /// Picks the next guess at the waiting prompt, and notes it as pending.
    fn make_guess(
        &mut self,
        terminal: &Terminal,
        guesser: &Guesser,
        prompt: StackId,
    ) -> Option<String> {
        let question = words_without_numbers(last_line(terminal.screen()));
        let tried = just_tried(terminal);
        let has_failed = |guess: &String| {
            let failed = self.failed.get(&prompt);
            tried.contains(&guess.as_str()) || failed.is_some_and(|failed| failed.contains(guess))
        };
        let answer = menu_answer_to_repeat(terminal, &tried).or_else(|| {
            let mut guesses = guesser.guesses(terminal.prompt_text());
            self.put_likeliest_first(&mut guesses, prompt, &question);
            guesses.into_iter().find(|guess| !has_failed(guess))
        })?;

        // The guesses that have only led round to this prompt again have moved nothing on.
        let last_visit = self
            .pending
            .iter()
            .rposition(|guess| guess.prompt == prompt);
        if let Some(last_visit) = last_visit {
            self.pending.truncate(last_visit + 1);
        }
        self.pending.push(PendingGuess {
            prompt,
            question,
            answer: answer.clone(),
            next_moment: terminal.run.moments.len(),
        });
        Some(answer)
    }

    fn put_likeliest_first(&self, guesses: &mut [String], prompt: StackId, question: &[String]) {
        if !question.is_empty()
            && let Some(answer_elsewhere) = self.by_question.get(question)
        {
            guesses.sort_by_key(|guess| guess != answer_elsewhere);
        }
        // A word can derail a prompt that has taken a number before.
        if self
            .known
            .get(&prompt)
            .is_some_and(|known| is_number(known))
        {
            guesses.sort_by_key(|guess| !is_number(guess));
        }
    }

    /// Keeps the last guess at each prompt, once a draw has followed the latest guess of all.
    fn confirm_guesses(&mut self, terminal: &Terminal) {
        if self.pending_run != terminal.runs {
            self.pending_run = terminal.runs;
            self.pending.clear();
        }
        let Some(latest) = self.pending.last() else {
            return;
        };
        let later_moments = &terminal.run.moments[latest.next_moment..];
        if later_moments.iter().any(Moment::is_draw) {
            for guess in self.pending.drain(..).rev() {
                let answer = self.known.entry(guess.prompt).or_insert(guess.answer);
                self.by_question.insert(guess.question, answer.clone());
            }
        }
    }

    /// For a run that has ended or got stuck: says whether a guess may be the cause. If so, the next
    /// run makes another guess at that prompt.
    pub fn blame_guess(&mut self, terminal: &Terminal) -> bool {
        self.confirm_guesses(terminal);
        // A prompt that takes no answer at all may come of a bad answer to the prompt before it.
        let stuck_at = terminal.prompt();
        let mut latest_first = self.pending.iter().rev().map(|guess| guess.prompt);
        let Some(blamed) = latest_first.find(|&prompt| Some(prompt) != stuck_at) else {
            return false;
        };
        let guesses = self.pending.iter().filter(|guess| guess.prompt == blamed);
        let failed = self.failed.entry(blamed).or_default();
        failed.extend(guesses.map(|guess| guess.answer.clone()));
        if let Some(stuck_at) = stuck_at {
            self.failed.remove(&stuck_at);
        }
        true
    }

    /// Gives up the confirmed answers to the usual prompts, so that the next guess is made at each.
    /// A prompt that takes only Enter keeps its answer. Returns false if no answer was given up.
    pub fn give_up_usual_answers(&mut self) -> bool {
        self.by_question.clear();
        let mut has_given_up = false;
        let is_to_go = |prompt: &StackId, answer: &mut String| {
            self.usual.contains(prompt) && !answer.is_empty()
        };
        for (prompt, answer) in self.known.extract_if(is_to_go) {
            self.failed.entry(prompt).or_default().push(answer);
            has_given_up = true;
        }
        has_given_up
    }
}

/// What has been typed at the waiting prompt without moving the game on, the latest first.
fn just_tried<'t>(terminal: &'t Terminal) -> Vec<&'t str> {
    let run = &terminal.run;
    run.since_last_draw()
        .filter(|moment| moment.prompt() == terminal.prompt())
        .take(terminal.repeats())
        .filter_map(|moment| run.typed_at(moment))
        .collect()
}

/// A menu comes back when the question behind it gets a bad answer. The last answer to the menu may
/// then have been right, so it is given again a few times while the other question gets other guesses.
fn menu_answer_to_repeat(terminal: &Terminal, tried: &[&str]) -> Option<String> {
    let last_answer = *tried.first()?;
    let mut earlier: Vec<StackId> = terminal
        .run
        .since_last_draw()
        .filter_map(Moment::prompt)
        .collect();
    earlier.reverse();
    let has_led_deeper = has_led_deeper(terminal.prompt()?, &earlier);
    let times = tried
        .iter()
        .filter(|&&answer| answer == last_answer)
        .count();
    (has_led_deeper && times < TRIES_BEHIND_A_MENU).then(|| last_answer.to_owned())
}

/// Whether the last answer to `prompt` led on to a question behind it, and not back to a menu before it.
/// `earlier` has the prompts that were answered, in order.
fn has_led_deeper<P: PartialEq>(prompt: P, earlier: &[P]) -> bool {
    let first_visit = |wanted: &P| earlier.iter().position(|other| other == wanted);
    let last_visit = earlier.iter().rposition(|other| *other == prompt);
    let followed_by = last_visit.and_then(|visit| earlier.get(visit + 1));
    followed_by.is_some_and(|next| first_visit(next) > first_visit(&prompt))
}

#[cfg(test)]
mod tests {
    use super::has_led_deeper;

    #[test]
    fn a_menu_keeps_its_answer_and_the_question_behind_it_does_not() {
        assert!(has_led_deeper("menu", &["menu", "players"]));
        assert!(!has_led_deeper("players", &["menu", "players", "menu"]));
        assert!(has_led_deeper(
            "players",
            &["menu", "players", "name", "menu"]
        ));
        assert!(!has_led_deeper("menu", &["menu", "menu"]));
    }
}
