//! `replay [PATH]...` checks scenarios against their `expect` and their snapshots, on the engine or
//! on the user's program.

mod args;
mod on_program;
mod reporter;

use std::path::{Path, PathBuf};

use rayon::prelude::*;

pub use self::args::Args;
use self::reporter::CheckReporter;
use crate::base::error::Error;
use crate::base::output;
use crate::cli::status::ExitStatus;
use crate::games::GameId;
use crate::scenario::built_in;
use crate::scenario::report::snapshot::SnapshotReport;
use crate::scenario::snapshot::check::SnapshotWriting;
use crate::scenario::snapshot::layout::SCENARIOS;
use crate::scenario::snapshot::orphans;
use crate::scenario::snapshot::suite::{ScenarioSuite, SuiteCase};

/// This many scenarios are checked in parallel and then reported in order. A larger batch keeps the
/// cores busier, and a smaller one holds fewer results in memory.
const BATCH_SIZE: usize = 512;

pub fn run(args: &Args) -> Result<ExitStatus, Error> {
    args.validate()?;
    let suite = ScenarioSuite::find(&paths_to_check(args)?, args.snapshots.as_deref())?;
    for warning in suite.warnings() {
        output::warn(&warning);
    }
    let cases = match args.game {
        Some(game) => cases_of_game(&suite, game)?,
        None => suite.cases.iter().collect(),
    };

    let mut reporter = CheckReporter::new(args);
    if args.program.is_given() {
        on_program::check(&cases, args, &mut reporter)?;
    } else {
        check_on_engine(&cases, args, &mut reporter);
    }
    if args.uses_snapshots() {
        // A scenario that could not be read may still need a snapshot that looks like an orphan.
        let may_prune = args.prune && !reporter.has_errors();
        for orphan in orphans::find(&suite) {
            if may_prune && orphans::prune(&orphan)? {
                reporter.add_removed_orphan(&orphan);
            } else {
                reporter.add_orphan(&orphan);
            }
        }
    }
    reporter.finish()
}

/// A program is tried on the built-in scenarios if the user has none of their own.
fn paths_to_check(args: &Args) -> Result<Vec<PathBuf>, Error> {
    let has_no_scenarios = args.paths.is_empty() && !Path::new(SCENARIOS).exists();
    if has_no_scenarios && !args.uses_snapshots() {
        output::note("There is no folder `scenarios` here, so the built-in ones are played.");
        return Ok(vec![built_in::cached()?]);
    }
    Ok(args.paths.clone())
}

/// A file that cannot be loaded is kept, so that its error is reported.
fn cases_of_game(suite: &ScenarioSuite, game: GameId) -> Result<Vec<&SuiteCase>, Error> {
    let is_wanted = |case: &&SuiteCase| match case.load() {
        Ok(loaded) => loaded.scenario.game == game,
        Err(_) => true,
    };
    let cases: Vec<&SuiteCase> = suite.cases.iter().filter(is_wanted).collect();
    if cases.is_empty() {
        return Err(Error::new(format!(
            "--game: none of these scenarios is of {}",
            game.info().title
        )));
    }
    Ok(cases)
}

fn check_on_engine(cases: &[&SuiteCase], args: &Args, reporter: &mut CheckReporter) {
    let writing = SnapshotWriting::choose(args.update);
    for batch in cases.chunks(BATCH_SIZE) {
        let results: Vec<_> = batch.par_iter().map(|case| case.check(writing)).collect();
        for (case, checked) in batch.iter().zip(results) {
            reporter.add_scenario(&SnapshotReport {
                case,
                checked,
                snapshots: args.snapshots.as_deref(),
                program_flags: None,
            });
        }
    }
}
