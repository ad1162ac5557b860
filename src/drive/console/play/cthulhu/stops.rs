//! Takes a turn from one die to the next, and gives the human's answers on the way.

use super::table::CthulhuTable;
use super::turn_state::{Probing, TurnInProgress, WaitingAt};
use crate::drive::console::error::DriveError;
use crate::drive::console::learn::cthulhu::eye::PromptAfterEye;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::followed::{AfterTurn, Trust};
use crate::drive::console::play::totals::as_tokens;
use crate::games::cthulhu::{Effect, HUMAN, legal_victims};
use crate::games::turn::CasterAndVictim;
use crate::runner::{Draw, Wait};

impl CthulhuTable {
    /// Goes on to the next die, prompt for a victim or end of the game, and sets `turn.waiting_at`.
    pub(super) fn go_on(
        &mut self,
        operator: &mut Operator,
        turn: &mut TurnInProgress,
    ) -> Result<(), DriveError> {
        self.go_on_choosing(operator, turn, None)?;
        Ok(())
    }

    /// As [`Self::go_on`]. After an Eye, `choice` is what to make of it if the program asks. Returns
    /// whether that choice was made.
    pub(super) fn go_on_choosing(
        &mut self,
        operator: &mut Operator,
        turn: &mut TurnInProgress,
        choice: Option<Effect>,
    ) -> Result<bool, DriveError> {
        let totals_at_roll = turn.watcher.totals.clone();
        let mut has_chosen = false;
        turn.waiting_at = loop {
            turn.watcher.update_totals(&operator.terminal);
            let reached = match operator.terminal.wait().clone() {
                // What is drawn once a game looks won may be for a closing flourish.
                Wait::Draw(draw) if turn.watcher.looks_won() && self.is_unlike_any_die(draw) => {
                    None
                }
                Wait::Draw(draw) => self.dice.at(operator, draw)?.map(WaitingAt::Die),
                Wait::Input(_) if self.is_asking_for_victim(operator) => {
                    Some(WaitingAt::VictimPrompt)
                }
                Wait::Input(call) => {
                    // Once a total has moved, the Eye has been dealt with.
                    let is_eye_open = !has_chosen && turn.watcher.totals == totals_at_roll;
                    if let Some(effect) = choice
                        && is_eye_open
                        && self.choose_for_eye(operator, turn, call.stack, effect)
                    {
                        has_chosen = true;
                        continue;
                    }
                    None
                }
                Wait::Ended(_) => None,
            };
            if let Some(reached) = reached {
                if turn.watcher.is_new_game(&mut operator.terminal) {
                    break WaitingAt::GameEnd(AfterTurn::GameOver);
                }
                break reached;
            }
            if let Some(end) = turn.watcher.pass_stop(operator, &self.layout.entrance)? {
                break WaitingAt::GameEnd(end);
            }
        };
        Ok(has_chosen)
    }

    /// Answers the prompt for a victim, and goes on to the die. The victim is the turn's own if the
    /// rules and the program allow that, and `turn.pair` says who it was in the end.
    pub(super) fn name_victim(
        &mut self,
        operator: &mut Operator,
        turn: &mut TurnInProgress,
    ) -> Result<(), DriveError> {
        let revived = self.revived(&turn.watcher.totals);
        let Some(victims) = &mut self.victims else {
            return Ok(());
        };
        let legal: Vec<_> = legal_victims(&as_tokens(&turn.watcher.totals), HUMAN).collect();
        let wanted = match legal.first() {
            Some(&first) if !legal.contains(&turn.pair.victim) => first,
            _ => turn.pair.victim,
        };

        let tape = operator.terminal.tape();
        let mut is_in_doubt = turn.probing == Probing::AllDice;
        let mut named = victims.pick(operator, &mut self.dice, wanted, is_in_doubt, revived)?;
        if !is_in_doubt
            && operator.terminal.prompt().is_some()
            && (victims.is_asked(operator) || !operator.is_at_usual_prompt())
        {
            // An answer that served before is refused now, so the menu is tried out afresh.
            is_in_doubt = true;
            operator.terminal.return_to(&tape);
            named = victims.pick(operator, &mut self.dice, wanted, is_in_doubt, revived)?;
        }
        turn.pair = CasterAndVictim {
            caster: HUMAN,
            victim: named,
        };

        self.go_on(operator, turn)?;
        if matches!(turn.waiting_at, WaitingAt::VictimPrompt) {
            let message = "replay could not name a victim that the program accepts.";
            return Err(DriveError::unreadable(&operator.terminal, message));
        }
        Ok(())
    }

    fn is_unlike_any_die(&self, draw: Draw) -> bool {
        let known = &self.dice.dice;
        known.get(draw).is_none() && known.like(draw).is_none()
    }

    /// Answers the waiting prompt if it asks what an Eye is to be, and returns whether it did.
    fn choose_for_eye(
        &mut self,
        operator: &mut Operator,
        turn: &mut TurnInProgress,
        prompt: u64,
        effect: Effect,
    ) -> bool {
        const NO_ANSWER: Trust = Trust::LeftOut("replay did not know what to answer after an Eye");
        if operator.is_at_usual_prompt() || self.layout.entrance.is_setup_prompt(prompt) {
            return false;
        }
        let printed = operator.terminal.screen()[turn.screen_at_last_roll..].to_owned();
        let menu = match self.eyes.at(operator, &self.dice, prompt, &printed) {
            PromptAfterEye::Choice(menu) => menu,
            PromptAfterEye::NoChoice => return false,
            PromptAfterEye::Unknown => {
                turn.trust = NO_ANSWER;
                return false;
            }
        };
        let Some(answer) = menu.answer(operator, effect, &printed) else {
            turn.trust = NO_ANSWER;
            return false;
        };

        // Some programs ask more than once, and may pause in between.
        let has_moved = |operator: &Operator| operator.terminal.totals != turn.watcher.totals;
        for _ in 0..menu.prompts {
            while menu.prompts > 1 && operator.is_at_usual_prompt() && !has_moved(operator) {
                if !operator.pass_prompt() {
                    break;
                }
            }
            if !operator.is_at_usual_prompt() && !has_moved(operator) {
                operator.terminal.type_line(&answer);
            }
        }
        self.dice.is_after_eye = false;
        true
    }
}
