//! Probes a die, and tells what a die in the middle of a turn is for: another try after an Eye, the
//! counterattack, or the next turn's attack.

use std::collections::BTreeSet;

use super::memory::{DieInTurn, PreviousRoll, ProbedDie};
use super::table::{CthulhuTable, watcher_from};
use super::turn_state::{Probing, TurnInProgress};
use crate::drive::console::error::DriveError;
use crate::drive::console::learn::cthulhu::faces::TokenMovement;
use crate::drive::console::learn::cthulhu::rollers::{DieRole, Probe};
use crate::drive::console::learn::dice::LearnedDie;
use crate::drive::console::learn::only;
use crate::drive::console::operator::Operator;
use crate::games::cthulhu::{Effect, Phase};
use crate::games::turn::{CasterAndVictim, Totals};

/// The faces that a die is tried with. Between them they show the roller and the target.
const PROBING_FACES: [Effect; 3] = [Effect::ElderSign, Effect::YellowSign, Effect::Tentacle];
/// A probe that is unclear from one position may be clear from another, so it gets a second try.
/// After that the likeliest purpose stands.
const MOST_PROBES: usize = 2;

impl CthulhuTable {
    /// Plays the waiting die once with each telling face, and comes back to it. `before` are the
    /// totals that the rolls so far should have left.
    pub(super) fn probe(
        &mut self,
        operator: &mut Operator,
        die: &LearnedDie,
        before: &Totals,
    ) -> Result<Probe, DriveError> {
        let tape = operator.terminal.tape();
        let totals_at_die = operator.terminal.totals.clone();
        let was_after_eye = self.dice.is_after_eye;
        let mut results = Vec::new();
        for effect in self.telling_faces(die) {
            operator.terminal.return_to(&tape);
            self.dice.roll(&mut operator.terminal, die, effect.face());
            results.push((effect, self.totals_after_face(operator, &totals_at_die)));
        }
        DriveError::check(&operator.terminal)?;
        operator.terminal.return_to(&tape);
        self.dice.is_after_eye = was_after_eye;
        Ok(Probe {
            house: self.house,
            before: before.clone(),
            results,
        })
    }

    /// Leaves out a face that the die lacks, and one that is known to do the wrong thing, which would
    /// only mislead.
    fn telling_faces(&self, die: &LearnedDie) -> Vec<Effect> {
        let is_telling = |&effect: &Effect| {
            let right_shape = TokenMovement::OF_EFFECTS[effect as usize];
            die.number(effect.face(), 0).is_some()
                && self.dice.movements[effect as usize] == Some(right_shape)
        };
        PROBING_FACES.into_iter().filter(is_telling).collect()
    }

    /// Goes on until a face that was just rolled has shown its effect, or can no longer do so.
    fn totals_after_face(&self, operator: &mut Operator, totals_at_die: &Totals) -> Totals {
        let mut watcher = watcher_from(totals_at_die);
        loop {
            watcher.update_totals(&operator.terminal);
            let is_next_turn = self.is_asking_for_victim(operator);
            let has_shown = self.shows_each_roll && watcher.totals != *totals_at_die;
            let is_at_rare_prompt =
                operator.terminal.prompt().is_some() && !operator.is_at_usual_prompt();
            let is_game_over = is_at_rare_prompt && watcher.looks_won();
            if has_shown
                || is_next_turn
                || is_game_over
                || !self.dice.dice.pass_unless_die(operator)
            {
                return watcher.totals;
            }
        }
    }

    /// What the die at which the turn waits is for. Any other stop belongs to the next turn. `totals`
    /// are those that the rolls so far should have left.
    pub(super) fn purpose_of_next_die(
        &mut self,
        operator: &mut Operator,
        turn: &mut TurnInProgress,
        previous: PreviousRoll,
        totals: &Totals,
    ) -> Result<DieRole, DriveError> {
        let Some((die, draw)) = turn.waiting_die().zip(operator.terminal.draw()) else {
            return Ok(DieRole::NextTurn);
        };
        let key = DieInTurn {
            stack: draw.call.stack,
            previous,
        };
        if turn.probing != Probing::AllDice
            && let Some(known) = self.known_purpose(key)
        {
            return Ok(known);
        }
        // Where only whole turns show, no probe can tell a second try from the next roll.
        if previous.is_eye() && !self.shows_each_roll {
            return Ok(self.purpose_by_site(key).unwrap_or(DieRole::SameRoll));
        }
        // A probe is read by who the two players are, and so far those are only believed.
        if turn.probing == Probing::Off && self.shows_each_roll {
            turn.needs_probing = true;
            return Ok(DieRole::NextTurn);
        }
        let probe = self.probe(operator, &die, totals)?;
        Ok(self.learn_purpose(key, &probe, turn.pair))
    }

    fn known_purpose(&self, key: DieInTurn) -> Option<DieRole> {
        match self.probed_dice.get(&key) {
            Some(probed) if probed.is_clear || probed.probes >= MOST_PROBES => Some(probed.purpose),
            // The same site may serve for a second try and for the next roll of its kind.
            _ if key.previous.is_eye() => None,
            _ => self.purpose_by_site(key),
        }
    }

    /// What the place in the source suggests, in a program that rolls the two phases at different ones.
    fn purpose_by_site(&self, key: DieInTurn) -> Option<DieRole> {
        let phase = self.roll_sites.phase_at(key.stack)?;
        Some(match phase {
            _ if key.previous.is_eye() && phase == key.previous.phase() => DieRole::SameRoll,
            Phase::Counter => DieRole::Counterattack,
            Phase::Attack => DieRole::NextTurn,
        })
    }

    /// The one purpose, other than a second try, that clear probes have found at this stack.
    fn purpose_after_other_rolls(&self, stack: u64) -> Option<DieRole> {
        let purposes: BTreeSet<DieRole> = self
            .probed_dice
            .iter()
            .filter(|(key, probed)| key.stack == stack && probed.is_clear)
            .map(|(_, probed)| probed.purpose)
            .filter(|&purpose| purpose != DieRole::SameRoll)
            .collect();
        only(purposes)
    }

    /// Weighs a probe against what was known of the die, and remembers the result.
    fn learn_purpose(&mut self, key: DieInTurn, probe: &Probe, pair: CasterAndVictim) -> DieRole {
        let is_after_eye = key.previous.is_eye();
        // A purpose scores one for each face that bears it out.
        let scores = probe.roles(
            pair,
            key.previous.phase(),
            is_after_eye,
            self.tentacle_pays_roller,
        );
        let (best, best_score) = scores[0];
        let is_best_alone = scores.get(1).is_none_or(|&(_, score)| score < best_score);
        let scores_at_least = |purpose: DieRole, least: usize| {
            let mut scores = scores.iter();
            scores.any(|&(scored, score)| scored == purpose && score >= least)
        };

        // One wrong face does not outweigh the place in the source, or an earlier clear probe.
        let earlier = self.probed_dice.get(&key).copied();
        let clear_before = earlier
            .filter(|probed| probed.is_clear)
            .map(|probed| probed.purpose);
        let expected = self.purpose_by_site(key).or(clear_before);
        let confirmed =
            expected.filter(|&purpose| scores_at_least(purpose, best_score.min(probe.majority())));
        let is_site_for_second_tries = !self.roll_sites.contains(key.stack)
            && scores_at_least(DieRole::SameRoll, probe.majority());

        let purpose = if is_after_eye && (is_site_for_second_tries || !probe.has_effect()) {
            DieRole::SameRoll
        } else if let Some(confirmed) = confirmed {
            confirmed
        } else {
            let usual_here = self.purpose_after_other_rolls(key.stack);
            usual_here
                .filter(|&purpose| scores_at_least(purpose, best_score))
                .unwrap_or(best)
        };

        let probed = ProbedDie {
            purpose,
            is_clear: is_best_alone || confirmed.is_some() || !probe.has_effect(),
            probes: earlier.map_or(0, |probed| probed.probes) + 1,
        };
        self.probed_dice.insert(key, probed);
        if is_best_alone && best == DieRole::Counterattack && self.tentacle_pays_roller.is_none() {
            self.tentacle_pays_roller = probe.pays_roller(pair);
        }
        purpose
    }
}
