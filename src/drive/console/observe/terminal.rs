//! A program's screen, keyboard and dice, with a record of the run so that it can be repeated.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::run::{Moment, Reply, Run};
use super::screen::last_lines;
use super::totals::TotalVariables;
use crate::games::dice::Stream;
use crate::games::turn::Totals;
use crate::runner::{Draw, Ending, Program, Session, Stop, Value, Wait};

/// Enough for a menu and its heading.
const PROMPT_LINES: usize = 12;

pub struct Terminal<'a> {
    pub session: Session<'a>,
    pub run: Run,
    /// How many runs have been started.
    pub runs: usize,
    pub variables: TotalVariables,
    /// Other variables to watch.
    pub other_keys: Vec<String>,
    pub totals: Totals,
    pub ahead: Option<Ahead>,
    /// The sleeps since the last stop, each with the length that the screen had.
    pub pauses: Vec<(usize, Duration)>,
    /// While a recorded game is followed, the numbers that each stack drew in it.
    pub recorded_numbers: HashMap<u64, Vec<u64>>,
    values: Vec<Value>,
    /// Each stack that has drawn, with its place in the order of meeting. Unlike the stack itself,
    /// that does not depend on the names of the program's files.
    stacks: HashMap<u64, u64>,
    /// How often each has drawn in this run.
    draws: HashMap<u64, u64>,
}

/// Says that a program draws each die some time before it uses it.
#[derive(Debug, Clone)]
pub struct Ahead {
    /// How many dice it has in store.
    pub dice: usize,
    /// The range of a die's draw, and the stacks of the draws with that range that are no dice.
    pub most: u64,
    pub idle: HashSet<u64>,
}

impl<'a> Terminal<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self {
            session: Session::new(program),
            run: Run::default(),
            runs: 0,
            variables: TotalVariables::default(),
            other_keys: Vec::new(),
            totals: Totals::new(),
            ahead: None,
            pauses: Vec::new(),
            recorded_numbers: HashMap::new(),
            values: Vec::new(),
            stacks: HashMap::new(),
            draws: HashMap::new(),
        }
    }

    /// Starts the program afresh, and gives it these replies.
    pub fn replay(&mut self, tape: &[Reply]) {
        self.run = Run::default();
        self.runs += 1;
        self.draws.clear();
        self.totals.clone_from(&self.variables.start);
        let stop = self.session.start();
        self.arrive(stop);
        for reply in tape {
            self.reply(reply.clone());
        }
    }

    /// Goes back to where this tape leads, unless the run is there.
    pub fn return_to(&mut self, tape: &[Reply]) {
        if self.run.tape != tape {
            self.replay(tape);
        }
    }

    fn arrive(&mut self, stop: Stop) {
        let start = self.run.screen.len();
        self.pauses = stop
            .pauses
            .into_iter()
            .map(|(at, time)| (start + at, time))
            .collect();
        self.run.screen += &stop.output;
        self.variables.read(&stop.values, &mut self.totals);
        self.values = stop.values;
        if let Wait::Draw(draw) = stop.wait {
            let place = self.stacks.len() as u64;
            self.stacks.entry(draw.call.stack).or_insert(place);
        }
        self.run.moments.push(Moment {
            wait: stop.wait,
            totals: self.totals.clone(),
            screen_length: self.run.screen.len(),
            reply: None,
            own_number: stop.own_number,
        });
    }

    /// A reply that does not fit what the program waits for is dropped.
    pub fn reply(&mut self, reply: Reply) {
        let answered = match (&reply, self.wait().clone()) {
            (Reply::Numbers(numbers), Wait::Draw(draw)) => {
                *self.draws.entry(draw.call.stack).or_default() += 1;
                Some(self.session.draw(numbers))
            }
            (Reply::Line(text), Wait::Input(_)) => {
                self.run.screen.extend([text, "\n"]);
                Some(self.session.line(text))
            }
            (Reply::Watch, Wait::Draw(_) | Wait::Input(_)) => {
                let keys = self.variables.keys().chain(&self.other_keys);
                let keys: Vec<String> = keys.cloned().collect();
                self.values = self.session.watch(&keys).values;
                None
            }
            (Reply::Put(totals), Wait::Draw(_) | Wait::Input(_)) => {
                self.session.put(&self.variables.values_for(totals));
                self.totals.clone_from(totals);
                None
            }
            _ => return,
        };
        if let (Some(stop), Some(moment)) = (answered, self.run.moments.last_mut()) {
            moment.reply = Some(self.run.tape.len());
            self.arrive(stop);
        }
        self.run.tape.push(reply);
    }

    pub fn give(&mut self, number: u64) {
        self.reply(Reply::Numbers(vec![number]));
    }

    /// Answers this draw and the next ones, which must follow with nothing between.
    pub fn give_all(&mut self, numbers: &[u64]) {
        self.reply(Reply::Numbers(numbers.to_vec()));
    }

    pub fn type_line(&mut self, text: &str) {
        self.reply(Reply::Line(text.to_owned()));
    }

    /// Makes this the number of the die that is now rolled. A program that drew it earlier is
    /// played again with that draw changed. `later` are guesses at the next dice, which spare that.
    pub fn roll(&mut self, number: u64, later: &[u64]) {
        let ahead = self.ahead.as_ref();
        let Some(ahead) = ahead.filter(|it| self.draw().is_some_and(|draw| draw.most == it.most))
        else {
            return self.give(number);
        };
        let is_die = |draw: Draw| draw.most == ahead.most && !ahead.idle.contains(&draw.call.stack);
        let dice = self.run.moments.iter().rev();
        let dice = dice.filter(|moment| moment.draw().is_some_and(is_die));
        let drawn = dice.filter_map(|moment| moment.reply).nth(ahead.dice - 1);
        let guess = later.get(ahead.dice - 1).copied().unwrap_or(number);
        let wanted = Reply::Numbers(vec![number]);
        if let Some(place) = drawn.filter(|&place| self.run.tape[place] != wanted) {
            let mut tape = self.tape();
            tape[place] = wanted;
            self.replay(&tape);
        }
        self.give(guess);
    }

    /// Gives a draw a number that depends only on the seed, its stack and how often that has drawn,
    /// so that an experiment can change one kind of draw and leave the others as they were.
    pub fn give_any(&mut self, draw: Draw, seed: u64) {
        let count = self.draws.get(&draw.call.stack).copied().unwrap_or(0);
        let recorded = self.recorded_numbers.get(&draw.call.stack);
        if let Some(&number) = recorded.and_then(|numbers| numbers.get(count as usize)) {
            return self.give(number);
        }
        let key = seed << 40 | self.stacks[&draw.call.stack] << 24 | count;
        let mut stream = Stream::new(key.wrapping_mul(0x9E37_79B9_7F4A_7C15));
        let number = (0..4).fold(0, |number: u64, _| {
            number << 16 | u64::from(stream.below(1 << 16))
        });
        let count = draw.most.checked_add(1);
        self.give(count.map_or(number, |count| number % count));
    }

    pub fn tape(&self) -> Vec<Reply> {
        self.run.tape.clone()
    }

    pub fn screen(&self) -> &str {
        &self.run.screen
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

    pub fn prompt(&self) -> Option<u64> {
        self.moment().prompt()
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.run.ending()
    }

    pub fn prompt_text(&self) -> &str {
        last_lines(self.screen(), PROMPT_LINES)
    }

    /// How often the waiting prompt has been answered since the last draw or change of totals.
    pub fn repeats(&self) -> usize {
        let since = self.run.since_last_draw();
        let since = since.take_while(|moment| moment.totals == self.totals);
        since.filter(|it| it.prompt() == self.prompt()).count()
    }

    /// Every variable in reach, as the hooks list them.
    pub fn scan(&mut self) -> String {
        self.session.scan(self.variables.width)
    }

    /// The values of the other watched variables. One that is gone gives its last if `or_last`.
    pub fn other_values(&self, or_last: bool) -> Vec<Option<i64>> {
        let values = self.values.iter().skip(self.variables.keys().count());
        let number = |value: &Value| match *value {
            Value::Current(number) => Some(number),
            Value::Gone(number) if or_last => Some(number),
            _ => None,
        };
        values.map(number).collect()
    }

    /// Whether the program has dealt a new game, perhaps to new objects that no pin follows.
    pub fn has_dealt_again(&mut self) -> bool {
        let listing = self.scan();
        self.variables.are_at_start(&listing)
    }

    /// Plays the run again, and says whether it waits at the same places with the same totals.
    pub fn repeats_alike(&mut self) -> bool {
        let first = std::mem::take(&mut self.run);
        self.replay(&first.tape);
        let is_alike = |(one, other): (&Moment, &Moment)| {
            one.stack() == other.stack() && one.totals == other.totals
        };
        first.moments.len() == self.run.moments.len()
            && first.moments.iter().zip(&self.run.moments).all(is_alike)
    }
}
