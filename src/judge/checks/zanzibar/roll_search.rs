//! Searches for numbers of rolls that would explain the outcome of a round whose rolls were not seen.

use std::ops::RangeInclusive;

use super::round::{EngineRound, gains, rolls_in};
use super::scoring::ProgramScoring;
use crate::games::PinnedReadings;
use crate::games::turn::{Outcome, zanzibar_case};
use crate::games::zanzibar::Roll;
use crate::games::zanzibar::rules::{CountedRoll, Triples};

pub struct RollSearch<'a> {
    pub round: &'a EngineRound<'a>,
    pub actual: &'a Outcome,
    pub pinned: PinnedReadings,
    pub scoring: &'a ProgramScoring,
}

impl RollSearch<'_> {
    /// Whether the outcome comes about if each player, in the order of play, takes some number of the
    /// case's rolls that is within that player's range.
    pub fn explains(&self, counts: &[RangeInclusive<usize>]) -> bool {
        let rolls: Vec<Roll> = rolls_in(&self.round.case.dice).collect();
        self.search(&mut Vec::new(), &rolls, counts)
    }

    /// `hands` are those of the players so far. `rolls` and `counts` are for the remaining players.
    fn search(
        &self,
        hands: &mut Vec<Roll>,
        rolls: &[Roll],
        counts: &[RangeInclusive<usize>],
    ) -> bool {
        let Some((own_counts, later_counts)) = counts.split_first() else {
            return self.hands_give_outcome(hands);
        };
        for count in own_counts.clone().filter(|&count| count <= rolls.len()) {
            let (own_rolls, later_rolls) = rolls.split_at(count);
            for hand in self.hands_that_may_count(own_rolls) {
                hands.push(hand);
                let is_found = self.search(hands, later_rolls, later_counts);
                hands.pop();
                if is_found {
                    return true;
                }
            }
        }
        false
    }

    fn hands_that_may_count(&self, rolls: &[Roll]) -> impl Iterator<Item = Roll> + use<> {
        let readings = self.round.readings;
        // Chips that go the wrong way hide which roll a program counts.
        let may_count =
            |way| CountedRoll::of(readings) == way || self.scoring.direction.is_reversed();
        let strength = |roll: &Roll| roll.strength(Triples::of(readings));
        let best = rolls.iter().copied().max_by_key(strength);
        let last = rolls.last().copied();
        let best = best.filter(|_| may_count(CountedRoll::Best));
        let last = last.filter(|_| may_count(CountedRoll::Last));
        best.into_iter().chain(last)
    }

    /// Whether these hands, in the order of play, give the outcome. They may do so by the rules, or
    /// by what this program was seen to do with the same two hands.
    fn hands_give_outcome(&self, hands: &[Roll]) -> bool {
        let case = self.round.case;
        if let [leader, follower] = *hands {
            let mut gains_from_leader = gains(case, self.actual);
            gains_from_leader.rotate_left(case.first.min(self.actual.tokens.len()));
            if self.scoring.gains_in_duel(leader, follower) == Some(&gains_from_leader) {
                return true;
            }
        }
        let one_roll_each: Vec<Vec<Roll>> = hands.iter().map(|&hand| vec![hand]).collect();
        let mut shortened = zanzibar_case(case.house, &case.tokens, case.first, &one_roll_each);
        // A tie may be settled with the spare dice.
        shortened.dice.extend(self.round.spare_dice());
        shortened.decisions.extend(self.round.spare_decisions());
        EngineRound::of(&shortened, self.round.readings)
            .is_some_and(|round| round.allows_chips(self.actual, self.pinned))
    }
}
