//! `replay simulate`.

use super::table::{self, Table, Threads, parse_count};
use super::{Format, Status};
use crate::base::error::Error;
use crate::base::output;
use crate::games::GameId;
use crate::scenario::explore::chart;
use crate::scenario::explore::simulate::Simulation;

const USUAL_GAMES: u64 = 100_000;

#[derive(clap::Args)]
pub struct Args {
    /// The game to play
    #[arg(ignore_case = true)]
    game: GameId,

    /// Play seeds 0 to N-1 [default: 100000, and fewer if settings make games very long]
    #[arg(long, value_name = "N", value_parser = parse_count, allow_negative_numbers = true)]
    games: Option<u64>,

    /// Also count how often each rule is exercised
    #[arg(long)]
    rules: bool,

    #[command(flatten)]
    table: Table,

    #[command(flatten)]
    threads: Threads,

    /// How to print the totals
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: Args) -> Result<Status, Error> {
    let setup = args.table.setup(args.game)?;
    let games = table::games(args.games, "--games", args.game, &setup, USUAL_GAMES);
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
    Ok(Status::Fine)
}
