//! Windows, which has limits but no sandbox.

mod ctrl_c;
mod files;
mod job;
mod pipes;
mod process;

pub use ctrl_c::install_interrupt_handler;
pub use files::{executable_at, is_own, link, make_private};
pub use process::{Process, exit_of};
