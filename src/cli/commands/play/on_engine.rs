//! Starts or resumes a game on `replay`'s own engine.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use super::args::Args;
use crate::base::error::Error;
use crate::base::output;
use crate::cli::flags::game::parse_humans;
use crate::cli::flags::save::{check_may_write, note_if_not_named_yaml};
use crate::cli::status::ExitStatus;
use crate::games::{GameId, Names, Seats};
use crate::scenario::command::path_argument;
use crate::scenario::play::play;
use crate::scenario::{self, Expect, Scenario, command, driver};

/// A random seed has at most nine digits, so that it is easy to copy into a bug report.
const RANDOM_SEEDS: u64 = 1_000_000_000;

pub fn run(args: &Args) -> Result<ExitStatus, Error> {
    let scenario = match (&args.resume, args.game) {
        (Some(path), _) => resumed_game(args, path)?,
        (None, Some(game)) => new_game(args, game)?,
        (None, None) => return Err(Error::new("name a game, or a file to --resume")),
    };
    match (&args.record, &args.resume) {
        // Adding to the file that is resumed needs no `--force`.
        (Some(record), Some(resume)) if is_same_file(record, resume) => {}
        (Some(record), _) => check_may_write(record, args.force)?,
        (None, Some(resume)) => output::note(&format!(
            "New decisions are not being saved; --record {} would save them.",
            path_argument(resume)
        )),
        (None, None) => {}
    }

    let played = play(&scenario, args.record.as_deref())?;
    print_replay_command(&played.scenario);
    if let Some(record) = &args.record {
        print_command_for_recording(&played.scenario, record);
        note_if_not_named_yaml(record);
    }
    if let Some(error) = played.failure {
        return Err(error);
    }
    match played.scenario.halt_message(&played.run) {
        Some(message) => Err(Error::new(message)),
        None => Ok(ExitStatus::Success),
    }
}

fn new_game(args: &Args, game: GameId) -> Result<Scenario, Error> {
    let mut scenario = Scenario::new(game, args.setup.setup(game)?);
    scenario.setup.humans = given_humans(args, &scenario.names)?.unwrap_or(Seats::only(0));
    scenario.seed = Some(args.seed.unwrap_or_else(random_seed));
    scenario.unfinished = true;
    Ok(scenario)
}

fn resumed_game(args: &Args, path: &Path) -> Result<Scenario, Error> {
    let mut loaded = scenario::load(path)?;
    let scenario = &mut loaded.scenario;
    if let Some(conflict) = first_conflict(args, scenario)? {
        return Err(Error::new(format!(
            "{} was played with {conflict}; leave that out to resume it",
            path.display()
        )));
    }
    let seed = scenario.seed.or(args.seed).unwrap_or_else(random_seed);
    scenario.seed = Some(seed);
    scenario.unfinished = true;
    scenario.stop_after = None;
    scenario.expect = Expect::default();
    loaded.check_halt(&driver::run(&loaded.scenario, &mut ()))?;
    Ok(loaded.scenario)
}

/// Names the first argument that contradicts the scenario that is to be resumed.
fn first_conflict(args: &Args, scenario: &Scenario) -> Result<Option<&'static str>, Error> {
    fn differs<T: PartialEq>(given: Option<T>, recorded: T) -> bool {
        given.is_some_and(|given| given != recorded)
    }
    if differs(args.game, scenario.game) {
        return Ok(Some("another game"));
    }
    let mut with_given_readings = scenario.setup.clone();
    args.setup
        .apply_readings_to(scenario.game.info(), &mut with_given_readings)?;
    let humans = given_humans(args, &scenario.names)?;

    let conflict = if scenario.seed.is_some_and(|seed| differs(args.seed, seed)) {
        Some("another --seed")
    } else if differs(args.setup.players, scenario.setup.tokens.len()) {
        Some("other --players")
    } else if differs(humans, scenario.setup.humans) {
        Some("other --humans")
    } else if with_given_readings != scenario.setup {
        Some("another --reading")
    } else {
        None
    };
    Ok(conflict)
}

fn given_humans(args: &Args, names: &Names) -> Result<Option<Seats>, Error> {
    match &args.humans {
        Some(seats) => Ok(Some(parse_humans(seats, names)?)),
        None => Ok(None),
    }
}

/// Prints nothing for a game with forced dice or an unusual start, which `replay seed` cannot give.
fn print_replay_command(scenario: &Scenario) {
    let setup = &scenario.setup;
    let has_usual_start = setup.is_as_dealt() && setup.first == 0;
    if has_usual_start
        && scenario.dice.is_empty()
        && let Some(seed) = scenario.seed
    {
        let command = command::seed(scenario.game, setup, seed, &scenario.decisions);
        output::print(&format!("Replay it: {command}\n"));
    }
}

fn print_command_for_recording(scenario: &Scenario, record: &Path) {
    let file = path_argument(record);
    if scenario.unfinished {
        let game = scenario.game.info().id;
        output::print(&format!(
            "Go on: replay play {game} --resume {file} --record {file}\n"
        ));
    } else {
        output::print(&format!("See the recording: replay show {file}\n"));
    }
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    match (dunce::canonicalize(a), dunce::canonicalize(b)) {
        (Ok(a), Ok(b)) => a == b,
        _ => false,
    }
}

/// The standard library gives each `RandomState` random keys, so any hash from it is random.
fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % RANDOM_SEEDS
}
