//! A sandboxed process group, with pipes that never block.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use super::{Exit, Stream, Usage, hard_memory_limit, interrupt, other_user};
use crate::runner::launch::{Launch, Place};

const POLL_MILLISECONDS: i32 = 50;

/// The program of this name, if there is one.
pub(in super::super) fn executable_at(path: PathBuf) -> Option<PathBuf> {
    let about = path.metadata().ok()?;
    (about.is_file() && about.permissions().mode() & 0o111 != 0).then_some(path)
}

/// Closes a folder to others, but lets the user who runs submissions pass through.
pub(in super::super) fn make_private(folder: &Path) -> io::Result<()> {
    let mode = if other_user::is_on() { 0o711 } else { 0o700 };
    std::fs::set_permissions(folder, PermissionsExt::from_mode(mode))
}

pub(in super::super) fn link(target: &Path, at: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, at)
}

/// Dropping it kills the whole group. On Linux it also dies with the thread that started it.
pub(in super::super) struct Process {
    child: Child,
    input: Option<File>,
    outputs: [Option<File>; 2],
    exit: Option<Exit>,
}

impl Process {
    pub fn spawn(launch: &Launch, place: &Place) -> io::Result<Self> {
        let (their_input, input) = io::pipe()?;
        let (output, their_output) = io::pipe()?;
        let (errors, their_errors) = if place.merged {
            (None, their_output.try_clone()?)
        } else {
            io::pipe().map(|(ours, theirs)| (Some(ours), theirs))?
        };
        let input = Some(nonblocking(input)?);
        let outputs = [
            Some(nonblocking(output)?),
            errors.map(nonblocking).transpose()?,
        ];

        let mut command = Command::new(&launch.program);
        command
            .args(&launch.args)
            .current_dir(place.folder.join(&launch.subfolder))
            .env_clear()
            .env("PATH", "/usr/local/bin:/usr/bin:/bin")
            .env("HOME", place.folder)
            .env("TMPDIR", place.folder)
            .env(
                "LANG",
                if cfg!(target_os = "macos") {
                    "en_US.UTF-8"
                } else {
                    "C.UTF-8"
                },
            )
            .env("TERM", "dumb")
            .envs(launch.env.iter().map(|(name, value)| (name, value)))
            .stdin(their_input)
            .stdout(their_output)
            .stderr(their_errors);
        if let Some(id) = other_user::hand_over(place)? {
            // This drops root's other groups too, and comes before the confinement.
            command.uid(id).gid(id);
        }
        confine(&mut command, launch, place)?;

        let child = spawn_patiently(&mut command)?;
        interrupt::register(child.id() as i32);
        Ok(Self {
            child,
            input,
            outputs,
            exit: None,
        })
    }

    /// Writes what the pipe will take now. Input is closed once nobody reads it.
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

    /// Reads what is there now.
    pub fn read(&mut self, stream: Stream, buffer: &mut [u8]) -> usize {
        let pipe = &mut self.outputs[stream as usize];
        match pipe.as_mut().map(|pipe| pipe.read(buffer)) {
            Some(Ok(count @ 1..)) => count,
            Some(Err(error)) if is_transient(&error) => 0,
            _ => {
                *pipe = None;
                0
            }
        }
    }

    /// Waits a short while for output, or for room to write, and says how long that was.
    pub fn wait(&mut self, to_write: bool) -> Duration {
        let watch = |pipe: Option<&File>, events| libc::pollfd {
            fd: pipe.map_or(-1, File::as_raw_fd),
            events,
            revents: 0,
        };
        let mut pipes = [
            watch(self.outputs[0].as_ref(), libc::POLLIN),
            watch(self.outputs[1].as_ref(), libc::POLLIN),
            watch(self.input.as_ref().filter(|_| to_write), libc::POLLOUT),
        ];
        // With both outputs closed, the exit is usually a moment away.
        let closing = self.outputs.iter().all(Option::is_none);
        let start = Instant::now();
        // SAFETY: the array outlives the call, and its length is given.
        unsafe {
            libc::poll(
                pipes.as_mut_ptr(),
                3,
                if closing { 1 } else { POLL_MILLISECONDS },
            )
        };
        start.elapsed()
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

    pub fn usage(&self) -> Option<Usage> {
        #[cfg(target_os = "linux")]
        return super::usage::of_group(self.child.id());
        #[cfg(not(target_os = "linux"))]
        None
    }

    pub fn kill(&mut self) {
        if self.exit.is_some() {
            return;
        }
        let group = self.child.id() as i32;
        // SAFETY: the leader is not reaped yet, so the group is still ours.
        unsafe { libc::kill(-group, libc::SIGKILL) };
        interrupt::forget(group);
        self.exit = Some(
            self.child
                .wait()
                .map_or_else(|error| Exit::Failed(error.to_string()), describe),
        );
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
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
fn spawn_patiently(command: &mut Command) -> io::Result<Child> {
    for _ in 0..100 {
        match command.spawn() {
            Err(error) if error.kind() == ErrorKind::ExecutableFileBusy => {
                std::thread::sleep(Duration::from_millis(10));
            }
            result => return result,
        }
    }
    command.spawn()
}

#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
fn confine(command: &mut Command, launch: &Launch, place: &Place) -> io::Result<()> {
    let limits = [
        (libc::RLIMIT_DATA, hard_memory_limit(place.limits.memory)),
        (libc::RLIMIT_FSIZE, place.limits.file_size),
        (libc::RLIMIT_CORE, 0),
    ];
    #[cfg(target_os = "linux")]
    let sandbox = super::sandbox::Sandbox::new(&launch.readable, place.folder)?;
    let in_child = move || {
        // SAFETY: plain system calls on values that live through them.
        unsafe {
            // A session of its own also takes away the teacher's terminal.
            if libc::setsid() == -1 {
                return Err(io::Error::last_os_error());
            }
            for (resource, limit) in limits {
                let limit = limit as libc::rlim_t;
                // Refused only where the limit is lower already, or on macOS, which has none on data.
                libc::setrlimit(
                    resource,
                    &libc::rlimit {
                        rlim_cur: limit,
                        rlim_max: limit,
                    },
                );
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
pub(in super::super) fn exit_of(status: i32) -> Exit {
    describe(ExitStatus::from_raw(status))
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
