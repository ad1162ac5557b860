//! `--program`, `--command` and the options that go with them. With these, a command plays on the
//! user's own program in place of the engine.

use std::path::PathBuf;

use clap::ArgGroup;

use super::running::RunningFlags;
use super::setup::SetupFlags;

/// The group of `--program` and `--command`, for options that need one of them or suit neither.
pub const OWN_PROGRAM: &str = "own_program";

const HELP_HEADING: &str = "On your own program";

#[derive(clap::Args)]
#[command(next_help_heading = HELP_HEADING)]
#[command(group = ArgGroup::new(OWN_PROGRAM).args(["program", "command"]))]
#[command(mut_group("RunningFlags", |group| group.requires(OWN_PROGRAM)))]
pub struct ProgramFlags {
    /// Play on this source file, folder or zip instead of on replay's engine
    #[arg(id = "program", long, value_name = "PATH")]
    pub path: Option<PathBuf>,
    /// Play on a command that speaks the grading protocol, such as 'node game.js'
    #[arg(long, value_name = "WORDS")]
    pub command: Option<String>,
    /// Treat --program as a whole class's download, and use the work of the student with this
    /// name or id
    #[arg(long, value_name = "NAME", requires = "program")]
    pub student: Option<String>,
    /// Pass this argument to the program; repeat this to give several
    #[arg(
        long = "arg",
        value_name = "TEXT",
        requires = OWN_PROGRAM,
        allow_hyphen_values = true
    )]
    pub arguments: Vec<String>,
    /// Judge the program by this rubric's house rules, required readings and skipped rules
    #[arg(long, value_name = "FILE", requires = OWN_PROGRAM)]
    pub rubric: Option<PathBuf>,
    /// Do not judge the turns that depend on these rules; separate them with commas
    #[arg(long, value_name = "RULES", requires = OWN_PROGRAM)]
    pub skip: Vec<String>,
    #[command(flatten)]
    pub running: RunningFlags,
}

impl ProgramFlags {
    pub fn is_given(&self) -> bool {
        self.path.is_some() || self.command.is_some()
    }
}

/// `--players` and `--reading` for the commands that play scenario files. A file sets up its own
/// game, so here they only describe the homework that the program was written for.
#[derive(clap::Args)]
#[command(next_help_heading = HELP_HEADING)]
pub struct HomeworkFlags {
    /// Require the program to have this many players
    #[arg(long, value_name = "N", requires = OWN_PROGRAM)]
    players: Option<usize>,
    /// Require the program to follow a reading or a setting, as in `replay grade`; repeat this to
    /// give several
    #[arg(long = "reading", value_name = "ID=VALUE", requires = OWN_PROGRAM)]
    readings: Vec<String>,
}

impl HomeworkFlags {
    pub fn to_setup_flags(&self) -> SetupFlags {
        SetupFlags {
            players: self.players,
            readings: self.readings.clone(),
        }
    }
}
