//! Adds dice and decisions to a round beyond those that the rules use. A program that rolls when it
//! should not, or that plays a tie again, can then still finish the round.

use std::iter::repeat_n;

use crate::games::turn::Case;
use crate::games::zanzibar::{Decision, MOST_ROLLS, Roll, Zanzibar};

/// Points hands that all score differently, so that a roll-off or a replayed round comes to an end.
const SPARE_ROLLS: [Roll; 12] = [
    Roll([1, 6, 3]),
    Roll([2, 2, 3]),
    Roll([6, 4, 2]),
    Roll([1, 1, 4]),
    Roll([5, 3, 4]),
    Roll([6, 6, 2]),
    Roll([4, 1, 5]),
    Roll([2, 4, 2]),
    Roll([6, 1, 1]),
    Roll([3, 6, 5]),
    Roll([5, 5, 4]),
    Roll([1, 6, 6]),
];

/// Enough for every player to roll as often as the rules ever allow.
const SPARE_ROLLS_EACH: usize = MOST_ROLLS as usize;
/// Enough to play the round twice more, with one roll each.
const SPARE_STOPS_EACH: usize = 2;

/// Any player who is asked more often than the rules allow says stop.
pub fn with_spare_dice(mut case: Case<Zanzibar>) -> Case<Zanzibar> {
    add_rolls(&mut case, SPARE_ROLLS_EACH);
    add_decisions(&mut case, Decision::Stop, SPARE_STOPS_EACH);
    case
}

/// Any player who is asked more often than the rules allow says to roll again, so that a missing limit
/// changes the outcome.
pub fn with_requests_for_extra_rolls(mut case: Case<Zanzibar>) -> Case<Zanzibar> {
    add_rolls(&mut case, SPARE_ROLLS_EACH + SPARE_STOPS_EACH);
    add_decisions(&mut case, Decision::Roll, SPARE_ROLLS_EACH);
    add_decisions(&mut case, Decision::Stop, SPARE_STOPS_EACH);
    case
}

fn add_rolls(case: &mut Case<Zanzibar>, for_each_player: usize) {
    let rolls = SPARE_ROLLS
        .iter()
        .cycle()
        .take(for_each_player * case.tokens.len());
    case.dice.extend(rolls.flat_map(|roll| roll.faces()));
}

fn add_decisions(case: &mut Case<Zanzibar>, decision: Decision, for_each_player: usize) {
    case.decisions
        .extend(repeat_n(decision, for_each_player * case.tokens.len()));
}
