//! `replay play` lets the user play a game at the terminal.

mod args;
mod on_engine;
mod on_program;
mod person;

pub use self::args::Args;
use crate::base::error::Error;
use crate::cli::status::ExitStatus;

pub fn run(args: &Args) -> Result<ExitStatus, Error> {
    match args.game {
        Some(game) if args.program.is_given() => on_program::run(args, game),
        _ => on_engine::run(args),
    }
}
