//! Puts together what the rolls of a turn have shown, and how far that can be trusted.

use super::table::CthulhuTable;
use super::turn_state::{RolledTurn, WantedRolls};
use crate::drive::console::error::DriveError;
use crate::drive::console::learn::cthulhu::rollers::all_pairs;
use crate::drive::console::learn::names::Heading;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::followed::{
    AfterTurn, BROKE_DOWN, FollowMode, FollowedTurn, Trust,
};
use crate::drive::console::play::totals::as_tokens;
use crate::games::cthulhu::{Cthulhu, Decision, HUMAN, Phase, legal_victims};
use crate::games::turn::{
    Case, CasterAndVictim, Outcome, Position, RollByRoll, computers_victim, cthulhu_case,
    not_below_zero, victim_and_rolls,
};
use crate::games::{Readings, Seats};

impl CthulhuTable {
    pub(super) fn conclude(
        &mut self,
        operator: &mut Operator,
        mut rolled: RolledTurn,
        wanted: WantedRolls,
        readings: Readings,
        mode: FollowMode,
    ) -> Result<FollowedTurn<Cthulhu>, DriveError> {
        let pair = rolled.turn.pair;
        let case = self.case_as_played(&rolled, wanted, readings);
        let has_all_rolled = victim_and_rolls(&case, readings)
            .is_some_and(|(_, due)| rolled.rolls.len() >= due.len());
        let fitting_pairs = self.fitting_pairs(&rolled);
        let is_caster_shown = self.is_caster_shown(&rolled, &fitting_pairs, &case, readings);
        let is_victim_shown = is_victim_shown(&rolled, &fitting_pairs);
        if is_caster_shown && !fitting_pairs.is_empty() {
            self.note_roll_sites(&rolled);
        }
        let first_roll = rolled.screen_at_first_roll;
        let heading = Heading::at(operator.terminal.screen(), first_roll, first_roll);

        // From here on, `is_caster_measured` speaks of the next turn.
        let after = self.what_follows(operator, &mut rolled.turn, mode)?;
        let next = match after {
            AfterTurn::NextTurn(next) if is_caster_shown && self.is_caster_measured => Some(next),
            _ => None,
        };
        let revived = self.note_madness(&rolled);
        if matches!(after, AfterTurn::Breakdown(_)) {
            self.keep_what_came_before_breakdown(&mut rolled);
        } else if rolled.rolls.is_empty() {
            rolled.turn.trust = Trust::LeftOut("the game ended before anyone rolled");
        }

        let RolledTurn { turn, rolls, .. } = rolled;
        let counterattacks = u8::from(rolls.len() > 1);
        let casting = RollByRoll {
            victim: pair.victim,
            is_victim_shown,
            rolls,
            revived,
        };
        Ok(FollowedTurn {
            program_seats: (0..case.tokens.len()).collect(),
            case,
            outcome: Outcome {
                rolls: Some([1, counterattacks].into_iter().collect()),
                roll_by_roll: self.shows_each_roll.then(|| Box::new(casting)),
                ..Outcome::new(turn.watcher.totals, next, None)
            },
            after,
            headings: vec![(pair.caster, heading)],
            screen_at_last_roll: turn.screen_at_last_roll,
            is_opener_shown: is_caster_shown,
            has_all_rolled,
            trust: turn.trust,
        })
    }

    /// The case with the caster and the Eyes that the program really had.
    fn case_as_played(
        &self,
        rolled: &RolledTurn,
        wanted: WantedRolls,
        readings: Readings,
    ) -> Case<Cthulhu> {
        let pair = rolled.turn.pair;
        let from = Position {
            tokens: as_tokens(&rolled.totals_before),
            first: pair.caster,
        };
        let mut casts = [wanted.attack, wanted.counter];
        for (cast, roll) in casts.iter_mut().zip(&rolled.rolls) {
            cast.eyes = roll.eyes;
        }
        let is_legal = legal_victims(&from.tokens, pair.caster).any(|seat| seat == pair.victim);
        let victim = if pair.caster == HUMAN && is_legal {
            pair.victim
        } else {
            computers_victim(self.house, &from, readings)
        };
        let mut case = cthulhu_case(self.house, &from, victim, &casts);
        // Another reading may pick a victim who settles an Eye the other way, by a die or by a choice.
        case.dice.push(wanted.counter.effect.face());
        case.decisions.push(Decision::Choose(wanted.counter.effect));
        case
    }

    /// The pairs that explain every roll. An attack on oneself counts only if it is what was believed.
    fn fitting_pairs(&self, rolled: &RolledTurn) -> Vec<CasterAndVictim> {
        all_pairs(rolled.totals_before.len())
            .filter(|&pair| pair.caster != pair.victim || pair == rolled.turn.pair)
            .filter(|&pair| rolled.is_explained_by(self.house, pair))
            .collect()
    }

    fn is_caster_shown(
        &self,
        rolled: &RolledTurn,
        fitting_pairs: &[CasterAndVictim],
        case: &Case<Cthulhu>,
        readings: Readings,
    ) -> bool {
        if !self.shows_each_roll {
            let actual = not_below_zero(&rolled.turn.watcher.totals);
            return case
                .outcome(readings)
                .is_some_and(|expected| expected.tokens == actual);
        }
        let caster = rolled.turn.pair.caster;
        let is_only_fit =
            !fitting_pairs.is_empty() && fitting_pairs.iter().all(|pair| pair.caster == caster);
        rolled.has_probe_shown_caster || self.is_caster_measured || is_only_fit
    }

    /// Remembers where a turn's dice were drawn, unless an Eye may have confused its two rolls.
    fn note_roll_sites(&mut self, rolled: &RolledTurn) {
        if rolled.rolls.iter().any(|roll| roll.eyes > 0) {
            return;
        }
        if let Some(stack) = rolled.attack_stack {
            self.roll_sites.add(stack, Phase::Attack);
        }
        if let Some(stack) = rolled.counter_stack {
            self.roll_sites.add(stack, Phase::Counter);
        }
    }

    /// Notes who went mad in a turn. Returns those who held tokens at some point of it, after having
    /// been mad.
    fn note_madness(&mut self, rolled: &RolledTurn) -> Seats {
        let mut revived = self.revived(&rolled.totals_before);
        for roll in &rolled.rolls {
            let mad = (0..roll.tokens.len()).filter(|&seat| roll.tokens[seat] <= 0);
            self.ever_mad = self.ever_mad.iter().chain(mad).collect();
            revived = revived
                .iter()
                .chain(self.revived(&roll.tokens).iter())
                .collect();
        }
        revived
    }

    /// Drops the last roll unless it was seen to do its work, since the breakdown may have cut it
    /// short. The turn is left out if no roll remains that can be judged by itself.
    fn keep_what_came_before_breakdown(&self, rolled: &mut RolledTurn) {
        let last_roll = rolled.rolls_in_context().last();
        if last_roll.is_some_and(|roll| roll.fits(self.house, rolled.turn.pair) != Some(true)) {
            rolled.rolls.pop();
        }
        if rolled.rolls.is_empty() || !self.shows_each_roll {
            rolled.turn.trust = Trust::LeftOut(BROKE_DOWN);
        }
    }
}

/// Whether a probe has shown the victim, or no other victim of the same caster explains the rolls.
fn is_victim_shown(rolled: &RolledTurn, fitting_pairs: &[CasterAndVictim]) -> bool {
    let CasterAndVictim { caster, victim } = rolled.turn.pair;
    let is_rival = |pair: &CasterAndVictim| pair.caster == caster && pair.victim != victim;
    let is_only_fit = !fitting_pairs.is_empty() && !fitting_pairs.iter().any(is_rival);
    rolled.has_probe_shown_caster || is_only_fit
}
