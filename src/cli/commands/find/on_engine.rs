//! Searches for a game between the engine's computer players that exercises some rules, or has a
//! given winner.

use std::fmt::Write;

use serde_json::json;

use super::args::{Args, seed_range_arguments};
use crate::base::error::Error;
use crate::base::output;
use crate::base::text::quoted;
use crate::cli::flags::format::Format;
use crate::cli::flags::game::parse_rule;
use crate::cli::flags::save::SaveFlags;
use crate::cli::flags::seeds::default_game_count;
use crate::cli::status::ExitStatus;
use crate::games::{Names, Setup, Tags};
use crate::scenario::explore::find::{SeedSearch, WantedWinner, usual_limit};
use crate::scenario::explore::seed;
use crate::scenario::{command, driver};

pub fn run(args: &Args) -> Result<ExitStatus, Error> {
    let search = search_of(args)?;
    args.save.check_destination()?;
    let found = search.run();
    print_result(&search, found, args.format);
    let Some(seed) = found else {
        output::note(if search.needs_a_human() {
            "Only a human exercises eye_human, and every player in a search is a computer."
        } else {
            "To search further, give a higher --limit or --from."
        });
        return Ok(ExitStatus::Failed);
    };
    save_game(&search, seed, &args.save)?;
    Ok(ExitStatus::Success)
}

fn search_of(args: &Args) -> Result<SeedSearch, Error> {
    let setup = args.setup.setup(args.game)?;
    let usual = usual_limit(setup.tokens.len());
    let seeds = args.seeds(|| default_game_count("--limit", args.game, &setup, usual));
    let mut rules = Tags::NONE;
    for id in &args.rules {
        rules |= parse_rule(args.game.info(), id)?.tag;
    }
    let winner = match &args.winner {
        Some(word) => Some(parse_winner(word, &setup)?),
        None => None,
    };
    Ok(SeedSearch {
        game: args.game,
        rules,
        winner,
        setup,
        seeds,
        threads: args.threads.count(),
    })
}

fn parse_winner(word: &str, setup: &Setup) -> Result<WantedWinner, Error> {
    // Only Cthulhu Dice has a pool of tokens.
    let cthulhu_can_win = setup.house.max_tokens.is_some();
    if cthulhu_can_win && word.trim().eq_ignore_ascii_case("cthulhu") {
        return Ok(WantedWinner::Cthulhu);
    }
    let players = setup.tokens.len();
    if let Some(seat) = Names::numbered(players).seat(word) {
        return Ok(WantedWinner::Seat(seat));
    }
    let or_cthulhu = if cthulhu_can_win { ", or cthulhu" } else { "" };
    Err(Error::new(format!(
        "--winner: {} cannot win; give a seat from 1 to {players}{or_cthulhu}",
        quoted(word)
    )))
}

fn print_result(search: &SeedSearch, found: Option<u64>, format: Format) {
    let first = search.seeds.start();
    let last = search.seeds.end();
    let wanted = search.wanted();
    let command = match found {
        Some(seed) => command::seed(search.game, &search.setup, seed, &[]),
        None => command_that_repeats(search),
    };
    match (format, found) {
        (Format::Json, _) => output::print_json(&json!({
            "game": search.game.info().id,
            "seed": found,
            "from": first,
            "to": last,
            "command": command,
        })),
        (Format::Text, Some(seed)) => output::print(&format!(
            "{seed} is the lowest seed from {first} whose game {wanted}.\nWatch it: {command}\n"
        )),
        (Format::Text, None) => output::print(&format!(
            "none found: no game of seeds {first} to {last} {wanted}.\n  reproduce: {command}\n"
        )),
    }
}

fn command_that_repeats(search: &SeedSearch) -> String {
    let info = search.game.info();
    let mut line = format!("replay find {}", info.id);
    for rule in info.rules_in(search.rules) {
        let _ = write!(line, " --rule {}", rule.id);
    }
    match search.winner {
        Some(WantedWinner::Seat(seat)) => line += &format!(" --winner {}", seat + 1),
        Some(WantedWinner::Cthulhu) => line += " --winner cthulhu",
        None => {}
    }
    line += &command::table_flags(info, &search.setup);
    format!("{line} {}", seed_range_arguments(&search.seeds))
}

fn save_game(search: &SeedSearch, seed: u64, save: &SaveFlags) -> Result<(), Error> {
    if save.path.is_none() {
        return Ok(());
    }
    let mut scenario = seed::scenario(search.game, search.setup.clone(), seed, Vec::new());
    scenario.about = Some(format!("The game of seed {seed} {}.", search.wanted()));
    scenario.expect.rules = search.rules;
    if driver::run(&scenario, &mut ()).is_too_long() {
        return Err(Error::new(format!(
            "--save: the game of seed {seed} is longer than a scenario may be, so nothing is saved"
        )));
    }
    save.save_for_engine(&scenario.to_yaml())
}
