//! `replay find` searches for the lowest seed whose game does something.

mod args;
mod on_engine;
mod on_program;

pub use self::args::Args;
use crate::base::error::Error;
use crate::cli::status::ExitStatus;

pub fn run(args: &Args) -> Result<ExitStatus, Error> {
    if args.program.is_given() {
        on_program::run(args)
    } else {
        on_engine::run(args)
    }
}
