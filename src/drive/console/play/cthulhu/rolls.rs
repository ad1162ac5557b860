//! One roll of Cthulhu's die, with any Eyes before it.

use std::rc::Rc;

use super::CthulhuTable;
use super::probes::Juncture;
use crate::drive::console::learn::cthulhu::eye::AfterEye;
use crate::drive::console::learn::cthulhu::rollers::Follows;
use crate::drive::console::learn::numbers::Die;
use crate::drive::console::lost::Lost;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::between::{Between, endless_drawing};
use crate::drive::console::play::table::{Sequel, Trust};
use crate::games::cthulhu::casting::{Cast, Pair, RollResult, SeenRoll};
use crate::games::cthulhu::{EYE, Effect, HUMAN, Phase};
use crate::games::dice::FaceIndex;
use crate::runner::Wait;

/// Rolls that change nothing, from one place and after an Eye, past which they never will.
const ENDLESS_ROLLS: usize = 60;
/// Attack and counterattack may be settled together.
pub const LARGEST_STEP: u32 = 2;

/// Where a program waits, once all that is no die and no choice of victim has been passed.
#[derive(Clone)]
pub enum Stop {
    Die(Rc<Die>),
    Victim,
    End(Sequel),
}

/// Which dice of a turn are probed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Probing {
    None,
    /// The attack, and any die that is not known yet.
    Unknown,
    /// Every one, whatever is known.
    All,
}

/// A turn that is being played.
pub struct Rolling {
    pub pair: Pair,
    pub between: Between,
    pub stop: Stop,
    pub probing: Probing,
    /// Whether a die has come up that is not known, so that the turn must be played again with probes.
    pub wants_probing: bool,
    /// The length of the screen at the last roll.
    pub last_roll: usize,
    pub trust: Trust,
}

impl CthulhuTable {
    /// Goes on to the next die, choice of victim or end. After an Eye, `choice` is what to make of
    /// it, and is taken if the program asks.
    pub(super) fn go_on(
        &mut self,
        operator: &mut Operator,
        turn: &mut Rolling,
        choice: &mut Option<Effect>,
    ) -> Result<(), Lost> {
        let at_roll = turn.between.totals.clone();
        turn.stop = loop {
            turn.between.keep_up(&operator.terminal);
            let stop = match operator.terminal.wait().clone() {
                // What is drawn once a game looks won may be for a closing flourish.
                Wait::Draw(draw)
                    if turn.between.looks_won()
                        && self.dice.dice.get(draw).is_none()
                        && self.dice.dice.like(draw).is_none() =>
                {
                    None
                }
                Wait::Draw(draw) => self.dice.at(operator, draw)?.map(Stop::Die),
                Wait::Input(_)
                    if self
                        .victims
                        .as_ref()
                        .is_some_and(|it| it.is_asked(operator)) =>
                {
                    Some(Stop::Victim)
                }
                Wait::Input(call)
                    if turn.between.totals == at_roll
                        && self.choose(operator, turn, call.stack, choice) =>
                {
                    continue;
                }
                _ => None,
            };
            match stop {
                Some(_) if turn.between.is_new_game(&mut operator.terminal) => {
                    break Stop::End(Sequel::GameOver);
                }
                Some(stop) => break stop,
                None => match turn.between.pass(operator, &self.layout.entrance)? {
                    Some(end) => break Stop::End(end),
                    None => continue,
                },
            }
        };
        Ok(())
    }

    /// Answers the waiting prompt, if it asks what an Eye is to be.
    fn choose(
        &mut self,
        operator: &mut Operator,
        turn: &mut Rolling,
        prompt: u64,
        choice: &mut Option<Effect>,
    ) -> bool {
        let Some(effect) = choice.filter(|_| {
            !operator.is_at_usual_prompt() && !self.layout.entrance.is_setup_prompt(prompt)
        }) else {
            return false;
        };
        let text = operator.terminal.screen()[turn.last_roll..].to_owned();
        let eye = match self.eyes.at(operator, &self.dice, prompt, &text) {
            AfterEye::NoChoice => return false,
            AfterEye::Choice(eye) => eye
                .answer(operator, effect, &text)
                .map(|answer| (answer, eye.prompts)),
            AfterEye::Unknown => None,
        };
        let Some((answer, prompts)) = eye else {
            turn.trust = Trust::None("replay did not know what to answer after an Eye");
            return false;
        };
        for _ in 0..prompts {
            while operator.is_at_usual_prompt()
                && operator.terminal.totals == turn.between.totals
                && prompts > 1
                && operator.pass_prompt()
            {}
            if !operator.is_at_usual_prompt() && operator.terminal.totals == turn.between.totals {
                operator.terminal.type_line(&answer);
            }
        }
        *choice = None;
        self.dice.is_after_eye = false;
        true
    }

    /// Gives the waiting die this face. Each of a face's numbers gets its turn, over many rolls.
    fn give(&mut self, operator: &mut Operator, turn: &mut Rolling, die: &Die, face: FaceIndex) {
        let terminal = &mut operator.terminal;
        turn.last_roll = terminal.screen().len();
        let variety = terminal.run.tape.len()
            + terminal
                .totals
                .iter()
                .map(|&held| held.unsigned_abs() as usize)
                .sum::<usize>();
        match die.number(face, variety) {
            Some(number) => terminal.roll(number, &[]),
            None => {
                turn.trust = Trust::None("the die lacks the face that was wanted");
                self.dice.roll(terminal, die, face);
            }
        }
        self.dice.is_after_eye = face == EYE;
    }

    /// Makes one player's roll, with any Eyes before it. The turn waits at its die.
    pub(super) fn roll(
        &mut self,
        operator: &mut Operator,
        turn: &mut Rolling,
        cast: Cast,
        phase: Phase,
    ) -> Result<SeenRoll, Lost> {
        let is_human = turn.pair.roller(phase) == HUMAN;
        let before = turn.between.totals.clone();
        let mut eyes = 0;
        let result = loop {
            let Stop::Die(die) = turn.stop.clone() else {
                break RollResult::Dropped;
            };
            if eyes == cast.eyes || die.number(EYE, 0).is_none() {
                let stack = operator.terminal.draw().map(|draw| draw.call.stack);
                self.give(operator, turn, &die, cast.effect.face());
                self.go_on(operator, turn, &mut None)?;
                if eyes > 0 && turn.between.totals == before {
                    self.look_for_endless_rolling(operator, turn, stack, cast.effect)?;
                }
                break RollResult::Rolled(cast.effect);
            }
            self.give(operator, turn, &die, EYE);
            eyes += 1;
            let mut choice = Some(cast.effect);
            self.go_on(operator, turn, &mut choice)?;
            if choice.is_none() {
                break RollResult::Chosen(cast.effect);
            }
            let juncture = Juncture::Eye {
                phase,
                is_human,
                is_second: eyes > 1,
            };
            if turn.between.totals != before
                || self.follows(operator, turn, juncture, &before)? != Follows::SameRoll
            {
                self.dice.is_after_eye = false;
                break RollResult::Dropped;
            }
        };
        Ok(SeenRoll {
            eyes,
            result,
            tokens: turn.between.totals.clone(),
        })
    }

    /// For a face after an Eye that has changed nothing, and left the program at the same die.
    fn look_for_endless_rolling(
        &mut self,
        operator: &mut Operator,
        turn: &mut Rolling,
        stack: Option<u64>,
        effect: Effect,
    ) -> Result<(), Lost> {
        let is_stuck = |operator: &Operator, turn: &Rolling| {
            operator.terminal.draw().map(|draw| draw.call.stack) == stack
                && operator.terminal.totals == turn.between.totals
        };
        let (Stop::Die(die), true) = (turn.stop.clone(), is_stuck(operator, turn)) else {
            return Ok(());
        };
        let tape = operator.terminal.tape();
        for other in Effect::ALL
            .into_iter()
            .filter(|&it| it != effect)
            .cycle()
            .take(ENDLESS_ROLLS)
        {
            self.dice.roll(&mut operator.terminal, &die, other.face());
            while operator.terminal.totals == turn.between.totals
                && operator.pass_unless_die(&self.dice.dice)
            {}
            if !is_stuck(operator, turn) {
                operator.terminal.return_to(&tape);
                return Lost::check(&operator.terminal);
            }
        }
        turn.stop = Stop::End(Sequel::Breakdown(endless_drawing(&operator.terminal)));
        Ok(())
    }
}
