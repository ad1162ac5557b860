//! How often each player of a round should roll, and the situations of the rolling rules in that.

use super::round::EngineRound;
use super::situations::{
    FOLLOWER_REROLLS, FOLLOWER_ROLLS, FOLLOWER_STOPS_EARLY, FOURTH_ROLL_WANTED, REROLL,
    REROLL_AFTER_EARLY_STOP, ROLL_PAST_LIMIT_WANTED, STOPS_EARLY, THIRD_ROLL,
};
use crate::games::zanzibar::{Decision, MOST_ROLLS, Move};
use crate::judge::checks::Situations;

#[derive(Default)]
pub struct RollSituations {
    /// How often each player rolls, in the order of play.
    pub counts: Vec<usize>,
    /// The situations of `three_rolls`.
    pub of_leader: Situations,
    /// The situations of `roll_limit`.
    pub of_followers: Situations,
    /// The situations of `three_rolls` in which a mistake could also change what the followers roll.
    /// In most programs one loop serves every player.
    pub affecting_followers: Situations,
}

impl RollSituations {
    pub fn of(round: &EngineRound) -> Self {
        let mut found = Self::default();
        let mut follower_stopped_early = false;
        for step in &round.played.moves {
            let Move::Stand {
                rolls, at_limit, ..
            } = step.event
            else {
                continue;
            };
            let next_decision = round.case.decisions.get(step.decisions_used);
            let wants_more = at_limit && next_decision == Some(&Decision::Roll);
            let as_leader = STOPS_EARLY.when(!at_limit)
                | REROLL.when(rolls > 1)
                | THIRD_ROLL.when(rolls == MOST_ROLLS)
                | FOURTH_ROLL_WANTED.when(wants_more && rolls == MOST_ROLLS);
            // A program that offers a fourth roll uses up the next player's decision, whatever it is.
            found.affecting_followers |= FOURTH_ROLL_WANTED.when(rolls == MOST_ROLLS);

            let is_leader = found.counts.is_empty();
            if is_leader {
                found.of_leader = as_leader;
                // A program that offers no third roll leaves the leader's decision to the next player.
                found.affecting_followers |= THIRD_ROLL.when(rolls == MOST_ROLLS - 1);
            } else {
                found.affecting_followers |= as_leader;
                found.of_followers |= FOLLOWER_ROLLS
                    | ROLL_PAST_LIMIT_WANTED.when(wants_more)
                    | FOLLOWER_REROLLS.when(rolls > 1)
                    | REROLL_AFTER_EARLY_STOP.when(rolls > 1 && follower_stopped_early)
                    | FOLLOWER_STOPS_EARLY.when(!at_limit);
                follower_stopped_early |= !at_limit;
            }
            found.counts.push(rolls.into());
        }
        found
    }
}
