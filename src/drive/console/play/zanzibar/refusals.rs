//! Notices a player who is denied a roll that the rules allow.
//!
//! A computer may stop whenever it likes, so too few rolls prove nothing by themselves. They count
//! only for a seat that is asked at other times, and that stopped on a hand which nobody would keep.

use super::round_state::{SeatedRound, counted_hands};
use super::table::{SeatInRound, ZanzibarTable};
use crate::drive::console::operator::Operator;
use crate::games::zanzibar::rules::{self, Triples};
use crate::games::zanzibar::{HandKind, Roll};
use crate::games::{Readings, Seat};

/// A single 1 scores this much. Any player who is losing with less would roll again.
const POOR_POINTS: u16 = 100;

const NEVER_ASKED_WHEN_FOLLOWING: &str = "a player is asked whether to roll again when they lead a round, but is never asked when \
someone else leads, and then stops early. Play the game to decide";

impl ZanzibarTable {
    /// The place of a player who wanted another roll, within the limit, and did not get it.
    pub(super) fn find_refused_roll(
        &mut self,
        operator: &mut Operator,
        seated: &SeatedRound,
        plan: &[Vec<Roll>],
        readings: Readings,
    ) -> Option<usize> {
        if seated.is_order_known || self.predictor.is_sure() {
            self.note_who_was_asked(seated);
        }
        let place = self.first_cut_short(seated, plan, readings)?;

        let doubt = (rules::ROLL_LIMIT, NEVER_ASKED_WHEN_FOLLOWING.to_owned());
        let doubts = &mut operator.notes.doubts;
        if self.asked.contains(&seat_at(seated, place)) {
            doubts.retain(|known| *known != doubt);
            return Some(place);
        }
        if place == 0 {
            return None;
        }
        // The seat has been asked only when it leads, so it may be a computer's when it follows.
        if !doubts.contains(&doubt) {
            doubts.push(doubt);
        }
        Some(place)
    }

    fn note_who_was_asked(&mut self, seated: &SeatedRound) {
        for (place, roller) in seated.rolled.round.rollers.iter().enumerate() {
            if roller.was_asked {
                self.asked.insert(seat_at(seated, place));
            }
        }
    }

    fn is_ever_asked(&self, seat: Seat) -> bool {
        self.asked.iter().any(|asked| asked.seat == seat)
    }

    /// The first place that stopped short of its plan on a poor, losing hand, without being told to.
    fn first_cut_short(
        &self,
        seated: &SeatedRound,
        plan: &[Vec<Roll>],
        readings: Readings,
    ) -> Option<usize> {
        let round = &seated.rolled.round;
        let hands = counted_hands(seated.hands.as_ref()?, readings);
        let strength = |place: usize| hands[place].strength(Triples::of(readings));
        (0..hands.len()).find(|&place| {
            let roller = &round.rollers[place];
            let is_short = roller.throws.len() < plan[place].len().min(round.limit(place));
            let is_poor =
                hands[place].kind() == HandKind::Points && hands[place].points() < POOR_POINTS;
            let is_losing = (0..place).all(|earlier| strength(earlier) > strength(place));
            is_short
                && is_poor
                && is_losing
                && !roller.was_stopped
                && self.is_ever_asked(seated.order[place])
        })
    }
}

fn seat_at(seated: &SeatedRound, place: usize) -> SeatInRound {
    SeatInRound {
        seat: seated.order[place],
        is_leading: place == 0,
    }
}
