//! A process in a job, with pipes that never block.

use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{env, io};

use windows_sys::Win32::Foundation::{
    STATUS_ACCESS_VIOLATION, STATUS_ILLEGAL_INSTRUCTION, STATUS_INTEGER_DIVIDE_BY_ZERO,
    STATUS_STACK_OVERFLOW,
};
use windows_sys::Win32::System::Threading::{CREATE_NO_WINDOW, CREATE_SUSPENDED};

use super::job::Job;
use super::pipes::Pipes;
use crate::runner::launch::{Confinement, Launch};
use crate::runner::os::process_types::{Exit, OutputStream, ResourceUsage, WaitFor};

/// Without these variables, programs cannot find their own libraries, or random numbers.
const INHERITED_VARIABLES: [&str; 6] = [
    "SystemRoot",
    "SystemDrive",
    "windir",
    "ComSpec",
    "PATH",
    "PATHEXT",
];
/// How long after its end a program's last output may take to arrive.
const LONGEST_DRAIN: Duration = Duration::from_secs(2);

/// Dropping it kills all that it started, and so does the end of `replay`, however that comes.
pub struct Process {
    child: Child,
    job: Job,
    pipes: Pipes,
    ended: Option<Ended>,
}

struct Ended {
    exit: Exit,
    time: Instant,
}

impl Process {
    pub fn spawn(launch: &Launch, confinement: &Confinement) -> io::Result<Self> {
        let job = Job::new(confinement.limits.reserved_memory())?;
        let mut command = command_with_clean_environment(launch, confinement);
        // The process must be in the job before it can start anything else.
        command.creation_flags(CREATE_SUSPENDED | CREATE_NO_WINDOW);
        let pipes = Pipes::connect(&mut command, confinement.stderr)?;
        let mut child = command.spawn()?;
        if let Err(error) = job.adopt_and_resume(&child) {
            let _ = child.kill();
            return Err(error);
        }
        Ok(Self {
            child,
            job,
            pipes,
            ended: None,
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

    pub fn read(&mut self, stream: OutputStream, buffer: &mut [u8]) -> usize {
        self.pipes.read(stream, buffer)
    }

    /// Waits a short while at most. Room to write always ends the wait here.
    pub fn wait(&mut self, _event: WaitFor) {
        self.pipes.wait();
    }

    /// How the first process ended, once all its output can be read. The rest of its job is then killed.
    pub fn exit(&mut self) -> Option<Exit> {
        if self.ended.is_none() && !matches!(self.child.try_wait(), Ok(None)) {
            self.kill();
        }
        let ended = self.ended.as_ref()?;
        let is_drained = self.pipes.are_closed() || ended.time.elapsed() > LONGEST_DRAIN;
        is_drained.then(|| ended.exit.clone())
    }

    pub fn usage(&self) -> Option<ResourceUsage> {
        self.job.usage()
    }

    fn kill(&mut self) {
        if self.ended.is_none() {
            self.job.kill();
            let exit = match self.child.wait() {
                Ok(status) => describe(status.code().unwrap_or_default()),
                Err(error) => Exit::Failed(error.to_string()),
            };
            self.ended = Some(Ended {
                exit,
                time: Instant::now(),
            });
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

fn command_with_clean_environment(launch: &Launch, confinement: &Confinement) -> Command {
    let folder = confinement.folder.join(&launch.subfolder);
    // Windows would take a relative path from the grader's own folder.
    let mut command = Command::new(folder.join(&launch.program));
    command.args(&launch.args).current_dir(folder).env_clear();
    for name in INHERITED_VARIABLES {
        if let Some(value) = env::var_os(name) {
            command.env(name, value);
        }
    }
    for name in ["HOME", "USERPROFILE", "TEMP", "TMP"] {
        command.env(name, confinement.folder);
    }
    command.env("TERM", "dumb").envs(launch.env.iter().cloned());
    command
}

/// How a run ended, from the status that the hooks give in the form of Unix's `waitpid`.
pub fn exit_of(wait_status: i32) -> Exit {
    describe(wait_status >> 8)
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
