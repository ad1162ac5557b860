//! Console mode: the program runs in lock step with the grader.
//!
//! Where a hook needs a number or a line, it flushes the program's output and adds a marker:
//! [`MARKER`], then `input`, or `below N`, `raw 0` or `unit 0` followed by the site and the stack
//! in decimal, then a newline. It reads the answer as one line of stdin.

use std::time::Duration;

use super::ending::{Ending, Tail};
use super::os::Stream;
use super::watch::Running;
use super::watch::ending_of;
use super::{Limits, MEGABYTE};

const MARKER: &[u8] = b"\0\x01replay ";
const LONGEST_MARKER: usize = 100;

/// What a program has stopped for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Wait {
    /// Answer with [`Session::draw`].
    Draw(Draw),
    /// Answer with [`Session::line`].
    Input,
    Ended(Ending),
}

/// A request for a random number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Draw {
    pub range: Range,
    /// The innermost call site in the student's code, the same in every run of one build.
    pub site: u64,
    /// A hash of the set of the student's call sites on the stack, whatever the depth of recursion.
    pub stack: u64,
}

/// The answers that a draw takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Range {
    /// `0..n`, for the lowest to the highest result.
    Below(u32),
    /// `0..2^31`, handed to the program as it is.
    Raw,
    /// `0..2^31`, where `v` means `v / 2^31`.
    Unit,
}

/// One run of a program. Dropping it kills everything that it started.
pub(crate) struct Session {
    running: Running,
    time: Duration,
    most_output: usize,
    buffer: Vec<u8>,
    unread: Vec<u8>,
    unsent: Vec<u8>,
    /// The last wait, until it is answered.
    waiting: Option<Wait>,
}

impl Session {
    pub(super) fn new(running: Running, limits: &Limits) -> Self {
        Self {
            running,
            time: limits.time,
            most_output: limits.output.min(MEGABYTE) as usize,
            buffer: vec![0; 16 << 10],
            unread: Vec::new(),
            unsent: Vec::new(),
            waiting: None,
        }
    }

    /// All output since the last wait, and what the program waits for now. Until that is answered,
    /// further calls give the same wait and no output.
    pub(crate) fn next(&mut self) -> (String, Wait) {
        if let Some(wait) = &self.waiting {
            return (String::new(), wait.clone());
        }
        let (output, wait) = self.advance().unwrap_or_else(|ending| {
            self.running.watched.process.kill();
            let output = self
                .running
                .workplace
                .scratch
                .tidy(&String::from_utf8_lossy(&self.unread));
            (output, Wait::Ended(ending))
        });
        self.waiting = Some(wait.clone());
        (output, wait)
    }

    /// Answers a draw. The program takes a value beyond the range modulo the range.
    pub(crate) fn draw(&mut self, value: u32) {
        self.answer(&value.to_string());
    }

    /// Types one line and Enter.
    pub(crate) fn line(&mut self, text: &str) {
        self.answer(&text.replace('\n', " "));
    }

    fn answer(&mut self, text: &str) {
        if matches!(self.waiting, Some(Wait::Draw(_) | Wait::Input)) {
            self.waiting = None;
            self.unsent.extend(text.bytes().chain([b'\n']));
            self.send();
        }
    }

    fn send(&mut self) {
        if !self.unsent.is_empty() {
            let sent = self.running.watched.process.write(&self.unsent);
            self.unsent.drain(..sent);
        }
    }

    fn advance(&mut self) -> Result<(String, Wait), Ending> {
        let deadline = self.running.watched.clock().saturating_add(self.time);
        let mut searched = 0;
        let mut exit = None;
        loop {
            if let Some((start, end, wait)) = find_marker(&self.unread, searched) {
                let output = String::from_utf8_lossy(&self.unread[..start]).into_owned();
                self.unread.drain(..end);
                return Ok((output, wait));
            }
            searched = self.unread.len().saturating_sub(LONGEST_MARKER);
            if self.unread.len() > self.most_output {
                return Err(Ending::Flooded(
                    "it printed without end, neither rolling nor asking".to_owned(),
                ));
            }
            self.send();
            let watched = &mut self.running.watched;
            watched.check()?;
            if exit.is_none() {
                if watched.clock() > deadline {
                    return Err(Ending::Hung);
                }
                watched.wait(!self.unsent.is_empty());
            }
            let count = watched.process.read(Stream::Out, &mut self.buffer);
            self.unread.extend_from_slice(&self.buffer[..count]);
            if count == 0 {
                // One more read follows the exit, so that nothing printed before it is missed.
                if let Some(exit) = exit {
                    let mut tail = Tail::default();
                    tail.push(&self.unread);
                    return Err(ending_of(
                        exit,
                        &self.running.workplace.scratch.tidy(&tail.text()),
                    ));
                }
                exit = watched.process.exit();
            }
        }
    }
}

/// The start, end and meaning of the first whole marker at or after `from`.
fn find_marker(bytes: &[u8], from: usize) -> Option<(usize, usize, Wait)> {
    (from..bytes.len())
        .filter(|&start| bytes[start] == MARKER[0])
        .find_map(|start| {
            let rest = bytes[start..].strip_prefix(MARKER)?;
            let length = rest
                .iter()
                .take(LONGEST_MARKER - MARKER.len())
                .position(|&byte| byte == b'\n')?;
            let wait = parse(std::str::from_utf8(&rest[..length]).ok()?)?;
            Some((start, start + MARKER.len() + length + 1, wait))
        })
}

fn parse(marker: &str) -> Option<Wait> {
    if marker == "input" {
        return Some(Wait::Input);
    }
    let mut words = marker.split(' ');
    let range = match (words.next()?, words.next()?.parse().ok()?) {
        ("below", count @ 1..) => Range::Below(count),
        ("raw", _) => Range::Raw,
        ("unit", _) => Range::Unit,
        _ => return None,
    };
    Some(Wait::Draw(Draw {
        range,
        site: words.next()?.parse().ok()?,
        stack: words.next()?.parse().ok()?,
    }))
}
