//! What can happen in a round of Zanzibar.

use super::roll::{KeptDice, Roll};
use crate::games::{Seat, Seats};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Lead {
        player: Seat,
    },
    /// `roll` has all three dice, including any that were kept from the roll before.
    Roll {
        player: Seat,
        roll: Roll,
        kept: KeptDice,
    },
    /// The player is done after `rolls` rolls, by choice unless `at_limit`, and `hand` counts.
    Stand {
        player: Seat,
        hand: Roll,
        rolls: u8,
        at_limit: bool,
    },
    /// `highest` was the first to roll the highest hand, `high`. All of `lowest` tie with `low`.
    Compare {
        highest: Seat,
        high: Roll,
        lowest: Seats,
        low: Roll,
    },
    /// Every other player owes `each`. `short` is how many of them held less than that.
    Pay {
        receiver: Seat,
        each: u32,
        received: u32,
        short: u32,
    },
    NoPayment,
}
