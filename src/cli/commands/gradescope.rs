//! `replay gradescope` writes the autograder bundle.

use std::path::PathBuf;

use crate::base::error::Error;
use crate::base::files::write_atomically;
use crate::base::output;
use crate::base::text::{one_line, path_text};
use crate::cli::flags::judging::JudgingFlags;
use crate::cli::status::ExitStatus;
use crate::games::GameId;
use crate::report::bundle::Bundle;

#[derive(clap::Args)]
pub struct Args {
    /// Make the autograder for this game
    #[arg(ignore_case = true)]
    game: GameId,
    /// Write the zip to this file
    #[arg(long, value_name = "FILE", default_value = "autograder.zip")]
    out: PathBuf,
    /// Put this wheel or build of replay in the bundle; it must be for x86-64 Linux [default: the
    /// replay that is running]
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
    #[command(flatten)]
    judging: JudgingFlags,
}

pub fn run(args: &Args) -> Result<ExitStatus, Error> {
    // The judge's options are loaded only so that a mistake in them shows now, and not on Gradescope.
    let (rubric, _options) = args.judging.load(args.game)?;
    let binary = match &args.binary {
        Some(path) => path.clone(),
        None => running_binary()?,
    };
    let bundle = Bundle {
        game: args.game,
        binary: &binary,
        flags: &args.judging.verdict_arguments(&rubric),
        rubric: args.judging.assignment.rubric.as_deref(),
        scenarios: &rubric.scenarios,
        profiles: &args.judging.running.profiles,
    };
    let (zip, warning) = bundle.zip()?;
    write_atomically(&args.out, &zip)?;
    if let Some(warning) = warning {
        output::note(&one_line(&warning));
    }
    output::print(&format!(
        "Wrote {}. Upload it in Gradescope under Configure Autograder.\n",
        path_text(&args.out)
    ));
    Ok(ExitStatus::Success)
}

fn running_binary() -> Result<PathBuf, Error> {
    std::env::current_exe().map_err(|error| {
        Error::new(format!(
            "cannot find replay's own file ({error}); give it with --binary"
        ))
    })
}
