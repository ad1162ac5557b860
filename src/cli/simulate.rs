//! `replay simulate`.

use super::table::{Table, Threads, parse_count};
use super::{Format, Status};
use crate::error::Error;
use crate::explore::chart;
use crate::explore::simulate::Simulation;
use crate::games::GameId;
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// The game to play
    #[arg(ignore_case = true)]
    game: GameId,

    /// Play seeds 0 to N-1
    #[arg(long, value_name = "N", default_value = "100000")]
    #[arg(value_parser = parse_count, allow_negative_numbers = true)]
    games: u64,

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
    let simulation = Simulation {
        game: args.game,
        setup: args.table.setup(args.game)?,
        seeds: 0..=args.games - 1,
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
