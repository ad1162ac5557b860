//! Holds the totals that were read from variables against those on the screen.

use std::collections::BTreeSet;

use super::table::Followed;
use crate::base::text::pattern;
use crate::drive::console::learn::standings::Standings;
use crate::drive::console::observe::screen::plain;
use crate::games::Game;
use crate::games::turn::{Totals, totals};

/// The totals that the screen gives after a turn's last roll, by the seats of its case.
pub struct Shown(Vec<BTreeSet<i32>>);

impl Shown {
    pub fn after<G: Game>(turn: &Followed<G>, standings: &Standings, text: &str) -> Self {
        let shown = standings.shown_in(text);
        let own = |&seat: &usize| shown.get(seat).cloned().unwrap_or_default();
        Self(turn.seats.iter().map(own).collect())
    }

    /// Whether it bears out one of the totals in which a turn parts from the `expected` ones.
    pub fn bears_out(&self, actual: &Totals, expected: &Totals) -> bool {
        let is_shown = |seat: usize| {
            self.0[seat].contains(&actual[seat]) && !self.0[seat].contains(&expected[seat])
        };
        (0..actual.len()).any(is_shown)
    }

    /// Whether it gives some seat another total than its variable has. A total from before the turn
    /// may only be stale, unless it is just what the rules expect.
    pub fn contradicts<G: Game>(&self, turn: &Followed<G>, expected: &Totals) -> bool {
        let before = totals(&turn.case.tokens);
        let actual = &turn.outcome.tokens;
        let differs = |seat: usize| {
            let shown = &self.0[seat];
            let is_current = |total: &i32| *total != before[seat] || *total == expected[seat];
            let has_actual = shown.contains(&actual[seat]) || shown.contains(&actual[seat].max(0));
            !has_actual && shown.iter().any(is_current)
        };
        !turn.outcome.lacks_totals && (0..actual.len()).any(differs)
    }
}

/// Whether a text has this number below zero in it.
pub fn has_negative(text: &str, number: i32) -> bool {
    let text = plain(text);
    let mut found = pattern!(r"\B-[0-9]+").find_iter(&text);
    found.any(|it| it.as_str().parse() == Ok(number))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(seats: &[&[i32]]) -> Shown {
        Shown(
            seats
                .iter()
                .map(|own| own.iter().copied().collect())
                .collect(),
        )
    }

    #[test]
    fn a_wrong_total_is_borne_out_only_where_it_is_on_the_screen() {
        let (actual, expected) = (totals(&[0, 36]), totals(&[0, 40]));
        assert!(shown(&[&[0], &[36]]).bears_out(&actual, &expected));
        assert!(!shown(&[&[0], &[]]).bears_out(&actual, &expected));
        assert!(!shown(&[&[0], &[36, 40]]).bears_out(&actual, &expected));
    }

    #[test]
    fn a_dash_between_numbers_is_no_minus_sign() {
        assert!(has_negative("Bob: -1 tokens", -1));
        assert!(!has_negative("rolled 3-1-2", -1));
        assert!(!has_negative("Bob: -12", -1));
    }
}
