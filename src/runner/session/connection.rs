//! The pipes to a hooked process: sends it commands, and cuts its output at each marker.

use std::io::{self, Write};
use std::time::Duration;

use memchr::{memchr, memmem};

use super::messages::{HookCommand, MARKER_START};
use crate::base::files::MEGABYTE;
use crate::runner::diagnosis::ending_of;
use crate::runner::ending::Ending;
use crate::runner::monitor::RunningProgram;
use crate::runner::os::{OutputStream, PIPE_CAPACITY, WaitFor};
use crate::runner::program::Program;
use crate::runner::tail::OutputTail;

/// A program that has hung once may hang in hundreds of runs, so the whole time limit is not waited
/// out again. It then gets this long, plus twice the longest that it has taken to send a marker.
const WAIT_AFTER_A_HANG: Duration = Duration::from_millis(250);
/// No game prints this much between two rolls or prompts.
const MOST_OUTPUT_BETWEEN_MARKERS: u64 = MEGABYTE;
/// A marker can list every variable of the program, so it gets more room than output does.
const MOST_UNREAD: u64 = 16 * MEGABYTE;

/// A marker, with all that the program printed before it.
pub struct Received {
    pub output: String,
    pub marker: String,
}

/// The process has died or broken a limit, and is gone.
pub struct Disconnected {
    /// What the program printed after the last marker.
    pub output: String,
    pub ending: Ending,
}

/// It outlives the processes that it starts, and remembers how long they have taken.
pub struct Connection<'a> {
    program: &'a Program,
    running: Option<RunningProgram>,
    /// Whether the process has yet to send its first marker, which may take longer than any other.
    is_starting: bool,
    has_hung: bool,
    longest_wait: Duration,
    time_spent: Duration,
    read_buffer: Vec<u8>,
    unread: Vec<u8>,
    unsent: Vec<u8>,
}

impl<'a> Connection<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self {
            program,
            running: None,
            is_starting: true,
            has_hung: false,
            longest_wait: Duration::ZERO,
            time_spent: Duration::ZERO,
            read_buffer: vec![0; PIPE_CAPACITY],
            unread: Vec::new(),
            unsent: Vec::new(),
        }
    }

    pub fn time_spent(&self) -> Duration {
        self.time_spent
    }

    /// Makes sure that a process is ready for a run, with the submission's files as handed in.
    pub fn prepare_for_run(&mut self) -> io::Result<()> {
        // Where runs share a process, memory that earlier runs left must not count against this run.
        let is_reusable = self.running.as_ref().is_some_and(|running| {
            !running.monitor.has_used_half_its_memory() && running.folder.restore()
        });
        if !is_reusable {
            self.kill_process();
            self.unread.clear();
            self.unsent.clear();
            self.is_starting = true;
            self.running = Some(self.program.spawn_hooked()?);
        }
        Ok(())
    }

    pub fn kill_process(&mut self) {
        self.running = None;
    }

    /// Queues a command. It is written while the next marker is awaited.
    pub fn send(&mut self, command: HookCommand) {
        // Writing to a vector cannot fail.
        let _ = writeln!(self.unsent, "{command}");
    }

    pub fn receive(&mut self) -> Result<Received, Disconnected> {
        self.await_marker().map_err(|ending| {
            self.kill_process();
            self.has_hung |= ending == Ending::Hung;
            let output = String::from_utf8_lossy(&self.unread);
            Disconnected {
                output: self.program.scratch.shorten_paths(&output),
                ending,
            }
        })
    }

    /// How long the next marker may take.
    fn patience(&self) -> Duration {
        let limit = self.program.limits.time;
        if self.has_hung && !self.is_starting {
            limit.min(WAIT_AFTER_A_HANG + 2 * self.longest_wait)
        } else {
            limit
        }
    }

    fn await_marker(&mut self) -> Result<Received, Ending> {
        let patience = self.patience();
        let most_output = self.program.limits.output.min(MOST_OUTPUT_BETWEEN_MARKERS);
        let monitor = &mut self.running.as_mut().ok_or(Ending::Hung)?.monitor;
        self.is_starting = false;

        let start = monitor.clock();
        let mut clock = start;
        let mut exit = None;
        // This much of `unread` is known to be the program's own output.
        let mut output_length = 0;
        loop {
            if let Some(received) = take_marker(&mut self.unread, &mut output_length) {
                self.longest_wait = self.longest_wait.max(clock - start);
                return Ok(received);
            }
            if output_length as u64 > most_output || self.unread.len() as u64 > MOST_UNREAD {
                return Err(Ending::Flooded(
                    "it printed without end, neither rolling nor asking".to_owned(),
                ));
            }
            if !self.unsent.is_empty() {
                let sent = monitor.process.write(&self.unsent);
                self.unsent.drain(..sent);
            }

            monitor.check_limits()?;
            self.time_spent += monitor.clock() - clock;
            clock = monitor.clock();
            if exit.is_none() {
                if clock - start > patience {
                    return Err(Ending::Hung);
                }
                monitor.wait(if self.unsent.is_empty() {
                    WaitFor::Output
                } else {
                    WaitFor::OutputOrRoomToWrite
                });
            }

            let count = monitor
                .process
                .read(OutputStream::Stdout, &mut self.read_buffer);
            self.unread.extend_from_slice(&self.read_buffer[..count]);
            if count == 0 {
                // One more read follows the exit, so that nothing printed before it is missed.
                if let Some(exit) = exit {
                    let last_lines = OutputTail::of(&String::from_utf8_lossy(&self.unread));
                    let last_lines = self.program.scratch.shorten_paths(&last_lines);
                    return Err(ending_of(exit, &last_lines));
                }
                exit = monitor.process.exit();
            }
        }
    }
}

/// Removes the first whole marker from `unread`, with the output before it. The search starts at
/// `output_length`, and moves it past what is output, so that no output is searched twice.
fn take_marker(unread: &mut Vec<u8>, output_length: &mut usize) -> Option<Received> {
    let Some(distance) = memmem::find(&unread[*output_length..], MARKER_START) else {
        // The last bytes may be the first part of a marker.
        *output_length = unread.len().saturating_sub(MARKER_START.len());
        return None;
    };
    *output_length += distance;
    let words_start = *output_length + MARKER_START.len();
    let newline = words_start + memchr(b'\n', &unread[words_start..])?;
    let received = Received {
        output: String::from_utf8_lossy(&unread[..*output_length]).into_owned(),
        marker: String::from_utf8_lossy(&unread[words_start..newline]).into_owned(),
    };
    unread.drain(..=newline);
    Some(received)
}
