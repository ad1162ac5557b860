//! Says why a program may have ended without a single draw.

use crate::base::text::pattern;
use crate::drive::console::error::DriveError;
use crate::drive::console::observe::terminal::Terminal;
use crate::drive::console::operator::Operator;
use crate::runner::{TraceStep, Tracing};

pub fn explain(operator: &mut Operator) -> DriveError {
    if never_calls_main(&mut operator.terminal) {
        operator.diagnose(
            "`main` is never called, so the program ends before the game starts. \
             Add the line `main()` at the end of the file, with no indent.",
        );
    }
    let message = if operator.terminal.screen().trim().is_empty() {
        "The program printed nothing and rolled no dice."
    } else {
        "The program never drew a random number that replay can choose."
    };
    DriveError::unreadable(&operator.terminal, message)
}

/// Whether a Python program defines `main` in its first file, and runs no line of that function.
fn never_calls_main(terminal: &mut Terminal) -> bool {
    let Some(source) = terminal.session.program.sources().first() else {
        return false;
    };
    let mut numbered_lines = source.text.lines().zip(1..);
    let definition = numbered_lines.find(|(text, _)| pattern!(r"^def main ?\(").is_match(text));
    let Some((_, main_line)) = definition else {
        return false;
    };
    if !terminal.session.trace(Tracing::Lines) {
        return false;
    }
    terminal.replay(&terminal.tape());
    let is_in_main = |step: &TraceStep| match *step {
        TraceStep::Line { place, function } => {
            place.file == 0 && function == main_line && place.line > main_line
        }
        _ => false,
    };
    let has_run = terminal.session.steps().iter().any(is_in_main);
    terminal.session.trace(Tracing::Off);
    !has_run
}
