//! Follows one turn of Cthulhu Dice. The turn is expected to go as the engine says, and where it
//! does not, it is played again with probes.

use super::table::CthulhuTable;
use super::turn_state::{Probing, WantedRolls};
use crate::drive::console::error::DriveError;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::followed::{FollowMode, FollowedTurn};
use crate::drive::console::play::table::TurnFollower;
use crate::games::cthulhu::{Cthulhu, Decision, Effect, HUMAN};
use crate::games::turn::{Case, CasterAndVictim, PlannedRoll, victim_and_rolls};
use crate::games::{Readings, Seat, Seats};

impl TurnFollower for CthulhuTable {
    fn start_game(&mut self, operator: &mut Operator) -> Result<Seat, DriveError> {
        self.dice.is_after_eye = false;
        self.ever_mad = Seats::NONE;
        self.is_caster_measured = true;
        self.layout.start(operator)?;
        Ok(match self.go_to_die_or_victim(operator)? {
            Some(_) => self.first_caster,
            None => HUMAN,
        })
    }

    fn follow_turn(
        &mut self,
        operator: &mut Operator,
        case: &Case<Cthulhu>,
        readings: Readings,
        mode: FollowMode,
    ) -> Result<FollowedTurn<Cthulhu>, DriveError> {
        let tape = operator.terminal.tape();
        let (victim, casts_by_rules) = victim_and_rolls(case, readings).unwrap_or_default();
        let wanted = self.wanted_rolls(case, &casts_by_rules);
        let believed = CasterAndVictim {
            caster: case.first,
            victim,
        };
        let mut rolled = self.make_rolls(operator, believed, wanted, Probing::Off)?;
        if rolled.turn.needs_probing {
            operator.terminal.return_to(&tape);
            rolled = self.make_rolls(operator, believed, wanted, Probing::UnknownDice)?;
        }
        if self.shows_each_roll && !rolled.turn.has_broken_down() {
            rolled = self.look_into_surprise(operator, rolled, &tape, wanted)?;
        }
        self.conclude(operator, rolled, wanted, readings, mode)
    }

    fn can_play(&self, case: &Case<Cthulhu>) -> bool {
        let Some(played) = case.play(Readings::default()) else {
            return false;
        };
        let can_decide = |decision: &Decision| match *decision {
            Decision::Attack(victim) => self.can_name(victim),
            Decision::Choose(effect) => self.can_choose(effect),
        };
        let dice = &case.dice[..played.dice_used];
        let decisions = &case.decisions[..played.decisions_used];
        dice.iter().all(|&face| self.dice.has(face)) && decisions.iter().all(can_decide)
    }
}

impl CthulhuTable {
    /// The rolls that the rules make of a case. One that they do not make gets the case's last face.
    fn wanted_rolls(&self, case: &Case<Cthulhu>, casts_by_rules: &[PlannedRoll]) -> WantedRolls {
        let last_effect = case.dice.iter().rev().find_map(|&face| Effect::of(face));
        let spare = PlannedRoll {
            eyes: 0,
            effect: last_effect.unwrap_or(Effect::ElderSign),
        };
        let attack = casts_by_rules.first().copied().unwrap_or(spare);
        let mut counter = casts_by_rules.get(1).copied().unwrap_or(spare);
        // A program that draws both dice first may use the one after an Eye for either roll.
        if !self.shows_each_roll && (attack.eyes > 0 || counter.eyes > 0) {
            counter.effect = attack.effect;
        }
        WantedRolls { attack, counter }
    }
}
