//! What the timing benchmarks share: their exit status, and how they run commands.

use std::error::Error;
use std::process::{Command, ExitCode};

pub type Fallible<T> = Result<T, Box<dyn Error>>;

/// Runs a benchmark, which says whether it met all its targets. The status is 1 if it did not, and 2
/// if it could not measure them.
pub fn run(benchmark: impl FnOnce() -> Fallible<bool>) -> ExitCode {
    // `cargo test --all-targets` runs benchmarks too, unoptimised and without this flag.
    if !std::env::args().any(|arg| arg == "--bench") {
        return ExitCode::SUCCESS;
    }
    match benchmark() {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

pub fn replay() -> Command {
    Command::new(env!("CARGO_BIN_EXE_replay"))
}

/// The argument after `--` in `cargo bench --bench NAME -- ARGUMENT`.
#[allow(dead_code, reason = "not every benchmark takes an argument")]
pub fn argument() -> Option<String> {
    std::env::args().skip(1).find(|arg| !arg.starts_with("--"))
}

/// Runs a command that must succeed, and gives what it printed.
#[allow(dead_code, reason = "not every benchmark has such a command")]
pub fn output_of(command: &mut Command) -> Fallible<String> {
    let output = command
        .output()
        .map_err(|error| format!("cannot run {:?}: {error}", command.get_program()))?;
    if !output.status.success() {
        let complaint = String::from_utf8_lossy(&output.stderr);
        return Err(format!("{command:?}: {}\n{complaint}", output.status).into());
    }
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}
