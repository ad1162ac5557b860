//! Where a console game of Cthulhu Dice is being steered.

use crate::games::turn::Totals;
use crate::games::{HouseRules, Seat, Seats};

/// A winner is steered to hold this many tokens, so as to stay sane through a Cthulhu face.
const WINNERS_TOKENS: i32 = 2;

#[derive(Debug, Clone)]
pub enum Goal {
    Position(Totals),
    /// The players hold all the tokens, so that an Elder Sign gives nothing.
    Cap,
    /// This seat wins. With no seat, Cthulhu wins.
    Win(Seats),
}

impl Goal {
    /// How far these totals are from the goal, in tokens. Only differences between distances matter.
    /// A token that has to be gained counts double for the cap and for a win, since most faces take
    /// tokens away.
    pub fn distance(&self, tokens: &Totals) -> i32 {
        let of_seat = |seat: Seat| match self {
            Self::Position(wanted) => (tokens[seat] - wanted[seat]).abs(),
            Self::Cap => -2 * tokens[seat],
            Self::Win(winners) if winners.contains(seat) => {
                2 * (WINNERS_TOKENS - tokens[seat]).max(0)
            }
            Self::Win(_) => tokens[seat],
        };
        (0..tokens.len()).map(of_seat).sum()
    }

    /// A win is never reached in this sense, since no turn follows it.
    pub fn is_reached(&self, tokens: &Totals, house: HouseRules) -> bool {
        match self {
            Self::Position(wanted) => wanted == tokens,
            Self::Cap => {
                let held: i32 = tokens.iter().sum();
                house.max_tokens.is_none_or(|cap| held >= cap as i32)
            }
            Self::Win(_) => false,
        }
    }

    /// Totals near the goal, to write into a program that cannot be played that far. None is zero,
    /// since a program may keep track of who is mad apart from the totals.
    pub fn nearby_totals(&self, players: usize, house: HouseRules) -> Totals {
        let even_share = house.max_tokens.map_or(1, |cap| cap / players as u32) as i32;
        let of_seat = |seat: Seat| match self {
            Self::Position(wanted) => wanted[seat].max(1),
            Self::Cap => even_share.max(1),
            Self::Win(winners) if winners.contains(seat) => WINNERS_TOKENS,
            Self::Win(_) => 1,
        };
        (0..players).map(of_seat).collect()
    }
}
