//! Going from seeds to totals and to scenarios: `simulate`, `find`, `seed` and `shrink`.

pub mod chart;
mod computers;
pub mod effort;
pub mod find;
pub mod seed;
pub mod shrink;
pub mod simulate;
mod totals;
mod workers;
