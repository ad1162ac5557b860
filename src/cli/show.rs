//! `replay show`.

use super::{Format, output};
use crate::driver::{self, Observer, Run};
use crate::scenario::Scenario;
use crate::transcript::Entry;

/// Runs a scenario and prints its events, as a transcript or as one JSON object a line. A run that
/// meets a limit prints nothing. The caller reports a halt.
pub fn print(scenario: &Scenario, format: Format) -> Run {
    let run = driver::run(scenario, &mut ());
    if !run.is_too_long() {
        let mut printer = Printer {
            format,
            waiting: String::new(),
        };
        driver::run(scenario, &mut printer);
        output::print(&printer.waiting);
    }
    run
}

struct Printer {
    format: Format,
    waiting: String,
}

impl Observer for Printer {
    fn event(&mut self, entry: &Entry<'_>) {
        self.waiting += &match self.format {
            Format::Text => entry.line(),
            Format::Json => entry.json().to_string(),
        };
        self.waiting.push('\n');
        if self.waiting.len() > 1 << 16 {
            output::print(&std::mem::take(&mut self.waiting));
        }
    }
}
