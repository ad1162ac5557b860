//! Everything that depends on the operating system: processes, signals, links and the sandbox.
//!
//! `unix/` and `windows/` export the same names, and the rest of the runner uses whichever is built.

mod copy_tree;
mod interrupt;
mod isolation;
mod other_user;
mod process_types;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

pub use copy_tree::copy_tree;
pub use interrupt::{forget_interrupt, interrupted};
pub(crate) use isolation::Isolation;
pub use other_user::{run_as_other_user, submissions_can_enter};
pub use process_types::{Exit, OutputStream, PIPE_CAPACITY, PerStream, ResourceUsage, WaitFor};
pub use system::{
    Process, executable_at, exit_of, install_interrupt_handler, is_own, link, make_private,
};

/// What this machine enforces.
pub(crate) fn isolation() -> Isolation {
    #[cfg(target_os = "linux")]
    return unix::isolation();
    #[cfg(not(target_os = "linux"))]
    Isolation::default()
}
