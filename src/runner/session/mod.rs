//! Console mode: the program runs in lock step with the grader, any number of times over.
//!
//! Each call lets the program run until it next needs a random number or a line, or ends.
//! `hooks/README.md` describes the messages that pass meanwhile.

mod connection;
mod messages;

use std::time::Duration;

use self::connection::{Connection, Disconnected, Received};
use self::messages::{HookCommand, Marker};
use super::diagnosis::ending_of;
use super::ending::Ending;
use super::os;
use super::program::Program;
use super::stop::{ProgramStop, Wait};
use super::tail::OutputTail;
use super::trace::{TraceStep, Tracing};
use crate::base::text::join;

/// Each marker counts as progress, so a loop that only sleeps would never meet the time limit. It is
/// stopped after this many sleeps, which leaves room for text that is printed a letter at a time.
const MOST_PAUSES: usize = 20_000;

/// Dropping a session kills everything that it started. It must not outlive the thread that uses it.
pub(crate) struct Session<'a> {
    pub program: &'a Program,
    /// If set, later runs have the program's own dice, and start at this time since 1970.
    pub own_dice_from: Option<Duration>,
    connection: Connection<'a>,
    is_in_run: bool,
    /// Whether the process has said that it will serve no more runs.
    is_retired: bool,
    tracing: Tracing,
    steps: Vec<TraceStep>,
    /// The draw or the prompt that a traced run has stopped at. It joins `steps` once it is answered.
    unanswered_step: Option<TraceStep>,
}

impl<'a> Session<'a> {
    pub(crate) fn new(program: &'a Program) -> Self {
        Self {
            program,
            own_dice_from: None,
            connection: Connection::new(program),
            is_in_run: false,
            is_retired: false,
            tracing: Tracing::Off,
            steps: Vec::new(),
            unanswered_step: None,
        }
    }

    /// The time that all runs together have taken.
    pub(crate) fn time_spent(&self) -> Duration {
        self.connection.time_spent()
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
    pub(crate) fn steps(&self) -> &[TraceStep] {
        &self.steps
    }

    /// Ends any run, and starts the program from its first line, with its files as handed in.
    pub(crate) fn start(&mut self) -> ProgramStop {
        if self.is_in_run {
            self.connection.send(HookCommand::Quit);
            self.next_stop();
        }
        if self.is_retired {
            self.is_retired = false;
            self.connection.kill_process();
        }
        if let Err(error) = self.connection.prepare_for_run() {
            return ProgramStop::ended(String::new(), Ending::NotStarted(error.to_string()));
        }
        self.is_in_run = true;
        self.steps = Vec::new();
        self.unanswered_step = None;
        self.connection.send(HookCommand::Run {
            tracing: self.tracing,
            own_dice_from: self.own_dice_from,
        });
        self.next_stop()
    }

    /// Answers this draw and, unless a prompt comes between, as many more as there are numbers.
    pub(crate) fn answer_draw(&mut self, numbers: &[u64]) -> ProgramStop {
        self.answer(&join(numbers, " "))
    }

    /// Types one line and Enter.
    pub(crate) fn type_line(&mut self, text: &str) -> ProgramStop {
        self.answer(text)
    }

    /// The `variables` marker, which lists every variable in reach. It is empty if the process has
    /// died. C and C++ have no types to go by, and take numbers to be `width` bytes wide.
    pub(crate) fn scan(&mut self, width: usize) -> String {
        self.connection.send(HookCommand::Scan { width });
        match self.receive() {
            Ok(received) => received.marker,
            Err(_) => String::new(),
        }
    }

    /// Gives the same stop again, with the values of these keys. Later stops carry them too.
    pub(crate) fn watch(&mut self, keys: &[String]) -> ProgramStop {
        self.connection.send(HookCommand::Watch(keys));
        self.next_stop()
    }

    /// Writes the first of the watched variables, as far as they can be written.
    pub(crate) fn write_watched(&mut self, values: &[i64]) {
        self.connection.send(HookCommand::Put(values));
    }

    fn answer(&mut self, text: &str) -> ProgramStop {
        self.steps.extend(self.unanswered_step.take());
        self.connection.send(HookCommand::Answer(text));
        self.next_stop()
    }

    fn receive(&mut self) -> Result<Received, Disconnected> {
        self.connection
            .receive()
            .inspect_err(|_| self.is_in_run = false)
    }

    /// Reads markers until the program waits or ends.
    fn next_stop(&mut self) -> ProgramStop {
        let mut output = String::new();
        let mut pauses = Vec::new();
        let mut last_values = Vec::new();
        loop {
            let received = match self.receive() {
                Ok(received) => received,
                Err(disconnected) => {
                    output += &disconnected.output;
                    return ProgramStop {
                        values: last_values,
                        ..ProgramStop::ended(output, disconnected.ending)
                    };
                }
            };
            output += &received.output;
            match Marker::parse(&received.marker) {
                Marker::Waiting {
                    wait,
                    own_number,
                    values,
                } => {
                    self.unanswered_step = self.step_of(&wait);
                    return ProgramStop {
                        output,
                        wait,
                        values,
                        own_number: self.own_dice_from.is_some().then_some(own_number),
                        pauses,
                    };
                }
                Marker::Ended { wait_status } => {
                    self.is_in_run = false;
                    let output = self.program.scratch.shorten_paths(&output);
                    let ending = ending_of(os::exit_of(wait_status), &OutputTail::of(&output));
                    return ProgramStop {
                        values: last_values,
                        pauses,
                        ..ProgramStop::ended(output, ending)
                    };
                }
                Marker::Pause(length) => {
                    pauses.push((output.len(), length));
                    if pauses.len() > MOST_PAUSES {
                        self.connection.kill_process();
                        self.is_in_run = false;
                        return ProgramStop::ended(output, Ending::Hung);
                    }
                }
                Marker::Steps(steps) => self.steps.extend(steps),
                Marker::Last(values) => last_values = values,
                Marker::Crashed { call_offsets } => {
                    output += &self.program.traceback(&call_offsets)
                }
                Marker::Retired => self.is_retired = true,
            }
        }
    }

    /// What the trace will record for this wait, if the run is traced.
    fn step_of(&self, wait: &Wait) -> Option<TraceStep> {
        match wait {
            _ if self.tracing == Tracing::Off => None,
            Wait::Draw(draw) => Some(TraceStep::Drew(*draw)),
            _ => Some(TraceStep::Asked),
        }
    }
}
