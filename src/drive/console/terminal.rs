//! A program's screen, keyboard and dice, with a record of the run so that it can be repeated.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::draws::Dice;
use super::guesses::{Guesser, NAMES};
use super::holdings::Holdings;
use super::screen::last_lines;
use crate::games::dice::Stream;
use crate::games::turn::Totals;
use crate::runner::{Draw, Ending, Program, Session, Stop, Value, Wait};

/// No game asks more often than this between two draws, even with every guess refused.
const MOST_PROMPTS: usize = 150;
/// Enough for a menu and its heading.
const PROMPT_LINES: usize = 12;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reply {
    Numbers(Vec<u64>),
    Line(String),
    /// Starts to watch the totals and the markers.
    Watch,
    /// Writes the totals.
    Put(Totals),
}

pub struct Terminal<'a> {
    pub session: Session<'a>,
    pub guesser: Guesser<'a>,
    pub holdings: Holdings,
    /// Other variables to watch, which tell whose roll it is.
    pub markers: Vec<String>,
    pub stop: Stop,
    pub totals: Totals,
    /// All that this run has been given.
    pub tape: Vec<Reply>,
    /// All that it has printed, with the typed lines.
    pub screen: String,
    /// A prompt is known by its stack. These have come since the last draw.
    pub asked: Vec<u64>,
    /// The prompts that come up in any ordinary turn.
    pub usual: HashSet<u64>,
    /// What gets past each prompt that refuses Enter once a game looks won, if anything does.
    pub closing_answers: HashMap<u64, Option<String>>,
    /// The closing prompts that take yes and no with no crash, each with who still held something.
    pub harmless_prompts: HashSet<(u64, Vec<bool>)>,
    /// What moves the game on at each prompt.
    pub answers: HashMap<u64, String>,
    /// How many guesses at each prompt have ended the program.
    failed: HashMap<u64, usize>,
    /// The guesses that no draw has borne out yet.
    guessed: Vec<(u64, String)>,
    draws: HashMap<u64, u64>,
}

impl<'a> Terminal<'a> {
    pub fn new(program: &'a Program, guesser: Guesser<'a>) -> Self {
        Self {
            session: Session::new(program),
            guesser,
            holdings: Holdings::default(),
            markers: Vec::new(),
            stop: Stop {
                output: String::new(),
                wait: Wait::Ended(Ending::Exited),
                values: Vec::new(),
            },
            totals: Totals::new(),
            tape: Vec::new(),
            screen: String::new(),
            asked: Vec::new(),
            usual: HashSet::new(),
            closing_answers: HashMap::new(),
            harmless_prompts: HashSet::new(),
            answers: HashMap::new(),
            failed: HashMap::new(),
            guessed: Vec::new(),
            draws: HashMap::new(),
        }
    }

    pub fn time_spent(&self) -> Duration {
        self.session.time_spent()
    }

    /// Starts the program afresh, and gives it these replies.
    pub fn replay(&mut self, tape: &[Reply]) {
        self.tape.clear();
        self.screen.clear();
        self.asked.clear();
        self.guessed.clear();
        self.draws.clear();
        self.totals.clone_from(&self.holdings.start);
        let stop = self.session.start();
        self.arrive(stop);
        for reply in tape {
            self.reply(reply.clone());
        }
    }

    fn arrive(&mut self, stop: Stop) {
        self.screen += &stop.output;
        let before = self.totals.clone();
        self.holdings.read(&stop.values, &mut self.totals);
        if self.totals != before {
            // A prompt that comes again after this was not refused. It still counts towards the limit.
            self.asked.fill(0);
        }
        if matches!(stop.wait, Wait::Draw(_)) {
            self.asked.clear();
            for (prompt, answer) in self.guessed.drain(..).rev() {
                self.answers.entry(prompt).or_insert(answer);
            }
        }
        self.stop = stop;
    }

    /// A reply that does not fit what the program waits for is dropped.
    pub fn reply(&mut self, reply: Reply) {
        match (&reply, &self.stop.wait) {
            (Reply::Numbers(numbers), Wait::Draw(draw)) => {
                *self.draws.entry(draw.call.stack).or_default() += 1;
                let stop = self.session.draw(numbers);
                self.arrive(stop);
            }
            (Reply::Line(text), Wait::Input(call)) => {
                self.asked.push(call.stack);
                self.screen.extend([text, "\n"]);
                let stop = self.session.line(text);
                self.arrive(stop);
            }
            (Reply::Watch, Wait::Draw(_) | Wait::Input(_)) => {
                let keys: Vec<String> =
                    self.holdings.keys().chain(&self.markers).cloned().collect();
                self.stop.values = self.session.watch(&keys).values;
            }
            (Reply::Put(totals), Wait::Draw(_) | Wait::Input(_)) => {
                self.session.put(&self.holdings.values_for(totals));
                self.totals.clone_from(totals);
            }
            _ => return,
        }
        self.tape.push(reply);
    }

    pub fn give(&mut self, number: u64) {
        self.reply(Reply::Numbers(vec![number]));
    }

    /// The first of [`NAMES`] stands for any name that is not taken yet.
    pub fn type_line(&mut self, text: &str) {
        let is_free = |name: &&str| !self.tape.contains(&Reply::Line((*name).to_owned()));
        let name = (text == NAMES[0]).then(|| NAMES.into_iter().find(is_free));
        self.reply(Reply::Line(name.flatten().unwrap_or(text).to_owned()));
    }

    /// Gives a draw a number that depends only on the seed, its stack and how often that has drawn,
    /// so that an experiment can change one kind of draw and leave the others as they were.
    pub fn give_any(&mut self, draw: Draw, seed: u64) {
        let count = self.draws.get(&draw.call.stack).copied().unwrap_or(0);
        let mut stream =
            Stream::new(draw.call.stack ^ (seed << 32 | count).wrapping_mul(0x9E37_79B9_7F4A_7C15));
        let number = (0..4).fold(0, |number: u64, _| {
            number << 16 | u64::from(stream.below(1 << 16))
        });
        self.give(
            draw.most
                .checked_add(1)
                .map_or(number, |count| number % count),
        );
    }

    /// Whether no total has been written in this run.
    pub fn is_real(&self) -> bool {
        !self.tape.iter().any(|reply| matches!(reply, Reply::Put(_)))
    }

    pub fn has_drawn(&self) -> bool {
        !self.draws.is_empty()
    }

    /// How many random numbers this run has been given.
    pub fn numbers_given(&self) -> usize {
        let count = |reply: &Reply| match reply {
            Reply::Numbers(numbers) => numbers.len(),
            _ => 0,
        };
        self.tape.iter().map(count).sum()
    }

    pub fn draw(&self) -> Option<Draw> {
        match self.stop.wait {
            Wait::Draw(draw) => Some(draw),
            _ => None,
        }
    }

    pub fn prompt(&self) -> Option<u64> {
        match self.stop.wait {
            Wait::Input(call) => Some(call.stack),
            _ => None,
        }
    }

    pub fn ending(&self) -> Option<&Ending> {
        match &self.stop.wait {
            Wait::Ended(ending) => Some(ending),
            _ => None,
        }
    }

    pub fn prompt_text(&self) -> &str {
        last_lines(&self.screen, PROMPT_LINES)
    }

    /// How often the waiting prompt has been answered since the last draw or change of totals.
    pub fn repeats(&self) -> usize {
        self.asked
            .iter()
            .filter(|&&prompt| Some(prompt) == self.prompt())
            .count()
    }

    /// Types what has moved the game on here before, or else the next guess. False if none is left.
    pub fn pass_prompt(&mut self) -> bool {
        let Some(prompt) = self.prompt().filter(|_| self.asked.len() < MOST_PROMPTS) else {
            return false;
        };
        let (known, repeats) = (self.answers.get(&prompt), self.repeats());
        let fixed = self
            .guesser
            .profile
            .answer(last_lines(&self.stop.output, PROMPT_LINES))
            .filter(|_| repeats < NAMES.len());
        let answer = match fixed.or(known.filter(|_| repeats == 0).map(String::as_str)) {
            Some(answer) => answer.to_owned(),
            None => {
                let tried =
                    self.failed.get(&prompt).unwrap_or(&0) + repeats - usize::from(known.is_some());
                let Some(guess) = self
                    .guesser
                    .guesses(self.prompt_text())
                    .into_iter()
                    .nth(tried)
                else {
                    return false;
                };
                self.guessed.push((prompt, guess.clone()));
                guess
            }
        };
        self.type_line(&answer);
        true
    }

    /// Makes an attempt with the next guess at each of the game's own questions, and keeps those
    /// answers only if it works.
    pub fn with_other_answers<T>(
        &mut self,
        attempt: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let known = (
            self.answers.clone(),
            self.failed.clone(),
            self.usual.clone(),
        );
        let is_question =
            |prompt: &u64, answer: &mut String| self.usual.contains(prompt) && !answer.is_empty();
        for (prompt, _) in self.answers.extract_if(is_question) {
            *self.failed.entry(prompt).or_default() += 1;
        }
        let result = (self.answers != known.0).then(|| attempt(self)).flatten();
        if result.is_none() {
            (self.answers, self.failed, self.usual) = known;
        }
        result
    }

    /// Passes a prompt, or a draw that is known to be no die. False at anything else.
    pub fn pass_unless_die(&mut self, dice: &Dice) -> bool {
        match self.draw() {
            Some(draw) if dice.get(draw).is_some_and(|die| die.is_none()) => {
                self.give_any(draw, 0);
                true
            }
            _ => self.pass_prompt(),
        }
    }

    /// For a run that has stopped short: whether a guess may be why. Another is then made next time.
    pub fn blame_guess(&mut self) -> bool {
        let waiting = self.prompt();
        // A prompt that takes no answer at all may come of a bad answer to the one before it.
        let last = self
            .guessed
            .iter()
            .rev()
            .find(|guess| Some(guess.0) != waiting);
        if let Some(&(prompt, _)) = last {
            let tries = self
                .guessed
                .iter()
                .filter(|guess| guess.0 == prompt)
                .count();
            *self.failed.entry(prompt).or_default() += tries;
            waiting.map(|waiting| self.failed.remove(&waiting));
        }
        last.is_some()
    }

    pub fn scan(&mut self, width: usize) -> String {
        self.session.scan(width)
    }

    /// The markers' values at this stop.
    pub fn marks(&self) -> Vec<Option<i64>> {
        let values = self.stop.values.iter().skip(self.holdings.keys().count());
        values
            .map(|value| match *value {
                Value::Current(number) => Some(number),
                _ => None,
            })
            .collect()
    }

    /// Whether the program has dealt a new game, perhaps to new objects that no pin follows.
    pub fn has_dealt_again(&mut self) -> bool {
        let listing = self.scan(self.holdings.width);
        self.holdings.are_at_start(&listing)
    }
}
