//! A whole run, written down.

use super::Scenario;
use super::driver::{self, Observer, Run};
use super::entry::Entry;

/// Runs a scenario and writes it down. A run that meets a limit leaves the text empty.
pub fn of(scenario: &Scenario) -> (String, Run) {
    // The silent run is far cheaper, so an endless game is refused before any line is made.
    let run = driver::run(scenario, &mut ());
    let mut lines = Lines(String::with_capacity(1 << 14));
    if !run.is_too_long() {
        driver::run(scenario, &mut lines);
    }
    (lines.0, run)
}

struct Lines(String);

impl Observer for Lines {
    fn event(&mut self, entry: &Entry<'_>) {
        entry.write_line(&mut self.0);
    }
}
