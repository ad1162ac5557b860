//! The arguments of `replay play`.

use std::path::PathBuf;

use clap::ArgGroup;

use crate::cli::flags::program::{OWN_PROGRAM, ProgramFlags};
use crate::cli::flags::seeds::parse_seed;
use crate::cli::flags::setup::SetupFlags;
use crate::games::GameId;

#[derive(clap::Args)]
#[command(group = ArgGroup::new("saved").args(["record", "save_profile"]).multiple(true))]
pub struct Args {
    /// Play this game; you may leave it out with --resume
    #[arg(ignore_case = true, required_unless_present = "resume")]
    pub game: Option<GameId>,

    /// Roll the dice from this seed [default: a random seed; with --program, the program's own dice]
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    pub seed: Option<u64>,

    /// Make these seats human; write seats such as 1,3, or `all` or `none` [default: 1]
    #[arg(long, value_name = "SEATS", conflicts_with = OWN_PROGRAM)]
    pub humans: Option<String>,

    #[command(flatten)]
    pub setup: SetupFlags,

    /// Save the game to this file after every decision; with --program, it is saved at the end
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,

    /// Go on from where this scenario ends; the file is changed only if --record names it too
    #[arg(long, value_name = "FILE", conflicts_with = OWN_PROGRAM)]
    pub resume: Option<PathBuf>,

    /// Save the answers that you type to the program as a profile, which helps replay to grade it
    #[arg(long, value_name = "FILE", requires = OWN_PROGRAM)]
    pub save_profile: Option<PathBuf>,

    /// Let --record or --save-profile replace a file that exists
    #[arg(long, requires = "saved")]
    pub force: bool,

    #[command(flatten)]
    pub program: ProgramFlags,
}
