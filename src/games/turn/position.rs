//! What the players hold, at a table that is small enough to grade.

use arrayvec::ArrayVec;

use crate::games::seats::only_seat;
use crate::games::{Game, Seat};

/// The largest table that the grader seats, which is the largest in Cthulhu Dice. With a fixed
/// limit, the totals of thousands of turns need no allocation.
pub const MOST_SEATS: usize = 6;

/// What each seat holds. The numbers are signed, because programs do go below zero.
pub type Totals = ArrayVec<i32, MOST_SEATS>;

/// An engine's tokens as [`Totals`].
pub fn totals(tokens: &[u32]) -> Totals {
    tokens.iter().map(|&held| held as i32).collect()
}

/// The seat that gained the most, unless another gained as much.
pub fn chief_gainer(gains: &[i32]) -> Option<Seat> {
    let most = *gains.iter().max()?;
    only_seat(gains.len(), |seat| gains[seat] == most)
}

/// Where a game stands between turns.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position {
    pub tokens: ArrayVec<u32, MOST_SEATS>,
    /// Who casts or leads in the coming turn.
    pub first: Seat,
}

/// A program's totals, with any that is below zero as zero.
pub fn not_below_zero(totals: &Totals) -> Totals {
    totals.iter().map(|&held| held.max(0)).collect()
}

impl Position {
    /// `None` if no turn can start from these totals.
    pub fn of<G: Game>(totals: &Totals, first: Seat) -> Option<Self> {
        let mut tokens = ArrayVec::new();
        for &held in totals {
            tokens.push(u32::try_from(held).ok()?);
        }
        let is_playable = (G::INFO.unplayable)(&tokens).is_none();
        is_playable.then_some(Self { tokens, first })
    }
}
