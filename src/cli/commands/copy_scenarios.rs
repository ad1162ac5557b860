//! `replay copy-scenarios` writes the built-in scenarios, with their snapshots.

use std::path::PathBuf;

use crate::base::error::Error;
use crate::base::files::write_new;
use crate::base::output;
use crate::base::text::{path_text, plural};
use crate::cli::status::ExitStatus;
use crate::scenario::built_in;
use crate::scenario::snapshot::check::SnapshotWriting;
use crate::scenario::snapshot::layout::SCENARIOS;
use crate::scenario::snapshot::suite::ScenarioSuite;

#[derive(clap::Args)]
pub struct Args {
    /// Put the folders `scenarios` and `snapshots` in this folder [default: the current folder]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<ExitStatus, Error> {
    let folder = args.out.clone().unwrap_or_default();
    let written = write_new(&folder, built_in::files())?;
    // Snapshots are not built in, so they are made by playing the scenarios.
    let suite = ScenarioSuite::find(&written, None)?;
    for case in &suite.cases {
        if !case.snapshot.exists()
            && let Some(error) = case.check(SnapshotWriting::Snapshot).error
        {
            return Err(error);
        }
    }
    output::print(&format!(
        "Wrote {} in {}, and their snapshots beside it.\n",
        plural(written.len(), "scenario"),
        path_text(&folder.join(SCENARIOS))
    ));
    Ok(ExitStatus::Success)
}
