//! Learns which prompts bear on how often a player rolls, and what to type there. At a new prompt, it
//! gives each likely answer until chips move, and counts the dice. The answer with the most dice is to
//! roll, and the one with the fewest is to stop. It reports the `--explain` topic `answers`.

mod answering;
mod decision;
mod experiment;

use std::collections::HashMap;

pub use answering::{AnswersSinceDie, RollChoice};
pub use decision::{DecisionKind, RollDecision};
use experiment::DecisionExperiment;

use super::faces::ZanzibarDice;
use crate::drive::console::error::DriveError;
use crate::drive::console::observe::run::StackId;
use crate::drive::console::observe::screen::quoted_question;
use crate::drive::console::operator::Operator;
use crate::drive::console::operator::typing::QUESTION_WIDTH;
use crate::drive::observation::Basis;

#[derive(Clone, Default)]
pub struct RollDecisions {
    /// The prompts that have been tried out. `None` is a prompt at which no answer makes a difference.
    known: HashMap<StackId, Option<RollDecision>>,
    /// Each different decision, in the order in which they were found.
    distinct: Vec<RollDecision>,
}

impl RollDecisions {
    /// The decision that a prompt is known to ask for.
    pub fn get(&self, prompt: StackId) -> Option<&RollDecision> {
        self.known.get(&prompt)?.as_ref()
    }

    /// The decision that the waiting prompt asks for, if any. A new prompt is tried out first.
    pub fn at(
        &mut self,
        operator: &mut Operator,
        dice: &mut ZanzibarDice,
        prompt: StackId,
    ) -> Result<Option<&RollDecision>, DriveError> {
        if !self.known.contains_key(&prompt) {
            let decision = self.learn(operator, dice)?;
            self.known.insert(prompt, decision);
        }
        Ok(self.get(prompt))
    }

    /// Tries out the waiting prompt, reports a new decision, and comes back to the prompt.
    fn learn(
        &mut self,
        operator: &mut Operator,
        dice: &mut ZanzibarDice,
    ) -> Result<Option<RollDecision>, DriveError> {
        let tape = operator.terminal.tape();
        let question = quoted_question(operator.terminal.screen(), QUESTION_WIDTH);
        let has_rolled = operator.terminal.run.draws() > 0;
        let earlier_answers = self.distinct.iter().flat_map(|known| known.answers.clone());
        let mut experiment = DecisionExperiment {
            tape: &tape,
            known: &self.known,
            dice,
        };
        let mut found = experiment.run(operator, earlier_answers.collect());
        DriveError::check(&operator.terminal)?;

        if let Some(decision) = &mut found {
            // With no limit, a question after each roll comes before every later roll too.
            if decision.is_endless && decision.kind == DecisionKind::BeforeRoll && has_rolled {
                decision.kind = DecisionKind::AfterRoll;
            }
            if !self.distinct.contains(decision) {
                operator.note("answers", decision.describe(&question), Basis::Measured);
                self.distinct.push(decision.clone());
            }
        }
        operator.terminal.return_to(&tape);
        Ok(found)
    }
}
