//! Compares the totals that were read from variables with those on the screen.

use std::collections::BTreeSet;

use super::followed::FollowedTurn;
use crate::base::text::pattern;
use crate::drive::console::learn::standings::Standings;
use crate::drive::console::observe::screen::plain;
use crate::games::turn::{Totals, totals};
use crate::games::{Game, Seat};

/// The totals that the screen gives after a turn's last roll.
pub struct ShownTotals {
    /// For each seat of the turn's case, every number that was printed as its total.
    by_seat: Vec<BTreeSet<i32>>,
}

impl ShownTotals {
    /// Reads the `text` that was printed after the turn's last roll.
    pub fn after<G: Game>(turn: &FollowedTurn<G>, standings: &Standings, text: &str) -> Self {
        let by_program_seat = standings.shown_in(text);
        let shown_for = |&seat: &Seat| by_program_seat.get(seat).cloned().unwrap_or_default();
        Self {
            by_seat: turn.program_seats.iter().map(shown_for).collect(),
        }
    }

    /// Whether the screen confirms a wrong total: for some seat it gives the actual one, and not the
    /// expected one.
    pub fn confirm_mistake(&self, actual: &Totals, expected: &Totals) -> bool {
        (0..actual.len()).any(|seat| {
            let shown = &self.by_seat[seat];
            shown.contains(&actual[seat]) && !shown.contains(&expected[seat])
        })
    }

    /// Whether the screen gives some seat another total than its variable has. A total from before
    /// the turn may only be stale, unless it is just what the rules expect.
    pub fn contradict<G: Game>(&self, turn: &FollowedTurn<G>, expected: &Totals) -> bool {
        let before = totals(&turn.case.tokens);
        let actual = &turn.outcome.tokens;
        let differs = |seat: Seat| {
            let shown = &self.by_seat[seat];
            let is_current = |&total: &i32| total != before[seat] || total == expected[seat];
            let has_actual = shown.contains(&actual[seat]) || shown.contains(&actual[seat].max(0));
            !has_actual && shown.iter().any(is_current)
        };
        !turn.outcome.lacks_totals && (0..actual.len()).any(differs)
    }
}

/// Whether a text has this negative number in it.
pub fn has_negative(text: &str, number: i32) -> bool {
    let text = plain(text);
    let mut negatives = pattern!(r"\B-[0-9]+").find_iter(&text);
    negatives.any(|found| found.as_str().parse() == Ok(number))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(seats: &[&[i32]]) -> ShownTotals {
        let as_set = |numbers: &&[i32]| numbers.iter().copied().collect();
        ShownTotals {
            by_seat: seats.iter().map(as_set).collect(),
        }
    }

    #[test]
    fn a_wrong_total_is_confirmed_only_where_it_is_on_the_screen() {
        let actual = totals(&[0, 36]);
        let expected = totals(&[0, 40]);
        assert!(shown(&[&[0], &[36]]).confirm_mistake(&actual, &expected));
        assert!(!shown(&[&[0], &[]]).confirm_mistake(&actual, &expected));
        assert!(!shown(&[&[0], &[36, 40]]).confirm_mistake(&actual, &expected));
    }

    #[test]
    fn a_dash_between_numbers_is_no_minus_sign() {
        assert!(has_negative("Bob: -1 tokens", -1));
        assert!(!has_negative("rolled 3-1-2", -1));
        assert!(!has_negative("Bob: -12", -1));
    }
}
