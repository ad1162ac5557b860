//! `replay assign` turns a rubric into the files that students get.

use std::path::PathBuf;

use crate::base::error::Error;
use crate::base::files::write_new;
use crate::base::output;
use crate::base::text::path_text;
use crate::cli::flags::assignment::AssignmentFlags;
use crate::cli::status::ExitStatus;
use crate::games::GameId;
use crate::report::handout::Handout;

#[derive(clap::Args)]
pub struct Args {
    /// Set this game as the homework
    #[arg(ignore_case = true)]
    game: GameId,
    /// Write the files into this folder
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Include this wheel of replay for students to install; repeat this for each operating
    /// system, including Linux, on which the workflow runs
    #[arg(long = "wheel", value_name = "FILE")]
    wheels: Vec<PathBuf>,
    /// Do not give students this scenario of the rubric; repeat this to name several
    #[arg(long = "keep-back", value_name = "SCENARIO")]
    kept_back: Vec<PathBuf>,
    #[command(flatten)]
    assignment: AssignmentFlags,
}

pub fn run(args: &Args) -> Result<ExitStatus, Error> {
    let rubric = args.assignment.load_rubric(args.game)?;
    let handout = Handout::new(&rubric, &args.kept_back, &args.wheels)?;
    for file in write_new(&args.out, handout.files()?)? {
        output::print(&format!("Wrote {}\n", path_text(&file)));
    }
    for warning in handout.warnings() {
        output::warn(&warning);
    }
    Ok(ExitStatus::Success)
}
