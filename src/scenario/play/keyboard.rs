//! Reads the players' lines, typed or piped.

use std::io::{self, BufRead, IsTerminal, Read};

use crate::base::error::Error;
use crate::base::output;
use crate::base::text::{one_line, quoted, squeeze};
use crate::games::Names;

/// In bytes. It keeps a pipe with no line breaks from filling the memory.
const LONGEST_LINE: u64 = 1 << 20;
/// A pipe that gives this many lines with no legal answer among them will never give one.
const MOST_MISSES: u32 = 10_000;

pub enum TypedLine {
    Answer(String),
    Blank,
    Help,
    /// Also the end of the input.
    Quit,
    /// The line could be a command or a player's name. This says which.
    Ambiguous(String),
}

pub struct Keyboard {
    is_piped: bool,
    /// Lines since the last legal answer.
    misses: u32,
}

impl Keyboard {
    pub fn new() -> Self {
        Self {
            is_piped: !io::stdin().is_terminal(),
            misses: 0,
        }
    }

    pub fn note_legal_answer(&mut self) {
        self.misses = 0;
    }

    pub fn read(&mut self, names: &Names) -> Result<TypedLine, Error> {
        let line = self.read_line();
        let Ok(Some(line)) = line else {
            // Nobody pressed Enter, so the prompt's line is still open.
            output::print("\n");
            return line.map(|_| TypedLine::Quit);
        };
        let words = line.trim_start_matches('\u{feff}').trim();
        if self.is_piped {
            // No terminal echoes a piped answer, and it belongs beside its question.
            output::print(&format!("{}\n", one_line(words)));
        }
        Ok(understand(words, names))
    }

    /// `None` at the end of the input.
    fn read_line(&mut self) -> Result<Option<String>, Error> {
        if self.is_piped && self.misses == MOST_MISSES {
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

fn understand(words: &str, names: &Names) -> TypedLine {
    let lower = words.to_lowercase();
    // A prefix stands for a command, unless it is the start of a player's name too.
    let unless_a_name = |command: &str, meaning: TypedLine| match names
        .0
        .iter()
        .find(|name| squeeze(name).starts_with(&lower))
    {
        Some(name) if lower != command => {
            TypedLine::Ambiguous(format!("{} could be {command} or {name}", quoted(words)))
        }
        _ => meaning,
    };
    match lower.as_str() {
        "" => TypedLine::Blank,
        "?" => TypedLine::Help,
        "exit" => TypedLine::Quit,
        _ if "help".starts_with(&lower) => unless_a_name("help", TypedLine::Help),
        _ if "quit".starts_with(&lower) => unless_a_name("quit", TypedLine::Quit),
        _ => TypedLine::Answer(words.to_owned()),
    }
}
