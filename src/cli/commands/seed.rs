//! `replay seed` prints the game that a seed gives, and can save it as a scenario.

use crate::base::error::Error;
use crate::base::output;
use crate::cli::flags::format::Format;
use crate::cli::flags::game::parse_humans;
use crate::cli::flags::program::ProgramFlags;
use crate::cli::flags::save::SaveFlags;
use crate::cli::flags::seeds::parse_seed;
use crate::cli::flags::setup::SetupFlags;
use crate::cli::own_program::OwnProgram;
use crate::cli::print;
use crate::cli::status::ExitStatus;
use crate::games::{GameId, Names, Seats, Tags};
use crate::scenario::command::path_argument;
use crate::scenario::driver::{self, ScenarioRun};
use crate::scenario::explore::seed;
use crate::scenario::{Scenario, command};

#[derive(clap::Args)]
pub struct Args {
    /// Play this game
    #[arg(ignore_case = true)]
    game: GameId,

    /// Roll the dice from this seed
    #[arg(value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: u64,

    /// Give the human players these answers in order, such as "attack 2, choose tentacle"; repeat
    /// this to add more
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    decisions: Option<Vec<String>>,

    /// Make these seats human; write seats such as 1,3, or `all` or `none` [default: 1 with
    /// --decisions, and otherwise none]
    #[arg(long, value_name = "SEATS")]
    humans: Option<String>,

    #[command(flatten)]
    setup: SetupFlags,

    #[command(flatten)]
    save: SaveFlags,

    /// Print the game as text, or as one JSON object for each event
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    program: ProgramFlags,
}

pub fn run(args: &Args) -> Result<ExitStatus, Error> {
    if args.program.is_given() {
        on_program(args)
    } else {
        on_engine(args)
    }
}

fn on_engine(args: &Args) -> Result<ExitStatus, Error> {
    let scenario = args.scenario(&args.setup)?;
    args.save.check_destination()?;
    let run = print::game_on_engine(&scenario, args.format);
    args.fail_if_halted(&scenario, &run)?;
    if scenario.unfinished {
        output::note(&format!(
            "The decisions end in {} {}, so the game is unfinished.",
            args.game.info().turn,
            run.turns
        ));
    }
    args.save.save_for_engine(&scenario.to_yaml())?;
    Ok(ExitStatus::Success)
}

fn on_program(args: &Args) -> Result<ExitStatus, Error> {
    let own = OwnProgram::new(&args.program, &args.setup, &[args.game])?;
    let scenario = args.scenario(&own.setup_flags)?;
    args.save.check_destination()?;
    // The engine finds a bad decision before any time goes into building the program.
    args.fail_if_halted(&scenario, &driver::run(&scenario, &mut ()))?;

    let comparison = own.build()?.subject().compare(&scenario, Tags::NONE);
    let status = print::game_on_program(&comparison, args.format)?;
    let program_arguments = own.command_arguments();
    let yaml = seed::as_played(&comparison.scenario).to_yaml_for_student();
    args.save.save_for_program(&yaml, &program_arguments)?;
    if status == ExitStatus::Failed {
        match &args.save.path {
            Some(file) => output::note(&format!(
                "To cut it to the turn that matters: replay shrink {} {program_arguments}",
                path_argument(file)
            )),
            None => output::note("To keep this game as a scenario, add --save FILE."),
        }
    }
    Ok(status)
}

impl Args {
    fn scenario(&self, setup_flags: &SetupFlags) -> Result<Scenario, Error> {
        let mut setup = setup_flags.setup(self.game)?;
        if let Some(seats) = &self.humans {
            setup.humans = parse_humans(seats, &Names::numbered(setup.tokens.len()))?;
        } else if self.decisions.is_some() {
            setup.humans = Seats::only(0);
        }
        let decisions = self.decision_list();
        Ok(seed::scenario(self.game, setup, self.seed, decisions))
    }

    /// A list that is pasted from a scenario brings its brackets and line breaks along.
    fn decision_list(&self) -> Vec<String> {
        let mut decisions = Vec::new();
        for text in self.decisions.iter().flatten() {
            for line in text.lines() {
                let decision = line.trim().trim_matches(['[', ']']).trim();
                if !decision.is_empty() {
                    decisions.push(decision.to_owned());
                }
            }
        }
        decisions
    }

    fn fail_if_halted(&self, scenario: &Scenario, run: &ScenarioRun) -> Result<(), Error> {
        let Some(message) = scenario.halt_message(run) else {
            return Ok(());
        };
        let command = command::seed(self.game, &scenario.setup, self.seed, &scenario.decisions);
        Err(Error::new(format!("{message}\n  reproduce: {command}")))
    }
}
