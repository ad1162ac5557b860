//! A whole run, written down with one line an event.

use super::driver::{self, Observer, ScenarioRun};
use super::entry::TranscriptEntry;
use super::model::Scenario;

/// In bytes: room for a couple of hundred lines, so that the text seldom has to be moved.
const STARTING_CAPACITY: usize = 16 * 1024;

/// Runs a scenario and writes it down. A run that meets a limit leaves the text empty.
pub fn of(scenario: &Scenario) -> (String, ScenarioRun) {
    // The silent run is far cheaper, so an endless game is refused before any line is made.
    let run = driver::run(scenario, &mut ());
    let mut writer = TranscriptWriter {
        text: String::with_capacity(STARTING_CAPACITY),
    };
    if !run.is_too_long() {
        driver::run(scenario, &mut writer);
    }
    (writer.text, run)
}

struct TranscriptWriter {
    text: String,
}

impl Observer for TranscriptWriter {
    fn event(&mut self, entry: &TranscriptEntry<'_>) {
        entry.write_line(&mut self.text);
    }
}
