//! Linux and macOS. Only Linux has a sandbox, and says what a process is using.

mod files;
mod process;
#[cfg(target_os = "linux")]
mod sandbox;
mod signals;
#[cfg(target_os = "linux")]
mod usage;

pub use files::{executable_at, is_own, link, make_private};
pub use process::{Process, exit_of};
#[cfg(target_os = "linux")]
pub(crate) use sandbox::isolation;
pub use signals::install_interrupt_handler;
