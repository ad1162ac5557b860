//! Builds, confines and runs untrusted student programs.
//!
//! A submission is built once into a [`Program`], which runs either on a stream of requests
//! ([`Program::batch`]) or in lock step with its dice and its keyboard ([`Session`]).

mod batch;
mod build;
mod command;
mod ending;
mod languages;
mod launch;
mod os;
mod program;
mod scratch;
mod session;
mod steps;
#[cfg(all(test, unix))]
mod tests;
mod toolchain;
mod tools;
mod variable_names;
mod watch;

use std::time::Duration;

use crate::base::files::MEGABYTE;

pub(crate) use ending::Ending;
pub(crate) use languages::python::{Function, Outline};

pub(crate) use os::{
    Isolation, forget_interrupt, install_interrupt_handler, interrupted, isolation,
    run_as_other_user,
};
pub(crate) use program::Program;
pub(crate) use scratch::clear_abandoned_scratch;
#[cfg(test)]
pub(crate) use session::Call;
pub(crate) use session::{Draw, Session, Stop, Value, Wait};
pub(crate) use steps::{Place, Step, Tracing};
pub(crate) use toolchain::{file_identity, toolchain};

/// What one submission may use. Sizes are in bytes.
#[derive(Clone, Debug)]
pub(crate) struct Limits {
    /// The longest wait for progress. Time spent queueing for a processor does not count.
    pub time: Duration,
    /// Resident memory of the program and all that it starts.
    pub memory: u64,
    /// Output on each stream, before the allowance that comes with each request.
    pub output: u64,
    /// The largest file that the program may write.
    pub file_size: u64,
    /// The time for one run of a compiler.
    pub build_time: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: Duration::from_secs(5),
            memory: 512 * MEGABYTE,
            output: 4 * MEGABYTE,
            file_size: 64 * MEGABYTE,
            build_time: Duration::from_secs(60),
        }
    }
}
