//! Times `replay simulate` against a baseline, and two threads against one.
//!
//! `cargo bench --bench simulate -- BASELINE` takes a program, or C source for `cc -O2` to build,
//! that is run as `BASELINE GAME N` and prints the totals of seeds 0 to N-1 for four players as
//! JSON. Without one, only the threads are compared. The status is 1 if a ratio misses its target.

use std::error::Error;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Instant;

use serde_json::Value;

/// Enough games for each run to take about a second.
const GAMES: [(&str, &str); 2] = [("cthulhu", "4000000"), ("zanzibar", "1000000")];
const ROUNDS: usize = 9;
const MOST_OF_BASELINE: f64 = 1.25;
const LEAST_SPEED_UP: f64 = 1.8;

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
    let baseline = given.map(|path| program(Path::new(&path), scratch.path()));
    let baseline = baseline.transpose()?;
    let mut out = stdout();
    writeln!(
        out,
        "Wall time, the best of {ROUNDS} interleaved runs.\n\n\
         | game | games | baseline | 1 thread | 2 threads | 1 thread / baseline | 1 thread / 2 threads |\n\
         | --- | --- | --- | --- | --- | --- | --- |"
    )?;
    let (mut near_baseline, mut scales) = (true, true);
    for (game, games) in GAMES {
        let mut commands = vec![simulate(game, games, "1"), simulate(game, games, "2")];
        commands.extend(baseline.iter().map(|path| {
            let mut command = Command::new(path);
            command.args([game, games]);
            command
        }));
        let times = best_times(&mut commands)?;
        let (one, two, base) = (times[0], times[1], times.get(2));
        near_baseline &= base.is_none_or(|base| one / base <= MOST_OF_BASELINE);
        scales &= one / two >= LEAST_SPEED_UP;
        writeln!(
            out,
            "| {game} | {games} | {} | {one:.3} s | {two:.3} s | {} | {:.2} |",
            base.map_or("-".to_owned(), |base| format!("{base:.3} s")),
            base.map_or("-".to_owned(), |base| format!("{:.2}", one / base)),
            one / two
        )?;
    }
    let verdict = |met| if met { "met" } else { "MISSED" };
    let against_baseline = match baseline {
        Some(_) => verdict(near_baseline),
        None => "not checked, as no baseline was given",
    };
    writeln!(
        out,
        "\nOne thread takes at most {MOST_OF_BASELINE} times the baseline: {against_baseline}.\n\
         Two threads are at least {LEAST_SPEED_UP} times as fast as one: {}.",
        verdict(scales)
    )?;
    Ok(near_baseline && scales)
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

/// Takes turns, so that a busy spell slows every side. All must give the same totals.
fn best_times(commands: &mut [Command]) -> Fallible<Vec<f64>> {
    let mut best = vec![f64::INFINITY; commands.len()];
    let mut agreed = None;
    for _ in 0..ROUNDS {
        for (command, best) in commands.iter_mut().zip(&mut best) {
            let began = Instant::now();
            let printed = output(command)?;
            *best = best.min(began.elapsed().as_secs_f64());
            let json: Value = serde_json::from_slice(&printed)?;
            let totals = ["wins", "no_winner", "turns"].map(|key| json[key].to_string());
            if *agreed.get_or_insert_with(|| totals.clone()) != totals {
                return Err(format!("{command:?} gives {totals:?}, and not {agreed:?}").into());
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
