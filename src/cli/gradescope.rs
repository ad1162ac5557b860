//! `replay gradescope`: write the autograder bundle.

use std::path::PathBuf;

use super::Status;
use super::standards::Standards;
use crate::base::error::Error;
use crate::base::files::write_atomically;
use crate::base::output;
use crate::base::text::one_line;
use crate::games::GameId;
use crate::report::bundle::Bundle;

#[derive(clap::Args)]
pub struct Args {
    /// The game that was set
    #[arg(ignore_case = true)]
    game: GameId,
    /// Where to write the zip
    #[arg(long, value_name = "FILE", default_value = "autograder.zip")]
    out: PathBuf,
    /// A wheel or a build of replay for x86-64 Linux [default: this one]
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
    #[command(flatten)]
    standards: Standards,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let (rubric, _) = args.standards.load(args.game)?;
    let binary = (args.binary.clone().map_or_else(std::env::current_exe, Ok)).map_err(|error| {
        Error::new(format!(
            "cannot find replay's own file ({error}); give it with --binary"
        ))
    })?;
    let bundle = Bundle {
        game: args.game,
        binary: &binary,
        flags: &args.standards.flags(&rubric),
        rubric: args.standards.assignment.rubric.as_deref(),
        scenarios: &rubric.scenarios,
        profiles: &args.standards.running.profiles,
    };
    let (zip, warning) = bundle.zip()?;
    write_atomically(&args.out, &zip)?;
    warning
        .iter()
        .for_each(|warning| output::note(&one_line(warning)));
    let out = one_line(&args.out.to_string_lossy());
    output::print(&format!(
        "Wrote {out}. Upload it in Gradescope under Configure Autograder.\n"
    ));
    Ok(Status::Fine)
}
