//! Windows: a process in a job, Ctrl-C, and what stands in for links.

mod job;
mod pipes;

use std::io;
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};
use std::{env, fs};

use windows_sys::Win32::Foundation::{
    STATUS_ACCESS_VIOLATION, STATUS_ILLEGAL_INSTRUCTION, STATUS_INTEGER_DIVIDE_BY_ZERO,
    STATUS_STACK_OVERFLOW,
};
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::Win32::System::Threading::{CREATE_NO_WINDOW, CREATE_SUSPENDED};

use self::job::Job;
use self::pipes::Pipes;
use super::{Exit, Stream, Usage, hard_memory_limit};
use crate::runner::launch::{Launch, Place};
use crate::runner::scratch::copy_tree;

/// Without these, programs cannot find their own libraries, or random numbers.
const INHERITED: [&str; 6] = [
    "SystemRoot",
    "SystemDrive",
    "windir",
    "ComSpec",
    "PATH",
    "PATHEXT",
];
/// How long after its end a program's last output may take to arrive.
const LONGEST_DRAIN: Duration = Duration::from_secs(2);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Makes Ctrl-C set [`interrupted`]. Whoever runs a program looks at that many times a second, and kills it.
pub(crate) fn install_interrupt_handler() {
    extern "system" fn on_event(_: u32) -> i32 {
        INTERRUPTED.store(true, SeqCst);
        1
    }
    // SAFETY: the handler only sets an atomic.
    unsafe { SetConsoleCtrlHandler(Some(on_event), 1) };
}

pub(crate) fn interrupted() -> bool {
    INTERRUPTED.load(SeqCst)
}

pub(crate) fn forget_interrupt() {
    INTERRUPTED.store(false, SeqCst);
}

/// The program of this name, with the ending that the name may lack.
pub(in super::super) fn executable_at(path: PathBuf) -> Option<PathBuf> {
    const ENDINGS: [&str; 3] = ["exe", "cmd", "bat"];
    let has_ending = |path: &PathBuf| {
        ENDINGS.iter().any(|it| {
            path.extension()
                .is_some_and(|own| own.eq_ignore_ascii_case(it))
        })
    };
    let completed = ENDINGS.map(|ending| path.with_added_extension(ending));
    // The Store's Python is a kind of link that cannot be followed.
    let is_there = |path: &PathBuf| path.symlink_metadata().is_ok_and(|about| !about.is_dir());
    [path]
        .into_iter()
        .chain(completed)
        .filter(has_ending)
        .find(is_there)
}

/// A user's temporary folder is private already.
pub(in super::super) fn make_private(_folder: &Path) -> io::Result<()> {
    Ok(())
}

/// Only an administrator may make a link, so a folder gets a junction and a file a copy.
pub(in super::super) fn link(target: &Path, at: &Path) -> io::Result<()> {
    let target = at.with_file_name("").join(target);
    if at.exists() {
        Err(io::ErrorKind::AlreadyExists.into())
    } else if target.is_dir() {
        junction::create(&target, at).or_else(|_| {
            // Not every file system has junctions.
            let _ = fs::remove_dir(at);
            copy_tree(&target, at)
        })
    } else {
        fs::copy(target, at).map(drop)
    }
}

/// Dropping it kills all that it started, and so does the end of `replay`, however that comes.
pub(in super::super) struct Process {
    child: Child,
    job: Job,
    pipes: Pipes,
    /// How it ended, and when.
    exit: Option<(Exit, Instant)>,
}

impl Process {
    pub fn spawn(launch: &Launch, place: &Place) -> io::Result<Self> {
        let job = Job::new(hard_memory_limit(place.limits.memory))?;
        let folder = place.folder.join(&launch.subfolder);
        // Windows would take a relative path from the grader's own folder.
        let mut command = Command::new(folder.join(&launch.program));
        command
            .args(&launch.args)
            .current_dir(folder)
            .env_clear()
            .envs(
                INHERITED
                    .iter()
                    .filter_map(|name| Some((name, env::var_os(name)?))),
            )
            .envs(["HOME", "USERPROFILE", "TEMP", "TMP"].map(|name| (name, place.folder)))
            .env("TERM", "dumb")
            .envs(launch.env.iter().map(|(name, value)| (name, value)))
            // It must be in the job before it can start anything else.
            .creation_flags(CREATE_SUSPENDED | CREATE_NO_WINDOW);
        let pipes = Pipes::connect(&mut command, place.merged)?;
        let mut child = command.spawn()?;
        if let Err(error) = job.adopt_and_resume(&child) {
            let _ = child.kill();
            return Err(error);
        }
        Ok(Self {
            child,
            job,
            pipes,
            exit: None,
        })
    }

    pub fn write(&mut self, bytes: &[u8]) -> usize {
        self.pipes.write(bytes)
    }

    pub fn takes_input(&self) -> bool {
        self.pipes.takes_input()
    }

    pub fn close_input(&mut self) {
        self.pipes.close_input();
    }

    pub fn read(&mut self, stream: Stream, buffer: &mut [u8]) -> usize {
        self.pipes.read(stream, buffer)
    }

    /// Waits a short while for output, or for room to write, and says how long that was.
    pub fn wait(&mut self, _to_write: bool) -> Duration {
        let start = Instant::now();
        self.pipes.wait();
        start.elapsed()
    }

    /// How the first process ended, once all its output can be read. The rest of its job is then killed.
    pub fn exit(&mut self) -> Option<Exit> {
        if self.exit.is_none() && !matches!(self.child.try_wait(), Ok(None)) {
            self.kill();
        }
        let (exit, when) = self.exit.as_ref()?;
        (self.pipes.are_closed() || when.elapsed() > LONGEST_DRAIN).then(|| exit.clone())
    }

    pub fn usage(&self) -> Option<Usage> {
        self.job.usage()
    }

    pub fn kill(&mut self) {
        if self.exit.is_none() {
            self.job.kill();
            let exit = match self.child.wait() {
                Ok(status) => describe(status.code().unwrap_or_default()),
                Err(error) => Exit::Failed(error.to_string()),
            };
            self.exit = Some((exit, Instant::now()));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// How a run ended, from the status that the hooks give in Unix's form.
pub(in super::super) fn exit_of(status: i32) -> Exit {
    describe(status >> 8)
}

fn describe(code: i32) -> Exit {
    let meaning = match code {
        0 => return Exit::Clean,
        STATUS_ACCESS_VIOLATION => "access violation",
        STATUS_STACK_OVERFLOW => "stack overflow",
        STATUS_INTEGER_DIVIDE_BY_ZERO => "division by zero",
        STATUS_ILLEGAL_INSTRUCTION => "illegal instruction, as from a missing return",
        _ => return Exit::Failed(format!("exit status {code}")),
    };
    Exit::Failed(format!("exception {code:#X} ({meaning})"))
}
