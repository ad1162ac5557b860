//! `--program`, which the check, `show`, `seed`, `find` and `shrink` share.

use std::path::PathBuf;

use super::limits::Running;
use super::table::Table;
use super::{Format, Status};
use crate::base::error::Error;
use crate::base::output;
use crate::base::text::{join, path_text, shell_word};
use crate::compare::{Comparison, Demands, End, Subject};
use crate::drive::console::profile::Profiles;
use crate::games::GameId;
use crate::intake;
use crate::judge::cases::Homework;
use crate::runner;
use crate::scenario::report::checks::argument;

#[derive(clap::Args)]
#[command(next_help_heading = "On your own program")]
#[command(mut_group("Running", |group| group.requires("program")))]
pub struct OnProgram {
    /// Play on this program in place of the engine: a source file, a folder or a zip
    #[arg(id = "program", long, value_name = "PATH")]
    pub path: Option<PathBuf>,
    #[command(flatten)]
    running: Running,
}

/// For the commands whose table comes from a file: a teacher's demands, as `grade` takes them.
#[derive(clap::Args)]
#[command(next_help_heading = "On your own program")]
pub struct HeldTo {
    /// How many players the homework has
    #[arg(long, value_name = "N", requires = "program")]
    players: Option<usize>,
    /// Hold the program to a reading or a setting, as in `grade`; may be repeated
    #[arg(long = "reading", value_name = "ID=VALUE", requires = "program")]
    readings: Vec<String>,
}

impl HeldTo {
    pub fn table(&self) -> Table {
        Table {
            players: self.players,
            readings: self.readings.clone(),
        }
    }
}

impl OnProgram {
    /// Builds the program, and lends it to `play`. `table` has to suit one of the `games`.
    pub fn with<T>(
        &self,
        table: &Table,
        games: &[GameId],
        play: impl FnOnce(&mut Subject) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let path = self
            .path
            .as_ref()
            .expect("callers look for --program first");
        let of_game = |&game: &GameId| {
            let (setup, pinned) = table.pinned(game)?;
            let homework = Homework {
                house: setup.house,
                players: table.players,
            };
            Ok(Demands {
                game,
                homework,
                pinned,
            })
        };
        let demands: Vec<Demands> = GameId::ALL.iter().flat_map(of_game).collect();
        if !demands.iter().any(|it| games.contains(&it.game)) {
            games.iter().try_for_each(|game| of_game(game).map(drop))?;
        }
        let profiles = Profiles::load(&self.running.profiles)?;
        let submission = intake::from_path(path)?;
        runner::install_interrupt_handler();
        runner::clear_abandoned_scratch();
        let program = (submission.build(&self.running.limits()))
            .map_err(|trouble| Error::new(format!("{}: {trouble}", path_text(path))))?;
        let profile = profiles.of(&submission.name);
        play(&mut Subject::new(
            &program,
            &submission.name,
            &profile,
            &demands,
        ))
    }

    /// These flags, as they stand in a command.
    pub fn flags(&self) -> String {
        let files = (self.path.iter().map(|path| ("--program", path)))
            .chain(self.running.profiles.iter().map(|path| ("--profile", path)));
        let files = files.map(|(flag, path)| format!("{flag} {}", argument(path)));
        join(files.chain(self.running.limit_flags()), " ")
    }

    /// With the teacher's demands.
    pub fn all_flags(&self, table: &Table) -> String {
        let players = table.players.map(|count| format!("--players {count}"));
        let readings = table
            .readings
            .iter()
            .map(|it| format!("--reading {}", shell_word(it)));
        join(
            [self.flags()].into_iter().chain(players).chain(readings),
            " ",
        )
    }
}

/// A program that was killed on the way has shown nothing.
pub fn unless_interrupted(comparison: Comparison) -> Result<Comparison, Error> {
    match runner::interrupted() {
        true => Err(Error::new("interrupted")),
        false => Ok(comparison),
    }
}

/// The error for a game that could not be played on the program.
pub fn played(comparison: Comparison) -> Result<Comparison, Error> {
    match &comparison.end {
        End::Skipped(reason) if !runner::interrupted() => Err(Error::new(format!(
            "this game cannot be played on the program: {reason}"
        ))),
        _ => unless_interrupted(comparison),
    }
}

/// Prints a game as the program played it. Fails if it could not be played.
pub fn print(comparison: Comparison, format: Format) -> Result<(Comparison, Status), Error> {
    let comparison = unless_interrupted(comparison)?;
    match format {
        Format::Text => output::print(&comparison.transcript()),
        Format::Json => comparison.events().iter().for_each(output::print_json),
    }
    let status = Status::of(comparison.wrong().into_iter().count(), 0);
    Ok((played(comparison)?, status))
}
