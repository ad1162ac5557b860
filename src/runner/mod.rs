//! Builds, confines and runs untrusted student programs.
//!
//! A submission is built once into a [`Program`], which then runs in one of two ways:
//!
//! - [`Program::batch`] streams requests to it, and streams its answers back.
//! - A [`Session`] runs it with *hooks*: code in the program's own language that stops it at each
//!   random number and each read of the keyboard. `hooks/README.md` describes them.
//!
//! | Stage | Files |
//! | --- | --- |
//! | copy the submission | `build`, `scratch` |
//! | build it | `languages/`, which says how to add a language; `command/`; `tools`; `compile` |
//! | start it in the sandbox | `program`, `launch`, `os/` |
//! | talk to it | `batch`; `session/`, with `stop` and `trace` |
//! | hold it to its limits | `limits`, `monitor` |
//! | say how it ended | `ending`, `diagnosis`, `tail` |

mod batch;
mod build;
mod command;
mod compile;
mod diagnosis;
mod ending;
mod languages;
mod launch;
mod limits;
mod monitor;
mod os;
mod program;
mod scratch;
mod session;
mod stop;
mod tail;
#[cfg(all(test, unix))]
mod tests;
mod tools;
mod trace;
mod unset_variables;
mod variable_names;

pub(crate) use ending::Ending;
pub(crate) use languages::{PythonFunction, PythonOutline, toolchain};
pub(crate) use limits::Limits;
pub(crate) use os::{
    Isolation, forget_interrupt, install_interrupt_handler, interrupted, isolation,
    run_as_other_user,
};
pub(crate) use program::Program;
pub(crate) use scratch::clear_abandoned_scratch;
pub(crate) use session::Session;
#[cfg(test)]
pub(crate) use stop::CallSite;
pub(crate) use stop::{Draw, ProgramStop, Wait, WatchedValue};
pub(crate) use tools::file_identity;
pub(crate) use trace::{SourceLocation, TraceStep, Tracing};
