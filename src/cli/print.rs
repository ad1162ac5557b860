//! Prints one game, for the commands that show a game as it was played.

use std::path::Path;

use super::flags::format::Format;
use super::own_program::{fail_if_interrupted, fail_unless_played};
use super::status::ExitStatus;
use crate::base::error::Error;
use crate::base::output::{self, BAD};
use crate::base::text::path_text;
use crate::compare::Comparison;
use crate::scenario::driver::{self, Observer, ScenarioRun};
use crate::scenario::entry::TranscriptEntry;
use crate::scenario::{Scenario, UnmetExpectation};

/// Events are printed in pieces of about this size, so that a long game takes few writes and
/// little memory.
const BUFFER_BYTES: usize = 64 * 1024;

/// Plays a scenario on the engine, and prints its transcript or one JSON object for each event.
/// If the run halts, the caller has to report why.
pub fn game_on_engine(scenario: &Scenario, format: Format) -> ScenarioRun {
    // The first run is silent, so that nothing is printed of a game that turns out to be too long.
    let run = driver::run(scenario, &mut ());
    if !run.is_too_long() {
        let mut printer = EventPrinter {
            format,
            buffer: String::new(),
        };
        driver::run(scenario, &mut printer);
        printer.flush();
    }
    run
}

/// Prints a game as a program played it. It is an error if the game could not be played.
pub fn game_on_program(comparison: &Comparison, format: Format) -> Result<ExitStatus, Error> {
    fail_if_interrupted()?;
    match format {
        Format::Text => output::print(&comparison.transcript()),
        Format::Json => comparison.events().iter().for_each(output::print_json),
    }
    fail_unless_played(comparison)?;
    Ok(match comparison.wrong() {
        Some(_) => ExitStatus::Failed,
        None => ExitStatus::Success,
    })
}

/// Writes to standard error each part of a scenario's `expect` that did not hold.
pub fn unmet_expectations(scenario_file: &Path, failures: &[UnmetExpectation]) -> ExitStatus {
    for failure in failures {
        output::note(&format!(
            "{BAD}FAIL{BAD:#} {}:{}: {}",
            path_text(scenario_file),
            failure.line,
            failure.message
        ));
    }
    if failures.is_empty() {
        ExitStatus::Success
    } else {
        ExitStatus::Failed
    }
}

struct EventPrinter {
    format: Format,
    buffer: String,
}

impl EventPrinter {
    fn flush(&mut self) {
        output::print(&self.buffer);
        self.buffer.clear();
    }
}

impl Observer for EventPrinter {
    fn event(&mut self, entry: &TranscriptEntry<'_>) {
        match self.format {
            Format::Text => entry.write_line(&mut self.buffer),
            Format::Json => {
                self.buffer += &entry.json().to_string();
                self.buffer.push('\n');
            }
        }
        if self.buffer.len() > BUFFER_BYTES {
            self.flush();
        }
    }
}
