//! A sandboxed process group, with pipes that never block.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use super::signals;
use crate::runner::launch::{Confinement, Launch, Stderr};
use crate::runner::os::other_user;
use crate::runner::os::process_types::{
    Exit, LONGEST_WAIT, OutputStream, PerStream, ResourceUsage, WAIT_FOR_EXIT, WaitFor,
};

const UTF8_LOCALE: &str = if cfg!(target_os = "macos") {
    "en_US.UTF-8"
} else {
    "C.UTF-8"
};
/// A program that is still open for writing is tried again for a second in all.
const SPAWN_RETRIES: u32 = 100;
const SPAWN_RETRY_DELAY: Duration = Duration::from_millis(10);

/// Dropping it kills the whole group. On Linux it also dies with the thread that started it.
pub struct Process {
    child: Child,
    /// Each pipe is `None` once it is closed.
    input: Option<File>,
    outputs: PerStream<Option<File>>,
    exit: Option<Exit>,
}

impl Process {
    pub fn spawn(launch: &Launch, confinement: &Confinement) -> io::Result<Self> {
        let (child_stdin, input) = io::pipe()?;
        let input = Some(nonblocking(input)?);
        let (stdout, child_stdout) = io::pipe()?;
        let mut outputs = PerStream {
            stdout: Some(nonblocking(stdout)?),
            stderr: None,
        };
        let child_stderr = match confinement.stderr {
            Stderr::WithStdout => child_stdout.try_clone()?,
            Stderr::OwnPipe => {
                let (stderr, child_stderr) = io::pipe()?;
                outputs.stderr = Some(nonblocking(stderr)?);
                child_stderr
            }
        };

        let mut command = command_with_clean_environment(launch, confinement);
        command
            .stdin(child_stdin)
            .stdout(child_stdout)
            .stderr(child_stderr);
        if let Some(id) = other_user::hand_over_folder(confinement)? {
            // This drops root's other groups too, and comes before the confinement.
            command.uid(id).gid(id);
        }
        confine(&mut command, launch, confinement)?;

        let child = spawn_with_retries(&mut command)?;
        signals::register_group(child.id() as i32);
        Ok(Self {
            child,
            input,
            outputs,
            exit: None,
        })
    }

    /// Writes what the pipe will take now, and gives its length. Input is closed once nobody reads it.
    pub fn write(&mut self, bytes: &[u8]) -> usize {
        match self.input.as_mut().map(|input| input.write(bytes)) {
            Some(Ok(count)) => count,
            Some(Err(error)) if is_transient(&error) => 0,
            _ => {
                self.close_input();
                0
            }
        }
    }

    pub fn takes_input(&self) -> bool {
        self.input.is_some()
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Reads what is there now, and gives its length.
    pub fn read(&mut self, stream: OutputStream, buffer: &mut [u8]) -> usize {
        let pipe = &mut self.outputs[stream];
        match pipe.as_mut().map(|pipe| pipe.read(buffer)) {
            Some(Ok(count @ 1..)) => count,
            Some(Err(error)) if is_transient(&error) => 0,
            _ => {
                *pipe = None;
                0
            }
        }
    }

    /// Waits a short while at most.
    pub fn wait(&mut self, event: WaitFor) {
        let poll_for = |pipe: Option<&File>, events| libc::pollfd {
            // `poll` skips a negative descriptor.
            fd: pipe.map_or(-1, File::as_raw_fd),
            events,
            revents: 0,
        };
        let stdout = self.outputs.stdout.as_ref();
        let stderr = self.outputs.stderr.as_ref();
        let input = match event {
            WaitFor::Output => None,
            WaitFor::OutputOrRoomToWrite => self.input.as_ref(),
        };
        let mut pipes = [
            poll_for(stdout, libc::POLLIN),
            poll_for(stderr, libc::POLLIN),
            poll_for(input, libc::POLLOUT),
        ];
        let count = pipes.len() as libc::nfds_t;
        let timeout = if stdout.is_none() && stderr.is_none() {
            WAIT_FOR_EXIT
        } else {
            LONGEST_WAIT
        };
        // SAFETY: the array outlives the call, and its length is given.
        unsafe { libc::poll(pipes.as_mut_ptr(), count, timeout.as_millis() as i32) };
    }

    /// How the first process ended, if it has. The rest of its group is then killed.
    pub fn exit(&mut self) -> Option<Exit> {
        if self.exit.is_none() && self.has_ended() {
            self.kill();
        }
        self.exit.clone()
    }

    /// Looks without reaping, so that the group's id cannot pass to a stranger before the kill.
    fn has_ended(&self) -> bool {
        let flags = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
        // SAFETY: `info` is plain data, which `waitid` fills in.
        unsafe {
            let mut info: libc::siginfo_t = std::mem::zeroed();
            libc::waitid(libc::P_PID, self.child.id(), &mut info, flags) == 0 && info.si_signo != 0
        }
    }

    pub fn usage(&self) -> Option<ResourceUsage> {
        #[cfg(target_os = "linux")]
        return super::usage::of_group(self.child.id());
        #[cfg(not(target_os = "linux"))]
        None
    }

    fn kill(&mut self) {
        if self.exit.is_some() {
            return;
        }
        let group = self.child.id() as i32;
        // SAFETY: the leader is not reaped yet, so the group is still ours.
        unsafe { libc::kill(-group, libc::SIGKILL) };
        signals::forget_group(group);
        self.exit = Some(match self.child.wait() {
            Ok(status) => describe(status),
            Err(error) => Exit::Failed(error.to_string()),
        });
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

fn command_with_clean_environment(launch: &Launch, confinement: &Confinement) -> Command {
    let mut command = Command::new(&launch.program);
    command
        .args(&launch.args)
        .current_dir(confinement.folder.join(&launch.subfolder))
        .env_clear()
        .env("PATH", "/usr/local/bin:/usr/bin:/bin")
        .env("HOME", confinement.folder)
        .env("TMPDIR", confinement.folder)
        .env("LANG", UTF8_LOCALE)
        .env("TERM", "dumb")
        .envs(launch.env.iter().cloned());
    command
}

fn is_transient(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
}

fn nonblocking(pipe: impl Into<OwnedFd>) -> io::Result<File> {
    let file = File::from(pipe.into());
    // SAFETY: the descriptor is open.
    match unsafe { libc::fcntl(file.as_raw_fd(), libc::F_SETFL, libc::O_NONBLOCK) } {
        -1 => Err(io::Error::last_os_error()),
        _ => Ok(file),
    }
}

/// A file that was just copied counts as open for writing until another thread's fork has exec'd.
fn spawn_with_retries(command: &mut Command) -> io::Result<Child> {
    for _ in 0..SPAWN_RETRIES {
        match command.spawn() {
            Err(error) if error.kind() == ErrorKind::ExecutableFileBusy => {
                std::thread::sleep(SPAWN_RETRY_DELAY);
            }
            result => return result,
        }
    }
    command.spawn()
}

/// Makes the process start in a group of its own, under the kernel's limits and in the sandbox.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
fn confine(command: &mut Command, launch: &Launch, confinement: &Confinement) -> io::Result<()> {
    let limits = [
        (libc::RLIMIT_DATA, confinement.limits.reserved_memory()),
        (libc::RLIMIT_FSIZE, confinement.limits.file_size),
        (libc::RLIMIT_CORE, 0),
    ];
    #[cfg(target_os = "linux")]
    let sandbox = super::sandbox::Sandbox::new(&launch.readable, confinement.folder)?;
    let in_child = move || {
        // SAFETY: plain system calls on values that live through them.
        unsafe {
            // A session of its own also takes away the teacher's terminal.
            if libc::setsid() == -1 {
                return Err(io::Error::last_os_error());
            }
            for (resource, limit) in limits {
                let limit = libc::rlimit {
                    rlim_cur: limit as libc::rlim_t,
                    rlim_max: limit as libc::rlim_t,
                };
                // This fails only where the limit is lower already, or on macOS, which has none on data.
                libc::setrlimit(resource, &limit);
            }
        }
        #[cfg(target_os = "linux")]
        sandbox.enter()?;
        Ok(())
    };
    // SAFETY: the closure neither allocates nor takes a lock.
    unsafe { command.pre_exec(in_child) };
    Ok(())
}

/// How a process ended, from the status that `waitpid` gave its parent.
pub fn exit_of(wait_status: i32) -> Exit {
    describe(ExitStatus::from_raw(wait_status))
}

fn describe(status: ExitStatus) -> Exit {
    let Some(signal) = status.signal() else {
        return match status.code() {
            Some(0) | None => Exit::Clean,
            Some(code) => Exit::Failed(format!("exit status {code}")),
        };
    };
    let meaning = match signal {
        libc::SIGXFSZ => return Exit::FileTooLarge,
        libc::SIGSEGV => " (segmentation fault)",
        libc::SIGBUS => " (bus error)",
        libc::SIGABRT => " (aborted)",
        libc::SIGFPE => " (arithmetic error, such as division by zero)",
        libc::SIGILL | libc::SIGTRAP => " (illegal instruction, as from a missing return)",
        libc::SIGKILL => " (killed)",
        _ => "",
    };
    Exit::Failed(format!("signal {signal}{meaning}"))
}
