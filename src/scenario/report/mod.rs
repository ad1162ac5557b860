//! A check's results, in the forms that people and other programs read.

pub mod annotation;
pub mod forms;
pub mod junit;
pub mod snapshot;

pub mod checks {
    // BRIDGE
    pub use super::forms::ScenarioReport as Reported; // BRIDGE
    pub use super::forms::coloured_diff as coloured; // BRIDGE
    pub use super::snapshot::SnapshotReport as Finding; // BRIDGE
    pub use crate::scenario::command::path_argument as argument; // BRIDGE
} // BRIDGE
