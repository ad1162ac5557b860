//! Answers the decisions that come between two dice. There may be several: one for each die, one for
//! the next player, or the same one again after a refusal.

use super::decision::{DecisionKind, RollDecision};
use crate::drive::console::learn::zanzibar::faces::DICE_IN_A_ROLL;
use crate::drive::console::observe::run::StackId;
use crate::drive::console::observe::terminal::Terminal;
use crate::games::zanzibar::MOST_ROLLS;

/// After this many answers with no die between them, none is being taken. That is two for each seat.
pub const MOST_ANSWERS_BETWEEN_DICE: usize = 12;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RollChoice {
    Roll,
    Stop,
}

/// The decisions that have been answered since the last die.
#[derive(Default)]
pub struct AnswersSinceDie {
    /// The latest of them: its prompt, what was chosen, and its kind.
    pub last: Option<(StackId, RollChoice, DecisionKind)>,
    count: usize,
}

impl AnswersSinceDie {
    /// Types the answer for a player who wants this many rolls and has made some of them. Returns
    /// false if answering has led nowhere.
    pub fn answer(
        &mut self,
        terminal: &mut Terminal,
        decision: &RollDecision,
        wanted_rolls: usize,
        made_rolls: usize,
    ) -> bool {
        let Some(prompt) = terminal.prompt() else {
            return false;
        };
        if self.count >= MOST_ANSWERS_BETWEEN_DICE {
            return false;
        }
        let repeats = terminal.repeats();
        let choice = match self.choice_after_last(prompt, decision.kind, repeats) {
            Some(choice) => choice,
            None if made_rolls < wanted_rolls => RollChoice::Roll,
            None => RollChoice::Stop,
        };
        let for_most_rolls = decision.answers.len() - 1;
        let index = match (decision.kind, choice) {
            // A count that is refused is above the limit, so each repeat asks for one roll fewer.
            (DecisionKind::Count, _) => (wanted_rolls - 1)
                .min(for_most_rolls)
                .saturating_sub(repeats),
            (_, RollChoice::Roll) => for_most_rolls,
            (_, RollChoice::Stop) => 0,
        };
        terminal.type_line(&decision.answers[index]);
        self.last = Some((prompt, choice, decision.kind));
        self.count += 1;
        true
    }

    /// Asks for every roll that is allowed. Where the program sets no limit, the player rolls once and
    /// stops, so that the round ends. Returns false if answering has led nowhere.
    pub fn ask_for_most_rolls(
        &mut self,
        terminal: &mut Terminal,
        decision: &RollDecision,
        has_rolled: bool,
    ) -> bool {
        if decision.is_endless {
            self.answer(terminal, decision, 1, usize::from(has_rolled))
        } else {
            self.answer(terminal, decision, MOST_ROLLS.into(), 0)
        }
    }

    /// The choice that follows from the last answer. `None` if this is a fresh decision.
    fn choice_after_last(
        &self,
        prompt: StackId,
        kind: DecisionKind,
        repeats: usize,
    ) -> Option<RollChoice> {
        let (last_prompt, last_choice, last_kind) = self.last?;
        if last_kind == DecisionKind::Count {
            return None;
        }
        let is_for_next_die = kind == DecisionKind::ForEachDie && repeats < DICE_IN_A_ROLL;
        let is_asked_again = prompt == last_prompt;
        Some(match last_choice {
            _ if is_for_next_die => last_choice,
            // Stopping was refused, or the next player is being asked and has yet to roll.
            RollChoice::Stop if is_asked_again || kind == DecisionKind::BeforeRoll => {
                RollChoice::Roll
            }
            // Another roll was refused.
            RollChoice::Roll if is_asked_again => RollChoice::Stop,
            _ => last_choice,
        })
    }
}
