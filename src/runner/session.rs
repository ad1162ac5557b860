//! Console mode: the program runs in lock step with the grader, any number of times over.
//!
//! Where the hooks need something, they add a marker to the output: [`MARKER`], a line of words and
//! a newline. They take commands from stdin, a line each.
//!
//! | Command | Does | Marker that follows |
//! | --- | --- | --- |
//! | `r TRACING MOMENT` | starts a run | `draw MOST SITE STACK OWN VALUE...` or `input 0 SITE STACK 0 VALUE...` |
//! | `a TEXT` | answers: a line, or numbers for this draw and the next | the same, or `last VALUE...` and `ended STATUS` |
//! | `s WIDTH` | lists the variables | `variables PATH[,PIN]=NUMBER...` |
//! | `w KEY...` | chooses the variables whose values markers carry | the last marker again |
//! | `p NUMBER...` | writes the first of those | none |
//! | `q` | ends the run | `ended STATUS` |
//!
//! If `MOMENT` is not 0, the program has its own dice: its generator gives each number as it would
//! without the hooks, and the numbers of an answer are ignored. `OWN` is then the answer that would
//! have had the same effect. Each sleep adds the marker `pause NANOSECONDS`, and the clock starts
//! at `MOMENT`, in nanoseconds since 1970.
//!
//! A process that can serve no further run adds `retired` before `ended`.
//!
//! C and C++ add `crashed OFFSET...` as they crash, with the calls that were under way.
//!
//! A key is a path, which starts at a function or at the globals and is followed afresh each time,
//! or a pin, which stays with the object that held the variable at the run's first `s` or `w`. A
//! value is a number, with `?` after it if the variable is gone, or `-` if it was never there.
//!
//! In a run that is traced, `steps WORD...` comes before each marker: a packed [`Step`] for each line
//! that has run since the last one, and `=PLACE` for each change of a watched variable.
//!
//! The hooks keep the clock. It starts at the same moment in all other runs. A sleep moves it on at once,
//! and a typed line by 2 s. The first 50 readings after either take 1 µs each, as they would in real
//! play, and later ones 10 ms, so that a loop which watches the clock soon ends.

use std::io;
use std::time::Duration;

use super::ending::{Ending, Tail};
use super::os::{self, Stream};
use super::program::Program;
use super::steps::{Step, Tracing};
use super::watch::{Running, ending_of};
use crate::base::files::MEGABYTE;
use crate::base::text::join;

const MARKER: &[u8] = b"\0\x01replay ";
/// Once a program has used up the whole time limit, later hangs are not waited out again.
const SHORT_WAIT: Duration = Duration::from_millis(250);

/// Each marker counts as progress, so a loop that only sleeps is stopped after this many.
const MOST_PAUSES: usize = 20_000;

/// What a program has stopped for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Wait {
    Draw(Draw),
    /// A line from the keyboard, read by this call.
    Input(Call),
    Ended(Ending),
}

/// A place in the student's code, the same in every run of one build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Call {
    /// The innermost call site.
    pub site: u64,
    /// All the call sites on the way to it, leaving out recursion.
    pub stack: u64,
}

/// A request for a random number from 0 to `most`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Draw {
    pub most: u64,
    pub call: Call,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Current(i64),
    /// What it held when last seen.
    Gone(i64),
    Missing,
}

#[derive(Clone, Debug)]
pub(crate) struct Stop {
    /// All that was printed since the last stop.
    pub output: String,
    pub wait: Wait,
    /// One for each watched key.
    pub values: Vec<Value>,
    /// For a draw in a run with the program's own dice, what its generator has given.
    pub own_number: Option<u64>,
    /// In such a run, each sleep with its place in the output.
    pub pauses: Vec<(usize, Duration)>,
}

/// Dropping it kills everything that it started. It must not outlive the thread that uses it.
pub(crate) struct Session<'a> {
    pub program: &'a Program,
    running: Option<Running>,
    is_in_run: bool,
    has_hung: bool,
    /// Whether the process will serve no more runs.
    is_retired: bool,
    /// Whether the process has yet to send its first marker, which may take longer than any other.
    is_starting: bool,
    longest_wait: Duration,
    time_spent: Duration,
    buffer: Vec<u8>,
    unread: Vec<u8>,
    unsent: Vec<u8>,
    tracing: Tracing,
    /// If set, later runs have the program's own dice, and start at this time since 1970.
    pub own_dice_from: Option<Duration>,
    steps: Vec<Step>,
    /// The draw or the prompt that a traced run has stopped at.
    waiting: Option<Step>,
}

impl<'a> Session<'a> {
    pub(crate) fn new(program: &'a Program) -> Self {
        Self {
            program,
            running: None,
            is_in_run: false,
            has_hung: false,
            is_retired: false,
            is_starting: true,
            longest_wait: Duration::ZERO,
            time_spent: Duration::ZERO,
            buffer: vec![0; 64 << 10],
            unread: Vec::new(),
            unsent: Vec::new(),
            tracing: Tracing::Off,
            own_dice_from: None,
            steps: Vec::new(),
            waiting: None,
        }
    }

    /// The time that all runs together have taken.
    pub(crate) fn time_spent(&self) -> Duration {
        self.time_spent
    }

    /// Sets what later runs record. False if this program cannot be traced.
    pub(crate) fn trace(&mut self, tracing: Tracing) -> bool {
        let is_possible = tracing == Tracing::Off || self.program.prepare_tracing();
        if is_possible {
            self.tracing = tracing;
        }
        is_possible
    }

    /// What this run has recorded. A draw or a prompt is there once it has been answered.
    pub(crate) fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Ends any run, and starts the program from its first line, with its files as handed in.
    pub(crate) fn start(&mut self) -> Stop {
        if self.is_in_run {
            self.command("q");
            self.next();
        }
        // Where runs share a process, what earlier ones left in memory must not count against this one.
        let is_used_up = std::mem::take(&mut self.is_retired);
        self.running.take_if(|running| {
            is_used_up || running.watched.is_half_full() || !running.workplace.restore()
        });
        if self.running.is_none() {
            match self.spawn() {
                Ok(running) => self.running = Some(running),
                Err(error) => return ended(String::new(), Ending::NotStarted(error.to_string())),
            }
        }
        self.is_in_run = true;
        (self.steps, self.waiting) = (Vec::new(), None);
        let moment = self.own_dice_from.unwrap_or_default().as_nanos();
        self.command(&format!("r {} {moment}", self.tracing as u8));
        self.next()
    }

    fn spawn(&mut self) -> io::Result<Running> {
        self.unread.clear();
        self.unsent.clear();
        self.is_starting = true;
        self.program.spawn_hooked()
    }

    /// Answers this draw and, unless a prompt comes between, as many more as there are values.
    pub(crate) fn draw(&mut self, values: &[u64]) -> Stop {
        self.line(&join(values, " "))
    }

    /// Types one line and Enter.
    pub(crate) fn line(&mut self, text: &str) -> Stop {
        self.steps.extend(self.waiting.take());
        self.command(&format!("a {}", text.replace('\n', " ")));
        self.next()
    }

    /// Every variable in reach. C and C++ have no types to go by, and take numbers of `width` bytes.
    pub(crate) fn scan(&mut self, width: usize) -> String {
        self.command(&format!("s {width}"));
        self.next_marker().map(|found| found.1).unwrap_or_default()
    }

    /// Gives the same stop again, with the values of these keys.
    pub(crate) fn watch(&mut self, keys: &[String]) -> Stop {
        self.command(&format!("w {}", keys.join(" ")));
        self.next()
    }

    /// Writes the first of the watched variables, as far as they can be written.
    pub(crate) fn put(&mut self, values: &[i64]) {
        self.command(&format!("p {}", join(values, " ")));
    }

    fn command(&mut self, line: &str) {
        self.unsent.extend(line.bytes().chain([b'\n']));
    }

    fn next(&mut self) -> Stop {
        let mut pauses = Vec::new();
        let (mut output, mut values) = (String::new(), Vec::new());
        loop {
            let (text, marker) = match self.next_marker() {
                Ok(found) => found,
                Err((text, ending)) => {
                    return Stop {
                        values,
                        ..ended(output + &text, ending)
                    };
                }
            };
            output += &text;
            let mut words = marker.split_ascii_whitespace();
            let kind = words.next().unwrap_or_default();
            let mut number = || words.next().and_then(|word| word.parse().ok()).unwrap_or(0);
            let own_number;
            let wait = match kind {
                "draw" | "input" => {
                    let (most, site, stack) = (number(), number(), number());
                    own_number = Some(number()).filter(|_| self.own_dice_from.is_some());
                    let call = Call { site, stack };
                    if kind == "draw" {
                        Wait::Draw(Draw { most, call })
                    } else {
                        Wait::Input(call)
                    }
                }
                "ended" => {
                    self.is_in_run = false;
                    output = self.program.scratch.tidy(&output);
                    let ending = ending_of(os::exit_of(number() as i32), &Tail::of(&output));
                    return Stop {
                        values,
                        pauses,
                        ..ended(output, ending)
                    };
                }
                "pause" => {
                    pauses.push((output.len(), Duration::from_nanos(number())));
                    if pauses.len() > MOST_PAUSES {
                        (self.running, self.is_in_run) = (None, false);
                        return ended(output, Ending::Hung);
                    }
                    continue;
                }
                "crashed" => {
                    output += &self
                        .program
                        .traceback(words.filter_map(|word| word.parse().ok()));
                    continue;
                }
                "retired" => {
                    self.is_retired = true;
                    continue;
                }
                "steps" => {
                    self.steps.extend(words.filter_map(Step::parse));
                    continue;
                }
                _ => {
                    values = words.map(value).collect();
                    continue;
                }
            };
            self.waiting = (self.tracing != Tracing::Off).then_some(match wait {
                Wait::Draw(draw) => Step::Drew(draw),
                _ => Step::Asked,
            });
            return Stop {
                output,
                wait,
                values: words.map(value).collect(),
                own_number,
                pauses,
            };
        }
    }

    /// The output up to the next marker, and the marker's words. An error ends the process.
    fn next_marker(&mut self) -> Result<(String, String), (String, Ending)> {
        self.advance().map_err(|ending| {
            (self.running, self.is_in_run) = (None, false);
            self.has_hung |= ending == Ending::Hung;
            let output = String::from_utf8_lossy(&self.unread);
            (self.program.scratch.tidy(&output), ending)
        })
    }

    fn advance(&mut self) -> Result<(String, String), Ending> {
        let limits = &self.program.limits;
        let watched = &mut self.running.as_mut().ok_or(Ending::Hung)?.watched;
        let start = watched.clock();
        let is_brief = !std::mem::take(&mut self.is_starting) && self.has_hung;
        let patience = if is_brief {
            limits.time.min(SHORT_WAIT + 2 * self.longest_wait)
        } else {
            limits.time
        };
        let (mut exit, mut searched, mut clock) = (None, 0, start);
        loop {
            let marker = find(&self.unread[searched..], MARKER).map(|at| searched + at);
            if let Some(at) = marker
                && let Some(length) = find(&self.unread[at..], b"\n")
            {
                let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
                let found = (
                    text(&self.unread[..at]),
                    text(&self.unread[at + MARKER.len()..at + length]),
                );
                self.unread.drain(..=at + length);
                self.longest_wait = self.longest_wait.max(clock - start);
                return Ok(found);
            }
            searched = marker.unwrap_or(self.unread.len().saturating_sub(MARKER.len()));
            if searched as u64 > limits.output.min(MEGABYTE)
                || self.unread.len() as u64 > 16 * MEGABYTE
            {
                return Err(Ending::Flooded(
                    "it printed without end, neither rolling nor asking".to_owned(),
                ));
            }
            if !self.unsent.is_empty() {
                let sent = watched.process.write(&self.unsent);
                self.unsent.drain(..sent);
            }
            watched.check()?;
            self.time_spent += watched.clock() - clock;
            clock = watched.clock();
            if exit.is_none() {
                if clock - start > patience {
                    return Err(Ending::Hung);
                }
                watched.wait(!self.unsent.is_empty());
            }
            let count = watched.process.read(Stream::Out, &mut self.buffer);
            self.unread.extend_from_slice(&self.buffer[..count]);
            if count == 0 {
                // One more read follows the exit, so that nothing printed before it is missed.
                if let Some(exit) = exit {
                    let words = Tail::of(&String::from_utf8_lossy(&self.unread));
                    return Err(ending_of(exit, &self.program.scratch.tidy(&words)));
                }
                exit = watched.process.exit();
            }
        }
    }
}

fn ended(output: String, ending: Ending) -> Stop {
    Stop {
        output,
        wait: Wait::Ended(ending),
        values: Vec::new(),
        own_number: None,
        pauses: Vec::new(),
    }
}

fn value(word: &str) -> Value {
    match word.strip_suffix('?') {
        Some(number) => number.parse().map_or(Value::Missing, Value::Gone),
        None => word.parse().map_or(Value::Missing, Value::Current),
    }
}

fn find(bytes: &[u8], wanted: &[u8]) -> Option<usize> {
    memchr::memmem::find(bytes, wanted)
}
