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
pub use position::{MOST_SEATS, Position, Totals, chief_gainer, totals};

pub use case::PlayedMove as Step; // BRIDGE
pub use case::PlayedTurn as Played; // BRIDGE
pub use cthulhu_cases::PlannedRoll as Cast; // BRIDGE
pub use cthulhu_cases::cthulhu_case as case_of; // BRIDGE
pub use cthulhu_cases::cthulhu_case_with_humans as case_with; // BRIDGE
pub use cthulhu_cases::victim_and_rolls as casts; // BRIDGE
pub use cthulhu_rolls::CasterAndVictim as Pair; // BRIDGE
pub use cthulhu_rolls::RollByRoll as Casting; // BRIDGE
pub use zanzibar_cases::zanzibar_case as round_of; // BRIDGE
