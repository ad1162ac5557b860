//! The outcomes that a round may have. The homework does not say how to settle a tie, so these are
//! more than the engine's own outcome, unless the teacher has pinned a way.

use super::round::{EngineRound, gains, out_of_chips, receivers, top_payout};
use crate::games::turn::{Case, Outcome, totals};
use crate::games::zanzibar::rules::{ShortPay, TiedFinish, TiedLowest};
use crate::games::{PinnedReadings, Seat, Winner};

impl EngineRound<'_> {
    /// Whether the totals are the engine's. Going below zero counts as one way to pay in full.
    pub fn has_same_totals(&self, actual: &Outcome) -> bool {
        let expected = &self.played.outcome.tokens;
        let gains = gains(self.case, actual);
        let pays_into_debt = |seat: Seat| {
            ShortPay::of(self.readings) == ShortPay::Full
                && expected[seat] == 0
                && gains[seat] == -(self.due() as i32)
        };
        let is_right = |seat: Seat| actual.tokens[seat] == expected[seat] || pays_into_debt(seat);
        actual.tokens.len() == expected.len() && (0..expected.len()).all(is_right)
    }

    pub fn allows_chips(&self, actual: &Outcome, pinned: PinnedReadings) -> bool {
        if self.has_same_totals(actual) {
            return true;
        }
        let is_free_tie = self.is_tied() && !pinned.has(TiedLowest::PLACE);
        if is_free_tie && self.favours_only_the_tied(actual) {
            return true;
        }
        let is_free_finish = self.is_free_finish(pinned);
        if is_free_finish && actual.tokens == totals(&self.case.tokens) {
            return true;
        }
        (is_free_tie || is_free_finish) && self.was_played_again(actual, pinned)
    }

    /// Whether several players run out together, which a program may settle by calling the round off.
    fn is_free_finish(&self, pinned: PinnedReadings) -> bool {
        !pinned.has(TiedFinish::PLACE) && out_of_chips(&self.played.outcome).len() > 1
    }

    /// True of a split payment, a roll-off, any pick among the tied players, and no payment at all.
    fn favours_only_the_tied(&self, actual: &Outcome) -> bool {
        let largest_transfer = (top_payout(self.case.house) as usize * self.players()) as i32;
        let gains = gains(self.case, actual);
        let mut receivers = receivers(self.case, actual).iter();
        actual.tokens.len() == self.players()
            && receivers.all(|seat| self.lowest.contains(seat))
            && gains.iter().all(|gain| gain.abs() <= largest_transfer)
            && self.keeps_the_sum(actual)
    }

    /// Whether a tie makes or destroys no more chips than a rounded split or a short payer explains.
    fn keeps_the_sum(&self, actual: &Outcome) -> bool {
        let tied = self.lowest.len() as i32;
        let payers = (self.players() as i32 - tied).max(1);
        // Splitting one payment among the tied leaves a remainder of less than their number.
        let rounding = payers * (tied - 1);
        // A payer who runs out may be counted as having paid each tied player in full.
        let short_payers = out_of_chips(actual).len() as i32;
        let shortfall = short_payers * tied * top_payout(self.case.house) as i32;
        let chips_made: i32 = gains(self.case, actual).iter().sum();
        (-rounding..=rounding + shortfall).contains(&chips_made)
    }

    /// Whether a fresh round on the spare dice, under any leader, gives these totals.
    fn was_played_again(&self, actual: &Outcome, pinned: PinnedReadings) -> bool {
        (0..self.players()).any(|leader| {
            let again = Case {
                first: leader,
                dice: self.spare_dice().to_vec(),
                decisions: self.spare_decisions().to_vec(),
                ..self.case.clone()
            };
            EngineRound::of(&again, self.readings).is_some_and(|round| {
                round.has_same_totals(actual)
                    || (round.is_free_finish(pinned) && round.was_played_again(actual, pinned))
            })
        })
    }

    /// Goes by the program's own totals, so that a wrong payment is not charged twice.
    pub fn allows_winner(&self, actual: &Outcome, pinned: PinnedReadings) -> bool {
        let Some(winner) = actual.winner else {
            return true;
        };
        let out = out_of_chips(actual);
        if out.len() > 1 && pinned.has(TiedFinish::PLACE) && self.has_same_totals(actual) {
            return actual.winner == self.played.outcome.winner;
        }
        match winner {
            // Several players who run out together may play on to find a winner.
            Winner::None => out.len() != 1,
            Winner::Seats(winners) => {
                !winners.is_empty() && winners.iter().all(|seat| out.contains(seat))
            }
        }
    }
}
