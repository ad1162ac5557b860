//! `replay simulate` plays many games between computer players, and prints their totals.

use crate::base::error::Error;
use crate::base::output;
use crate::cli::flags::format::Format;
use crate::cli::flags::seeds::{ThreadFlags, default_game_count, parse_game_count};
use crate::cli::flags::setup::SetupFlags;
use crate::cli::status::ExitStatus;
use crate::games::GameId;
use crate::scenario::explore::chart;
use crate::scenario::explore::simulate::Simulation;

/// With this many games, a win rate's 95% interval reaches at most 0.31 percentage points each way.
const USUAL_GAMES: u64 = 100_000;

#[derive(clap::Args)]
pub struct Args {
    /// Play this game
    #[arg(ignore_case = true)]
    game: GameId,

    /// Play this many games, with the seeds from 0 to N-1 [default: 100000, or fewer if the
    /// settings make games very long]
    #[arg(long, value_name = "N", value_parser = parse_game_count, allow_negative_numbers = true)]
    games: Option<u64>,

    /// Also count how often each rule is exercised
    #[arg(long)]
    rules: bool,

    #[command(flatten)]
    setup: SetupFlags,

    #[command(flatten)]
    threads: ThreadFlags,

    /// Print the totals as text or as one JSON object
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: &Args) -> Result<ExitStatus, Error> {
    let setup = args.setup.setup(args.game)?;
    let games = match args.games {
        Some(count) => count,
        None => default_game_count("--games", args.game, &setup, USUAL_GAMES),
    };
    let simulation = Simulation {
        game: args.game,
        setup,
        seeds: 0..=games - 1,
        threads: args.threads.count(),
        count_rules: args.rules,
    };
    let totals = simulation.run();
    match args.format {
        Format::Text => output::print(&chart::draw(&simulation, &totals)),
        Format::Json => output::print_json(&simulation.json(&totals)),
    }
    Ok(ExitStatus::Success)
}
