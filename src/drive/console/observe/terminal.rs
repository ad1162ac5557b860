//! A program's screen, keyboard and dice, with a record of the run so that it can be repeated.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::run::{Moment, Reply, RunRecord, StackId};
use super::screen;
use super::totals::TotalVariables;
use crate::games::dice::DiceStream;
use crate::games::turn::Totals;
use crate::runner::{Draw, Ending, Program, ProgramStop, Session, Wait, WatchedValue};

pub struct Terminal<'a> {
    pub session: Session<'a>,
    /// The present run, as far as it has got.
    pub run: RunRecord,
    /// How many runs have been started.
    pub runs: usize,
    pub variables: TotalVariables,
    /// The keys of variables to watch besides the totals.
    pub other_keys: Vec<String>,
    /// The players' totals at the present stop.
    pub totals: Totals,
    /// Set for a program that draws each die some time before it uses it.
    pub ahead: Option<DiceInStore>,
    /// The sleeps since the last stop, each with the length that the screen had.
    pub pauses: Vec<(usize, Duration)>,
    /// While a recorded game is followed, the numbers that each stack drew in that game.
    pub recorded_numbers: HashMap<StackId, Vec<u64>>,
    /// The values of all watched variables: first those of `variables`, then those of `other_keys`.
    values: Vec<WatchedValue>,
    /// Numbers the stacks that draw, in the order in which they were first met. Unlike the stack
    /// itself, that number does not depend on the names of the program's files.
    stack_numbers: HashMap<StackId, u64>,
    /// How often each stack has drawn in this run.
    draw_counts: HashMap<StackId, u64>,
}

/// A queue of dice that a program has drawn and not yet used. Each roll takes the oldest, and draws
/// a replacement.
#[derive(Debug, Clone)]
pub struct DiceInStore {
    /// The length of the queue.
    pub dice: usize,
    /// The largest number of a die's draw.
    pub most: u64,
    /// The stacks of draws that are no dice, even if they have that range.
    pub idle: HashSet<StackId>,
}

impl DiceInStore {
    /// The index on the tape of the oldest number in the queue.
    fn oldest(&self, run: &RunRecord) -> Option<usize> {
        let is_die = |draw: Draw| draw.most == self.most && !self.idle.contains(&draw.call.stack);
        let latest_first = run.answered().rev();
        let mut dice = latest_first.filter(|moment| moment.draw().is_some_and(is_die));
        dice.nth(self.dice - 1)?.reply
    }
}

/// Giving replies.
impl<'a> Terminal<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self {
            session: Session::new(program),
            run: RunRecord::default(),
            runs: 0,
            variables: TotalVariables::default(),
            other_keys: Vec::new(),
            totals: Totals::new(),
            ahead: None,
            pauses: Vec::new(),
            recorded_numbers: HashMap::new(),
            values: Vec::new(),
            stack_numbers: HashMap::new(),
            draw_counts: HashMap::new(),
        }
    }

    /// Starts the program afresh, and gives it these replies.
    pub fn replay(&mut self, tape: &[Reply]) {
        self.run = RunRecord::default();
        self.runs += 1;
        self.draw_counts.clear();
        self.totals.clone_from(&self.variables.start);
        let stop = self.session.start();
        self.record_stop(stop);
        for reply in tape {
            self.reply(reply.clone());
        }
    }

    /// Goes back to where this tape leads, unless the run is already there.
    pub fn return_to(&mut self, tape: &[Reply]) {
        if self.run.tape != tape {
            self.replay(tape);
        }
    }

    /// Plays the run again, and says whether it stops at the same places with the same totals.
    pub fn repeats_alike(&mut self) -> bool {
        let first = std::mem::take(&mut self.run);
        self.replay(&first.tape);
        let mut pairs = first.moments.iter().zip(&self.run.moments);
        first.moments.len() == self.run.moments.len()
            && pairs.all(|(then, now)| then.stack() == now.stack() && then.totals == now.totals)
    }

    /// A reply that does not fit what the program waits for is dropped.
    pub fn reply(&mut self, reply: Reply) {
        match (&reply, self.wait().clone()) {
            (Reply::Numbers(numbers), Wait::Draw(draw)) => {
                *self.draw_counts.entry(draw.call.stack).or_default() += 1;
                let stop = self.session.answer_draw(numbers);
                self.record_answer(stop);
            }
            (Reply::Line(text), Wait::Input(_)) => {
                self.run.screen.extend([text, "\n"]);
                let stop = self.session.type_line(text);
                self.record_answer(stop);
            }
            (Reply::Watch, Wait::Draw(_) | Wait::Input(_)) => {
                let keys = self.variables.keys().chain(&self.other_keys);
                let keys: Vec<String> = keys.cloned().collect();
                self.values = self.session.watch(&keys).values;
            }
            (Reply::Put(totals), Wait::Draw(_) | Wait::Input(_)) => {
                self.session
                    .write_watched(&self.variables.values_for(totals));
                self.totals.clone_from(totals);
            }
            _ => return,
        }
        self.run.tape.push(reply);
    }

    /// Marks the present moment as answered by the reply that goes on the tape next.
    fn record_answer(&mut self, next_stop: ProgramStop) {
        if let Some(moment) = self.run.moments.last_mut() {
            moment.reply = Some(self.run.tape.len());
        }
        self.record_stop(next_stop);
    }

    fn record_stop(&mut self, stop: ProgramStop) {
        let start = self.run.screen.len();
        let pauses = stop.pauses.into_iter();
        self.pauses = pauses.map(|(at, time)| (start + at, time)).collect();
        self.run.screen += &stop.output;
        self.variables.read(&stop.values, &mut self.totals);
        self.values = stop.values;
        if let Wait::Draw(draw) = stop.wait {
            let next = self.stack_numbers.len() as u64;
            self.stack_numbers.entry(draw.call.stack).or_insert(next);
        }
        self.run.moments.push(Moment {
            wait: stop.wait,
            totals: self.totals.clone(),
            screen_length: self.run.screen.len(),
            reply: None,
            own_number: stop.own_number,
        });
    }

    pub fn type_line(&mut self, text: &str) {
        self.reply(Reply::Line(text.to_owned()));
    }

    /// Answers the waiting draw.
    pub fn give(&mut self, number: u64) {
        self.give_all(&[number]);
    }

    /// Answers the waiting draw and the next ones, which must follow with no prompt between.
    pub fn give_all(&mut self, numbers: &[u64]) {
        self.reply(Reply::Numbers(numbers.to_vec()));
    }

    /// Makes `number` the die that is rolled now.
    ///
    /// A program with dice in store drew this die earlier, so it is played again with that earlier
    /// draw changed. The waiting draw is then for a later roll. `later` has guesses at the numbers
    /// of the coming rolls, and a right guess saves playing the program again.
    pub fn roll(&mut self, number: u64, later: &[u64]) {
        let range = self.draw().map(|draw| draw.most);
        let Some(store) = self
            .ahead
            .as_ref()
            .filter(|store| Some(store.most) == range)
        else {
            return self.give(number);
        };
        let replacement = later.get(store.dice - 1).copied().unwrap_or(number);
        let wanted = Reply::Numbers(vec![number]);
        if let Some(oldest) = store.oldest(&self.run)
            && self.run.tape[oldest] != wanted
        {
            let mut tape = self.tape();
            tape[oldest] = wanted;
            self.replay(&tape);
        }
        self.give(replacement);
    }

    /// Answers a draw with a number that depends only on the seed, the draw's stack and how often that
    /// stack has drawn. An experiment can therefore change one kind of draw and leave the others alone.
    pub fn give_any(&mut self, draw: Draw, seed: u64) {
        let stack = draw.call.stack;
        let earlier_draws = self.draw_counts.get(&stack).copied().unwrap_or(0);
        let recorded = self.recorded_numbers.get(&stack);
        if let Some(&number) = recorded.and_then(|numbers| numbers.get(earlier_draws as usize)) {
            return self.give(number);
        }
        // The three parts lie in separate bits of the key.
        let key = seed << 40 | self.stack_numbers[&stack] << 24 | earlier_draws;
        self.give(scrambled(key, draw.most));
    }

    /// Answers a draw whose number is of no interest, in the same way in every run.
    pub fn pass_draw(&mut self, draw: Draw) {
        self.give_any(draw, 0);
    }
}

/// Looking at the present stop.
impl Terminal<'_> {
    /// A copy of the tape so far, with which to return to this stop.
    pub fn tape(&self) -> Vec<Reply> {
        self.run.tape.clone()
    }

    pub fn screen(&self) -> &str {
        &self.run.screen
    }

    /// What has been printed since the screen had this length.
    pub fn printed_since(&self, screen_length: usize) -> &str {
        self.screen().get(screen_length..).unwrap_or_default()
    }

    /// The length that the screen had at the stop before this one.
    pub fn previous_screen_length(&self) -> usize {
        let previous = self.run.moments.iter().rev().nth(1);
        previous.map_or(0, |moment| moment.screen_length)
    }

    fn moment(&self) -> &Moment {
        self.run.moments.last().expect("a run is started first")
    }

    pub fn wait(&self) -> &Wait {
        &self.moment().wait
    }

    pub fn draw(&self) -> Option<Draw> {
        self.moment().draw()
    }

    pub fn prompt(&self) -> Option<StackId> {
        self.moment().prompt()
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.run.ending()
    }

    /// The question of the waiting prompt, with any menu above it.
    pub fn prompt_text(&self) -> &str {
        screen::prompt_text(self.screen())
    }

    /// Whether no prompt has been answered since the last draw.
    pub fn is_just_after_draw(&self) -> bool {
        self.run.since_last_draw().next().is_none()
    }

    /// How often the waiting prompt has been answered since the last draw or change of totals. A
    /// program that refuses an answer asks again, so this mostly counts refusals.
    pub fn repeats(&self) -> usize {
        self.run
            .since_last_draw()
            .take_while(|moment| moment.totals == self.totals)
            .filter(|moment| moment.prompt() == self.prompt())
            .count()
    }

    pub fn has_starting_totals(&self) -> bool {
        self.totals == self.variables.start
    }

    /// A [listing](super::listing) of every variable in reach.
    pub fn list_variables(&mut self) -> String {
        self.session.scan(self.variables.width)
    }

    /// The values under `other_keys`. A variable that is out of reach gives its last value if
    /// `or_last` is set, and otherwise `None`.
    pub fn other_values(&self, or_last: bool) -> Vec<Option<i64>> {
        let values = self.values.iter().skip(self.variables.keys().count());
        let number = |value: &WatchedValue| match *value {
            WatchedValue::Current(number) => Some(number),
            WatchedValue::Gone(number) if or_last => Some(number),
            _ => None,
        };
        values.map(number).collect()
    }

    /// Whether the program has dealt a new game. This goes by the paths, since the new totals may be
    /// in new objects, which no pin follows.
    pub fn has_dealt_again(&mut self) -> bool {
        let listing = self.list_variables();
        self.variables.are_at_start(&listing)
    }
}

/// A number from 0 to `most` that looks random, and is always the same for one key.
fn scrambled(key: u64, most: u64) -> u64 {
    /// 2^64 divided by the golden ratio. Multiplying by it sends neighbouring keys far apart.
    const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;
    let mut stream = DiceStream::new(key.wrapping_mul(SPREAD));
    let mut bits = 0;
    for _ in 0..u64::BITS / 16 {
        bits = bits << 16 | u64::from(stream.below(1 << 16));
    }
    match most.checked_add(1) {
        Some(count) => bits % count,
        None => bits,
    }
}
