//! Says which answer stands for each effect, from a prompt's own words and from what the answers did.

use std::cmp::Reverse;

use crate::drive::console::learn::cthulhu::faces::{CthulhuDice, TokenMovement, face_named};
use crate::drive::console::learn::sets::only;
use crate::drive::console::observe::screen::{is_number, words};
use crate::games::cthulhu::Effect;

pub const EFFECTS: usize = Effect::ALL.len();

/// The ways in which the effects are spelt as answers. The shortest come first, since what a program
/// leaves unread of an answer spills into its next prompt.
pub const SPELLINGS: [[&str; EFFECTS]; 7] = [
    ["y", "t", "e", "c"],
    ["Y", "T", "E", "C"],
    ["yellow", "tentacle", "elder", "cthulhu"],
    ["Yellow", "Tentacle", "Elder", "Cthulhu"],
    ["yellow sign", "tentacle", "elder sign", "cthulhu"],
    ["Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu"],
    ["YELLOW_SIGN", "TENTACLE", "ELDER_SIGN", "CTHULHU"],
];
/// A spelling is the program's own if this many of its answers do what they say. The other two may
/// have been swapped by mistake.
const FEWEST_RIGHT_IN_A_SPELLING: usize = 2;
/// One answer that does nothing or crashes may be a fault in one face. More of them mean that the
/// answers are not the program's own.
const MOST_FAILING_ANSWERS: usize = 1;

/// An answer for each effect, in the order of [`Effect::ALL`].
pub type AnswerSet = [String; EFFECTS];

/// What came of an answer that was not refused.
pub struct EyeTrial {
    pub answer: String,
    pub movement: TokenMovement,
    /// How many prompts the answer was typed at.
    pub prompts: usize,
}

/// Where a prompt puts the number of each face: "1) Tentacle" or "Tentacle (1)".
#[derive(Clone, Copy)]
pub enum NumberSide {
    BeforeName,
    AfterName,
}

impl NumberSide {
    pub const BOTH: [Self; 2] = [Self::BeforeName, Self::AfterName];

    /// The numbers that a prompt has on this side of the faces' names. Cthulhu is named in too many
    /// places to go by, and gets the number that is left.
    pub fn numbers_in(self, prompt: &str) -> Option<AnswerSet> {
        let words = words(prompt);
        let number_of = |effect: Effect| {
            let mut names = words.iter().map(|word| face_named(word));
            let (before, after) =
                words.split_at(names.rposition(|face| face == Some(effect.face()))?);
            let number = match self {
                Self::BeforeName => before.iter().rfind(|word| is_number(word)),
                Self::AfterName => after.iter().find(|word| is_number(word)),
            };
            number?.parse::<usize>().ok()
        };
        let yellow_sign = number_of(Effect::YellowSign)?;
        let tentacle = number_of(Effect::Tentacle)?;
        let elder_sign = number_of(Effect::ElderSign)?;
        let taken = [yellow_sign, tentacle, elder_sign];
        let lowest = if taken.contains(&0) { 0 } else { 1 };
        let cthulhu = only((lowest..lowest + EFFECTS).filter(|number| !taken.contains(number)))?;
        Some([yellow_sign, tentacle, elder_sign, cthulhu].map(|number| number.to_string()))
    }
}

/// The answer for each effect, where there is one. If the prompt or the spelling says what an answer
/// stands for, the program is held to that. Otherwise an answer stands for what it does.
pub fn answer_for_each_effect(
    trials: &[EyeTrial],
    numbered_in_prompt: &[AnswerSet],
    dice: &CthulhuDice,
) -> [Option<String>; EFFECTS] {
    // An answer that took more prompts than the others may have been refused at first.
    let fewest_prompts = trials.iter().map(|trial| trial.prompts).min();
    let accepted: Vec<&EyeTrial> = trials
        .iter()
        .filter(|trial| Some(trial.prompts) == fewest_prompts)
        .collect();
    let right_answers = |set: &AnswerSet| {
        let is_right = |&effect: &Effect| {
            let mut own = accepted
                .iter()
                .filter(|trial| trial.answer == set[effect as usize]);
            own.any(|trial| trial.acts_as(effect, dice))
        };
        Effect::ALL.into_iter().filter(is_right).count()
    };

    let mut sets = numbered_in_prompt.to_vec();
    if count_with(&accepted, TokenMovement::Nothing) <= MOST_FAILING_ANSWERS {
        let spellings = SPELLINGS.map(|spelling| spelling.map(str::to_owned));
        let is_likely = |set: &AnswerSet| right_answers(set) >= FEWEST_RIGHT_IN_A_SPELLING;
        sets.extend(spellings.into_iter().filter(is_likely));
    }
    sets.retain(|set| is_accepted_in_full(set, &accepted));
    if let Some(best) = sets
        .into_iter()
        .min_by_key(|set| Reverse(right_answers(set)))
    {
        return best.map(Some);
    }
    Effect::ALL.map(|effect| {
        let mut accepted_first = accepted.iter().copied().chain(trials);
        let trial = accepted_first.find(|trial| trial.acts_as(effect, dice))?;
        Some(trial.answer.clone())
    })
}

fn is_accepted_in_full(set: &AnswerSet, accepted: &[&EyeTrial]) -> bool {
    let mut own = accepted.to_vec();
    own.retain(|trial| set.contains(&trial.answer));
    own.len() == EFFECTS && count_with(&own, TokenMovement::Breakdown) <= MOST_FAILING_ANSWERS
}

fn count_with(trials: &[&EyeTrial], movement: TokenMovement) -> usize {
    let alike = trials.iter().filter(|trial| trial.movement == movement);
    alike.count()
}

impl EyeTrial {
    /// Whether the answer moved the tokens as this program's face does when it is rolled.
    fn acts_as(&self, effect: Effect, dice: &CthulhuDice) -> bool {
        match dice.movements[effect as usize] {
            Some(rolled) if rolled == self.movement => true,
            // A face that stops at a question of its own was not seen to do anything.
            None | Some(TokenMovement::Nothing) => {
                self.movement == TokenMovement::proper_to(effect)
            }
            Some(_) => false,
        }
    }
}
