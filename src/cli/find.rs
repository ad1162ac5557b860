//! `replay find`.

use serde_json::json;

use super::program::{OnProgram, played, unless_interrupted};
use super::save::Save;
use super::table::{self, Table, Threads, parse_count, parse_seed};
use super::{Format, Status};
use crate::base::error::Error;
use crate::base::output;
use crate::base::text::{plural, quoted};
use crate::compare::End;
use crate::compare::report::wrong_json;
use crate::games::{GameId, Names, Setup, Tags};
use crate::scenario::driver;
use crate::scenario::explore::find::{Champion, Search, usual_limit};
use crate::scenario::explore::{command, seed};

/// A program that can play none of this many seeds is taken to play none.
const HOPELESS: u64 = 20;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("wanted").args(["rules", "winner", "program", "command"]).required(true).multiple(true))]
pub struct Args {
    /// The game to search
    #[arg(ignore_case = true)]
    game: GameId,

    /// A rule that the game must exercise; may be repeated
    #[arg(
        long = "rule",
        value_name = "ID",
        value_delimiter = ',',
        conflicts_with = "subject"
    )]
    rules: Vec<String>,

    /// A seat that must win, or cthulhu
    #[arg(long, value_name = "SEAT", conflicts_with = "subject")]
    winner: Option<String>,

    /// The first seed to try
    #[arg(long, value_name = "N", default_value = "0")]
    #[arg(value_parser = parse_seed, allow_negative_numbers = true)]
    from: u64,

    /// How many seeds to try [default: 10000000, and fewer with over four players or long games;
    /// on a program, 1000 for Cthulhu Dice and 200 for Zanzibar]
    #[arg(long, value_name = "N", value_parser = parse_count, allow_negative_numbers = true)]
    limit: Option<u64>,

    #[command(flatten)]
    table: Table,

    #[command(flatten)]
    threads: Threads,

    #[command(flatten)]
    save: Save,

    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    program: OnProgram,
}

/// As many games as a program plays in about half a minute.
fn seeds_on_a_program(game: GameId) -> u64 {
    match game {
        GameId::Cthulhu => 1000,
        GameId::Zanzibar => 200,
    }
}

fn on_program(args: &Args) -> Result<Status, Error> {
    let (setup, first) = (args.table.setup(args.game)?, args.from);
    let last = first.saturating_add(args.limit.unwrap_or(seeds_on_a_program(args.game)) - 1);
    args.save.check()?;
    let mut skipped = 0;
    let found = args.program.with(&args.table, &[args.game], |subject| {
        for seed in first..=last {
            let scenario = seed::scenario(args.game, setup.clone(), seed, Vec::new());
            let game = unless_interrupted(subject.compare(&scenario, Tags::NONE))?;
            skipped += u64::from(matches!(game.end, End::Skipped(_)));
            if game.wrong().is_some() {
                return Ok(Some((seed, game)));
            } else if skipped > seed - first && (seed == last || skipped == HOPELESS) {
                played(game)?;
            }
        }
        Ok(None)
    })?;
    let (id, flags) = (args.game.info().id, args.program.all_flags(&args.table));
    let again = match &found {
        Some((seed, _)) => format!("replay seed {id} {seed} {flags}"),
        None => format!(
            "replay find {id} {flags} --from {first} --limit {}",
            last - first + 1
        ),
    };
    let wrong = found
        .as_ref()
        .and_then(|(seed, game)| Some((seed, game, game.wrong()?)));
    match (args.format, wrong) {
        (Format::Json, _) => output::print_json(&json!({
            "game": id, "seed": wrong.map(|it| it.0), "from": first, "to": last, "command": again,
            "skipped": skipped, "wrong": wrong.map(|it| wrong_json(it.2)),
        })),
        (Format::Text, Some((seed, game, wrong))) => output::print(&format!(
            "{seed} is the lowest seed from {first} on which the program goes wrong.\n{}Watch it: {again}\n",
            game.explanation(wrong)
        )),
        (Format::Text, None) => output::print(&format!(
            "none found: the program goes wrong on none of seeds {first} to {last}.\n  reproduce: {again}\n"
        )),
    }
    if skipped > 0 {
        output::warn(&format!(
            "{} could not be played on the program",
            plural(skipped as usize, "seed")
        ));
    }
    let Some((_, game)) = found else {
        output::note(
            "Random games seldom meet a rare rule, such as a cap. `replay grade` tries each one.",
        );
        return Ok(Status::Failed);
    };
    args.save
        .write_for(&seed::as_played(&game.scenario).to_yaml(), &flags)?;
    Ok(Status::Fine)
}

pub fn run(mut args: Args) -> Result<Status, Error> {
    if args.program.is_given() {
        args.table = args.program.with_rubric(&args.table, &[args.game])?;
        return on_program(&args);
    }
    let search = args.search()?;
    args.save.check()?;
    let (wanted, first, last) = (search.wanted(), args.from, *search.seeds.end());
    let found = search.run();
    let again = match found {
        Some(seed) => command::seed(args.game, &search.setup, seed, &[]),
        None => find_command(&search),
    };
    match (args.format, found) {
        (Format::Json, _) => output::print_json(&json!({
            "game": args.game.info().id, "seed": found, "from": first, "to": last, "command": again,
        })),
        (Format::Text, Some(seed)) => output::print(&format!(
            "{seed} is the lowest seed from {first} whose game {wanted}.\nWatch it: {again}\n"
        )),
        (Format::Text, None) => output::print(&format!(
            "none found: no game of seeds {first} to {last} {wanted}.\n  reproduce: {again}\n"
        )),
    }
    let Some(seed) = found else {
        output::note(if search.needs_a_human() {
            "Only a human exercises eye_human, and every seat in a search is a computer's."
        } else {
            "A higher --limit, or --from, searches further."
        });
        return Ok(Status::Failed);
    };
    let mut scenario = seed::scenario(args.game, search.setup, seed, Vec::new());
    scenario.about = Some(format!("The game of seed {seed} {wanted}."));
    scenario.expect.rules = search.rules;
    if args.save.path.is_some() && driver::run(&scenario, &mut ()).is_too_long() {
        return Err(Error::new(format!(
            "--save: the game of seed {seed} is longer than a scenario may be, so nothing is saved"
        )));
    }
    args.save.write(&scenario.to_yaml())?;
    Ok(Status::Fine)
}

impl Args {
    fn search(&self) -> Result<Search, Error> {
        let setup = self.table.setup(self.game)?;
        let rules = self.rules.iter();
        let rules = rules.map(|id| table::rule(self.game.info(), id).map(|rule| rule.tag));
        let winner = self.winner.as_ref().map(|word| champion(word, &setup));
        let usual = usual_limit(setup.tokens.len());
        let limit = table::games(self.limit, "--limit", self.game, &setup, usual);
        Ok(Search {
            game: self.game,
            rules: rules.collect::<Result<_, _>>()?,
            winner: winner.transpose()?,
            setup,
            seeds: self.from..=self.from.saturating_add(limit - 1),
            threads: self.threads.count(),
        })
    }
}

fn champion(word: &str, setup: &Setup) -> Result<Champion, Error> {
    let (players, has_cthulhu) = (setup.tokens.len(), setup.house.max_tokens.is_some());
    if has_cthulhu && word.trim().eq_ignore_ascii_case("cthulhu") {
        return Ok(Champion::Cthulhu);
    }
    let seat = Names::numbered(players).seat(word);
    seat.map(Champion::Seat).ok_or_else(|| {
        let other = if has_cthulhu { ", or cthulhu" } else { "" };
        Error::new(format!(
            "--winner: {} cannot win; give a seat from 1 to {players}{other}",
            quoted(word)
        ))
    })
}

fn find_command(search: &Search) -> String {
    let info = search.game.info();
    let rules = info.rules_in(search.rules);
    let rules: String = rules.map(|rule| format!(" --rule {}", rule.id)).collect();
    let winner = match search.winner {
        Some(Champion::Seat(seat)) => format!(" --winner {}", seat + 1),
        Some(Champion::Cthulhu) => " --winner cthulhu".to_owned(),
        None => String::new(),
    };
    let (first, last) = (search.seeds.start(), search.seeds.end());
    format!(
        "replay find {}{rules}{winner}{} --from {first} --limit {}",
        info.id,
        command::table(info, &search.setup),
        last - first + 1
    )
}
