//! Picks out a program's simple rounds. A simple round is at the program's smallest table, with one
//! hand for each player and enough chips for any payment. Only ranking and paying can go wrong in it.

use super::round::{EngineRound, top_payout};
use crate::drive::turns::ObservedTurns;
use crate::games::Readings;
use crate::games::turn::Outcome;
use crate::games::zanzibar::Zanzibar;

/// Three dice make 56 hands, if their order is ignored. A protocol program's exam starts with one
/// simple round for every ordered pair of those.
pub const HAND_PAIRS: usize = 56 * 56;

pub struct SimpleRounds<'a> {
    turns: &'a ObservedTurns<'a, Zanzibar>,
    readings: Readings,
    pub smallest_table: usize,
}

impl<'a> SimpleRounds<'a> {
    pub fn of(turns: &'a ObservedTurns<'a, Zanzibar>, readings: Readings) -> Self {
        let tables = turns.iter().map(|(_, case, _)| case.tokens.len());
        Self {
            turns,
            readings,
            smallest_table: tables.min().unwrap_or(0),
        }
    }

    /// Plays each round afresh, since `--exhaustive` makes too many to keep.
    pub fn for_each(&self, mut visit: impl FnMut(&EngineRound, &Outcome)) {
        for (_, case, actual) in self.turns.iter() {
            if let Some(round) = EngineRound::of(&case, self.readings)
                && is_simple(&round, actual, self.smallest_table)
            {
                visit(&round, actual);
            }
        }
    }
}

pub fn is_simple(round: &EngineRound, actual: &Outcome, smallest_table: usize) -> bool {
    let most_owed = top_payout(round.case.house);
    round.players() == smallest_table
        && actual.tokens.len() == smallest_table
        && round.case.tokens.iter().all(|&chips| chips > most_owed)
        && round.has_one_hand_each(actual)
}
