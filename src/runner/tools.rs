//! Finding compilers and interpreters, and running them in the sandbox.

use std::env;
use std::ffi::OsStr;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::Limits;
use super::ending::Ending;
use super::launch::{Launch, Place};
use super::os::{self, Exit, Stream};
use super::scratch::Scratch;
use super::watch::Watched;
use crate::base::files::MEGABYTE;
use crate::intake::Trouble;

const COMPILER_MEMORY: u64 = 2048 * MEGABYTE;
const COMPILER_FILE_SIZE: u64 = 256 * MEGABYTE;
const KEPT_BYTES: usize = 4 << 20;
const SHOWN_LINES: usize = 30;
const SHOWN_WIDTH: usize = 240;

/// The folders on the grader's `PATH`, but for relative ones.
pub(super) fn search_path() -> Vec<PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default())
        .filter(|folder| folder.is_absolute() && os::can_enter(folder))
        .collect()
}

pub(super) fn on_path(name: impl AsRef<OsStr>) -> Option<PathBuf> {
    search_path()
        .into_iter()
        .find_map(|folder| os::executable_at(folder.join(name.as_ref())))
}

/// What is in these folders, in order of name. A relative one is taken from the home folder.
pub(super) fn entries_of(folders: impl IntoIterator<Item = impl AsRef<Path>>) -> Vec<PathBuf> {
    let home = env::home_dir().unwrap_or_else(|| "/".into());
    let mut found = Vec::new();
    for folder in folders {
        let folder = Some(home.join(folder)).filter(|folder| os::can_enter(folder));
        let entries = folder
            .iter()
            .flat_map(|folder| folder.read_dir())
            .flatten()
            .flatten();
        let start = found.len();
        found.extend(entries.map(|entry| entry.path()));
        found[start..].sort();
    }
    found
}

/// Asks a tool about itself, outside the sandbox: no student's file is involved. It is the way past
/// the shims of version managers, which are slow and need the teacher's home folder.
pub(super) fn ask(program: &Path, args: &[&str]) -> Option<String> {
    // Files, since whatever the tool leaves running would hold a pipe open.
    let [mut answer, mut remarks] = [tempfile::tempfile().ok()?, tempfile::tempfile().ok()?];
    let status = Command::new(program)
        .args(args)
        // Far from any student's `rust-toolchain.toml` or `.python-version`.
        .current_dir("/")
        .stdin(Stdio::null())
        .stdout(answer.try_clone().ok()?)
        .stderr(remarks.try_clone().ok()?)
        .status()
        .ok()?;
    let mut text = Vec::new();
    for file in [&mut answer, &mut remarks] {
        file.rewind()
            .and_then(|()| file.read_to_end(&mut text))
            .ok()?;
        text.push(b'\n');
    }
    status
        .success()
        .then(|| String::from_utf8_lossy(&text).into_owned())
}

/// A launch of an installed program, which may read the installation that it belongs to.
pub(super) fn installed(program: &Path) -> Launch {
    let real = dunce::canonicalize(program).unwrap_or_else(|_| program.to_owned());
    let mut launch = Launch::new(program).reading(&real);
    for bin in [program, &real]
        .into_iter()
        .filter_map(Path::parent)
        .filter(|folder| folder.ends_with("bin"))
    {
        launch
            .readable
            .extend(installation(bin.parent().unwrap_or(bin)));
    }
    launch
}

/// The parts of an installation. The prefix itself may be a home folder, and is not among them.
pub(super) fn installation(prefix: &Path) -> Vec<PathBuf> {
    let parts = [
        "bin",
        "lib",
        "lib64",
        "libexec",
        "include",
        "conf",
        "jre",
        "release",
        "pyvenv.cfg",
    ];
    let sysroot = format!("{}-conda-linux-gnu", env::consts::ARCH);
    parts
        .into_iter()
        .chain([&*sysroot])
        .map(|part| prefix.join(part))
        .filter(|path| path.exists())
        .collect()
}

/// Why a language cannot be graded on this machine.
pub(super) fn missing(what: &str) -> Trouble {
    Trouble::Ungraded(format!("{what} is not installed, or is not on PATH"))
}

/// The file name of a program on this system.
pub(super) fn executable(name: &str) -> String {
    format!("{name}{}", env::consts::EXE_SUFFIX)
}

/// What a compiler said.
pub(super) struct Verdict {
    pub succeeded: bool,
    pub words: String,
}

/// Runs a compiler in the `build` folder, from where it can read the submission.
pub(super) fn compile(
    launch: Launch,
    scratch: &Scratch,
    limits: &Limits,
) -> Result<Verdict, Trouble> {
    let tool = launch
        .program
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    let limits = Limits {
        memory: COMPILER_MEMORY,
        file_size: COMPILER_FILE_SIZE,
        ..limits.clone()
    };
    let place = Place {
        folder: &scratch.build(),
        limits: &limits,
        merged: true,
        is_for_building: true,
    };
    let mut watched =
        Watched::spawn(&launch.reading(scratch.files()), &place).map_err(|error| {
            Trouble::Ungraded(format!("the compiler {tool} could not be started: {error}"))
        })?;
    watched.process.close_input();

    let (mut words, mut buffer) = (Vec::new(), vec![0; 16 << 10]);
    loop {
        let exit = watched.process.exit();
        let count = watched.process.read(Stream::Out, &mut buffer);
        if words.len() < KEPT_BYTES {
            words.extend_from_slice(&buffer[..count]);
        }
        match watched.check() {
            Err(Ending::Interrupted) => {
                return Err(Trouble::Ungraded(Ending::Interrupted.to_string()));
            }
            Err(_) => {
                return Err(Trouble::Build(format!(
                    "{tool} was stopped at its limit on memory or files"
                )));
            }
            Ok(()) if watched.clock() > limits.build_time => {
                let seconds = limits.build_time.as_secs_f64();
                return Err(Trouble::Ungraded(format!(
                    "the compiler {tool} did not finish in {seconds} s"
                )));
            }
            Ok(()) => {}
        }
        match exit {
            _ if count > 0 => {}
            Some(exit) => {
                let words = scratch.tidy(&String::from_utf8_lossy(&words));
                if words.contains("No space left on device") {
                    return Err(Trouble::Ungraded("the disk is full".to_owned()));
                }
                return Ok(Verdict {
                    succeeded: matches!(exit, Exit::Clean),
                    words,
                });
            }
            None => watched.wait(false),
        }
    }
}

/// The start of a compiler's complaint, as a failure to build.
pub(super) fn complaint(words: &str) -> Trouble {
    let mut lines: Vec<String> = words
        .trim()
        .lines()
        .take(SHOWN_LINES + 1)
        .map(|line| line.chars().take(SHOWN_WIDTH).collect())
        .collect();
    if let Some(last) = lines.get_mut(SHOWN_LINES) {
        "...".clone_into(last);
    }
    Trouble::Build(lines.join("\n"))
}
