//! Tries answers at a prompt that follows an Eye.

use std::collections::BTreeSet;

use super::answers::{AnswerSet, EyeTrial, SPELLINGS, answer_for_each_effect};
use crate::drive::console::learn::cthulhu::faces::{CthulhuDice, TokenMovement};
use crate::drive::console::observe::run::{Moment, StackId};
use crate::drive::console::operator::Operator;
use crate::drive::console::operator::options::{distinct, owned};
use crate::drive::console::operator::typing::type_without_spilling;

/// A pause, the choice itself, and a question whether the human is sure.
const MOST_PROMPTS: usize = 3;
const NUMBERS: [&str; 5] = ["1", "2", "3", "4", "0"];
/// The keys of a lettered menu. Its "c" is among the spellings.
const LETTERS: [&str; 3] = ["a", "b", "d"];

#[derive(Default)]
pub struct EyeTrials {
    pub taken: Vec<EyeTrial>,
    /// For the answers that got nowhere, each different set of prompts that they met.
    refusals: BTreeSet<BTreeSet<StackId>>,
}

impl EyeTrials {
    /// Tries answers until each effect has one, and comes back to the waiting prompt. The numbers that
    /// the prompt itself gives are always all tried.
    pub fn run(
        operator: &mut Operator,
        dice: &CthulhuDice,
        numbered_in_prompt: &[AnswerSet],
    ) -> Self {
        let tape = operator.terminal.tape();
        let guesses = guesses(operator);
        let is_in_prompt = |guess: &String| numbered_in_prompt.as_flattened().contains(guess);
        let last_in_prompt = guesses.iter().rposition(is_in_prompt).unwrap_or(0);

        let mut trials = Self::default();
        for (index, guess) in guesses.into_iter().enumerate() {
            operator.terminal.return_to(&tape);
            match try_answer(operator, dice, guess) {
                Some(trial) => trials.taken.push(trial),
                None => {
                    let met = operator.terminal.run.since_last_draw();
                    trials
                        .refusals
                        .insert(met.filter_map(Moment::prompt).collect());
                }
            }
            if index >= last_in_prompt {
                let answers = answer_for_each_effect(&trials.taken, numbered_in_prompt, dice);
                if answers.iter().all(Option::is_some) {
                    break;
                }
            }
        }
        operator.terminal.return_to(&tape);
        trials
    }

    /// Whether more than just the numbers were taken, and all did the same, as happens at a pause.
    pub fn answers_make_no_difference(&self) -> bool {
        let mut movements = self.taken.iter().map(|trial| trial.movement);
        self.taken.len() > NUMBERS.len()
            && movements.all(|movement| movement == self.taken[0].movement)
    }

    /// An answer that met other prompts than the rest may have been right, and led to a further question.
    pub fn are_refusals_alike(&self) -> bool {
        self.refusals.len() <= 1
    }
}

fn guesses(operator: &Operator) -> Vec<String> {
    let prompt = operator.terminal.prompt_text();
    let mut guesses = operator.guesser.profile.says(prompt);
    guesses.extend(owned(&NUMBERS));
    guesses.extend(owned(SPELLINGS.as_flattened()));
    guesses.extend(owned(&LETTERS));
    guesses.extend(operator.guesser.choices(prompt));
    let mut guesses = distinct(guesses);
    // A program that reads one key would take the first letter of a word, and spill the rest.
    guesses.sort_by_key(|guess| guess.len() > 1);
    guesses
}

/// Types the answer at each unusual prompt until the tokens move. `None` if it is refused or spills.
fn try_answer(operator: &mut Operator, dice: &CthulhuDice, answer: String) -> Option<EyeTrial> {
    let before = operator.terminal.totals.clone();
    let mut prompts = 0;
    while operator.terminal.totals == before {
        if operator.is_at_unusual_prompt() {
            if prompts == MOST_PROMPTS || operator.terminal.repeats() > 0 {
                return None;
            }
            prompts += 1;
            type_without_spilling(&mut operator.terminal, &answer)?;
        } else if !dice.dice.pass_unless_die(operator) {
            break;
        }
    }
    Some(EyeTrial {
        answer,
        movement: TokenMovement::since(&before, operator),
        prompts,
    })
}
