//! `replay assign`: turn a rubric into what students get.

use std::path::PathBuf;

use super::Status;
use super::assignment::AssignmentArgs;
use crate::base::error::Error;
use crate::base::files::write_new;
use crate::base::output;
use crate::base::text::path_text;
use crate::games::GameId;
use crate::report::handout::Handout;

#[derive(clap::Args)]
pub struct Args {
    /// The game to set
    #[arg(ignore_case = true)]
    game: GameId,
    /// The folder to write
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// A wheel of replay for students to install; give one for each system, and Linux's for the workflow
    #[arg(long = "wheel", value_name = "FILE")]
    wheels: Vec<PathBuf>,
    /// A scenario of the rubric that students do not get (may be repeated)
    #[arg(long = "keep-back", value_name = "SCENARIO")]
    kept_back: Vec<PathBuf>,
    #[command(flatten)]
    assignment: AssignmentArgs,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let rubric = args.assignment.load(args.game)?;
    let handout = Handout::new(&rubric, &args.kept_back, &args.wheels)?;
    for file in write_new(&args.out, handout.files()?)? {
        output::print(&format!("Wrote {}\n", path_text(&file)));
    }
    handout
        .warnings()
        .iter()
        .for_each(|warning| output::warn(warning));
    Ok(Status::Fine)
}
