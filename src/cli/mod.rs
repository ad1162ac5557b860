//! The command line: one file a command, with no logic of its own.

pub mod output;
pub mod show;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::error::Error;
use crate::games::GameId;

#[derive(Parser)]
#[command(
    name = "replay",
    version,
    about,
    args_conflicts_with_subcommands = true
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {}

/// How a command that understood its input ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Fine = 0,
    Failed = 1,
    /// Some of the input was bad, and has been reported already.
    BadInput = 2,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
}

impl clap::ValueEnum for GameId {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        Some(clap::builder::PossibleValue::new(self.info().id).help(self.info().title))
    }
}

/// Runs the `replay` command with this process's arguments.
pub fn main() -> ExitCode {
    let outcome = dispatch(Cli::parse());
    let status = outcome
        .and_then(|status| output::finish().map(|()| status))
        .unwrap_or_else(|error| {
            output::report(&error);
            Status::BadInput
        });
    ExitCode::from(status as u8)
}

fn dispatch(cli: Cli) -> Result<Status, Error> {
    match cli.command {
        None => Ok(Status::Fine),
        Some(command) => match command {},
    }
}
