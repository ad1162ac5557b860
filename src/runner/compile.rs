//! Runs a compiler in the sandbox, since a student's source can make it read files or run away.

use super::ending::Ending;
use super::launch::{Confinement, Launch, Stderr};
use super::limits::Limits;
use super::monitor::ProcessMonitor;
use super::os::{Exit, OutputStream, PIPE_CAPACITY, WaitFor};
use super::scratch::Scratch;
use crate::base::files::MEGABYTE;
use crate::intake::Unrunnable;

/// A compiler needs more than the program does, and must not fail when a teacher lowers the limits.
const COMPILER_MEMORY: u64 = 2048 * MEGABYTE;
const COMPILER_FILE_SIZE: u64 = 256 * MEGABYTE;
/// Output beyond this is dropped. It has to hold the whole survey of a Python submission.
const KEPT_OUTPUT: usize = 4 << 20;
/// A report shows only the first errors, since later errors mostly follow from them.
const SHOWN_LINES: usize = 30;
/// One error in a C++ template can run to thousands of characters.
const SHOWN_WIDTH: usize = 240;

pub struct CompilerOutput {
    pub succeeded: bool,
    /// Its stdout and stderr, with paths as the student knows them.
    pub text: String,
}

/// Runs a compiler in the `build` folder, from where it can read the submission. It is an error only
/// if the compiler could not do its work, and not if it refuses the source.
pub fn compile(
    launch: Launch,
    scratch: &Scratch,
    limits: &Limits,
) -> Result<CompilerOutput, Unrunnable> {
    let launch = launch.reading(scratch.files());
    let tool = launch
        .program
        .file_name()
        .unwrap_or_default()
        .to_string_lossy();
    let limits = Limits {
        memory: COMPILER_MEMORY,
        file_size: COMPILER_FILE_SIZE,
        ..limits.clone()
    };
    let confinement = Confinement {
        folder: &scratch.build(),
        limits: &limits,
        stderr: Stderr::WithStdout,
        is_compiler: true,
    };
    let mut monitor = ProcessMonitor::spawn(&launch, &confinement).map_err(|error| {
        Unrunnable::Ungraded(format!("the compiler {tool} could not be started: {error}"))
    })?;
    monitor.process.close_input();

    let mut printed = Vec::new();
    let mut buffer = vec![0; PIPE_CAPACITY];
    let exit = loop {
        // This is asked before reading, so that nothing printed before the exit is missed.
        let exit = monitor.process.exit();
        let count = monitor.process.read(OutputStream::Stdout, &mut buffer);
        if printed.len() < KEPT_OUTPUT {
            printed.extend_from_slice(&buffer[..count]);
        }
        check_limits(&mut monitor, &tool, &limits)?;
        if count == 0 {
            match exit {
                Some(exit) => break exit,
                None => monitor.wait(WaitFor::Output),
            }
        }
    };

    let text = scratch.shorten_paths(&String::from_utf8_lossy(&printed));
    if text.contains("No space left on device") {
        return Err(Unrunnable::Ungraded("the disk is full".to_owned()));
    }
    Ok(CompilerOutput {
        succeeded: matches!(exit, Exit::Clean),
        text,
    })
}

fn check_limits(
    monitor: &mut ProcessMonitor,
    tool: &str,
    limits: &Limits,
) -> Result<(), Unrunnable> {
    match monitor.check_limits() {
        Err(Ending::Interrupted) => Err(Unrunnable::Ungraded(Ending::Interrupted.to_string())),
        Err(_) => Err(Unrunnable::Build(format!(
            "{tool} was stopped at its limit on memory or files"
        ))),
        Ok(()) if monitor.clock() > limits.build_time => {
            let seconds = limits.build_time.as_secs_f64();
            Err(Unrunnable::Ungraded(format!(
                "the compiler {tool} did not finish in {seconds} s"
            )))
        }
        Ok(()) => Ok(()),
    }
}

/// A failure to build that is the student's fault. It quotes the start of the compiler's errors.
pub fn build_failure(errors: &str) -> Unrunnable {
    let mut lines = errors.trim().lines();
    let mut shown: Vec<String> = lines
        .by_ref()
        .take(SHOWN_LINES)
        .map(|line| line.chars().take(SHOWN_WIDTH).collect())
        .collect();
    if lines.next().is_some() {
        shown.push("...".to_owned());
    }
    Unrunnable::Build(shown.join("\n"))
}
