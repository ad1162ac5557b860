//! Whose roll a die is. An Elder Sign shows the roller, a Yellow Sign the target and a Tentacle
//! both, so one face that is wrong is outvoted by the other two.

use std::cmp::Reverse;

use crate::games::cthulhu::casting::Pair;
use crate::games::cthulhu::{Effect, Phase};
use crate::games::turn::Totals;
use crate::games::{House, Seat};

/// One die of one game, played once with each face.
pub struct Probe {
    pub house: House,
    pub before: Totals,
    pub results: Vec<(Effect, Totals)>,
}

/// What a die is, after the rolls of a turn so far.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Follows {
    /// Another try after an Eye.
    SameRoll,
    Counterattack,
    NextTurn,
}

/// With anything below zero as zero.
pub fn floored(totals: &Totals) -> Totals {
    totals.iter().map(|&held| held.max(0)).collect()
}

/// Whether one face between this pair leads from `before` to `after`.
pub fn explains(
    house: House,
    pair: Pair,
    phase: Phase,
    effect: Effect,
    [before, after]: [&Totals; 2],
) -> bool {
    // Whoever takes a token from themselves still has it.
    if pair.caster == pair.victim && effect == Effect::Tentacle {
        return before == after;
    }
    pair.after(house, before, effect, phase).0 == floored(after)
}

pub fn all_pairs(players: usize) -> impl Iterator<Item = Pair> + Clone {
    (0..players).flat_map(move |caster| (0..players).map(move |victim| Pair { caster, victim }))
}

impl Probe {
    fn matches(&self, pair: Pair, phase: Phase, effect: Effect) -> bool {
        let mut results = self.results.iter().filter(|(own, _)| *own == effect);
        results.any(|(_, after)| explains(self.house, pair, phase, effect, [&self.before, after]))
    }

    /// How many of the faces do what they would between this pair. If `pays_roller`, a Tentacle on
    /// the counterattack is expected to go the wrong way.
    fn score(&self, pair: Pair, phase: Phase, pays_roller: bool) -> usize {
        let fits = |&&(effect, _): &&(Effect, Totals)| match (effect, phase) {
            (Effect::Tentacle, Phase::Counter) if pays_roller => {
                self.matches(turned(pair), Phase::Attack, effect)
            }
            _ => self.matches(pair, phase, effect),
        };
        self.results.iter().filter(fits).count()
    }

    /// More than half of the faces that were tried.
    pub fn majority(&self) -> usize {
        self.results.len() / 2 + 1
    }

    pub fn has_effect(&self) -> bool {
        self.results.iter().any(|(_, after)| *after != self.before)
    }

    /// The pair whose attack this is. Where the faces leave a choice, the nearest to `believed`.
    pub fn attackers(&self, believed: Pair) -> Pair {
        let rank = |&pair: &Pair| {
            let score = self.score(pair, Phase::Attack, false);
            (
                score,
                pair.caster == believed.caster,
                pair.victim == believed.victim,
                pair.caster != pair.victim,
            )
        };
        let best = all_pairs(self.before.len()).max_by_key(rank);
        let is_outvoted = |pair: Pair| self.score(pair, Phase::Attack, false) < self.majority();
        best.filter(|&pair| !is_outvoted(pair) && is_outvoted(believed))
            .unwrap_or(believed)
    }

    /// Whether another pair fits better, so that either this one is wrong or one of the faces is.
    pub fn has_better_than(&self, pair: Pair) -> bool {
        let own = self.score(pair, Phase::Attack, false);
        all_pairs(self.before.len())
            .any(|other| self.score(other, Phase::Attack, false) > own.max(self.majority() - 1))
    }

    /// Whether the faces single out this pair's caster.
    pub fn shows_caster(&self, pair: Pair) -> bool {
        let own = self.score(pair, Phase::Attack, false);
        let mut others = all_pairs(self.before.len()).filter(|it| it.caster != pair.caster);
        own >= self.majority() && others.all(|other| self.score(other, Phase::Attack, false) < own)
    }

    /// Whether someone is hit, while nobody gains by the faces that give the caster a token.
    pub fn has_no_caster(&self, caster: Seat) -> bool {
        let sum = |totals: &Totals| totals.iter().sum::<i32>();
        let has_room = self
            .house
            .max_tokens
            .is_none_or(|cap| sum(&self.before) < cap as i32);
        let gains = |(_, after): &(Effect, Totals)| {
            after.iter().zip(&self.before).any(|(now, then)| now > then)
        };
        let could_gain = self
            .results
            .iter()
            .any(|(effect, _)| *effect != Effect::YellowSign);
        self.has_effect()
            && could_gain
            && has_room
            && self.before[caster] > 0
            && !self.results.iter().any(gains)
    }

    /// For a counterattack: whether its Tentacle pays the roller, if that shows.
    pub fn pays_roller(&self, pair: Pair) -> Option<bool> {
        let rightly = self.matches(pair, Phase::Counter, Effect::Tentacle);
        let wrongly = self.matches(turned(pair), Phase::Attack, Effect::Tentacle);
        (rightly != wrongly).then_some(wrongly)
    }

    /// What this die may be, in a turn of this pair that has come to `phase`, with how many of the
    /// faces bear each out: the best first, and equals in the order of play. `pays_roller` is `None`
    /// until that is known.
    pub fn follows(
        &self,
        pair: Pair,
        phase: Phase,
        is_after_eye: bool,
        pays_roller: Option<bool>,
    ) -> Vec<(Follows, usize)> {
        let within = |phase: Phase| {
            let ways = [false, true]
                .into_iter()
                .filter(|&way| pays_roller.is_none_or(|known| known == way));
            ways.map(|way| self.score(pair, phase, way)).max()
        };
        let others = all_pairs(self.before.len())
            .filter(|it| it.caster != pair.caster || phase == Phase::Counter);
        let scores = [
            (Follows::SameRoll, within(phase).filter(|_| is_after_eye)),
            (
                Follows::Counterattack,
                within(Phase::Counter).filter(|_| phase == Phase::Attack),
            ),
            (
                Follows::NextTurn,
                others.map(|it| self.score(it, Phase::Attack, false)).max(),
            ),
        ];
        let mut scores: Vec<(Follows, usize)> = scores
            .into_iter()
            .filter_map(|(follows, score)| Some((follows, score?)))
            .collect();
        scores.sort_by_key(|&(_, score)| Reverse(score));
        scores
    }
}

fn turned(pair: Pair) -> Pair {
    Pair {
        caster: pair.victim,
        victim: pair.caster,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cthulhu::INFO;

    /// After a Yellow Sign, a Tentacle and an Elder Sign, from 3 3 3 3.
    fn probe(after: [[i32; 4]; 3]) -> Probe {
        let totals = |held: [i32; 4]| held.into_iter().collect();
        Probe {
            house: INFO.house,
            before: totals([3; 4]),
            results: Effect::ALL.into_iter().zip(after.map(totals)).collect(),
        }
    }

    const FIRST_ON_THIRD: Pair = Pair {
        caster: 0,
        victim: 2,
    };

    #[test]
    fn one_wrong_face_is_outvoted() {
        let yellow_hits_another = probe([[3, 2, 3, 3], [4, 3, 2, 3], [4, 3, 3, 3]]);
        assert_eq!(
            yellow_hits_another.attackers(FIRST_ON_THIRD),
            FIRST_ON_THIRD
        );
        let another_pair = probe([[2, 3, 3, 3], [2, 3, 3, 4], [3, 3, 3, 4]]);
        assert_eq!(
            another_pair.attackers(FIRST_ON_THIRD),
            Pair {
                caster: 3,
                victim: 0
            }
        );
    }

    #[test]
    fn a_counterattack_is_told_from_the_next_turn() {
        let follows =
            |after| probe(after).follows(FIRST_ON_THIRD, Phase::Attack, false, Some(false));
        assert_eq!(
            follows([[2, 3, 3, 3], [4, 3, 2, 3], [3, 3, 4, 3]])[0],
            (Follows::Counterattack, 3)
        );
        assert_eq!(
            follows([[2, 3, 3, 3], [2, 4, 3, 3], [3, 4, 3, 3]])[0],
            (Follows::NextTurn, 3)
        );
    }
}
