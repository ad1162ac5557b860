//! Protocol mode: requests stream in while answers stream out.

use std::io::{ErrorKind, Read};
use std::time::Duration;

use super::Limits;
use super::ending::{Ending, Tail};
use super::os::Stream;
use super::watch::{Running, Watched, ending_of};
use crate::base::files::MEGABYTE;

const CHUNK: usize = 64 << 10;
const LONGEST_LINE: u64 = MEGABYTE;
const OUTPUT_PER_REQUEST: u64 = 8 << 10;
const TIME_PER_REQUEST: Duration = Duration::from_millis(10);
/// A program may read everything, then think, and print only at the end.
const SILENCE_PER_UNANSWERED: Duration = Duration::from_micros(200);
const ANSWER: &str = "RESULT id=";

pub(super) fn run(
    running: &mut Running,
    limits: &Limits,
    input: impl Read,
    on_line: &mut dyn FnMut(&str),
) -> Ending {
    let mut batch = Batch {
        limits,
        on_line,
        meter: Meter::default(),
        line: Vec::new(),
        errors: Tail::default(),
    };
    let result = batch.exchange(&mut running.watched, input);
    match result {
        Ok(exit) => {
            // Only a program that ended well has finished a last line that lacks its newline.
            if matches!(exit, super::os::Exit::Clean) && !batch.line.is_empty() {
                batch.end_line();
            }
            ending_of(exit, &running.workplace.scratch.tidy(&batch.errors.text()))
        }
        Err(ending) => ending,
    }
}

/// What has passed each way. Progress is taking input, or answering a request.
#[derive(Default)]
struct Meter {
    requests: u32,
    answers: u32,
    printed: [u64; 2],
    progressed: bool,
    clock_at_progress: Duration,
    printed_at_progress: [u64; 2],
}

struct Batch<'a> {
    limits: &'a Limits,
    on_line: &'a mut dyn FnMut(&str),
    meter: Meter,
    line: Vec<u8>,
    errors: Tail,
}

impl Batch<'_> {
    fn exchange(
        &mut self,
        watched: &mut Watched,
        mut input: impl Read,
    ) -> Result<super::os::Exit, Ending> {
        let (mut outgoing, mut incoming) = (vec![0; CHUNK], vec![0; CHUNK]);
        let mut unsent = 0..0;
        loop {
            // Asked before reading, so that nothing printed before the exit is missed.
            let exit = watched.process.exit();
            if unsent.is_empty() && watched.process.takes_input() {
                match input.read(&mut outgoing) {
                    Ok(0) => watched.process.close_input(),
                    Ok(count) => unsent = 0..count,
                    Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                    Err(error) => {
                        return Err(Ending::NotStarted(format!(
                            "the requests could not be read: {error}"
                        )));
                    }
                }
            }
            let sent = watched.process.write(&outgoing[unsent.clone()]);
            let requests = outgoing[unsent.start..][..sent]
                .iter()
                .filter(|&&byte| byte == b'\n')
                .count();
            self.meter.requests = self.meter.requests.saturating_add(requests as u32);
            self.meter.progressed |= sent > 0;
            unsent.start += sent;

            let mut received = 0;
            for stream in [Stream::Out, Stream::Err] {
                let count = watched.process.read(stream, &mut incoming);
                self.take(stream, &incoming[..count])?;
                received += count;
            }
            watched.check()?;
            match exit {
                Some(exit) if received == 0 => return Ok(exit),
                Some(_) => continue,
                None => self.check_time(watched.clock())?,
            }
            if sent == 0 && received == 0 {
                watched.wait(true);
            }
        }
    }

    fn take(&mut self, stream: Stream, bytes: &[u8]) -> Result<(), Ending> {
        self.meter.printed[stream as usize] += bytes.len() as u64;
        if stream == Stream::Err {
            self.errors.push(bytes);
        } else {
            let mut rest = bytes;
            while !rest.is_empty() {
                // Reading from a slice cannot fail, and finds the newline faster than a loop would.
                let _ = std::io::BufRead::read_until(&mut rest, b'\n', &mut self.line);
                if self.line.ends_with(b"\n") {
                    self.end_line();
                }
            }
        }
        let allowance = self
            .limits
            .output
            .saturating_add(OUTPUT_PER_REQUEST * u64::from(self.meter.requests));
        if self.line.len() as u64 > LONGEST_LINE {
            Err(Ending::Flooded("one endless line on stdout".to_owned()))
        } else if self.meter.printed[stream as usize] > allowance {
            Err(flood(stream))
        } else {
            Ok(())
        }
    }

    fn end_line(&mut self) {
        let text = String::from_utf8_lossy(&self.line);
        if self.meter.answers < self.meter.requests && text.contains(ANSWER) {
            self.meter.answers += 1;
            self.meter.progressed = true;
        }
        (self.on_line)(text.trim_end_matches(['\n', '\r']));
        self.line.clear();
    }

    fn check_time(&mut self, clock: Duration) -> Result<(), Ending> {
        let meter = &mut self.meter;
        if std::mem::take(&mut meter.progressed) {
            meter.clock_at_progress = clock;
            meter.printed_at_progress = meter.printed;
        }
        let silence = self
            .limits
            .time
            .saturating_add(SILENCE_PER_UNANSWERED * (meter.requests - meter.answers));
        let total = self
            .limits
            .time
            .saturating_mul(2)
            .saturating_add(TIME_PER_REQUEST * meter.requests);
        if clock - meter.clock_at_progress <= silence && clock <= total {
            return Ok(());
        }
        // A flood too slow to reach its allowance in time is still a flood.
        let flooding = [Stream::Out, Stream::Err].into_iter().find(|&stream| {
            meter.printed[stream as usize] - meter.printed_at_progress[stream as usize]
                > self.limits.output / 4
        });
        Err(flooding.map_or(Ending::Hung, flood))
    }
}

fn flood(stream: Stream) -> Ending {
    let name = if stream == Stream::Out {
        "stdout"
    } else {
        "stderr"
    };
    Ending::Flooded(format!("it printed without end on {name}"))
}
