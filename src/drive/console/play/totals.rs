//! A program's totals may go below zero, and the engine's never do. This takes such a total for zero.

use arrayvec::ArrayVec;

use crate::games::turn::{MOST_SEATS, Totals};

/// The totals in the form that a position or a case has.
pub fn as_tokens(totals: &Totals) -> ArrayVec<u32, MOST_SEATS> {
    totals.iter().map(|&held| held.max(0) as u32).collect()
}
