//! Learns whose roll a die is. `play/` plays the same die once with each of three faces, and this file
//! reads the results. It is reported under the `--explain` topic `rolls`.
//!
//! An Elder Sign shows the roller, a Yellow Sign the target, and a Tentacle both. Each face that fits
//! a pair of players is a vote for that pair, so one face that is wrong is outvoted by the other two.

use std::cmp::Reverse;

use super::faces::cthulhu_has_tokens;
use crate::games::cthulhu::{Effect, Phase};
use crate::games::turn::{CasterAndVictim, Totals, not_below_zero};
use crate::games::{HouseRules, Seat};

/// One die of one game, played once with each face.
pub struct Probe {
    pub house: HouseRules,
    pub before: Totals,
    /// Each face that was tried, with the totals after it.
    pub results: Vec<(Effect, Totals)>,
}

/// What a die is for, after the rolls of a turn so far.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum DieRole {
    /// Another try after an Eye.
    SameRoll,
    Counterattack,
    NextTurn,
}

/// Whether one face between this pair leads from `before` to `after`.
pub fn explains(
    house: HouseRules,
    pair: CasterAndVictim,
    phase: Phase,
    effect: Effect,
    [before, after]: [&Totals; 2],
) -> bool {
    // Whoever takes a token from themselves still has it.
    if pair.caster == pair.victim && effect == Effect::Tentacle {
        return before == after;
    }
    let (expected, _) = pair.after(house, before, effect, phase);
    expected == not_below_zero(after)
}

/// Every caster with every victim. A faulty program may let a caster attack themselves.
pub fn all_pairs(players: usize) -> impl Iterator<Item = CasterAndVictim> + Clone {
    (0..players)
        .flat_map(move |caster| (0..players).map(move |victim| CasterAndVictim { caster, victim }))
}

impl Probe {
    /// Whether this face was tried, and did what it should between this pair.
    fn fits(&self, pair: CasterAndVictim, phase: Phase, effect: Effect) -> bool {
        self.results.iter().any(|(tried, after)| {
            *tried == effect && explains(self.house, pair, phase, effect, [&self.before, after])
        })
    }

    /// Whether the Tentacle acted as if this pair's victim were the caster. That is a common mistake
    /// on the counterattack.
    fn tentacle_pays_victim(&self, pair: CasterAndVictim) -> bool {
        let swapped = CasterAndVictim {
            caster: pair.victim,
            victim: pair.caster,
        };
        self.fits(swapped, Phase::Attack, Effect::Tentacle)
    }

    fn effects(&self) -> impl Iterator<Item = Effect> {
        self.results.iter().map(|&(effect, _)| effect)
    }

    fn pairs(&self) -> impl Iterator<Item = CasterAndVictim> {
        all_pairs(self.before.len())
    }

    /// How many faces say that the die is this pair's attack.
    fn attack_votes(&self, pair: CasterAndVictim) -> usize {
        let fitting = self
            .effects()
            .filter(|&effect| self.fits(pair, Phase::Attack, effect));
        fitting.count()
    }

    /// How many faces say that the die is this pair's counterattack. `pays_roller` is as for
    /// [`Self::roles`]. While it is not known, the Tentacle may go either way.
    fn counterattack_votes(&self, pair: CasterAndVictim, pays_roller: Option<bool>) -> usize {
        let fits = |&effect: &Effect| {
            let is_by_the_rules = self.fits(pair, Phase::Counter, effect);
            match (effect, pays_roller) {
                (Effect::Tentacle, Some(true)) => self.tentacle_pays_victim(pair),
                (Effect::Tentacle, None) => is_by_the_rules || self.tentacle_pays_victim(pair),
                _ => is_by_the_rules,
            }
        };
        self.effects().filter(fits).count()
    }

    /// The fewest votes that are more than half of the faces that were tried.
    pub fn majority(&self) -> usize {
        self.results.len() / 2 + 1
    }

    pub fn has_effect(&self) -> bool {
        self.results.iter().any(|(_, after)| *after != self.before)
    }

    /// The pair whose attack this is. That is the `believed` pair, unless only another has a majority.
    pub fn attackers(&self, believed: CasterAndVictim) -> CasterAndVictim {
        if self.attack_votes(believed) >= self.majority() {
            return believed;
        }
        let rank = |&pair: &CasterAndVictim| {
            let has_believed_caster = pair.caster == believed.caster;
            let has_believed_victim = pair.victim == believed.victim;
            let is_legal = pair.caster != pair.victim;
            let votes = self.attack_votes(pair);
            (votes, has_believed_caster, has_believed_victim, is_legal)
        };
        match self.pairs().max_by_key(rank) {
            Some(best) if self.attack_votes(best) >= self.majority() => best,
            _ => believed,
        }
    }

    /// Whether another pair has a majority and more votes, so that either this pair or a face is wrong.
    pub fn has_better_than(&self, pair: CasterAndVictim) -> bool {
        let needed = self.majority().max(self.attack_votes(pair) + 1);
        self.pairs().any(|other| self.attack_votes(other) >= needed)
    }

    /// Whether the faces single out this pair's caster.
    pub fn shows_caster(&self, pair: CasterAndVictim) -> bool {
        let votes = self.attack_votes(pair);
        let mut rivals = self.pairs().filter(|other| other.caster != pair.caster);
        votes >= self.majority() && rivals.all(|rival| self.attack_votes(rival) < votes)
    }

    /// Whether someone is hit, while nobody gains by the faces that should give this caster a token.
    pub fn has_no_caster(&self, caster: Seat) -> bool {
        let should_gain = self.effects().any(|effect| effect != Effect::YellowSign)
            && cthulhu_has_tokens(&self.before, self.house)
            && self.before[caster] > 0;
        let has_gainer = self.results.iter().any(|(_, after)| {
            let mut totals = after.iter().zip(&self.before);
            totals.any(|(now, then)| now > then)
        });
        self.has_effect() && should_gain && !has_gainer
    }

    /// For a counterattack: whether its Tentacle wrongly pays the roller. `None` if that does not show.
    pub fn pays_roller(&self, pair: CasterAndVictim) -> Option<bool> {
        let pays_caster = self.fits(pair, Phase::Counter, Effect::Tentacle);
        let pays_victim = self.tentacle_pays_victim(pair);
        (pays_caster != pays_victim).then_some(pays_victim)
    }

    /// The roles that this die may have in a turn of this pair, whose last roll was in `phase`. Each
    /// comes with its votes: the most first, and equals in the order of play.
    ///
    /// `pays_roller` says whether this program's Tentacle pays the roller on a counterattack, and is
    /// `None` until that is known.
    pub fn roles(
        &self,
        pair: CasterAndVictim,
        phase: Phase,
        is_after_eye: bool,
        pays_roller: Option<bool>,
    ) -> Vec<(DieRole, usize)> {
        let mut roles = Vec::new();
        if is_after_eye {
            let votes = match phase {
                Phase::Attack => self.attack_votes(pair),
                Phase::Counter => self.counterattack_votes(pair, pays_roller),
            };
            roles.push((DieRole::SameRoll, votes));
        }
        if phase == Phase::Attack {
            let votes = self.counterattack_votes(pair, pays_roller);
            roles.push((DieRole::Counterattack, votes));
        }
        // Straight after an attack, a roll by the same caster is no new turn.
        let may_be_next =
            |next: &CasterAndVictim| next.caster != pair.caster || phase == Phase::Counter;
        let next_pairs = self.pairs().filter(may_be_next);
        if let Some(votes) = next_pairs.map(|next| self.attack_votes(next)).max() {
            roles.push((DieRole::NextTurn, votes));
        }
        roles.sort_by_key(|&(_, votes)| Reverse(votes));
        roles
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cthulhu::INFO;

    const FIRST_ON_THIRD: CasterAndVictim = CasterAndVictim {
        caster: 0,
        victim: 2,
    };
    const FOURTH_ON_FIRST: CasterAndVictim = CasterAndVictim {
        caster: 3,
        victim: 0,
    };

    /// Takes the totals after a Yellow Sign, a Tentacle and an Elder Sign, from 3 3 3 3.
    fn probe(after: [[i32; 4]; 3]) -> Probe {
        let totals = |held: [i32; 4]| held.into_iter().collect();
        Probe {
            house: INFO.house,
            before: totals([3; 4]),
            results: Effect::ALL.into_iter().zip(after.map(totals)).collect(),
        }
    }

    #[test]
    fn one_wrong_face_is_outvoted() {
        let wrong_yellow_sign = probe([[3, 2, 3, 3], [4, 3, 2, 3], [4, 3, 3, 3]]);
        assert_eq!(wrong_yellow_sign.attackers(FIRST_ON_THIRD), FIRST_ON_THIRD);
        let another_pair = probe([[2, 3, 3, 3], [2, 3, 3, 4], [3, 3, 3, 4]]);
        assert_eq!(another_pair.attackers(FIRST_ON_THIRD), FOURTH_ON_FIRST);
    }

    #[test]
    fn a_counterattack_is_told_from_the_next_turn() {
        let is_after_eye = false;
        let pays_roller = Some(false);
        let best_role =
            |after| probe(after).roles(FIRST_ON_THIRD, Phase::Attack, is_after_eye, pays_roller)[0];
        assert_eq!(
            best_role([[2, 3, 3, 3], [4, 3, 2, 3], [3, 3, 4, 3]]),
            (DieRole::Counterattack, 3)
        );
        assert_eq!(
            best_role([[2, 3, 3, 3], [2, 4, 3, 3], [3, 4, 3, 3]]),
            (DieRole::NextTurn, 3)
        );
    }
}
