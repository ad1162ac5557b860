//! `replay show` plays one scenario, prints what happens, and checks its `expect`.

use std::path::PathBuf;

use crate::base::error::Error;
use crate::base::output;
use crate::cli::flags::format::Format;
use crate::cli::flags::program::{HomeworkFlags, ProgramFlags};
use crate::cli::own_program::OwnProgram;
use crate::cli::print;
use crate::cli::status::ExitStatus;
use crate::scenario::command::path_argument;
use crate::scenario::{self, LoadedScenario};

#[derive(clap::Args)]
pub struct Args {
    /// Play the scenario in this file
    file: PathBuf,
    /// Print the game as text, or as one JSON object for each event
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    program: ProgramFlags,
    #[command(flatten)]
    homework: HomeworkFlags,
}

pub fn run(args: &Args) -> Result<ExitStatus, Error> {
    let loaded = scenario::load(&args.file)?;
    if args.program.is_given() {
        on_program(args, &loaded.check_playable()?)
    } else {
        on_engine(args, &loaded)
    }
}

fn on_engine(args: &Args, loaded: &LoadedScenario) -> Result<ExitStatus, Error> {
    let scenario = &loaded.scenario;
    let run = print::game_on_engine(scenario, args.format);
    loaded.check_halt(&run)?;
    let status = print::unmet_expectations(&args.file, &loaded.unmet(&run));
    if scenario.unfinished && run.winners.is_none() && run.halt.is_none() {
        output::note(&format!(
            "The recording is unfinished, and ends here, in {} {}.",
            scenario.game.info().turn,
            run.turns
        ));
    }
    if status != ExitStatus::Success {
        let file = path_argument(&args.file);
        output::note(&format!("  reproduce: replay show {file}"));
    }
    Ok(status)
}

fn on_program(args: &Args, loaded: &LoadedScenario) -> Result<ExitStatus, Error> {
    let scenario = &loaded.scenario;
    let setup_flags = args.homework.to_setup_flags();
    let own = OwnProgram::new(&args.program, &setup_flags, &[scenario.game])?;
    let comparison = own.build()?.subject().compare(scenario, loaded.named);
    let game_status = print::game_on_program(&comparison, args.format)?;
    let expect_status = print::unmet_expectations(&args.file, &comparison.unmet(loaded));
    Ok(game_status.max(expect_status))
}
