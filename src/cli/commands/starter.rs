//! `replay starter` writes a kit for students to fill in.

use std::path::PathBuf;

use crate::base::error::Error;
use crate::base::output;
use crate::base::text::path_text;
use crate::cli::flags::assignment::AssignmentFlags;
use crate::cli::status::ExitStatus;
use crate::games::GameId;
use crate::judge::starter::{self, KitLanguage};

#[derive(clap::Args)]
pub struct Args {
    /// Write the kit for this game
    #[arg(ignore_case = true)]
    game: GameId,
    /// Write the kit in this language
    #[arg(long, value_enum, ignore_case = true, default_value = "python")]
    language: KitLanguage,
    /// Write the kit into this folder [default: GAME-LANGUAGE, such as cthulhu-python]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    assignment: AssignmentFlags,
}

pub fn run(args: &Args) -> Result<ExitStatus, Error> {
    let folder = match &args.out {
        Some(folder) => folder.clone(),
        None => PathBuf::from(format!("{}-{}", args.game.info().id, args.language.id())),
    };
    let rubric = args.assignment.load_rubric(args.game)?;
    for file in starter::write(&rubric.assignment, args.language, &folder)? {
        output::print(&format!("Wrote {}\n", path_text(&file)));
    }
    Ok(ExitStatus::Success)
}
