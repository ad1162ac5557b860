//! Everything that depends on the operating system: processes, signals and the sandbox.

#[cfg(unix)]
mod interrupt;
#[cfg(target_os = "linux")]
mod sandbox;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod unsupported;
#[cfg(target_os = "linux")]
mod usage;

use std::time::Duration;

#[cfg(unix)]
pub(crate) use interrupt::{forget_interrupt, install_interrupt_handler, interrupted};
#[cfg(unix)]
pub(super) use unix::{Process, exit_of, is_executable, link};
#[cfg(not(unix))]
pub(super) use unsupported::{Process, exit_of, is_executable, link};
#[cfg(not(unix))]
pub(crate) use unsupported::{forget_interrupt, install_interrupt_handler, interrupted};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stream {
    Out,
    Err,
}

/// How a process ended by itself.
#[derive(Clone)]
pub(super) enum Exit {
    Clean,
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
