//! What is known of how a program rolls: its dice, its questions, and whether dice are kept.

use std::rc::Rc;

use super::decisions::{Decisions, Exchange};
use super::faces::ZanzibarDice;
use super::kept::Rerolls;
use crate::drive::console::learn::numbers::{Die, MOST_OTHER_STOPS};
use crate::drive::console::lost::{Lost, is_clean};
use crate::drive::console::operator::Operator;
use crate::runner::Wait;

#[derive(Clone)]
pub struct Rolling {
    pub dice: ZanzibarDice,
    pub decisions: Decisions,
    pub rerolls: Rerolls,
    /// Whether anything is printed between the dice of one roll.
    pub prints_each_die: bool,
}

impl Rolling {
    pub fn new(dice: ZanzibarDice) -> Self {
        Self {
            dice,
            decisions: Decisions::default(),
            rerolls: Rerolls::Unseen,
            prints_each_die: false,
        }
    }

    /// Whether a roll with this many dice so far is over. Where some dice may stay, whatever is
    /// printed ends a roll.
    pub fn is_roll_over(&self, dice: usize, has_printed: bool) -> bool {
        dice >= 3 || self.rerolls.keep_dice() && !self.prints_each_die && has_printed
    }

    /// Goes on to the next die, asking for every roll that is offered. `None` if the game is over.
    pub fn go_to_die(&mut self, operator: &mut Operator) -> Result<Option<Rc<Die>>, Lost> {
        let mut exchange = Exchange::default();
        for _ in 0..MOST_OTHER_STOPS {
            if operator.terminal.totals.iter().any(|&held| held <= 0) {
                return Ok(None);
            }
            match operator.terminal.wait().clone() {
                Wait::Draw(draw) => match self.dice.at(operator, draw)? {
                    None => operator.terminal.give_any(draw, 0),
                    die => return Ok(die),
                },
                Wait::Input(call) => {
                    let decision = self.decisions.at(operator, &mut self.dice, call.stack)?;
                    let is_answered = decision.is_some_and(|it| {
                        let has_rolled = it.is_endless
                            && operator.terminal.run.since_last_draw().next().is_none();
                        exchange.answer(
                            &mut operator.terminal,
                            it,
                            it.most_rolls(),
                            has_rolled.into(),
                        )
                    });
                    if !is_answered && !operator.pass_prompt() {
                        return Err(operator.stopped());
                    }
                }
                Wait::Ended(ending) if is_clean(&ending) => {
                    let was_guess = operator.answers.blame_guess(&operator.terminal);
                    return if was_guess {
                        Err(Lost::Retry)
                    } else {
                        Ok(None)
                    };
                }
                Wait::Ended(_) => return Err(operator.stopped()),
            }
        }
        let message = "replay could not tell which of the program's random numbers are the dice.";
        Err(Lost::unreadable(&operator.terminal, message))
    }
}
