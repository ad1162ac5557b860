//! Single turns, as the grader uses them.
//!
//! A [`Case`] is a turn that is put to a program: its start, its dice and its decisions. The engine
//! plays the same case to give a [`PlayedTurn`]. Both end in an [`Outcome`], and those are compared.

mod case;
mod cthulhu_cases;
mod cthulhu_rolls;
mod outcome;
mod position;
mod zanzibar_cases;

pub use case::Case;
pub use cthulhu_cases::computers_victim;
pub use cthulhu_rolls::{RollResult, SeenRoll};
pub use outcome::Outcome;
pub use position::{MOST_SEATS, Position, Totals, chief_gainer, not_below_zero, totals};

pub use case::PlayedMove;
pub use case::PlayedTurn;
pub use cthulhu_cases::PlannedRoll;
pub use cthulhu_cases::cthulhu_case;
pub use cthulhu_cases::cthulhu_case_with_humans;
pub use cthulhu_cases::victim_and_rolls;
pub use cthulhu_rolls::CasterAndVictim;
pub use cthulhu_rolls::RollByRoll;
pub use zanzibar_cases::zanzibar_case;
