//! Everything that depends on the operating system: processes, signals and the sandbox.

#[cfg(unix)]
mod interrupt;
mod other_user;
#[cfg(target_os = "linux")]
mod sandbox;
#[cfg(unix)]
mod unix;
#[cfg(target_os = "linux")]
mod usage;
#[cfg(windows)]
mod windows;

use std::time::Duration;

#[cfg(unix)]
pub(crate) use interrupt::{forget_interrupt, install_interrupt_handler, interrupted};
pub(super) use other_user::can_enter;
pub(crate) use other_user::run_as_other_user;
#[cfg(unix)]
pub(super) use unix::{Process, executable_at, exit_of, link, make_private};
#[cfg(windows)]
pub(super) use windows::{Process, executable_at, exit_of, link, make_private};
#[cfg(windows)]
pub(crate) use windows::{forget_interrupt, install_interrupt_handler, interrupted};

/// Reserved memory is not used memory, so the system's own limit leaves room above the one that is watched.
fn hard_memory_limit(watched_limit: u64) -> u64 {
    watched_limit.saturating_mul(2).saturating_add(256 << 20)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stream {
    Out,
    Err,
}

/// How a process ended by itself.
#[derive(Clone)]
pub(super) enum Exit {
    Clean,
    #[cfg_attr(
        windows,
        expect(dead_code, reason = "Windows has no limit on a file's size")
    )]
    FileTooLarge,
    /// The exit status or signal, in words.
    Failed(String),
}

/// What a process and all that it started are using.
#[derive(Default)]
pub(super) struct Usage {
    pub cpu: Duration,
    pub memory: u64,
    pub threads: u64,
    /// Whether any thread is running or queueing to run, rather than asleep.
    pub busy: bool,
}

/// What this machine keeps a submission from doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Isolation {
    /// Reading or writing files outside its copy.
    pub files: bool,
    /// Emptying such files, which Landlock stops only from Linux 6.2 on.
    pub truncation: bool,
    /// Opening TCP connections.
    pub network: bool,
    /// Signalling processes that it did not start.
    pub signals: bool,
    /// Leaving a process behind.
    pub processes: bool,
}

impl Isolation {
    /// A sentence for the report, when something is not enforced.
    pub(crate) fn warning(&self) -> Option<String> {
        if cfg!(windows) {
            return Some("Programs are not isolated on Windows: they can read and change your files, and use the network. \
                Grade other people's programs on Linux, or in WSL.".to_owned());
        }
        let gaps: Vec<&str> = [
            (
                self.files,
                "read and write your files, other submissions included",
            ),
            (self.truncation || !self.files, "empty your files"),
            (self.network, "use the network"),
            (self.signals, "signal your other processes"),
            (self.processes, "leave a detached process running"),
        ]
        .into_iter()
        .filter_map(|(enforced, gap)| (!enforced).then_some(gap))
        .collect();
        (!gaps.is_empty()).then(|| {
            format!(
                "Submissions are not fully isolated on this machine (that needs Linux 6.12 or later with Landlock): they can {}.",
                gaps.join("; ")
            )
        })
    }
}

/// What this machine enforces.
pub(crate) fn isolation() -> Isolation {
    #[cfg(target_os = "linux")]
    return sandbox::isolation();
    #[cfg(not(target_os = "linux"))]
    Isolation::default()
}
