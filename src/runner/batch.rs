//! Protocol mode: requests stream in while answers stream out.
//!
//! The limits on time and output grow with the number of requests, so a long stream is no hang and
//! no flood. A program makes *progress* when it takes input or answers a request.

use std::io::{BufRead, ErrorKind, Read};
use std::time::Duration;

use super::diagnosis::ending_of;
use super::ending::Ending;
use super::limits::Limits;
use super::monitor::{ProcessMonitor, RunningProgram};
use super::os::{Exit, OutputStream, PIPE_CAPACITY, PerStream, WaitFor};
use super::tail::OutputTail;
use crate::base::files::MEGABYTE;

/// What marks a line as the answer to a request.
const ANSWER: &str = "RESULT id=";
/// A line is held in memory until it ends, so its length needs a bound of its own.
const LONGEST_LINE: u64 = MEGABYTE;
/// Room for a program that narrates each turn as well as answering it.
const OUTPUT_PER_REQUEST: u64 = 8 << 10;
/// The whole run may take this many times the time limit, plus [`TIME_PER_REQUEST`] for each request.
/// That stops a program that makes progress too slowly ever to finish.
const WHOLE_RUN_FACTOR: u32 = 2;
const TIME_PER_REQUEST: Duration = Duration::from_millis(10);
/// A program may read everything, then think, and print only at the end.
const SILENCE_PER_UNANSWERED: Duration = Duration::from_micros(200);
/// A program that runs out of time is said to flood, and not to hang, if it has printed the output
/// limit divided by this since its last progress. A slow machine then gives the same ending.
const SLOW_FLOOD_DIVISOR: u64 = 4;

/// Sends all of `input`, and calls `on_line` with each line of stdout.
pub fn run(
    running: &mut RunningProgram,
    limits: &Limits,
    input: impl Read,
    on_line: &mut dyn FnMut(&str),
) -> Ending {
    let mut batch = Batch {
        limits,
        on_line,
        traffic: Traffic::default(),
        unfinished_line: Vec::new(),
        errors: OutputTail::default(),
    };
    let exit = match batch.exchange(&mut running.monitor, input) {
        Ok(exit) => exit,
        Err(ending) => return ending,
    };
    // Only a program that ended well has finished a last line that lacks its newline.
    if matches!(exit, Exit::Clean) && !batch.unfinished_line.is_empty() {
        batch.finish_line();
    }
    let errors = running.folder.scratch.shorten_paths(&batch.errors.text());
    ending_of(exit, &errors)
}

/// What has passed each way.
#[derive(Default)]
struct Traffic {
    requests: u32,
    answers: u32,
    bytes_printed: PerStream<u64>,
    /// Whether there has been progress since the time was last checked.
    has_progressed: bool,
    clock_at_progress: Duration,
    bytes_printed_at_progress: PerStream<u64>,
}

impl Traffic {
    fn count_sent(&mut self, bytes: &[u8]) {
        let requests = bytes.iter().filter(|&&byte| byte == b'\n').count();
        self.requests = self.requests.saturating_add(requests as u32);
        self.has_progressed |= !bytes.is_empty();
    }
}

struct Batch<'a> {
    limits: &'a Limits,
    on_line: &'a mut dyn FnMut(&str),
    traffic: Traffic,
    unfinished_line: Vec<u8>,
    errors: OutputTail,
}

impl Batch<'_> {
    /// Writes and reads until the program exits, or breaks a limit.
    fn exchange(
        &mut self,
        monitor: &mut ProcessMonitor,
        mut input: impl Read,
    ) -> Result<Exit, Ending> {
        let mut outgoing = vec![0; PIPE_CAPACITY];
        let mut incoming = vec![0; PIPE_CAPACITY];
        // The part of `outgoing` that the program has yet to take.
        let mut unsent = 0..0;
        loop {
            // This is asked before reading, so that nothing printed before the exit is missed.
            let exit = monitor.process.exit();

            if unsent.is_empty() && monitor.process.takes_input() {
                match input.read(&mut outgoing) {
                    Ok(0) => monitor.process.close_input(),
                    Ok(count) => unsent = 0..count,
                    Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                    Err(error) => {
                        let reason = format!("the requests could not be read: {error}");
                        return Err(Ending::NotStarted(reason));
                    }
                }
            }
            let waiting = &outgoing[unsent.clone()];
            let sent = monitor.process.write(waiting);
            self.traffic.count_sent(&waiting[..sent]);
            unsent.start += sent;

            let mut received = 0;
            for stream in OutputStream::BOTH {
                let count = monitor.process.read(stream, &mut incoming);
                self.take_output(stream, &incoming[..count]);
                self.check_output(stream)?;
                received += count;
            }

            monitor.check_limits()?;
            match exit {
                Some(exit) if received == 0 => return Ok(exit),
                Some(_) => continue,
                None => self.check_time(monitor.clock())?,
            }
            if sent == 0 && received == 0 {
                monitor.wait(WaitFor::OutputOrRoomToWrite);
            }
        }
    }

    fn take_output(&mut self, stream: OutputStream, mut bytes: &[u8]) {
        self.traffic.bytes_printed[stream] += bytes.len() as u64;
        if stream == OutputStream::Stderr {
            self.errors.push(bytes);
            return;
        }
        while !bytes.is_empty() {
            // Reading from a slice cannot fail, and finds the newline faster than a loop would.
            let _ = bytes.read_until(b'\n', &mut self.unfinished_line);
            if self.unfinished_line.ends_with(b"\n") {
                self.finish_line();
            }
        }
    }

    fn finish_line(&mut self) {
        let line = String::from_utf8_lossy(&self.unfinished_line);
        if self.traffic.answers < self.traffic.requests && line.contains(ANSWER) {
            self.traffic.answers += 1;
            self.traffic.has_progressed = true;
        }
        (self.on_line)(line.trim_end_matches(['\n', '\r']));
        self.unfinished_line.clear();
    }

    fn check_output(&self, stream: OutputStream) -> Result<(), Ending> {
        let for_requests = OUTPUT_PER_REQUEST * u64::from(self.traffic.requests);
        let allowance = self.limits.output.saturating_add(for_requests);
        if self.unfinished_line.len() as u64 > LONGEST_LINE {
            Err(Ending::Flooded(
                "it printed one endless line on stdout".to_owned(),
            ))
        } else if self.traffic.bytes_printed[stream] > allowance {
            Err(flood_on(stream))
        } else {
            Ok(())
        }
    }

    fn check_time(&mut self, clock: Duration) -> Result<(), Ending> {
        let traffic = &mut self.traffic;
        if traffic.has_progressed {
            traffic.has_progressed = false;
            traffic.clock_at_progress = clock;
            traffic.bytes_printed_at_progress = traffic.bytes_printed;
        }
        let limit = self.limits.time;
        let unanswered = traffic.requests - traffic.answers;
        let longest_silence = limit.saturating_add(SILENCE_PER_UNANSWERED * unanswered);
        let longest_run = limit
            .saturating_mul(WHOLE_RUN_FACTOR)
            .saturating_add(TIME_PER_REQUEST * traffic.requests);
        if clock - traffic.clock_at_progress <= longest_silence && clock <= longest_run {
            return Ok(());
        }
        for stream in OutputStream::BOTH {
            let printed = traffic.bytes_printed[stream] - traffic.bytes_printed_at_progress[stream];
            if printed > self.limits.output / SLOW_FLOOD_DIVISOR {
                return Err(flood_on(stream));
            }
        }
        Err(Ending::Hung)
    }
}

fn flood_on(stream: OutputStream) -> Ending {
    let name = match stream {
        OutputStream::Stdout => "stdout",
        OutputStream::Stderr => "stderr",
    };
    Ending::Flooded(format!("it printed without end on {name}"))
}
