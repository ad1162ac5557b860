//! Connects the user's terminal to the program that they play with `play --program`.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crate::base::text::{pattern, visible};
use crate::drive::console::live::Person;
use crate::runner::interrupted;

/// A wait looks for Ctrl-C this often, which is too short a delay for a person to notice.
const INTERRUPT_POLL: Duration = Duration::from_millis(50);
/// A longer line might not fit the buffer in which the hooks for C receive it. The rest of such a
/// line becomes the next answer.
const LONGEST_LINE_BYTES: u64 = 4000;

pub struct PersonAtTerminal {
    typed_lines: Receiver<String>,
}

impl PersonAtTerminal {
    pub fn new() -> Self {
        // The keyboard is read on a thread of its own, since Ctrl-C does not end a read.
        let (sender, typed_lines) = mpsc::sync_channel(0);
        thread::spawn(move || send_typed_lines(&sender));
        Self { typed_lines }
    }
}

fn send_typed_lines(sender: &SyncSender<String>) {
    while let Some(line) = read_typed_line() {
        if sender.send(line).is_err() {
            break;
        }
    }
}

/// Gives `None` at the end of input.
fn read_typed_line() -> Option<String> {
    let mut bytes = Vec::new();
    let mut keyboard = io::stdin().lock().take(LONGEST_LINE_BYTES);
    let Ok(1..) = keyboard.read_until(b'\n', &mut bytes) else {
        return None;
    };
    let line = String::from_utf8_lossy(&bytes);
    Some(line.trim_end_matches(['\r', '\n']).replace('\0', ""))
}

/// Lets a game use colours and tabs, and clear the screen or a line. Any other control character is
/// written out as text, so that a student's program cannot take control of the teacher's terminal.
fn escape_unsafe_controls(text: &str) -> String {
    let allowed = pattern!(r"\x1b\[[0-9;]*[mHJK]|[\t\r\x07\x08\u{200c}\u{200d}]");
    let mut shown = String::new();
    let mut start = 0;
    for control in allowed.find_iter(text) {
        shown += &visible(&text[start..control.start()]);
        shown += control.as_str();
        start = control.end();
    }
    shown + &visible(&text[start..])
}

impl Person for PersonAtTerminal {
    fn see(&mut self, text: &str) {
        // Errors are ignored, since a closed pipe is no reason to lose the recording.
        let mut out = io::stdout().lock();
        let _ = out.write_all(escape_unsafe_controls(text).as_bytes());
        let _ = out.flush();
    }

    fn wait(&mut self, time: Duration) {
        // A program pauses so that a person can read, and nobody is watching a pipe.
        if !io::stdout().is_terminal() {
            return;
        }
        let start = Instant::now();
        while !interrupted() && start.elapsed() < time {
            let remaining = time.saturating_sub(start.elapsed());
            thread::sleep(remaining.min(INTERRUPT_POLL));
        }
    }

    fn answer(&mut self) -> Option<String> {
        while !interrupted() {
            match self.typed_lines.recv_timeout(INTERRUPT_POLL) {
                Ok(line) => return Some(line),
                Err(RecvTimeoutError::Disconnected) => return None,
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        None
    }
}

#[test]
fn a_program_keeps_its_colours_and_cannot_set_the_title() {
    assert_eq!(
        escape_unsafe_controls("\x1b[31mred\x1b[0m\t\x1b]0;x"),
        "\x1b[31mred\x1b[0m\t\\u{1b}]0;x"
    );
}
