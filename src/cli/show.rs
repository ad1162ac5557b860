//! `replay show`.

use std::path::{Path, PathBuf};

use super::program::{self, HeldTo, OnProgram};
use super::{Format, Status};
use crate::base::error::Error;
use crate::base::output::{self, BAD};
use crate::base::text::path_text;
use crate::compare::Subject;
use crate::scenario::driver::{self, Observer, Run};
use crate::scenario::entry::Entry;
use crate::scenario::report::checks::argument;
use crate::scenario::{self, Loaded, Scenario, Unmet};

#[derive(clap::Args)]
pub struct Args {
    /// The scenario to run
    file: PathBuf,
    /// Print the transcript, or one JSON object an event
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    program: OnProgram,
    #[command(flatten)]
    held_to: HeldTo,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let loaded = scenario::load(&args.file)?;
    if args.program.is_given() {
        let loaded = loaded.sound()?;
        let compare = |subject: &mut Subject| Ok(subject.compare(&loaded.scenario, loaded.named));
        let games = [loaded.scenario.game];
        let table = args.program.with_rubric(&args.held_to.table(), &games)?;
        let game = args.program.with(&table, &games, compare)?;
        let (game, status) = program::print(game, args.format)?;
        return Ok(status.max(tell_unmet(&args.file, &game.unmet(&loaded))));
    }
    let run = print(&loaded.scenario, args.format);
    let status = judge(&args.file, &loaded, &run)?;
    if loaded.scenario.unfinished && run.winners.is_none() && run.halt.is_none() {
        let turn = loaded.scenario.game.info().turn;
        output::note(&format!(
            "The recording is unfinished, and ends here, in {turn} {}.",
            run.turns
        ));
    }
    if status != Status::Fine {
        output::note(&format!(
            "  reproduce: replay show {}",
            argument(&args.file)
        ));
    }
    Ok(status)
}

/// Fails on a halt, and tells standard error of each `expect` that did not hold.
pub fn judge(path: &Path, loaded: &Loaded, run: &Run) -> Result<Status, Error> {
    loaded.check_halt(run)?;
    Ok(tell_unmet(path, &loaded.unmet(run)))
}

fn tell_unmet(path: &Path, failures: &[Unmet]) -> Status {
    for unmet in failures {
        let (path, line) = (path_text(path), unmet.line);
        output::note(&format!(
            "{BAD}FAIL{BAD:#} {path}:{line}: {}",
            unmet.message
        ));
    }
    Status::of(failures.len(), 0)
}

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
        match self.format {
            Format::Text => entry.write_line(&mut self.waiting),
            Format::Json => self.waiting.extend([&entry.json().to_string(), "\n"]),
        }
        if self.waiting.len() > 1 << 16 {
            output::print(&std::mem::take(&mut self.waiting));
        }
    }
}
