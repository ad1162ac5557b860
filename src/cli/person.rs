//! The person at `replay`'s own terminal, as a program under `play --program` sees them.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::base::text::{pattern, visible};
use crate::drive::console::live::Person;
use crate::runner::interrupted;

/// How often a wait looks for Ctrl-C.
const LOOK_EVERY: Duration = Duration::from_millis(50);
/// The hooks take no longer line. The rest of one is the next answer.
const LONGEST_LINE: u64 = 4000;

pub struct AtTerminal {
    lines: Receiver<String>,
}

impl AtTerminal {
    /// Reads on a thread of its own, since Ctrl-C does not end a read.
    pub fn new() -> Self {
        let (sender, lines) = mpsc::sync_channel(0);
        thread::spawn(move || {
            let mut line = Vec::new();
            while let Ok(1..) = io::stdin()
                .lock()
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line)
            {
                let text = String::from_utf8_lossy(&line)
                    .trim_end_matches(['\r', '\n'])
                    .replace('\0', "");
                if sender.send(text).is_err() {
                    break;
                }
                line.clear();
            }
        });
        Self { lines }
    }
}

/// Leaves a game its colours, its tabs and its ways to clear the screen or a line. Any other control
/// character is written out, so that a student's program cannot steer the teacher's terminal.
fn harmless(text: &str) -> String {
    let allowed = pattern!(r"\x1b\[[0-9;]*[mHJK]|[\t\r\x07\x08\u{200c}\u{200d}]");
    let mut shown = String::new();
    let mut start = 0;
    for found in allowed.find_iter(text) {
        shown += &visible(&text[start..found.start()]);
        shown += found.as_str();
        start = found.end();
    }
    shown + &visible(&text[start..])
}

impl Person for AtTerminal {
    fn see(&mut self, text: &str) {
        // A reader that has left is no reason to lose the recording.
        let mut out = io::stdout().lock();
        let _ = out
            .write_all(harmless(text).as_bytes())
            .and_then(|()| out.flush());
    }

    /// Nobody is watching a pipe.
    fn wait(&mut self, time: Duration) {
        let start = Instant::now();
        while io::stdout().is_terminal() && !interrupted() && start.elapsed() < time {
            thread::sleep(LOOK_EVERY.min(time.saturating_sub(start.elapsed())));
        }
    }

    fn answer(&mut self) -> Option<String> {
        while !interrupted() {
            match self.lines.recv_timeout(LOOK_EVERY) {
                Err(RecvTimeoutError::Timeout) => {}
                line => return line.ok(),
            }
        }
        None
    }
}

#[test]
fn a_program_keeps_its_colours_and_cannot_set_the_title() {
    assert_eq!(
        harmless("\x1b[31mred\x1b[0m\t\x1b]0;x"),
        "\x1b[31mred\x1b[0m\t\\u{1b}]0;x"
    );
}
