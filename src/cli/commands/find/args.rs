//! The arguments of `replay find`.

use std::ops::RangeInclusive;

use clap::ArgGroup;

use crate::cli::flags::format::Format;
use crate::cli::flags::program::{OWN_PROGRAM, ProgramFlags};
use crate::cli::flags::save::SaveFlags;
use crate::cli::flags::seeds::{ThreadFlags, parse_game_count, parse_seed};
use crate::cli::flags::setup::SetupFlags;
use crate::games::GameId;

#[derive(clap::Args)]
#[command(
    group = ArgGroup::new("goal")
        .args(["rules", "winner", "program", "command"])
        .required(true)
        .multiple(true)
)]
pub struct Args {
    /// Search the seeds of this game
    #[arg(ignore_case = true)]
    pub game: GameId,

    /// Find a game between computer players that exercises this rule; repeat this to require
    /// several
    #[arg(
        long = "rule",
        value_name = "ID",
        value_delimiter = ',',
        conflicts_with = OWN_PROGRAM
    )]
    pub rules: Vec<String>,

    /// Find a game between computer players that this seat wins, or write `cthulhu` for one that
    /// Cthulhu wins
    #[arg(long, value_name = "SEAT", conflicts_with = OWN_PROGRAM)]
    pub winner: Option<String>,

    /// Start the search at this seed
    #[arg(long, value_name = "N", default_value = "0")]
    #[arg(value_parser = parse_seed, allow_negative_numbers = true)]
    pub from: u64,

    /// Give up after this many seeds [default: 10000000, or fewer with more than four players or
    /// long games; on a program, 1000 in Cthulhu Dice and 200 in Zanzibar]
    #[arg(long, value_name = "N", value_parser = parse_game_count, allow_negative_numbers = true)]
    pub limit: Option<u64>,

    #[command(flatten)]
    pub setup: SetupFlags,

    #[command(flatten)]
    pub threads: ThreadFlags,

    #[command(flatten)]
    pub save: SaveFlags,

    /// Print the result as text or as one JSON object
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,

    #[command(flatten)]
    pub program: ProgramFlags,
}

impl Args {
    /// The seeds to try. The range is cut short at the highest seed that there is.
    pub fn seeds(&self, default_limit: impl FnOnce() -> u64) -> RangeInclusive<u64> {
        let limit = self.limit.unwrap_or_else(default_limit);
        self.from..=self.from.saturating_add(limit - 1)
    }
}

/// The arguments with which another `replay find` tries the same seeds.
pub fn seed_range_arguments(seeds: &RangeInclusive<u64>) -> String {
    let count = seeds.end() - seeds.start() + 1;
    format!("--from {} --limit {count}", seeds.start())
}
