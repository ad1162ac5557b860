//! Completes the outcome of a turn that a table has followed: its totals as anyone at the screen
//! would take them, its winner, and whether it counts.

use crate::drive::console::play::followed::{AfterTurn, FollowedTurn, Trust};
use crate::drive::console::play::shown_totals::{ShownTotals, has_negative};
use crate::drive::console::play::table::LearnedTable;
use crate::games::turn::{Totals, not_below_zero};
use crate::games::{Game, Winner};

/// `expected` are the totals that the rules give. The turn began at `turn_start` on the `screen`.
pub fn complete<T: LearnedTable>(
    table: &T,
    turn: &mut FollowedTurn<T::Game>,
    expected: &Totals,
    screen: &str,
    turn_start: usize,
) {
    if T::FACTS.needs_position {
        let printed = screen.get(turn_start..).unwrap_or_default();
        forgive_unseen_negatives(&mut turn.outcome.tokens, printed);
    }
    let is_right = not_below_zero(&turn.outcome.tokens) == *expected;
    if !is_right && are_final_totals_unseen(table, turn, expected, screen) {
        turn.outcome.tokens.clone_from(expected);
        turn.outcome.lacks_totals = true;
    }

    let by_totals = (T::FACTS.winner)(&turn.outcome.tokens);
    let is_won = by_totals != Winner::None;
    turn.outcome.winner = match turn.after {
        AfterTurn::NextTurn(_) => Some(Winner::None),
        AfterTurn::GameOver if is_won => Some(by_totals),
        // Every seat at once stands for a game that ends with no winner.
        AfterTurn::GameOver => Some(Winner::Seats((0..table.layout().players()).collect())),
        AfterTurn::Breakdown(_) if is_won && is_right && turn.has_all_rolled => Some(by_totals),
        AfterTurn::Breakdown(_) => None,
    };

    if let Trust::OnlyIfRight(reason) = turn.trust {
        turn.trust = if is_right {
            Trust::Full
        } else {
            Trust::LeftOut(reason)
        };
    }
}

/// A program may count below zero, so long as it treats that as zero and does not print it.
fn forgive_unseen_negatives(totals: &mut Totals, printed: &str) {
    for held in totals {
        if *held < 0 && !has_negative(printed, *held) {
            *held = 0;
        }
    }
}

/// Whether a turn rightly ended the game, and its totals may be wrong only because they were last
/// read before the program had finished moving them.
fn are_final_totals_unseen<T: LearnedTable>(
    table: &T,
    turn: &FollowedTurn<T::Game>,
    expected: &Totals,
    screen: &str,
) -> bool {
    let has_ended_rightly = matches!(turn.after, AfterTurn::GameOver)
        && turn.has_all_rolled
        && (T::FACTS.winner)(expected) != Winner::None;
    if !has_ended_rightly {
        return false;
    }
    let closing_text = screen.get(turn.screen_at_last_roll..).unwrap_or_default();
    let shown = ShownTotals::after(turn, &table.layout().standings, closing_text);
    !shown.confirm_mistake(&turn.outcome.tokens, expected) && are_totals_on_the_way(turn, expected)
}

/// Whether each total lies between what it was and what it should become.
fn are_totals_on_the_way<G: Game>(turn: &FollowedTurn<G>, expected: &Totals) -> bool {
    (0..expected.len()).all(|seat| {
        let before = turn.case.tokens[seat] as i32;
        let on_the_way = before.min(expected[seat])..=before.max(expected[seat]);
        on_the_way.contains(&turn.outcome.tokens[seat].max(0))
    })
}
