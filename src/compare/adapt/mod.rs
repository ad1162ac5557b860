//! Adapts a turn at a scenario's table to a program's table, where the humans sit elsewhere and the
//! players stop rolling when they like.

mod cthulhu;
pub mod zanzibar;

use crate::games::turn::Case;
use crate::games::{Readings, Seat};
use crate::judge::game::JudgedGame;

/// The defaults suit a game whose players have no say in how often they roll.
pub trait AdaptTurns: JudgedGame {
    /// The turn as the program can be given it, or why it cannot be.
    fn adapt(case: &Case<Self>, readings: Readings) -> Result<Case<Self>, String>;

    /// A turn that `first` opens, and that has the same result however often the players roll.
    fn with_forced_result(case: &Case<Self>, _readings: Readings, _first: Seat) -> Case<Self> {
        case.clone()
    }

    /// Whether the program's players, with their own choices, played the turn that was meant.
    fn is_as_meant(_meant: &Case<Self>, _played: &Case<Self>, _readings: Readings) -> bool {
        true
    }
}
