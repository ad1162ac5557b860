//! Makes the rolls of a turn: the attack, and the counterattack if the program has one.

use arrayvec::ArrayVec;

use super::memory::PreviousRoll;
use super::table::{CthulhuTable, watcher_from, winner};
use super::turn_state::{Probing, RolledTurn, TurnInProgress, WaitingAt, WantedRolls};
use crate::drive::console::error::DriveError;
use crate::drive::console::learn::cthulhu::rollers::DieRole;
use crate::drive::console::learn::dice::LearnedDie;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::followed::Trust;
use crate::drive::console::play::game_end::endless_rolling;
use crate::games::Winner;
use crate::games::cthulhu::{EYE, Effect, HUMAN, Phase};
use crate::games::dice::FaceIndex;
use crate::games::turn::{CasterAndVictim, PlannedRoll, RollResult, SeenRoll, Totals};

/// After an Eye, this many rolls from one place that change nothing are taken for an endless loop.
/// That tries each of the three other faces twenty times.
const ENDLESS_ROLLS: usize = 60;

impl CthulhuTable {
    /// Plays from the turn's first stop to the end of its last roll.
    pub(super) fn make_rolls(
        &mut self,
        operator: &mut Operator,
        believed: CasterAndVictim,
        wanted: WantedRolls,
        probing: Probing,
    ) -> Result<RolledTurn, DriveError> {
        let start = operator.terminal.totals.clone();
        let mut turn = self.go_to_attack(operator, believed, probing)?;
        let has_probe_shown_caster =
            probing != Probing::Off && self.probe_attack(operator, &mut turn, &start)?;

        let screen_at_first_roll = operator.terminal.screen().len();
        let attack_stack = stack_of_waiting_draw(operator);
        let mut counter_stack = None;
        let mut rolls = ArrayVec::new();
        if turn.waiting_die().is_some() {
            let attack = self.roll(operator, &mut turn, wanted.attack, Phase::Attack)?;
            let is_countered = self.is_counterattack_next(operator, &mut turn, &start, &attack)?;
            rolls.push(attack);
            if is_countered {
                counter_stack = stack_of_waiting_draw(operator);
                rolls.push(self.roll(operator, &mut turn, wanted.counter, Phase::Counter)?);
            }
        }
        Ok(RolledTurn {
            turn,
            totals_before: start,
            rolls,
            attack_stack,
            counter_stack,
            has_probe_shown_caster,
            screen_at_first_roll,
        })
    }

    /// Starts a turn, and names its victim if the program asks.
    fn go_to_attack(
        &mut self,
        operator: &mut Operator,
        believed: CasterAndVictim,
        probing: Probing,
    ) -> Result<TurnInProgress, DriveError> {
        let is_prompt_due =
            believed.caster == HUMAN && self.must_ask_human(&operator.terminal.totals);
        self.dice.is_after_eye = false;
        let mut turn = TurnInProgress {
            pair: believed,
            watcher: watcher_from(&operator.terminal.totals),
            // This stands only until `go_on` has looked.
            waiting_at: WaitingAt::VictimPrompt,
            probing,
            needs_probing: false,
            screen_at_last_roll: operator.terminal.screen().len(),
            trust: Trust::Full,
        };
        self.go_on(operator, &mut turn)?;
        if matches!(turn.waiting_at, WaitingAt::VictimPrompt) {
            self.name_victim(operator, &mut turn)?;
        } else if is_prompt_due {
            turn.trust = Trust::OnlyIfRight("the human was not asked for a victim");
        }
        Ok(turn)
    }

    /// Corrects the turn's pair by a probe of its first die. Returns whether that showed the caster.
    fn probe_attack(
        &mut self,
        operator: &mut Operator,
        turn: &mut TurnInProgress,
        start: &Totals,
    ) -> Result<bool, DriveError> {
        let Some(die) = turn.waiting_die() else {
            return Ok(false);
        };
        let probe = self.probe(operator, &die, start)?;
        turn.pair = probe.attackers(turn.pair);
        let shows_caster = probe.shows_caster(turn.pair);
        if probe.has_better_than(turn.pair) {
            turn.trust = Trust::OnlyIfRight(
                "replay tried several faces for one roll, and they did not agree on who was rolling",
            );
        } else if shows_caster && matches!(turn.trust, Trust::OnlyIfRight(_)) {
            turn.trust = Trust::Full;
        }
        Ok(shows_caster)
    }

    fn is_counterattack_next(
        &mut self,
        operator: &mut Operator,
        turn: &mut TurnInProgress,
        start: &Totals,
        attack: &SeenRoll,
    ) -> Result<bool, DriveError> {
        let pair = turn.pair;
        let after_attack = match attack.result.effect() {
            // The variables have not moved yet, so the rules must say what the attack did.
            Some(effect) if !self.shows_each_roll => {
                let (totals, _) = pair.after(self.house, start, effect, Phase::Attack);
                totals
            }
            _ => attack.tokens.clone(),
        };
        let previous = PreviousRoll::Attack {
            is_victim_mad: after_attack[pair.victim] <= 0,
            is_caster_mad: after_attack[pair.caster] <= 0,
            was_caster_mad_before: start[pair.caster] <= 0,
            looks_won: winner(&after_attack) != Winner::None,
        };
        let purpose = self.purpose_of_next_die(operator, turn, previous, &after_attack)?;
        Ok(purpose == DieRole::Counterattack)
    }

    /// Makes one player's roll, with any Eyes before its face. The turn waits at that player's die.
    fn roll(
        &mut self,
        operator: &mut Operator,
        turn: &mut TurnInProgress,
        cast: PlannedRoll,
        phase: Phase,
    ) -> Result<SeenRoll, DriveError> {
        let is_human = turn.pair.roller(phase) == HUMAN;
        let before = turn.watcher.totals.clone();
        let mut eyes = 0;
        let result = loop {
            let Some(die) = turn.waiting_die() else {
                break RollResult::Dropped;
            };
            if eyes == cast.eyes || die.number(EYE, 0).is_none() {
                let stack = stack_of_waiting_draw(operator);
                self.give_face(operator, turn, &die, cast.effect.face());
                self.go_on(operator, turn)?;
                if eyes > 0 && turn.watcher.totals == before {
                    self.look_for_endless_rolling(operator, turn, stack, cast.effect)?;
                }
                break RollResult::Rolled(cast.effect);
            }

            self.give_face(operator, turn, &die, EYE);
            eyes += 1;
            if self.go_on_choosing(operator, turn, Some(cast.effect))? {
                break RollResult::Chosen(cast.effect);
            }
            let previous = PreviousRoll::Eye {
                phase,
                is_human,
                is_repeated: eyes > 1,
            };
            let is_rolled_again = turn.watcher.totals == before
                && self.purpose_of_next_die(operator, turn, previous, &before)?
                    == DieRole::SameRoll;
            if !is_rolled_again {
                self.dice.is_after_eye = false;
                break RollResult::Dropped;
            }
        };
        Ok(SeenRoll {
            eyes,
            result,
            tokens: turn.watcher.totals.clone(),
        })
    }

    fn give_face(
        &mut self,
        operator: &mut Operator,
        turn: &mut TurnInProgress,
        die: &LearnedDie,
        face: FaceIndex,
    ) {
        let terminal = &mut operator.terminal;
        turn.screen_at_last_roll = terminal.screen().len();
        // This changes from roll to roll, so that each of a face's numbers gets tried in the end, and
        // yet it is the same whenever a game is played again.
        let tokens: u32 = terminal.totals.iter().map(|held| held.unsigned_abs()).sum();
        let variety = terminal.run.tape.len() + tokens as usize;
        match die.number(face, variety) {
            Some(number) => terminal.roll(number, &[]),
            None => {
                turn.trust =
                    Trust::LeftOut("the die does not have the face that replay wanted to roll");
                self.dice.roll(terminal, die, face);
            }
        }
        self.dice.is_after_eye = face == EYE;
    }

    /// A face after an Eye has changed nothing. If the program waits at the same `stack` again, this
    /// tries the other faces, and ends the turn with a breakdown if none of them gets it any further.
    fn look_for_endless_rolling(
        &mut self,
        operator: &mut Operator,
        turn: &mut TurnInProgress,
        stack: Option<u64>,
        rolled: Effect,
    ) -> Result<(), DriveError> {
        let Some(die) = turn.waiting_die() else {
            return Ok(());
        };
        let has_moved = |operator: &Operator| operator.terminal.totals != turn.watcher.totals;
        let is_stuck =
            |operator: &Operator| stack_of_waiting_draw(operator) == stack && !has_moved(operator);
        if !is_stuck(operator) {
            return Ok(());
        }
        let tape = operator.terminal.tape();
        let other_effects = Effect::ALL.into_iter().filter(|&effect| effect != rolled);
        for effect in other_effects.cycle().take(ENDLESS_ROLLS) {
            self.dice.roll(&mut operator.terminal, &die, effect.face());
            while !has_moved(operator) && self.dice.dice.pass_unless_die(operator) {}
            if !is_stuck(operator) {
                operator.terminal.return_to(&tape);
                return DriveError::check(&operator.terminal);
            }
        }
        turn.waiting_at = WaitingAt::GameEnd(endless_rolling(&operator.terminal));
        Ok(())
    }
}

fn stack_of_waiting_draw(operator: &Operator) -> Option<u64> {
    operator.terminal.draw().map(|draw| draw.call.stack)
}
