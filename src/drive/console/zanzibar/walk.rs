//! Moving through a game while it is still being learned.

use std::rc::Rc;

use super::decisions::{Decisions, MOST_REPEATS};
use super::die::ZanzibarDice;
use super::kept::Rerolls;
use crate::drive::console::draws::{Die, MOST_OTHER_STOPS};
use crate::drive::console::lost::Lost;
use crate::drive::console::terminal::{Reply, Terminal};
use crate::runner::{Ending, Wait};

/// What is known of how a program rolls.
#[derive(Clone)]
pub struct Habits {
    pub dice: ZanzibarDice,
    pub decisions: Decisions,
    pub rerolls: Rerolls,
}

impl Habits {
    pub fn keeps_dice(&self) -> bool {
        self.rerolls == Rerolls::Partial
    }

    /// Goes on to the next die, with each decision for the `most` rolls or the fewest. `None` if the
    /// game is over.
    pub fn next_die(
        &mut self,
        terminal: &mut Terminal,
        most: bool,
    ) -> Result<Option<Rc<Die>>, Lost> {
        for _ in 0..MOST_OTHER_STOPS {
            if terminal.totals.iter().any(|&held| held <= 0) {
                return Ok(None);
            }
            match terminal.stop.wait {
                Wait::Draw(draw) => match self.dice.at(terminal, draw)? {
                    None => terminal.give_any(draw, 0),
                    die => return Ok(die),
                },
                Wait::Input(call) => {
                    match self.decisions.at(terminal, &mut self.dice, call.stack)? {
                        Some(decision) if terminal.repeats() <= 2 * MOST_REPEATS => {
                            terminal.reply(Reply::Line(decision.answer(
                                terminal,
                                if most { decision.most_rolls() } else { 1 },
                                1,
                            )));
                        }
                        _ => terminal
                            .pass_prompt()
                            .then_some(())
                            .ok_or_else(|| Lost::stopped(terminal))?,
                    }
                }
                Wait::Ended(Ending::Exited) => {
                    return if terminal.blame_guess() {
                        Err(Lost::Retry)
                    } else {
                        Ok(None)
                    };
                }
                Wait::Ended(_) => return Err(Lost::stopped(terminal)),
            }
        }
        Err(Lost::unclear(
            terminal,
            "replay could not tell which of the program's random numbers are the dice.",
        ))
    }
}
