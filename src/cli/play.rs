//! `replay play`.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use super::Status;
use super::play_program;
use super::program::OnProgram;
use super::save::{check_free, note_if_unfindable};
use super::table::{self, Table, parse_seed};
use crate::base::error::Error;
use crate::base::output;
use crate::games::{GameId, Names, Seats};
use crate::scenario::explore::command;
use crate::scenario::play::{Sitting, play};
use crate::scenario::report::checks::argument;
use crate::scenario::{self, Expect, Scenario, driver};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("saved").args(["record", "save_profile"]).multiple(true))]
pub struct Args {
    /// The game to play
    #[arg(ignore_case = true, required_unless_present = "resume")]
    game: Option<GameId>,

    /// The seed of the dice [default: a random one; with --program, its own dice]
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// The human seats, such as 1,3, or all or none [default: 1]
    #[arg(long, value_name = "SEATS", conflicts_with = "subject")]
    humans: Option<String>,

    #[command(flatten)]
    table: Table,

    /// Save the game to this file after every decision; with --program, once it is over
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,

    /// Go on from where this scenario ends; it is changed only if --record names it too
    #[arg(long, value_name = "FILE", conflicts_with = "subject")]
    resume: Option<PathBuf>,

    /// Save the answers that you type to the program as a profile, which helps replay to grade it
    #[arg(long, value_name = "FILE", requires = "subject")]
    save_profile: Option<PathBuf>,

    /// Let --record or --save-profile replace a file that exists
    #[arg(long, requires = "saved")]
    force: bool,

    #[command(flatten)]
    program: OnProgram,
}

pub fn run(args: Args) -> Result<Status, Error> {
    if let Some(game) = args.game.filter(|_| args.program.is_given()) {
        let files = play_program::Files {
            scenario: args.record.as_deref(),
            profile: args.save_profile.as_deref(),
            may_replace: args.force,
        };
        return play_program::run(game, &args.program, &args.table, args.seed, &files);
    }
    let scenario = match (&args.resume, args.game) {
        (Some(path), _) => args.resumed(path)?,
        (None, Some(game)) => args.fresh(game)?,
        (None, None) => return Err(Error::new("name a game, or a file to --resume")),
    };
    match (&args.record, &args.resume) {
        (Some(record), Some(resume)) if same_file(record, resume) => {}
        (Some(record), _) => check_free(record, args.force)?,
        (None, Some(resume)) => output::note(&format!(
            "New decisions are not being saved; --record {} would save them.",
            argument(resume)
        )),
        (None, None) => {}
    }
    let sitting = play(&scenario, args.record.as_deref())?;
    output::print(&args.what_next(&sitting));
    if let Some(record) = &args.record {
        note_if_unfindable(record);
    }
    let halt = sitting.scenario.halt_message(&sitting.run);
    (sitting.failure.or(halt.map(Error::new))).map_or(Ok(Status::Fine), Err)
}

impl Args {
    fn fresh(&self, game: GameId) -> Result<Scenario, Error> {
        let mut scenario = Scenario::new(game, self.table.setup(game)?);
        scenario.setup.humans = self.humans(&scenario.names)?.unwrap_or(Seats::only(0));
        scenario.seed = Some(self.seed.unwrap_or_else(random_seed));
        scenario.unfinished = true;
        Ok(scenario)
    }

    fn resumed(&self, path: &Path) -> Result<Scenario, Error> {
        let mut loaded = scenario::load(path)?;
        let scenario = &mut loaded.scenario;
        if let Some(what) = self.conflict(scenario)? {
            return Err(Error::new(format!(
                "{} was played with {what}; leave that out to resume it",
                path.display()
            )));
        }
        scenario.seed = Some((scenario.seed.or(self.seed)).unwrap_or_else(random_seed));
        scenario.unfinished = true;
        scenario.stop_after = None;
        scenario.expect = Expect::default();
        loaded.check_halt(&driver::run(&loaded.scenario, &mut ()))?;
        Ok(loaded.scenario)
    }

    /// The first argument that contradicts the scenario.
    fn conflict(&self, scenario: &Scenario) -> Result<Option<&'static str>, Error> {
        fn differs<T: PartialEq>(given: Option<T>, recorded: T) -> bool {
            given.is_some_and(|given| given != recorded)
        }
        if differs(self.game, scenario.game) {
            return Ok(Some("another game"));
        }
        let (mut setup, names) = (scenario.setup.clone(), &scenario.names);
        self.table
            .apply_readings(scenario.game.info(), &mut setup)?;
        let seed = scenario.seed.is_some_and(|seed| differs(self.seed, seed));
        let conflicts = [
            (seed, "another --seed"),
            (
                differs(self.table.players, names.0.len()),
                "other --players",
            ),
            (differs(self.humans(names)?, setup.humans), "other --humans"),
            (setup != scenario.setup, "another --reading"),
        ];
        Ok((conflicts.into_iter()).find_map(|(differs, what)| differs.then_some(what)))
    }

    fn humans(&self, names: &Names) -> Result<Option<Seats>, Error> {
        let seats = self.humans.as_ref();
        seats.map(|seats| table::humans(seats, names)).transpose()
    }

    /// The commands that show this game again and that go on with it.
    fn what_next(&self, sitting: &Sitting) -> String {
        let Sitting { scenario, .. } = sitting;
        let (info, setup) = (scenario.game.info(), &scenario.setup);
        let seed_says_all = scenario.dice.is_empty() && setup.is_as_dealt() && setup.first == 0;
        let mut advice = String::new();
        if let Some(seed) = scenario.seed.filter(|_| seed_says_all) {
            let again = command::seed(scenario.game, setup, seed, &scenario.decisions);
            advice += &format!("Replay it: {again}\n");
        }
        if let Some(file) = self.record.as_deref().map(argument) {
            advice += &if scenario.unfinished {
                let game = info.id;
                format!("Go on: replay play {game} --resume {file} --record {file}\n")
            } else {
                format!("See the recording: replay show {file}\n")
            };
        }
        advice
    }
}

fn same_file(a: &Path, b: &Path) -> bool {
    matches!((dunce::canonicalize(a), dunce::canonicalize(b)), (Ok(a), Ok(b)) if a == b)
}

/// Short enough to copy into a bug report.
fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
