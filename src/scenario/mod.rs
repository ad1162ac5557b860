//! Scenarios: a start, dice, decisions and what should come of them.
//!
//! `read/` makes a [`Scenario`] of a YAML file, and `write` does the reverse. `driver` plays it on
//! an engine, `transcript` writes the run down, and `expect` and `snapshot/` check the result.

pub mod built_in;
pub mod cases;
pub mod command;
pub mod coverage;
pub mod driver;
pub mod entry;
mod expect;
pub mod explore;
mod halt;
mod ids;
mod loaded;
mod model;
pub mod play;
#[cfg(test)]
mod properties;
mod read;
pub mod report;
mod schema;
pub mod snapshot;
pub mod transcript;
pub mod turns;
mod write;

pub use loaded::{LoadedScenario, UnmetExpectation};
pub use model::{Expect, Scenario};
pub use read::{from_document, load, rules_key};
pub use schema::schema;
pub use write::YamlExtras;

pub use cases::scenario_of_cases;
