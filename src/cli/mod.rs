//! The command line. This file parses the arguments and calls one of the `commands`.
//!
//! No command imports another. What they share is in `flags` (groups of options), `own_program`
//! (building the program that `--program` names), `print` and `status`.

mod commands;
mod flags;
mod own_program;
mod print;
mod status;

use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use self::commands::{
    assign, check, completions, copy_scenarios, coverage, find, grade, gradescope, play, review,
    rules, schema, seed, show, shrink, simulate, starter,
};
use self::status::ExitStatus;
use crate::base::error::Error;
use crate::base::output;
use crate::base::text::{did_you_mean, path_text};

const AFTER_HELP: &str = "\
With no command, replay checks each scenario against its `expect` and its snapshot.
With --program, it plays the scenarios on your own game instead.

The exit status is 0 if all is well, 1 if something did not pass or was not found,
and 2 if the input or the arguments were bad.";

#[derive(Parser)]
#[command(
    name = "replay",
    version,
    about,
    args_conflicts_with_subcommands = true,
    after_help = AFTER_HELP
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    check: check::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Show each new or changed transcript, and ask whether it should become the snapshot
    Review(review::Args),
    /// Make each new or changed transcript the snapshot, without asking
    Accept(review::Args),
    /// Play a scenario, and print what happens
    Show(show::Args),
    /// List each game's rules, the choices that they leave open, and its settings
    Rules(rules::Args),
    /// List the scenarios that exercise each rule and reading
    Coverage(coverage::Args),
    /// Write the built-in scenarios and their snapshots into a folder
    CopyScenarios(copy_scenarios::Args),
    /// Print the JSON Schema of a scenario file
    Schema,
    /// Print a script that lets a shell complete replay's commands and options
    Completions(completions::Args),
    /// Play a game at the terminal, on replay's engine or on your own program
    Play(play::Args),
    /// Print the game that a seed gives, or save it as a scenario
    Seed(seed::Args),
    /// Find the lowest seed whose game exercises a rule, has a given winner, or goes wrong on
    /// your program
    Find(find::Args),
    /// Cut a scenario down to a turn that you name, that exercises a rule, or that goes wrong on
    /// your program
    Shrink(shrink::Args),
    /// Play many games between computer players, and show who wins and how long the games last
    Simulate(simulate::Args),
    /// Grade students' programs, and name the rules that they break
    Grade(Box<grade::Args>),
    /// Write a handout for students, their copy of the rubric, and a workflow that checks each push
    Assign(assign::Args),
    /// Write a starter kit that speaks the grading protocol, and leaves the rules to the student
    Starter(starter::Args),
    /// Write an autograder bundle for Gradescope
    Gradescope(Box<gradescope::Args>),
}

/// Runs the `replay` command with this process's arguments.
pub fn main() -> ExitCode {
    // Windows' shells leave it to a program to expand `*`, which `wild` does.
    let cli = Cli::parse_from(wild::args_os());
    let status = run(cli).unwrap_or_else(|error| {
        output::report(&error);
        ExitStatus::BadInput
    });
    ExitCode::from(status as u8)
}

fn run(cli: Cli) -> Result<ExitStatus, Error> {
    let status = match cli.command {
        Some(command) => run_command(command)?,
        None => {
            if let Some(first_path) = cli.check.paths.first() {
                refuse_mistyped_command(first_path)?;
            }
            check::run(&cli.check)?
        }
    };
    output::finish()?;
    Ok(status)
}

fn run_command(command: Command) -> Result<ExitStatus, Error> {
    match command {
        Command::Review(args) => review::review(&args),
        Command::Accept(args) => review::accept(&args),
        Command::Show(args) => show::run(&args),
        Command::Rules(args) => rules::run(&args),
        Command::Coverage(args) => coverage::run(&args),
        Command::CopyScenarios(args) => copy_scenarios::run(&args),
        Command::Schema => Ok(schema::run()),
        Command::Completions(args) => Ok(completions::run(&args, Cli::command())),
        Command::Play(args) => play::run(&args),
        Command::Seed(args) => seed::run(&args),
        Command::Find(args) => find::run(&args),
        Command::Shrink(args) => shrink::run(&args),
        Command::Simulate(args) => simulate::run(&args),
        Command::Grade(args) => grade::run(&args),
        Command::Assign(args) => assign::run(&args),
        Command::Starter(args) => starter::run(&args),
        Command::Gradescope(args) => gradescope::run(&args),
    }
}

/// The parser takes any word that is not a command for a path. Without this check, `replay shwo x`
/// would check `x`, and perhaps write its snapshot.
fn refuse_mistyped_command(first_path: &Path) -> Result<(), Error> {
    let is_one_word = first_path.extension().is_none() && first_path.components().count() == 1;
    if !is_one_word || first_path.exists() {
        return Ok(());
    }
    let word = path_text(first_path);
    let parser = Cli::command();
    let commands: Vec<&str> = parser
        .get_subcommands()
        .map(clap::Command::get_name)
        .collect();
    if commands.contains(&word.as_str()) {
        return Err(Error::new(format!(
            "options go after the command: replay {word} [OPTIONS]"
        )));
    }
    let advice = if ["check", "test", "run"].contains(&word.as_str()) {
        "; checking needs no command: replay [PATH]...".to_owned()
    } else {
        did_you_mean(&word, commands)
    };
    if advice.is_empty() {
        return Ok(());
    }
    Err(Error::new(format!(
        "there is no file, folder or command `{word}`{advice}"
    )))
}
