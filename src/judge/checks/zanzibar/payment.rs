//! Reads off a program's totals who was paid in a round, and at what rate.

use super::round::{EngineRound, gains};
use crate::games::Seat;
use crate::games::turn::Outcome;

pub struct Payment {
    /// The seat that gained the most. `None` if no total changed.
    pub receiver: Option<Seat>,
    /// The most that any one player paid.
    pub rate: u32,
    /// Whether all the others paid the same, and the receiver got all of it.
    pub is_even: bool,
}

impl Payment {
    pub fn of(round: &EngineRound, actual: &Outcome) -> Self {
        let gains = gains(round.case, actual);
        let largest_gain = gains.iter().copied().max().unwrap_or(0);
        let receiver = if gains.iter().all(|&gain| gain == 0) {
            None
        } else {
            // Among equal gainers, the program gets the benefit of the doubt.
            let gainers = (0..gains.len()).filter(|&seat| gains[seat] == largest_gain);
            gainers.min_by_key(|&seat| !round.lowest.contains(seat))
        };

        let payers = (0..gains.len()).filter(|&seat| Some(seat) != receiver);
        let amounts_paid = payers.map(|seat| -gains[seat]);
        let least_paid = amounts_paid.clone().min();
        let most_paid = amounts_paid.max();
        let rate = match most_paid {
            Some(paid) if paid > 0 => paid,
            // If the receiver's chips come from nowhere, the gain still shows the rate.
            _ => largest_gain / (gains.len().max(2) as i32 - 1),
        };
        Self {
            receiver,
            rate: rate.unsigned_abs(),
            is_even: least_paid == most_paid && gains.iter().sum::<i32>() == 0,
        }
    }
}
