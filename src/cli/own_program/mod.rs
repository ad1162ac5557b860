//! The program that `--program` or `--command` names, from the flags to something that can play.
//!
//! A command makes an [`OwnProgram`], which reads the rubric, and then builds it. The
//! [`BuiltProgram`] gives a `ProgramUnderTest`, on which `compare` plays scenarios.

mod submission;

use super::flags::assignment::AssignmentFlags;
use super::flags::program::ProgramFlags;
use super::flags::setup::SetupFlags;
use crate::base::error::Error;
use crate::base::output;
use crate::base::text::{one_line, path_text, shell_word};
use crate::compare::{Comparison, ComparisonEnd, Demands, ProgramUnderTest};
use crate::drive::console::profile::{Profile, Profiles};
use crate::games::{GameId, Tags};
use crate::judge::assignment::Assignment;
use crate::judge::cases::Homework;
use crate::runner::{self, Program};
use crate::scenario::command::path_argument;

/// The user's program, with the homework that it is judged by.
pub struct OwnProgram<'a> {
    flags: &'a ProgramFlags,
    /// `--players` and `--reading`, together with what the rubric adds to them.
    pub setup_flags: SetupFlags,
    /// The games that the command may play. The flags and the rubric have to suit one of them.
    games: Vec<GameId>,
}

/// A program that is ready to play. Its scratch folder is removed when it is dropped.
pub struct BuiltProgram {
    pub program: Program,
    name: String,
    pub profile: Profile,
    /// What is demanded of the program in each game that the flags suit.
    pub demands: Vec<Demands>,
}

impl<'a> OwnProgram<'a> {
    pub fn new(
        flags: &'a ProgramFlags,
        setup_flags: &SetupFlags,
        games: &[GameId],
    ) -> Result<Self, Error> {
        let mut own = Self {
            flags,
            setup_flags: setup_flags.clone(),
            games: games.to_vec(),
        };
        if let Some(assignment) = own.first_suitable_assignment()? {
            own.setup_flags = SetupFlags {
                players: setup_flags.players.or(assignment.homework.players),
                readings: assignment.choices(),
            };
        }
        Ok(own)
    }

    pub fn build(&self) -> Result<BuiltProgram, Error> {
        let demands = self.demands_in_each_game()?;
        let profiles = Profiles::load(&self.flags.running.profiles)?;
        let submission = submission::named_by(self.flags)?;
        runner::install_interrupt_handler();
        runner::clear_abandoned_scratch();
        let limits = self.flags.running.limits();
        let program = submission.build(&limits).map_err(|trouble| {
            let source = match &self.flags.path {
                Some(path) => path_text(path),
                None => submission.name.clone(),
            };
            Error::new(format!("{source}: {trouble}"))
        })?;
        let mut profile = profiles.of(&submission.name);
        if let Err(warning) = profile.add_handed_in(&program) {
            output::warn(&one_line(&warning));
        }
        Ok(BuiltProgram {
            program: program.with_arguments(&self.flags.arguments),
            name: submission.name,
            profile,
            demands,
        })
    }

    /// The arguments, quoted for a shell, with which another command plays on the same program and
    /// judges it in the same way.
    pub fn command_arguments(&self) -> String {
        let flags = self.flags;
        let mut words = Vec::new();
        if let Some(path) = &flags.path {
            words.push(format!("--program {}", path_argument(path)));
        }
        if let Some(command) = &flags.command {
            words.push(format!("--command {}", shell_word(command)));
        }
        // With `=`, a value that starts with a hyphen is not taken for an option.
        if let Some(student) = &flags.student {
            words.push(format!("--student={}", shell_word(student)));
        }
        for text in &flags.arguments {
            words.push(format!("--arg={}", shell_word(text)));
        }
        for rules in &flags.skip {
            words.push(format!("--skip={}", shell_word(rules)));
        }
        if let Some(path) = &flags.rubric {
            words.push(format!("--rubric {}", path_argument(path)));
        }
        for path in &flags.running.profiles {
            words.push(format!("--profile {}", path_argument(path)));
        }
        words.extend(flags.running.limit_arguments());
        if let Some(count) = self.setup_flags.players {
            words.push(format!("--players {count}"));
        }
        for reading in &self.setup_flags.readings {
            words.push(format!("--reading {}", shell_word(reading)));
        }
        words.join(" ")
    }

    /// What `--rubric` and `--skip` mean for this game. It is `None` if neither was given.
    fn assignment(&self, game: GameId) -> Result<Option<Assignment>, Error> {
        if self.flags.rubric.is_none() && self.flags.skip.is_empty() {
            return Ok(None);
        }
        let assignment_flags = AssignmentFlags {
            rubric: self.flags.rubric.clone(),
            readings: self.setup_flags.readings.clone(),
            skip: self.flags.skip.clone(),
            ..AssignmentFlags::default()
        };
        Ok(Some(assignment_flags.load_rubric(game)?.assignment))
    }

    /// If the flags suit none of the games, the error is that of the first game.
    fn first_suitable_assignment(&self) -> Result<Option<Assignment>, Error> {
        let mut first_error = None;
        for &game in &self.games {
            match self.assignment(game) {
                Ok(assignment) => return Ok(assignment),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        first_error.map_or(Ok(None), Err)
    }

    /// This includes games that the command will not play, since a `ProgramUnderTest` tries those to find
    /// out whether the program is written for another game.
    fn demands_in_each_game(&self) -> Result<Vec<Demands>, Error> {
        let mut suitable = Vec::new();
        let mut first_error = None;
        for &game in GameId::ALL {
            match self.demands_in(game) {
                Ok(demands) => suitable.push(demands),
                Err(error) if self.games.contains(&game) => {
                    first_error = first_error.or(Some(error));
                }
                Err(_) => {}
            }
        }
        let is_wanted = |demands: &Demands| self.games.contains(&demands.game);
        match first_error {
            Some(error) if !suitable.iter().any(is_wanted) => Err(error),
            _ => Ok(suitable),
        }
    }

    fn demands_in(&self, game: GameId) -> Result<Demands, Error> {
        let (setup, pinned) = self.setup_flags.setup_and_pinned(game)?;
        let skipped = match self.assignment(game)? {
            Some(assignment) => assignment.homework.skipped,
            None => Tags::NONE,
        };
        let homework = Homework {
            house: setup.house,
            players: self.setup_flags.players,
            skipped,
        };
        Ok(Demands {
            game,
            homework,
            pinned,
        })
    }
}

impl BuiltProgram {
    /// Each `ProgramUnderTest` learns the program afresh, so keep one for a series of games.
    pub fn subject(&self) -> ProgramUnderTest<'_> {
        ProgramUnderTest::new(&self.program, &self.name, &self.profile, &self.demands)
    }
}

/// Call this after a game. Ctrl-C kills the program, so the game's result would mean nothing.
pub fn fail_if_interrupted() -> Result<(), Error> {
    if runner::interrupted() {
        return Err(Error::new("interrupted"));
    }
    Ok(())
}

/// Fails if the game was interrupted, or could not be played on the program.
pub fn fail_unless_played(comparison: &Comparison) -> Result<(), Error> {
    fail_if_interrupted()?;
    if let ComparisonEnd::Skipped(reason) = &comparison.end {
        return Err(Error::new(format!(
            "this game cannot be played on the program: {reason}"
        )));
    }
    Ok(())
}
