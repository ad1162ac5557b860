//! Console games of Zanzibar that are steered so that a chosen seat wins in a chosen way.

use super::roles::one_roll_round;
use crate::games::turn::{Case, Position, Totals};
use crate::games::zanzibar::{HandKind, Zanzibar};
use crate::games::{HouseRules, Seat};

/// The last round of a game.
#[derive(Clone, Copy)]
pub struct Finish {
    /// What the winner holds before that round. `None` is exactly what the round costs.
    chips: Option<u32>,
    /// The kind of the highest hand in that round.
    kind: HandKind,
}

/// With the usual payouts, the winner pays exactly with the smallest and the largest payment, and
/// twice holds fewer chips than are owed.
pub const FINISHES: [Finish; 4] = [
    Finish {
        chips: Some(1),
        kind: HandKind::Points,
    },
    Finish {
        chips: Some(1),
        kind: HandKind::Zanzibar,
    },
    Finish {
        chips: None,
        kind: HandKind::Zanzibar,
    },
    Finish {
        chips: Some(2),
        kind: HandKind::Triple,
    },
];

#[derive(Clone, Copy)]
pub struct PlannedEnding {
    pub winner: Seat,
    /// Another seat that is to run out of chips in the same round.
    partner: Option<Seat>,
    finish: Finish,
}

pub fn planned_endings(players: usize, wins_per_seat: usize) -> Vec<PlannedEnding> {
    // Each seat starts at another finish, so that even one win for each seat varies the finishes.
    let ending = |winner: Seat, win: usize| PlannedEnding {
        winner,
        partner: None,
        finish: FINISHES[(winner + win) % FINISHES.len()],
    };
    let mut endings = Vec::new();
    for win in 0..wins_per_seat {
        endings.extend((0..players).map(|winner| ending(winner, win)));
    }
    // Two players can run out together only if a third receives.
    if players > 2 {
        for winner in (0..players).take(wins_per_seat + 1) {
            endings.push(PlannedEnding {
                partner: Some((winner + 1) % players),
                ..ending(winner, 0)
            });
        }
    }
    endings
}

impl PlannedEnding {
    fn runs_out(self, seat: Seat) -> bool {
        seat == self.winner || Some(seat) == self.partner
    }

    fn chips_before_last_round(self, house: HouseRules) -> u32 {
        self.finish.chips.unwrap_or(house.due(self.finish.kind))
    }

    /// The totals just before the last round, for a program that cannot be played that far.
    pub fn totals_before_last_round(self, house: HouseRules, dealt: &[u32]) -> Totals {
        let chips_of = |seat: Seat| {
            if self.runs_out(seat) {
                self.chips_before_last_round(house).max(1)
            } else {
                dealt[seat]
            }
        };
        (0..dealt.len()).map(|seat| chips_of(seat) as i32).collect()
    }

    /// The winner makes the largest payment that does not overshoot the finish. When no such payment
    /// is left, the finish itself is played. The poorest of the other players receives.
    pub fn next_round(self, house: HouseRules, at: &Position) -> Option<Case<Zanzibar>> {
        let surplus = at.tokens[self.winner].saturating_sub(self.chips_before_last_round(house));
        let kind = HandKind::ALL
            .into_iter()
            .filter(|&kind| (1..=surplus).contains(&house.due(kind)))
            .max_by_key(|&kind| house.due(kind))
            .unwrap_or(self.finish.kind);
        let others = (0..at.tokens.len()).filter(|&seat| !self.runs_out(seat));
        let receiver = others.min_by_key(|&seat| at.tokens[seat])?;
        Some(one_roll_round(house, at, receiver, self.winner, kind))
    }
}
