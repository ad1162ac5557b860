//! How often each player of a round rolled.

use super::round::Round;
use super::situations::{
    EXTRA_ROLL_WANTED, FOLLOWS, FOURTH_ROLL_WANTED, LATER_REROLL, REROLL, REROLL_AFTER_EARLY_STOP,
    STOP_BELOW_LIMIT, STOPS_EARLY, THIRD_ROLL,
};
use crate::games::zanzibar::{Decision, MOST_ROLLS, Move};
use crate::judge::judging::facets::Facets;

/// How often each player rolled, and the situations in which they stopped.
#[derive(Default)]
pub struct Stands {
    pub counts: Vec<(usize, usize)>,
    pub leader: Facets,
    pub others: Facets,
    /// The situations that the others would be in if they led: one loop often serves all.
    pub others_as_leader: Facets,
}

impl Stands {
    pub fn of(round: &Round) -> Self {
        let (mut stands, mut earlier_stop) = (Self::default(), false);
        for step in &round.played.steps {
            let Move::Stand {
                rolls, at_limit, ..
            } = step.event
            else {
                continue;
            };
            let next = round.case.decisions.get(step.decisions_used);
            let tempted = at_limit && next == Some(&Decision::Roll);
            let own = STOPS_EARLY.when(!at_limit)
                | REROLL.when(rolls > 1)
                | THIRD_ROLL.when(rolls == MOST_ROLLS)
                | FOURTH_ROLL_WANTED.when(tempted && rolls == MOST_ROLLS);
            // A program that offers a fourth roll takes the next player's decision, whichever it is.
            stands.others_as_leader |= FOURTH_ROLL_WANTED.when(rolls == MOST_ROLLS);
            if stands.counts.is_empty() {
                stands.leader = own;
                // One that offers no third roll leaves the leader's decision to the next player.
                stands.others_as_leader |= THIRD_ROLL.when(rolls == MOST_ROLLS - 1);
            } else {
                stands.others_as_leader |= own;
                stands.others |= FOLLOWS
                    | EXTRA_ROLL_WANTED.when(tempted)
                    | (LATER_REROLL | REROLL_AFTER_EARLY_STOP.when(earlier_stop)).when(rolls > 1)
                    | STOP_BELOW_LIMIT.when(!at_limit);
                earlier_stop |= !at_limit;
            }
            stands.counts.push((rolls.into(), rolls.into()));
        }
        stands
    }
}
