//! `replay copy-scenarios`: write the built-in scenarios, with their snapshots.

use std::path::PathBuf;

use super::Status;
use crate::base::error::Error;
use crate::base::files::write_new;
use crate::base::output;
use crate::base::text::{path_text, plural};
use crate::scenario::built_in;
use crate::scenario::snapshot::check::Writing;
use crate::scenario::snapshot::layout::SCENARIOS;
use crate::scenario::snapshot::suite::Suite;

#[derive(clap::Args)]
pub struct Args {
    /// The folder that gets `scenarios` and `snapshots` [default: this one]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let folder = args.out.clone().unwrap_or_default();
    let written = write_new(&folder, built_in::files())?;
    for case in Suite::find(&written, None)?
        .cases
        .iter()
        .filter(|case| !case.snapshot.exists())
    {
        case.check(Writing::choose(true))
            .error
            .map_or(Ok(()), Err)?;
    }
    let (count, place) = (
        plural(written.len(), "scenario"),
        path_text(&folder.join(SCENARIOS)),
    );
    output::print(&format!(
        "Wrote {count} in {place}, and their snapshots beside it.\n"
    ));
    Ok(Status::Fine)
}
