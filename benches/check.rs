//! Times `replay` against `insta::glob!` on the same scenarios and snapshots, and on ten times as
//! many. Run it with `cargo bench --bench check`.
//!
//! Both sides are whole processes built with the same profile, and both make their transcripts
//! with the same code. This program is its own `glob!` side, when `GLOB_FOLDER` is set.

use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;
use std::{env, fs};

const ROUNDS: usize = 9;

fn main() -> ExitCode {
    if let Some(folder) = env::var_os("GLOB_FOLDER") {
        check_with_glob(Path::new(&folder));
        return ExitCode::SUCCESS;
    }
    let (small, large, spread) = (suite(1_000, 1), suite(10_000, 1), suite(1_000, 100));
    let mut commands = [
        replay(small.path()),
        glob(small.path()),
        replay(large.path()),
        replay(spread.path()),
        glob(spread.path()),
    ];
    // Taking turns spreads any change in the machine's load over all sides.
    let mut times = commands.each_ref().map(|_| Vec::new());
    for _ in 0..ROUNDS {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            times.push(milliseconds(command));
        }
    }
    let [small, small_glob, large, spread, spread_glob] = times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    });

    println!("Whole seeded games of four players, half of each game; medians of {ROUNDS} runs.");
    println!("1,000 in one folder:   replay {small:.1} ms, insta::glob! {small_glob:.1} ms");
    println!("1,000 in 100 folders:  replay {spread:.1} ms, insta::glob! {spread_glob:.1} ms");
    println!("10,000 in one folder:  replay {large:.1} ms");
    println!("replay / glob!, 100 folders: {:.3}", spread / spread_glob);
    let mut met = target("replay / glob!, one folder", small / small_glob, 0.2);
    met &= target("10,000 / 1,000", large / small, 12.0);
    if let Some(peak) = peak_megabytes() {
        met &= target("peak memory of any run, MB", peak, 100.0);
    }
    ExitCode::from(u8::from(!met))
}

fn target(name: &str, figure: f64, most: f64) -> bool {
    let verdict = if figure <= most { "met" } else { "MISSED" };
    println!("{name}: {figure:.3} (at most {most}: {verdict})");
    figure <= most
}

fn suite(count: usize, folders: usize) -> tempfile::TempDir {
    let root = tempfile::tempdir().unwrap();
    for seed in 0..count {
        let folder = root.path().join(format!("scenarios/{}", seed % folders));
        let game = ["cthulhu", "zanzibar"][seed % 2];
        let yaml = format!("game: {game}\nseed: {seed}\nplayers: 4\nhumans: []\n");
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(format!("{game}_{seed}.yaml")), yaml).unwrap();
    }
    milliseconds(replay(root.path()).arg("--update"));
    root
}

fn replay(root: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_replay"));
    command.current_dir(root).env_remove("CI");
    command
}

fn glob(root: &Path) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    // Naming the workspace spares insta a call to `cargo metadata`.
    command
        .env("INSTA_WORKSPACE_ROOT", root)
        .env("GLOB_FOLDER", root)
        .env_remove("CI");
    command
}

fn check_with_glob(root: &Path) {
    insta::glob!(root.join("scenarios"), "*/*.yaml", |path| {
        let folder = path.parent().and_then(Path::file_name).unwrap();
        insta::with_settings!({
            snapshot_path => root.join("snapshots").join(folder),
            snapshot_suffix => "",
            prepend_module_to_snapshot => false,
        }, {
            let name = path.file_stem().unwrap().to_str().unwrap();
            insta::assert_snapshot!(name, replay::transcript(path).unwrap());
        });
    });
}

fn milliseconds(command: &mut Command) -> f64 {
    let start = Instant::now();
    let status = command.stdout(Stdio::null()).status().unwrap();
    assert!(status.success(), "{command:?} failed");
    start.elapsed().as_secs_f64() * 1e3
}

/// The most that any child process has held.
#[cfg(unix)]
fn peak_megabytes() -> Option<f64> {
    // SAFETY: `rusage` is plain numbers, for which zero is valid, and the call only fills it.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        (libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage) == 0).then_some(usage)?
    };
    let unit = if cfg!(target_os = "macos") {
        1.0
    } else {
        1024.0
    };
    Some(usage.ru_maxrss as f64 * unit / 1e6)
}

#[cfg(not(unix))]
fn peak_megabytes() -> Option<f64> {
    None
}
