//! Reads the players' lines, typed or piped.

use std::io::{self, BufRead, IsTerminal, Read};

use crate::base::error::Error;
use crate::base::output;
use crate::base::text::{one_line, quoted, squeeze};
use crate::games::Names;

const LONGEST_LINE: u64 = 1 << 20;
/// A pipe that gives this many lines with no legal answer among them will never give one.
const MOST_MISSES: u32 = 10_000;

pub enum Typed {
    Answer(String),
    Nothing,
    Help,
    /// Also the end of the input.
    Quit,
    Ambiguous(String),
}

pub struct Keyboard {
    piped: bool,
    /// Lines since the last legal answer.
    misses: u32,
}

impl Keyboard {
    pub fn new() -> Self {
        Self {
            piped: !io::stdin().is_terminal(),
            misses: 0,
        }
    }

    pub fn was_answered(&mut self) {
        self.misses = 0;
    }

    pub fn read(&mut self, names: &Names) -> Result<Typed, Error> {
        let line = self.line();
        let Ok(Some(line)) = line else {
            output::print("\n");
            return line.map(|_| Typed::Quit);
        };
        let words = line.trim_start_matches('\u{feff}').trim();
        if self.piped {
            // No terminal echoes it, and the answer belongs beside its question.
            output::print(&format!("{}\n", one_line(words)));
        }
        Ok(understand(words, names))
    }

    fn line(&mut self) -> Result<Option<String>, Error> {
        if self.piped && self.misses == MOST_MISSES {
            return Err(Error::new(format!(
                "the input has {MOST_MISSES} lines in a row with no legal answer"
            )));
        }
        self.misses += 1;
        let mut line = Vec::new();
        let mut input = io::stdin().lock().take(LONGEST_LINE);
        match input.read_until(b'\n', &mut line) {
            Ok(0) => Ok(None),
            Ok(_) if input.limit() == 0 => Err(Error::new("a line of input is 1 MiB or longer")),
            Ok(_) => Ok(Some(String::from_utf8_lossy(&line).into_owned())),
            Err(error) => Err(Error::new(format!("cannot read the input: {error}"))),
        }
    }
}

fn understand(words: &str, names: &Names) -> Typed {
    let word = words.to_lowercase();
    let (command, typed) = match word.as_str() {
        "" => return Typed::Nothing,
        "?" => return Typed::Help,
        "exit" => return Typed::Quit,
        _ if "help".starts_with(&word) => ("help", Typed::Help),
        _ if "quit".starts_with(&word) => ("quit", Typed::Quit),
        _ => return Typed::Answer(words.to_owned()),
    };
    match names.0.iter().find(|name| squeeze(name).starts_with(&word)) {
        Some(name) if word != command => {
            Typed::Ambiguous(format!("{} could be {command} or {name}", quoted(words)))
        }
        _ => typed,
    }
}
