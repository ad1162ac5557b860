//! The rolls of some rounds, and what can be said of them before any cue is chosen.

use std::ops::Range;

use super::cue::Cue;
use crate::drive::console::observe::run::StackId;
use crate::drive::console::observe::variable_log::VariableLog;
use crate::games::zanzibar::MOST_ROLLS;

/// If more than one round in this many is too long for the rules, the program allows a roll too many.
/// Fewer long rounds may be two rounds run together.
const ROUNDS_PER_LONG_ROUND: usize = 4;

#[derive(Default)]
pub struct RollSample {
    /// It has a row for each roll, and each round counts as one of its games.
    pub variables: VariableLog,
    /// One for each row of `variables`.
    pub rolls: Vec<SampledRoll>,
    /// The rows of each round that went on until chips moved.
    pub paid_rounds: Vec<Range<usize>>,
}

pub struct SampledRoll {
    pub stack: StackId,
    /// Whether the row before is the roll before, in the same run.
    pub has_previous: bool,
    /// Whether this is a player's first roll, if the answer that was typed before it tells.
    pub is_first: Option<bool>,
}

impl RollSample {
    /// Whether a cue holds at this row. Its variable is a column of the log.
    pub fn holds(&self, cue: Cue, row: usize) -> bool {
        let roll = &self.rolls[row];
        let previous_row = roll.has_previous.then(|| row - 1);
        let is_new_stack = previous_row.is_none_or(|row| self.rolls[row].stack != roll.stack);
        let columns = &self.variables.columns;
        let now = |column: usize| columns[column].values[row];
        let earlier = |column: usize| columns[column].values[previous_row?];
        cue.holds(is_new_stack, now, earlier)
    }

    /// For each roll, whether it is a player's first, where the answers or the round's length settle that.
    pub fn known_firsts(&self, players: usize) -> Vec<Option<bool>> {
        let mut known: Vec<Option<bool>> = self.rolls.iter().map(|roll| roll.is_first).collect();
        for round in &self.variables.games {
            if !round.is_empty() {
                known[round.start] = Some(true);
            }
        }
        let most_rolls = self.most_rolls_per_player(players);
        for round in &self.paid_rounds {
            let known = &mut known[round.clone()];
            let ways = ways_to_share(known, players, most_rolls);
            let Some(first_way) = ways.first() else {
                continue;
            };
            for (index, &is_first) in first_way.iter().enumerate() {
                let all_agree = ways.iter().all(|way| way[index] == is_first);
                known[index] = all_agree.then_some(is_first);
            }
        }
        known
    }

    fn most_rolls_per_player(&self, players: usize) -> usize {
        let allowed = usize::from(MOST_ROLLS);
        let rounds = self.paid_rounds.iter();
        let too_long = rounds.filter(|round| round.len() > allowed * players);
        if ROUNDS_PER_LONG_ROUND * too_long.count() > self.paid_rounds.len() {
            allowed + 1
        } else {
            allowed
        }
    }
}

/// Each way of giving these rolls to this many players, with 1 to `most_rolls` each, that agrees with
/// what is `known`. A way says of each roll whether it is a player's first.
fn ways_to_share(known: &[Option<bool>], players: usize, most_rolls: usize) -> Vec<Vec<bool>> {
    if players == 0 && known.is_empty() {
        return vec![Vec::new()];
    }
    if players == 0 || known.is_empty() || known[0] == Some(false) {
        return Vec::new();
    }
    let mut ways = Vec::new();
    for rolls in 1..=most_rolls.min(known.len()) {
        let (own, rest) = known.split_at(rolls);
        if own[1..].contains(&Some(true)) {
            break;
        }
        for way_of_rest in ways_to_share(rest, players - 1, most_rolls) {
            let own_way = (0..rolls).map(|index| index == 0);
            ways.push(own_way.chain(way_of_rest).collect());
        }
    }
    ways
}
