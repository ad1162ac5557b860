//! `--program` and `--command`, which the check, `play`, `show`, `seed`, `find` and `shrink` share.

use std::path::{Path, PathBuf};

use super::limits::Running;
use super::table::{Table, read_readings};
use super::{Format, Status};
use crate::base::error::Error;
use crate::base::output;
use crate::base::text::{clipped, composed, join, one_line, path_text, pattern, shell_word};
use crate::classroom::rubric::Rubric;
use crate::compare::{Comparison, Demands, End, Subject};
use crate::drive::console::profile::{Profile, Profiles};
use crate::games::{GameId, Tags};
use crate::intake::{self, Submission};
use crate::judge::assignment::Assignment;
use crate::judge::cases::Homework;
use crate::runner::{self, Program};
use crate::scenario::report::checks::argument;

#[derive(clap::Args)]
#[command(next_help_heading = "On your own program")]
#[command(group = clap::ArgGroup::new("subject").args(["program", "command"]))]
#[command(mut_group("Running", |group| group.requires("subject")))]
pub struct OnProgram {
    /// Play on this program in place of the engine: a source file, a folder or a zip
    #[arg(id = "program", long, value_name = "PATH")]
    path: Option<PathBuf>,
    /// Play on this command, which speaks the protocol, such as 'node game.js'
    #[arg(long, value_name = "WORDS")]
    command: Option<String>,
    /// Take --program for a class download, and this student's work in it
    #[arg(long, value_name = "NAME", requires = "program")]
    student: Option<String>,
    /// Give the program this argument; may be repeated
    #[arg(
        long = "arg",
        value_name = "TEXT",
        requires = "subject",
        allow_hyphen_values = true
    )]
    arguments: Vec<String>,
    /// Hold the program to this rubric's house rules, pinned readings and skipped rules
    #[arg(long, value_name = "FILE", requires = "subject")]
    rubric: Option<PathBuf>,
    /// Leave out the turns that these rules decide, with commas between
    #[arg(long, value_name = "RULES", requires = "subject")]
    skip: Vec<String>,
    #[command(flatten)]
    running: Running,
}

/// A program that is ready to play.
pub struct Prepared {
    pub program: Program,
    pub name: String,
    pub profile: Profile,
    pub demands: Vec<Demands>,
}

impl Prepared {
    pub fn subject(&self) -> Subject<'_> {
        Subject::new(&self.program, &self.name, &self.profile, &self.demands)
    }
}

/// For the commands whose table comes from a file: a teacher's demands, as `grade` takes them.
#[derive(clap::Args)]
#[command(next_help_heading = "On your own program")]
pub struct HeldTo {
    /// How many players the homework has
    #[arg(long, value_name = "N", requires = "subject")]
    players: Option<usize>,
    /// Hold the program to a reading or a setting, as in `grade`; may be repeated
    #[arg(long = "reading", value_name = "ID=VALUE", requires = "subject")]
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
    pub fn is_given(&self) -> bool {
        self.path.is_some() || self.command.is_some()
    }

    /// The table with what the rubric adds to it. The rubric has to suit one of the `games`.
    pub fn with_rubric(&self, table: &Table, games: &[GameId]) -> Result<Table, Error> {
        let Some(assignment) = self.assignment(table, games)? else {
            return Ok(table.clone());
        };
        Ok(Table {
            players: table.players.or(assignment.homework.players),
            readings: assignment.choices(),
        })
    }

    /// What the rubric and `--skip` set, for the first of the `games` that they suit.
    fn assignment(&self, table: &Table, games: &[GameId]) -> Result<Option<Assignment>, Error> {
        if self.rubric.is_none() && self.skip.is_empty() {
            return Ok(None);
        }
        let load = |&game: &GameId| {
            let amend = |it: &mut Assignment| {
                read_readings(game.info(), &table.readings, it, Assignment::choose)?;
                it.skip(&self.skip)
                    .map_err(|why| Error::new(format!("--skip: {why}")))
            };
            Rubric::load(self.rubric.as_deref(), game, amend).map(|rubric| rubric.assignment)
        };
        let suitable = games
            .iter()
            .map(load)
            .reduce(|first, other| match (first, other) {
                (Err(_), Ok(assignment)) => Ok(assignment),
                (first, _) => first,
            });
        suitable.transpose()
    }

    /// Builds the program, and lends it to `play`. `table` has to suit one of the `games`.
    pub fn with<T>(
        &self,
        table: &Table,
        games: &[GameId],
        play: impl FnOnce(&mut Subject) -> Result<T, Error>,
    ) -> Result<T, Error> {
        play(&mut self.prepare(table, games)?.subject())
    }

    pub fn prepare(&self, table: &Table, games: &[GameId]) -> Result<Prepared, Error> {
        let of_game = |&game: &GameId| {
            let (setup, pinned) = table.pinned(game)?;
            let homework = Homework {
                house: setup.house,
                players: table.players,
                skipped: self
                    .assignment(table, &[game])?
                    .map_or(Tags::NONE, |it| it.homework.skipped),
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
        let submission = self.submission()?;
        runner::install_interrupt_handler();
        runner::clear_abandoned_scratch();
        let source = self
            .path
            .as_deref()
            .map_or(submission.name.clone(), path_text);
        let program = submission.build(&self.running.limits());
        let program = program.map_err(|trouble| Error::new(format!("{source}: {trouble}")))?;
        let mut profile = profiles.of(&submission.name);
        if let Err(warning) = profile.add_handed_in(&program) {
            output::warn(&one_line(&warning));
        }
        Ok(Prepared {
            program: program.with_arguments(&self.arguments),
            name: submission.name,
            profile,
            demands,
        })
    }

    fn submission(&self) -> Result<Submission, Error> {
        match (&self.path, &self.student) {
            (Some(path), Some(name)) => student_in(path, name),
            (Some(path), None) => refuse_a_class(path).and_then(|()| intake::from_path(path)),
            (None, _) => {
                // On Windows a backslash is part of a path, and escapes nothing.
                let line = self.command.as_deref().unwrap_or_default();
                let words = shlex::split(&line.replace(std::path::MAIN_SEPARATOR, "/"));
                let words = words.filter(|words| !words.is_empty()).ok_or_else(|| {
                    Error::new("--command: give a command, and close each quotation mark in it")
                })?;
                intake::from_command(words.into_iter().map(Into::into).collect())
            }
        }
    }

    /// These flags, as they stand in a command.
    pub fn flags(&self) -> String {
        let file = |flag: &'static str| move |path: &PathBuf| format!("{flag} {}", argument(path));
        let word = |flag: &'static str| move |text: &String| format!("{flag}={}", shell_word(text));
        let flags = self
            .path
            .iter()
            .map(file("--program"))
            .chain(
                self.command
                    .iter()
                    .map(|words| format!("--command {}", shell_word(words))),
            )
            .chain(self.student.iter().map(word("--student")))
            .chain(self.arguments.iter().map(word("--arg")))
            .chain(self.skip.iter().map(word("--skip")))
            .chain(self.rubric.iter().map(file("--rubric")))
            .chain(self.running.profiles.iter().map(file("--profile")));
        join(flags.chain(self.running.limit_flags()), " ")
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

fn some_names(submissions: &[Submission]) -> String {
    clipped(
        &join(submissions.iter().map(|it| shell_word(&it.name)), ", "),
        200,
    )
}

/// The submission of this name or id in a class download.
fn student_in(class: &Path, name: &str) -> Result<Submission, Error> {
    let mut submissions = intake::from_class(class)?.submissions;
    let is_named = |it: &Submission| composed(&it.name) == composed(name);
    let has_id = |it: &Submission| {
        it.student
            .as_ref()
            .is_some_and(|student| student.id == name)
    };
    match submissions
        .iter()
        .position(is_named)
        .or(submissions.iter().position(has_id))
    {
        Some(place) => Ok(submissions.swap_remove(place)),
        None => Err(Error::new(format!(
            "--student {name:?}: {} has no such submission. It has {}",
            path_text(class),
            some_names(&submissions)
        ))),
    }
}

/// Two games side by side are as likely to be one student's drafts.
const FEWEST_IN_A_CLASS: usize = 3;

/// Whether a source file reads the keyboard, and names something that only a game's rules would.
fn is_whole_game(source: &str) -> bool {
    pattern!(r"input\(|stdin|System\.in|cin|scanf").is_match(source)
        && pattern!(r"(?i)tentacle|zanzibar").is_match(source)
}

fn refuse_a_class(path: &Path) -> Result<(), Error> {
    let submissions = intake::from_class(path)
        .map(|class| class.submissions)
        .unwrap_or_default();
    // The parts of one project do not each hold a game.
    let plays = |it: &&Submission| {
        it.contents(&[])
            .shown
            .iter()
            .any(|file| is_whole_game(&file.text))
    };
    let students = submissions.iter().filter(|it| it.student.is_some()).count();
    if students < 2
        && (path.is_dir()
            || submissions.len() < FEWEST_IN_A_CLASS
            || submissions
                .iter()
                .filter(plays)
                .take(FEWEST_IN_A_CLASS)
                .count()
                < FEWEST_IN_A_CLASS)
    {
        return Ok(());
    }
    Err(Error::new(format!(
        "{} holds a whole class. Add --student NAME, with one of {}",
        path_text(path),
        some_names(&submissions)
    )))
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
