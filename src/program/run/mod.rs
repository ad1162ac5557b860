//! Finds, builds and runs untrusted student programs.
//!
//! A [`Submission`] is built once into a [`Program`], which runs either on a stream of requests
//! ([`Program::batch`]) or in lock step with its dice and its keyboard ([`Program::start`]).

mod batch;
mod class;
mod command;
mod contents;
mod ending;
mod extract;
mod files;
mod languages;
mod launch;
mod lms;
mod os;
mod program;
mod scratch;
mod session;
mod source;
mod steps;
mod submission;
#[cfg(all(test, unix))]
mod tests;
mod toolchain;
mod tools;
mod unpack;
mod watch;

use std::time::Duration;

pub(crate) use class::from_class;
pub(crate) use contents::{Contents, Shown};
pub(crate) use ending::{Ending, Trouble};
pub(crate) use extract::Doubt;
pub(crate) use languages::Language;
pub(crate) use languages::python::{Function, Outline};
pub(crate) use lms::{Student, System};

pub(crate) use os::{Isolation, install_interrupt_handler, interrupted, isolation};
pub(crate) use program::Program;
pub(crate) use scratch::clear_abandoned_scratch;
pub(crate) use session::{Draw, Session, Stop, Value, Wait};
pub(crate) use source::{Source, pattern};
pub(crate) use steps::{Place, Step, Tracing};
pub(crate) use submission::{Submission, from_command, from_path, from_paths};
pub(crate) use toolchain::{file_identity, toolchain};

const MEGABYTE: u64 = 1 << 20;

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
