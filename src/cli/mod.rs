//! The command line: one file a command, with no logic of its own.

mod assign;
mod assignment;
mod check;
mod completions;
mod copy_scenarios;
mod coverage;
mod find;
mod grade;
mod gradescope;
mod limits;
mod person;
mod play;
mod play_program;
mod program;
mod review;
mod rules;
mod save;
mod schema;
mod seed;
pub mod show;
mod shrink;
mod simulate;
mod standards;
mod starter;
mod table;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::base::error::Error;
use crate::base::output;
use crate::games::GameId;

#[derive(Parser)]
#[command(
    name = "replay",
    version,
    about,
    args_conflicts_with_subcommands = true,
    after_help = "With no command, checks each scenario against its `expect` and its snapshot, or with \
        --program plays it on your own game.\n\n\
        Exit status: 0 all is well; 1 something did not pass or was not found; 2 bad input or usage."
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    check: check::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Go through pending snapshots, and accept or reject each
    Review(review::Args),
    /// Accept every pending snapshot
    Accept(review::Args),
    /// Print a scenario's transcript
    Show(show::Args),
    /// List the rules, readings and settings
    Rules(rules::Args),
    /// List the scenarios that exercise each rule and reading
    Coverage(coverage::Args),
    /// Write the built-in scenarios and their snapshots into a folder
    CopyScenarios(copy_scenarios::Args),
    /// Print the JSON Schema of a scenario
    Schema,
    /// Print a shell's completion script
    Completions(completions::Args),
    /// Play a game at the terminal, on the engine or on your own program
    Play(play::Args),
    /// Replay the game of a seed, and save it as a scenario
    Seed(seed::Args),
    /// Find the lowest seed whose all-computer game exercises a rule or has a given winner, or
    /// on which a program goes wrong
    Find(find::Args),
    /// Cut a scenario to one turn: a given one, or the smallest that exercises a rule or on
    /// which a program goes wrong
    Shrink(shrink::Args),
    /// Play many all-computer games, and show win rates and game lengths
    Simulate(simulate::Args),
    /// Grade students' programs, and name the rules that they break
    Grade(Box<grade::Args>),
    /// Write what students get: a handout, the rubric and a workflow that checks each push
    Assign(assign::Args),
    /// Write a starter kit, with the grading protocol done and the rules left to the student
    Starter(starter::Args),
    /// Write an autograder bundle for Gradescope
    Gradescope(Box<gradescope::Args>),
}

/// How a command that understood its input ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Fine = 0,
    Failed = 1,
    /// Some of the input was bad, and has been reported already.
    BadInput = 2,
}

impl Status {
    pub fn of(failures: usize, errors: usize) -> Self {
        match (failures, errors) {
            (0, 0) => Self::Fine,
            (_, 0) => Self::Failed,
            _ => Self::BadInput,
        }
    }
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
    // Windows' shells leave it to a program to expand `*`.
    let outcome = dispatch(Cli::parse_from(wild::args_os()));
    let status = outcome
        .and_then(|status| output::finish().map(|()| status))
        .unwrap_or_else(|error| {
            output::report(&error);
            Status::BadInput
        });
    ExitCode::from(status as u8)
}

fn dispatch(cli: Cli) -> Result<Status, Error> {
    let Some(command) = cli.command else {
        return check::run(&cli.check);
    };
    match command {
        Command::Review(args) => review::review(&args),
        Command::Accept(args) => review::accept(&args),
        Command::Show(args) => show::run(&args),
        Command::Rules(args) => rules::run(&args),
        Command::Coverage(args) => coverage::run(&args),
        Command::Play(args) => play::run(args),
        Command::Seed(args) => seed::run(args),
        Command::Find(args) => find::run(args),
        Command::Shrink(args) => shrink::run(args),
        Command::Simulate(args) => simulate::run(args),
        Command::Grade(args) => grade::run(&args),
        Command::Assign(args) => assign::run(&args),
        Command::CopyScenarios(args) => copy_scenarios::run(&args),
        Command::Starter(args) => starter::run(&args),
        Command::Gradescope(args) => gradescope::run(&args),
        Command::Schema => Ok(schema::run()),
        Command::Completions(args) => Ok(completions::run(&args)),
    }
}
