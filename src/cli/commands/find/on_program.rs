//! Searches for a seed on which the user's program goes wrong.

use std::ops::RangeInclusive;

use serde_json::json;

use super::args::{Args, seed_range_arguments};
use crate::base::error::Error;
use crate::base::output;
use crate::base::text::plural;
use crate::cli::flags::format::Format;
use crate::cli::own_program::{OwnProgram, fail_if_interrupted, fail_unless_played};
use crate::cli::status::ExitStatus;
use crate::compare::{Comparison, ComparisonEnd, ProgramUnderTest, wrong_json};
use crate::games::{GameId, Setup, Tags};
use crate::scenario::explore::seed;

/// If the program can play none of this many seeds at the start, the search ends with an error.
/// The cause is then most likely the same for every seed, such as the number of players.
const MOST_UNPLAYABLE_AT_START: u64 = 20;

/// As many games as a program plays in about half a minute.
fn default_limit(game: GameId) -> u64 {
    match game {
        GameId::Cthulhu => 1000,
        GameId::Zanzibar => 200,
    }
}

struct SearchResult {
    seeds: RangeInclusive<u64>,
    wrong_game: Option<WrongGame>,
    /// How many seeds could not be played on the program.
    unplayable: u64,
}

struct WrongGame {
    seed: u64,
    comparison: Comparison,
}

pub fn run(args: &Args) -> Result<ExitStatus, Error> {
    let own = OwnProgram::new(&args.program, &args.setup, &[args.game])?;
    let setup = own.setup_flags.setup(args.game)?;
    let seeds = args.seeds(|| default_limit(args.game));
    args.save.check_destination()?;
    let result = search(&mut own.build()?.subject(), args.game, &setup, seeds)?;

    let program_arguments = own.command_arguments();
    print_result(args, &result, &program_arguments);
    if result.unplayable > 0 {
        let count = plural(result.unplayable as usize, "seed");
        output::warn(&format!("{count} could not be played on the program"));
    }
    let Some(wrong_game) = result.wrong_game else {
        output::note(
            "Random games seldom reach a rare rule, such as the cap on tokens. \
             `replay grade` tests every rule.",
        );
        return Ok(ExitStatus::Failed);
    };
    let yaml = seed::as_played(&wrong_game.comparison.scenario).to_yaml_for_student();
    args.save.save_for_program(&yaml, &program_arguments)?;
    Ok(ExitStatus::Success)
}

fn search(
    subject: &mut ProgramUnderTest,
    game: GameId,
    setup: &Setup,
    seeds: RangeInclusive<u64>,
) -> Result<SearchResult, Error> {
    let mut wrong_game = None;
    let mut unplayable = 0;
    let mut has_played_any = false;
    for seed in seeds.clone() {
        let scenario = seed::scenario(game, setup.clone(), seed, Vec::new());
        let comparison = subject.compare(&scenario, Tags::NONE);
        fail_if_interrupted()?;
        if comparison.wrong().is_some() {
            wrong_game = Some(WrongGame { seed, comparison });
            break;
        }
        if matches!(comparison.end, ComparisonEnd::Skipped(_)) {
            unplayable += 1;
        } else {
            has_played_any = true;
        }
        if !has_played_any && (seed == *seeds.end() || unplayable == MOST_UNPLAYABLE_AT_START) {
            fail_unless_played(&comparison)?;
        }
    }
    Ok(SearchResult {
        seeds,
        wrong_game,
        unplayable,
    })
}

fn print_result(args: &Args, result: &SearchResult, program_arguments: &str) {
    let game_id = args.game.info().id;
    let first = result.seeds.start();
    let last = result.seeds.end();
    let found = result.wrong_game.as_ref();
    let wrong = found.and_then(|game| game.comparison.wrong());
    let command = match found {
        Some(game) => format!("replay seed {game_id} {} {program_arguments}", game.seed),
        None => {
            let range = seed_range_arguments(&result.seeds);
            format!("replay find {game_id} {program_arguments} {range}")
        }
    };
    match (args.format, found.zip(wrong)) {
        (Format::Json, _) => output::print_json(&json!({
            "game": game_id,
            "seed": found.map(|game| game.seed),
            "from": first,
            "to": last,
            "command": command,
            "skipped": result.unplayable,
            "wrong": wrong.map(wrong_json),
        })),
        (Format::Text, Some((game, wrong))) => output::print(&format!(
            "{} is the lowest seed from {first} on which the program goes wrong.\n\
             {}Watch it: {command}\n",
            game.seed,
            game.comparison.explanation(wrong)
        )),
        (Format::Text, None) => output::print(&format!(
            "none found: the program goes wrong on none of seeds {first} to {last}.\n  \
             reproduce: {command}\n"
        )),
    }
}
