//! What the next die of a turn is for. A die that is not known is played once with each telling face.

use super::rolls::{LARGEST_STEP, Probing, Rolling, Stop};
use super::{CthulhuTable, winner};
use crate::drive::console::learn::cthulhu::faces::Shape;
use crate::drive::console::learn::cthulhu::rollers::{Follows, Probe};
use crate::drive::console::learn::numbers::Die;
use crate::drive::console::learn::only;
use crate::drive::console::lost::Lost;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::between::Between;
use crate::games::Winner;
use crate::games::cthulhu::{Effect, Phase};
use crate::games::turn::Totals;
use std::collections::{BTreeSet, HashSet};

/// The faces that a die is tried with. Between them they show the roller and the target.
const PROBING_FACES: [Effect; 3] = [Effect::ElderSign, Effect::YellowSign, Effect::Tentacle];
/// A die that so many probes have left in doubt is taken for the likeliest.
const MOST_PROBES: usize = 2;

/// What came before a die, as far as that bears on what the die is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Juncture {
    Eye {
        phase: Phase,
        is_human: bool,
        is_second: bool,
    },
    Attack {
        is_victim_mad: bool,
        is_caster_mad: bool,
        began_mad: bool,
        looks_won: bool,
    },
}

/// The places in the source at which attacks and counterattacks have been rolled.
#[derive(Default)]
pub struct Phases {
    attacks: HashSet<u64>,
    counters: HashSet<u64>,
}

impl Phases {
    pub fn add(&mut self, stack: u64, phase: Phase) {
        match phase {
            Phase::Attack => self.attacks.insert(stack),
            Phase::Counter => self.counters.insert(stack),
        };
    }

    fn has(&self, stack: u64) -> bool {
        self.attacks.contains(&stack) || self.counters.contains(&stack)
    }

    /// `None` unless the program is seen to roll the two at different places.
    fn of(&self, stack: u64) -> Option<Phase> {
        let are_apart = !self.counters.is_empty() && self.attacks.is_disjoint(&self.counters);
        let own = [
            (&self.attacks, Phase::Attack),
            (&self.counters, Phase::Counter),
        ]
        .into_iter()
        .find(|(stacks, _)| stacks.contains(&stack));
        own.filter(|_| are_apart).map(|(_, phase)| phase)
    }
}

/// What a die was found to be.
#[derive(Debug, Clone, Copy)]
pub struct Measured {
    follows: Follows,
    /// False if something else fitted as well, in each of so many probes.
    is_clear: bool,
    probes: usize,
}

impl CthulhuTable {
    /// What the stop that the turn has come to is. `totals` are those that the rolls so far have left.
    pub(super) fn follows(
        &mut self,
        operator: &mut Operator,
        turn: &mut Rolling,
        juncture: Juncture,
        totals: &Totals,
    ) -> Result<Follows, Lost> {
        let (Stop::Die(die), Some(draw)) = (turn.stop.clone(), operator.terminal.draw()) else {
            return Ok(Follows::NextTurn);
        };
        let stack = draw.call.stack;
        let (phase, is_after_eye) = match juncture {
            Juncture::Eye { phase, .. } => (phase, true),
            Juncture::Attack { .. } => (Phase::Attack, false),
        };
        let by_stack = self.phases.of(stack).map(|own| match (own, phase) {
            (Phase::Attack, Phase::Attack) | (Phase::Counter, Phase::Counter) if is_after_eye => {
                Follows::SameRoll
            }
            (Phase::Counter, _) => Follows::Counterattack,
            (Phase::Attack, _) => Follows::NextTurn,
        });
        let earlier = self.follows.get(&(juncture, stack)).copied();
        let settled = earlier.filter(|it| it.is_clear || it.probes >= MOST_PROBES);
        let known = settled
            .map(|it| it.follows)
            .or(by_stack.filter(|_| !is_after_eye));
        if let Some(known) = known.filter(|_| turn.probing != Probing::All) {
            return Ok(known);
        } else if is_after_eye && !self.shows_each_roll {
            return Ok(by_stack.unwrap_or(Follows::SameRoll));
        } else if self.shows_each_roll && turn.probing == Probing::None {
            // A probe is read by who the two players are, and so far those are only believed.
            turn.wants_probing = true;
            return Ok(Follows::NextTurn);
        }
        let probe = self.probe(operator, &die, totals)?;
        let scores = probe.follows(turn.pair, phase, is_after_eye, self.pays_roller);
        let (best, most) = scores[0];
        let has_score = |follows: Follows, least: usize| {
            scores
                .iter()
                .any(|&(own, score)| own == follows && score >= least)
        };
        let clear_here = self
            .follows
            .iter()
            .filter(|(key, it)| key.1 == stack && it.is_clear && it.follows != Follows::SameRoll);
        let measured_here = only(BTreeSet::from_iter(clear_here.map(|(_, it)| it.follows)));
        // One wrong face does not outweigh the place in the source.
        let clear_before = earlier.filter(|it| it.is_clear).map(|it| it.follows);
        let by_place = by_stack
            .or(clear_before)
            .filter(|&it| has_score(it, most.min(probe.majority())));
        let is_own_place =
            !self.phases.has(stack) && has_score(Follows::SameRoll, probe.majority());
        let follows = match is_after_eye && (is_own_place || !probe.has_effect()) {
            true => Follows::SameRoll,
            false => by_place
                .or(measured_here.filter(|&it| has_score(it, most)))
                .unwrap_or(best),
        };
        let is_clear = scores.get(1).is_none_or(|&(_, score)| score < most);
        let measured = Measured {
            follows,
            is_clear: is_clear || by_place.is_some() || !probe.has_effect(),
            probes: earlier.map_or(0, |it| it.probes) + 1,
        };
        self.follows.insert((juncture, stack), measured);
        if is_clear && best == Follows::Counterattack {
            self.pays_roller = self.pays_roller.or(probe.pays_roller(turn.pair));
        }
        Ok(follows)
    }

    /// Plays the waiting die once with each telling face, and comes back to it.
    pub(super) fn probe(
        &mut self,
        operator: &mut Operator,
        die: &Die,
        before: &Totals,
    ) -> Result<Probe, Lost> {
        let tape = operator.terminal.tape();
        let at_die = operator.terminal.totals.clone();
        let was_after_eye = self.dice.is_after_eye;
        let mut results = Vec::new();
        // A face that is known to do the wrong thing would only mislead.
        let is_telling = |effect: &Effect| {
            die.number(effect.face(), 0).is_some()
                && self.dice.shapes[*effect as usize] == Some(Shape::OF_EFFECTS[*effect as usize])
        };
        let telling: Vec<Effect> = PROBING_FACES.into_iter().filter(is_telling).collect();
        for effect in telling {
            operator.terminal.return_to(&tape);
            self.dice.roll(&mut operator.terminal, die, effect.face());
            let mut between = Between::new(&operator.terminal, winner, LARGEST_STEP);
            between.totals.clone_from(&at_die);
            loop {
                between.keep_up(&operator.terminal);
                let is_asked = self
                    .victims
                    .as_ref()
                    .is_some_and(|it| it.is_asked(operator));
                let is_rare =
                    operator.terminal.prompt().is_some() && !operator.is_at_usual_prompt();
                let has_shown = between.totals != at_die && self.shows_each_roll;
                if has_shown
                    || is_asked
                    || is_rare && winner(&between.totals) != Winner::None
                    || !operator.pass_unless_die(&self.dice.dice)
                {
                    break;
                }
            }
            results.push((effect, between.totals));
        }
        Lost::check(&operator.terminal)?;
        operator.terminal.return_to(&tape);
        self.dice.is_after_eye = was_after_eye;
        Ok(Probe {
            house: self.house,
            before: before.clone(),
            results,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_say_nothing_once_one_has_rolled_for_both_players() {
        let mut phases = Phases::default();
        phases.add(1, Phase::Attack);
        assert_eq!(phases.of(1), None);
        phases.add(2, Phase::Counter);
        assert_eq!(
            [1, 2, 3].map(|stack| phases.of(stack)),
            [Some(Phase::Attack), Some(Phase::Counter), None]
        );
        phases.add(2, Phase::Attack);
        assert_eq!(phases.of(1), None);
    }
}
