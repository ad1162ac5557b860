//! Times `replay simulate` against a baseline, two threads against one, and a teacher's settings
//! against the defaults. The status is 1 if a ratio misses its target.
//!
//! The baseline is `floor.c`. `cargo bench --bench simulate -- BASELINE` takes another, which is a
//! program, or C source for `cc -O2` to build. It is run as `BASELINE GAME N`, and must print the
//! totals of seeds 0 to N-1 for four players as JSON.

mod support;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Instant;

use serde_json::Value;
use support::{Fallible, output_of, replay};

const DEFAULT_BASELINE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/floor.c");
const ROUNDS: usize = 9;
/// The engine's events and options should cost nothing when they are not used.
const MOST_OF_BASELINE: f64 = 1.0;
/// Games are independent, so two threads should come within a tenth of twice the speed.
const LEAST_SPEED_UP: f64 = 1.8;
/// A teacher's settings may cost a little, but must not fall onto a slow path.
const MOST_WITH_SETTINGS: f64 = 1.25;

struct Workload {
    game: &'static str,
    /// Enough games for a run to take about a second.
    games: &'static str,
    /// A value for `--reading` that changes the game's numbers.
    settings: &'static str,
}

const WORKLOADS: [Workload; 2] = [
    Workload {
        game: "cthulhu",
        games: "4000000",
        settings: "starting_tokens=4,max_tokens=24,sides=6,4,2,1,1",
    },
    Workload {
        game: "zanzibar",
        games: "1000000",
        settings: "starting_tokens=25,payouts=1,2,4,6",
    },
];

/// The best times for one workload.
struct Timings {
    workload: Workload,
    baseline_seconds: f64,
    one_thread_seconds: f64,
    two_threads_seconds: f64,
    /// Settings change the length of a game, so these two are for one turn.
    default_nanoseconds: f64,
    settings_nanoseconds: f64,
}

impl Timings {
    fn ratio_to_baseline(&self) -> f64 {
        self.one_thread_seconds / self.baseline_seconds
    }

    fn speed_up(&self) -> f64 {
        self.one_thread_seconds / self.two_threads_seconds
    }

    fn cost_of_settings(&self) -> f64 {
        self.settings_nanoseconds / self.default_nanoseconds
    }
}

fn main() -> ExitCode {
    support::run(compare)
}

fn compare() -> Fallible<bool> {
    let scratch = tempfile::tempdir()?;
    let given = support::argument().unwrap_or_else(|| DEFAULT_BASELINE.to_owned());
    let baseline = build_if_source(Path::new(&given), scratch.path())?;
    let mut timings = Vec::new();
    for workload in WORKLOADS {
        timings.push(measure(workload, &baseline)?);
    }

    println!("Wall time, the best of {ROUNDS} interleaved runs.\n");
    print_speeds(&timings);
    print_costs_of_settings(&timings);
    let check = |target: &str, meets: fn(&Timings) -> bool| {
        let is_met = timings.iter().all(meets);
        println!("{target}: {}.", if is_met { "met" } else { "MISSED" });
        is_met
    };
    let near_baseline = check("One thread takes no longer than the baseline", |timings| {
        timings.ratio_to_baseline() <= MOST_OF_BASELINE
    });
    let scales = check(
        &format!("Two threads are at least {LEAST_SPEED_UP} times as fast as one"),
        |timings| timings.speed_up() >= LEAST_SPEED_UP,
    );
    let near_default = check(
        &format!("With settings, a turn takes at most {MOST_WITH_SETTINGS} times as long"),
        |timings| timings.cost_of_settings() <= MOST_WITH_SETTINGS,
    );
    Ok(near_baseline && scales && near_default)
}

fn build_if_source(path: &Path, scratch: &Path) -> Fallible<PathBuf> {
    let path = path
        .canonicalize()
        .map_err(|error| format!("{}: {error}", path.display()))?;
    if path.extension().is_none_or(|extension| extension != "c") {
        return Ok(path);
    }
    let built = scratch.join("baseline");
    output_of(Command::new("cc").args(["-O2", "-o"]).args([&built, &path]))?;
    Ok(built)
}

fn measure(workload: Workload, baseline_program: &Path) -> Fallible<Timings> {
    let simulate = |threads: &str| {
        let mut command = replay();
        command.args(["simulate", workload.game, "--players", "4"]);
        command.args(["--format", "json", "--games", workload.games]);
        command.args(["--threads", threads]);
        command
    };
    let mut baseline = Command::new(baseline_program);
    baseline.args([workload.game, workload.games]);
    let mut with_settings = simulate("1");
    with_settings.args(["--reading", workload.settings]);

    let [baseline, one_thread, two_threads, with_settings] =
        best_runs([baseline, simulate("1"), simulate("2"), with_settings])?;
    for run in [&one_thread, &two_threads] {
        if run.totals != baseline.totals {
            let complaint = format!(
                "{}: replay gives {}, and the baseline {}",
                workload.game, run.totals, baseline.totals
            );
            return Err(complaint.into());
        }
    }
    Ok(Timings {
        workload,
        baseline_seconds: baseline.seconds,
        one_thread_seconds: one_thread.seconds,
        two_threads_seconds: two_threads.seconds,
        default_nanoseconds: one_thread.nanoseconds_per_turn()?,
        settings_nanoseconds: with_settings.nanoseconds_per_turn()?,
    })
}

struct BestRun {
    seconds: f64,
    /// What the games came to, which shows that two programs played the same ones.
    totals: Value,
}

impl BestRun {
    fn nanoseconds_per_turn(&self) -> Fallible<f64> {
        let turns = self.totals["turns"].as_f64().ok_or("no count of turns")?;
        Ok(1e9 * self.seconds / turns)
    }
}

/// The commands take turns, so that a busy spell of the machine slows them all.
fn best_runs<const N: usize>(mut commands: [Command; N]) -> Fallible<[BestRun; N]> {
    let mut best: [BestRun; N] = std::array::from_fn(|_| BestRun {
        seconds: f64::INFINITY,
        totals: Value::Null,
    });
    for _ in 0..ROUNDS {
        for (command, best) in commands.iter_mut().zip(&mut best) {
            let start = Instant::now();
            let printed = output_of(command)?;
            best.seconds = best.seconds.min(start.elapsed().as_secs_f64());
            let json: Value = serde_json::from_str(&printed)?;
            for key in ["wins", "no_winner", "turns"] {
                best.totals[key] = json[key].clone();
            }
        }
    }
    Ok(best)
}

fn print_speeds(timings: &[Timings]) {
    println!(
        "| game | games | baseline | 1 thread | 2 threads | 1 thread / baseline | 1 thread / 2 threads |\n\
         | --- | --- | --- | --- | --- | --- | --- |"
    );
    for row in timings {
        println!(
            "| {} | {} | {:.3} s | {:.3} s | {:.3} s | {:.2} | {:.2} |",
            row.workload.game,
            row.workload.games,
            row.baseline_seconds,
            row.one_thread_seconds,
            row.two_threads_seconds,
            row.ratio_to_baseline(),
            row.speed_up()
        );
    }
    println!();
}

fn print_costs_of_settings(timings: &[Timings]) {
    println!(
        "| game | settings | a turn by default | with the settings | ratio |\n\
         | --- | --- | --- | --- | --- |"
    );
    for row in timings {
        println!(
            "| {} | `{}` | {:.1} ns | {:.1} ns | {:.2} |",
            row.workload.game,
            row.workload.settings,
            row.default_nanoseconds,
            row.settings_nanoseconds,
            row.cost_of_settings()
        );
    }
    println!();
}
