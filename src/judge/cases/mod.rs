//! Builds the exam: the turns that are put to every program. They are the same on every run.
//!
//! A protocol program takes any position, so it gets a fixed list of cases. A console program has to
//! be played to each position, so it gets a plan, which picks each turn from where the game stands.

mod cthulhu;
mod homework;
mod novelty;
mod zanzibar;

pub use homework::{BuildsExam, Depth, Homework};
pub use zanzibar::with_spare_dice;
