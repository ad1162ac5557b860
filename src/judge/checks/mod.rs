//! Compares what a program did in a turn with what the engine does, in a few checks that pass or fail.
//!
//! Each [`TurnCheck`] names the [`Situations`] of the rules that could make it fail. That is all that
//! blame needs to know of a game.

pub mod cthulhu;
mod judged_turns;
mod situation_set;
mod traits;
mod turn_check;
pub mod zanzibar;

pub use judged_turns::{JudgedTurns, SAMPLED_TURNS};
pub use situation_set::Situations;
pub use traits::{
    ChecksTurns, ChecksWholeExam, DescribesMistakes, FindsReadings, QuoteTurn, RelatesRules,
    SettledReadings,
};
pub use turn_check::TurnCheck;
