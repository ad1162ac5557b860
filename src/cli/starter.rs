//! `replay starter`: write a kit for students to fill in.

use std::path::PathBuf;

use super::Status;
use super::assignment::AssignmentArgs;
use crate::base::error::Error;
use crate::base::output;
use crate::base::text::one_line;
use crate::games::GameId;
use crate::judge::starter::{self, Language};

#[derive(clap::Args)]
pub struct Args {
    /// The game to set
    #[arg(ignore_case = true)]
    game: GameId,
    /// The students' language
    #[arg(long, value_enum, ignore_case = true, default_value = "python")]
    language: Language,
    /// The folder to write [default: GAME-LANGUAGE]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    assignment: AssignmentArgs,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let usual = || format!("{}-{}", args.game.info().id, args.language.id()).into();
    let folder = args.out.clone().unwrap_or_else(usual);
    let rubric = args.assignment.load(args.game)?;
    for file in starter::write(&rubric.assignment, args.language, &folder)? {
        output::print(&format!("Wrote {}\n", one_line(&file.to_string_lossy())));
    }
    Ok(Status::Fine)
}
