//! Times `replay simulate` against a baseline, two threads against one, and a teacher's settings
//! against the defaults.
//!
//! The baseline is `floor.c`. `cargo bench --bench simulate -- BASELINE` takes another: a program,
//! or C source for `cc -O2` to build, that is run as `BASELINE GAME N` and prints the totals of
//! seeds 0 to N-1 for four players as JSON. The status is 1 if a ratio misses its target.

use std::error::Error;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Instant;

use serde_json::Value;

/// Each game, with enough games for a run to take about a second, and every setting changed.
const GAMES: [(&str, &str, &str); 2] = [
    (
        "cthulhu",
        "4000000",
        "starting_tokens=4,max_tokens=24,sides=6,4,2,1,1",
    ),
    ("zanzibar", "1000000", "starting_tokens=25,payouts=1,2,4,6"),
];
const FLOOR: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/floor.c");
const ROUNDS: usize = 9;
const MOST_OF_BASELINE: f64 = 1.0;
const LEAST_SPEED_UP: f64 = 1.8;
const MOST_WITH_SETTINGS: f64 = 1.25;

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|arg| arg == "--bench") {
        return ExitCode::SUCCESS;
    }
    match compare() {
        Ok(met) => ExitCode::from(u8::from(!met)),
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn compare() -> Fallible<bool> {
    let scratch = tempfile::tempdir()?;
    let given = std::env::args().skip(1).find(|arg| !arg.starts_with("--"));
    let baseline = program(Path::new(given.as_deref().unwrap_or(FLOOR)), scratch.path())?;
    let mut speeds = "| game | games | baseline | 1 thread | 2 threads | 1 thread / baseline | 1 thread / 2 threads |\n\
                      | --- | --- | --- | --- | --- | --- | --- |\n"
        .to_owned();
    let mut turns = "| game | settings | a turn by default | with the settings | ratio |\n\
                     | --- | --- | --- | --- | --- |\n"
        .to_owned();
    let (mut near_baseline, mut scales, mut near_default) = (true, true, true);
    for (game, games, settings) in GAMES {
        let (mut floor, mut house) = (Command::new(&baseline), simulate(game, games, "1"));
        floor.args([game, games]);
        house.args(["--reading", settings]);
        let commands = [
            floor,
            simulate(game, games, "1"),
            simulate(game, games, "2"),
            house,
        ];
        let [base, one, two, house] = best_runs(commands)?;
        if let Some(other) = [&one, &two].iter().find(|it| it.totals != base.totals) {
            let (ours, theirs) = (&other.totals, &base.totals);
            return Err(format!("{game}: replay gives {ours}, and the baseline {theirs}").into());
        }
        let (usual, changed) = (one.nanoseconds_a_turn()?, house.nanoseconds_a_turn()?);
        let [base, one, two] = [base, one, two].map(|run| run.seconds);
        near_baseline &= one / base <= MOST_OF_BASELINE;
        scales &= one / two >= LEAST_SPEED_UP;
        near_default &= changed / usual <= MOST_WITH_SETTINGS;
        speeds += &format!(
            "| {game} | {games} | {base:.3} s | {one:.3} s | {two:.3} s | {:.2} | {:.2} |\n",
            one / base,
            one / two
        );
        turns += &format!(
            "| {game} | `{settings}` | {usual:.1} ns | {changed:.1} ns | {:.2} |\n",
            changed / usual
        );
    }
    let verdict = |met| if met { "met" } else { "MISSED" };
    writeln!(
        stdout(),
        "Wall time, the best of {ROUNDS} interleaved runs.\n\n{speeds}\n{turns}\n\
         One thread takes no longer than the baseline: {}.\n\
         Two threads are at least {LEAST_SPEED_UP} times as fast as one: {}.\n\
         With settings, a turn takes at most {MOST_WITH_SETTINGS} times as long: {}.",
        verdict(near_baseline),
        verdict(scales),
        verdict(near_default)
    )?;
    Ok(near_baseline && scales && near_default)
}

/// The baseline as something to run.
fn program(path: &Path, scratch: &Path) -> Fallible<PathBuf> {
    let path = (path.canonicalize()).map_err(|error| format!("{}: {error}", path.display()))?;
    if path.extension().is_none_or(|extension| extension != "c") {
        return Ok(path);
    }
    let built = scratch.join("baseline");
    output(Command::new("cc").args(["-O2", "-o"]).args([&built, &path]))?;
    Ok(built)
}

fn simulate(game: &str, games: &str, threads: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_replay"));
    command.args(["simulate", game, "--players", "4", "--format", "json"]);
    command.args(["--games", games, "--threads", threads]);
    command
}

struct Run {
    seconds: f64,
    totals: Value,
}

impl Run {
    fn nanoseconds_a_turn(&self) -> Fallible<f64> {
        let turns = self.totals["turns"].as_f64().ok_or("no count of turns")?;
        Ok(1e9 * self.seconds / turns)
    }
}

/// Takes turns, so that a busy spell slows every side.
fn best_runs<const N: usize>(mut commands: [Command; N]) -> Fallible<[Run; N]> {
    let mut best = [(); N].map(|()| Run {
        seconds: f64::INFINITY,
        totals: Value::Null,
    });
    for _ in 0..ROUNDS {
        for (command, best) in commands.iter_mut().zip(&mut best) {
            let began = Instant::now();
            let printed = output(command)?;
            best.seconds = best.seconds.min(began.elapsed().as_secs_f64());
            let json: Value = serde_json::from_slice(&printed)?;
            for key in ["wins", "no_winner", "turns"] {
                best.totals[key] = json[key].clone();
            }
        }
    }
    Ok(best)
}

fn output(command: &mut Command) -> Fallible<Vec<u8>> {
    let output = (command.output()).map_err(|error| format!("{command:?}: {error}"))?;
    if !output.status.success() {
        let complaint = String::from_utf8_lossy(&output.stderr);
        return Err(format!("{command:?}: {}\n{complaint}", output.status).into());
    }
    Ok(output.stdout)
}
