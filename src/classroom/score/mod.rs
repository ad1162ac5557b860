//! Turns findings, the rubric and the teacher's marks into a verdict and a score.
//!
//! The table in `docs/scores.md` says the same in words. When the teacher types a mark on the class
//! page, its script adds up the score again, so a change to the sum must be made there too.

mod items;
#[cfg(test)]
mod tests;
mod total;

pub use self::items::{RowPoints, RulePoints, RuleState, ScenarioPoints};
pub use self::total::{Score, Verdict, costs};
