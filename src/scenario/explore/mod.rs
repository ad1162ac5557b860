//! Going from seeds to totals and to scenarios: simulate, find, replay a seed, shrink.

pub mod chart;
pub mod command;
mod computers;
pub mod effort;
pub mod find;
pub mod seed;
pub mod shrink;
pub mod simulate;
pub mod workers;
