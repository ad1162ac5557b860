//! The options that name a seed, or say how many seeds to play and on how many threads.

use std::num::NonZero;

use crate::base::output;
use crate::games::{GameId, Setup};
use crate::scenario::explore::effort;

/// More threads than a machine has cores gain nothing, so a larger number is taken for a mistake.
const MOST_THREADS: i64 = 1024;

#[derive(clap::Args)]
pub struct ThreadFlags {
    /// Use this many threads, which does not change the result [default: one for each processor]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MOST_THREADS))]
    threads: Option<u16>,
}

impl ThreadFlags {
    pub fn count(&self) -> usize {
        self.threads.map_or_else(processor_count, usize::from)
    }
}

pub fn processor_count() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get)
}

/// How many games to play if the user leaves out `flag`. That is `usual`, unless the settings make
/// games so long that the command would seem to hang.
pub fn default_game_count(flag: &str, game: GameId, setup: &Setup, usual: u64) -> u64 {
    let count = effort::affordable(game, setup, usual);
    if count < usual {
        output::note(&format!(
            "These settings make games long, so the default of {flag} is {count}, not {usual}."
        ));
    }
    count
}

pub fn parse_seed(text: &str) -> Result<u64, String> {
    parse_digits(text).ok_or_else(|| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

pub fn parse_game_count(text: &str) -> Result<u64, String> {
    match parse_digits(text) {
        Some(count @ 1..) => Ok(count),
        _ => Err(format!("give a whole number from 1 to {}", u64::MAX)),
    }
}

/// Underscores may group the digits, as in `1_000_000`.
fn parse_digits(text: &str) -> Option<u64> {
    text.trim().replace('_', "").parse().ok()
}
