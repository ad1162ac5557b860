//! `replay seed`.

use super::program::{self, OnProgram};
use super::save::Save;
use super::table::{self, Table, parse_seed};
use super::{Format, Status, show};
use crate::base::error::Error;
use crate::base::output;
use crate::compare::Subject;
use crate::games::{GameId, Names, Seats, Tags};
use crate::scenario::explore::{command, seed};
use crate::scenario::report::checks::argument;
use crate::scenario::{Scenario, driver};

#[derive(clap::Args)]
pub struct Args {
    /// The game to replay
    #[arg(ignore_case = true)]
    game: GameId,

    /// The seed
    #[arg(value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: u64,

    /// The humans' answers in order, such as "attack 2, choose tentacle"; may be repeated
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    decisions: Option<Vec<String>>,

    /// The human seats, such as 1,3, or all or none [default: 1 with --decisions, else none]
    #[arg(long, value_name = "SEATS")]
    humans: Option<String>,

    #[command(flatten)]
    table: Table,

    #[command(flatten)]
    save: Save,

    /// How to print the events
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    program: OnProgram,
}

pub fn run(mut args: Args) -> Result<Status, Error> {
    args.table = args.program.with_rubric(&args.table, &[args.game])?;
    let mut setup = args.table.setup(args.game)?;
    setup.humans = match (&args.humans, &args.decisions) {
        (Some(seats), _) => table::humans(seats, &Names::numbered(setup.tokens.len()))?,
        (None, Some(_)) => Seats::only(0),
        (None, None) => Seats::NONE,
    };
    args.save.check()?;
    let decisions = args.decisions.iter().flatten().flat_map(|it| it.lines());
    // Brackets come along when the list is pasted from a scenario.
    let decisions = decisions.map(|words| words.trim().trim_matches(['[', ']']).trim());
    let decisions = decisions.filter(|words| !words.is_empty());
    let decisions = decisions.map(str::to_owned).collect();

    let scenario = seed::scenario(args.game, setup, args.seed, decisions);
    let run = match args.program.is_given() {
        true => driver::run(&scenario, &mut ()),
        false => show::print(&scenario, args.format),
    };
    if let Some(message) = scenario.halt_message(&run) {
        let again = command::seed(args.game, &scenario.setup, args.seed, &scenario.decisions);
        return Err(Error::new(format!("{message}\n  reproduce: {again}")));
    }
    if args.program.is_given() {
        return on_program(&args, &scenario);
    }
    if scenario.unfinished {
        output::note(&format!(
            "The decisions end in {} {}, so the game is unfinished.",
            args.game.info().turn,
            run.turns
        ));
    }
    args.save.write(&scenario.to_yaml())?;
    Ok(Status::Fine)
}

fn on_program(args: &Args, scenario: &Scenario) -> Result<Status, Error> {
    let compare = |subject: &mut Subject| Ok(subject.compare(scenario, Tags::NONE));
    let game = args.program.with(&args.table, &[args.game], compare)?;
    let (game, status) = program::print(game, args.format)?;
    let flags = args.program.all_flags(&args.table);
    args.save
        .write_for(&seed::as_played(&game.scenario).to_yaml(), &flags)?;
    if status == Status::Failed {
        match &args.save.path {
            Some(file) => output::note(&format!(
                "To cut it to the turn that matters: replay shrink {} {flags}",
                argument(file)
            )),
            None => output::note("To keep this game as a scenario, add --save FILE."),
        }
    }
    Ok(status)
}
