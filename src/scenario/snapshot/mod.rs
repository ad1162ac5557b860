//! Snapshots, the stored transcripts of scenarios: finding, comparing and accepting them.

pub mod check;
pub mod diff;
mod file;
pub mod layout;
mod origin;
pub mod orphans;
pub mod paths;
pub mod pending;
pub mod suite;
