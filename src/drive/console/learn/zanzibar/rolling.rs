//! Holds what is known of how a program rolls: its dice, its questions, and whether it keeps dice.

use std::rc::Rc;

use super::decisions::{AnswersSinceDie, RollDecisions};
use super::faces::{DICE_IN_A_ROLL, ZanzibarDice};
use super::rerolls::Rerolls;
use crate::drive::console::error::{DriveError, is_clean};
use crate::drive::console::learn::dice::{LearnedDie, MOST_OTHER_STOPS};
use crate::drive::console::observe::run::StackId;
use crate::drive::console::operator::Operator;
use crate::runner::Wait;

/// An experiment gives up on a round after this many dice. A full table needs 54, and the rest leaves
/// room for rounds in which no chips move.
pub const MOST_DICE_IN_A_ROUND: usize = 200;

#[derive(Clone)]
pub struct RollingMethod {
    pub dice: ZanzibarDice,
    pub decisions: RollDecisions,
    pub rerolls: Rerolls,
    /// Whether anything is printed between the dice of one roll.
    pub prints_each_die: bool,
}

impl RollingMethod {
    pub fn new(dice: ZanzibarDice) -> Self {
        Self {
            dice,
            decisions: RollDecisions::default(),
            rerolls: Rerolls::Unseen,
            prints_each_die: false,
        }
    }

    /// Whether a roll with this many dice so far is over. Where some dice may stay, a roll can be
    /// short, and whatever is printed ends it.
    pub fn is_roll_over(&self, dice: usize, has_printed: bool) -> bool {
        let printing_ends_it = self.rerolls.keep_dice() && !self.prints_each_die;
        dice >= DICE_IN_A_ROLL || (has_printed && printing_ends_it)
    }

    /// Goes on to the next die, asking for every roll that is offered. `None` if the game is over.
    pub fn go_to_die(
        &mut self,
        operator: &mut Operator,
    ) -> Result<Option<Rc<LearnedDie>>, DriveError> {
        let mut answers = AnswersSinceDie::default();
        for _ in 0..MOST_OTHER_STOPS {
            if operator.terminal.totals.iter().any(|&held| held <= 0) {
                return Ok(None);
            }
            match operator.terminal.wait().clone() {
                Wait::Draw(draw) => match self.dice.at(operator, draw)? {
                    Some(die) => return Ok(Some(die)),
                    None => operator.terminal.pass_draw(draw),
                },
                Wait::Input(call) => self.ask_for_a_roll(operator, call.stack, &mut answers)?,
                Wait::Ended(ending) if is_clean(&ending) => {
                    if operator.answers.blame_guess(&operator.terminal) {
                        return Err(DriveError::Retry);
                    }
                    return Ok(None);
                }
                Wait::Ended(_) => return Err(operator.stopped()),
            }
        }
        let message = "replay could not tell which of the program's random numbers are the dice.";
        Err(DriveError::unreadable(&operator.terminal, message))
    }

    /// Passes the waiting prompt, with the answer for more rolls if the prompt is a decision.
    fn ask_for_a_roll(
        &mut self,
        operator: &mut Operator,
        prompt: StackId,
        answers: &mut AnswersSinceDie,
    ) -> Result<(), DriveError> {
        let decision = self.decisions.at(operator, &mut self.dice, prompt)?;
        let is_answered = decision.is_some_and(|decision| {
            let terminal = &mut operator.terminal;
            let has_rolled = terminal.is_just_after_draw();
            answers.ask_for_most_rolls(terminal, decision, has_rolled)
        });
        if is_answered || operator.pass_prompt() {
            Ok(())
        } else {
            Err(operator.stopped())
        }
    }
}
