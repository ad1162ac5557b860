//! Concludes what a prompt decides, from how many dice each answer led to. Nothing here runs the program.

use std::cmp::Reverse;

use crate::base::text::join;
use crate::drive::console::learn::zanzibar::faces::DICE_IN_A_ROLL;
use crate::drive::console::operator::options::owned;
use crate::drive::console::operator::typing::quoted_answer;
use crate::games::turn::MOST_SEATS;
use crate::games::zanzibar::MOST_ROLLS;

/// Twice the dice of the longest legal round. An answer that leads to this many never ends the round.
pub const ENDLESS_DICE: usize = 2 * MOST_SEATS * MOST_ROLLS as usize * DICE_IN_A_ROLL;
/// The answers for one, two and three rolls, where a program asks for all rolls or for the extra ones.
pub const ROLL_COUNTS: [&str; 3] = ["1", "2", "3"];
const EXTRA_ROLL_COUNTS: [&str; 3] = ["0", "1", "2"];

/// A prompt that bears on how often a player rolls.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RollDecision {
    /// From the fewest rolls to the most: the three counts, or the answer to stop and the one to roll.
    pub(super) answers: Vec<String>,
    pub kind: DecisionKind,
    /// Whether a player who always asks for another roll never has to stop.
    pub is_endless: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DecisionKind {
    /// Whether to roll again.
    AfterRoll,
    /// Whether to roll, which may be asked before a player's first roll too.
    BeforeRoll,
    /// Whether to roll one die again.
    ForEachDie,
    /// How many rolls to make.
    Count,
}

/// What came of giving one answer at a prompt, each time that it came, until chips moved.
#[derive(Clone, Default)]
pub struct DecisionTrial {
    pub answer: String,
    /// The dice that were rolled.
    pub dice: usize,
    /// The dice that had been rolled at each visit to the prompt.
    pub dice_at_visits: Vec<usize>,
    /// The visits with no die since the visit before, as after a refusal.
    pub repeats: usize,
    /// The visits to other prompts.
    pub other_prompts: usize,
}

impl DecisionTrial {
    fn prompts(&self) -> usize {
        self.dice_at_visits.len() + self.other_prompts
    }

    /// The dice from each visit until the next, or until the end of the trial.
    fn dice_after_visits(&self) -> Vec<usize> {
        let ends = self.dice_at_visits.iter().skip(1).chain([&self.dice]);
        let stretches = self.dice_at_visits.iter().zip(ends);
        stretches.map(|(start, end)| end - start).collect()
    }

    /// Whether the prompt first came back before a whole roll had been made.
    fn is_asked_for_each_die(&self) -> bool {
        matches!(self.dice_after_visits()[..], [first, _, ..] if first < DICE_IN_A_ROLL)
    }

    /// A prompt that comes only after a roll can come before two rolls in a row, but not before three.
    pub fn is_asked_before_every_roll(&self) -> bool {
        most_prompted_rolls(&self.dice_after_visits()) >= MOST_ROLLS.into()
    }
}

/// The most rolls in a row that each came just after the prompt. Such a series goes on for as long as
/// there is exactly one roll between two visits.
fn most_prompted_rolls(dice_after_visits: &[usize]) -> usize {
    let series = dice_after_visits.split_inclusive(|&dice| dice != DICE_IN_A_ROLL);
    let rolls_in = |series: &[usize]| {
        series
            .iter()
            .filter(|&&dice| dice >= DICE_IN_A_ROLL)
            .count()
    };
    series.map(rolls_in).max().unwrap_or(0)
}

/// How many dice an answer led to, if it was tried and taken.
pub fn dice_after(answer: &str, trials: &[DecisionTrial]) -> Option<usize> {
    let trial = trials.iter().find(|trial| trial.answer == answer)?;
    Some(trial.dice)
}

impl RollDecision {
    /// `None` if every answer led to the same number of dice.
    pub fn from_trials(trials: &[DecisionTrial]) -> Option<Self> {
        Self::as_count(trials).or_else(|| Self::as_roll_or_stop(trials))
    }

    /// The prompt asks for a count if each of three numbers leads to more dice than the one before.
    fn as_count(trials: &[DecisionTrial]) -> Option<Self> {
        let gives_more_and_more = |counts: &[&str; 3]| {
            let [one, two, three] = counts.map(|answer| dice_after(answer, trials));
            one.is_some() && one < two && two < three
        };
        let mut styles = [ROLL_COUNTS, EXTRA_ROLL_COUNTS].into_iter();
        Some(Self {
            answers: owned(&styles.find(gives_more_and_more)?),
            kind: DecisionKind::Count,
            is_endless: false,
        })
    }

    fn as_roll_or_stop(trials: &[DecisionTrial]) -> Option<Self> {
        // Of answers with the same dice, the most direct is taken. One that is refused and then replaced
        // takes more prompts. A word may work only because its letters spill into later prompts.
        let is_word = |trial: &DecisionTrial| trial.answer.len() > 1;
        let stop = trials
            .iter()
            .min_by_key(|trial| (trial.dice, trial.repeats, is_word(trial), trial.prompts()))?;
        let roll = trials.iter().min_by_key(|trial| {
            let detours = trial.repeats + trial.other_prompts;
            (
                Reverse(trial.dice),
                detours,
                is_word(trial),
                trial.prompts(),
            )
        })?;
        if stop.dice == roll.dice {
            return None;
        }
        let kind = if roll.is_asked_for_each_die() {
            DecisionKind::ForEachDie
        } else if roll.is_asked_before_every_roll() {
            DecisionKind::BeforeRoll
        } else {
            DecisionKind::AfterRoll
        };
        Some(Self {
            answers: vec![stop.answer.clone(), roll.answer.clone()],
            kind,
            is_endless: roll.dice >= ENDLESS_DICE,
        })
    }

    /// The finding for `--explain`.
    pub fn describe(&self, question: &str) -> String {
        let typed = match &self.answers[..] {
            [stop, roll] => format!(
                "{} to roll and {} to stop",
                quoted_answer(roll),
                quoted_answer(stop)
            ),
            counts => format!("{} for one, two or three rolls", join(counts, ", ")),
        };
        format!("At {question:?}, replay types {typed}.")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trial(answer: &str, dice: usize, prompts: usize) -> DecisionTrial {
        DecisionTrial {
            answer: answer.to_owned(),
            dice,
            dice_at_visits: vec![0; prompts],
            ..DecisionTrial::default()
        }
    }

    #[test]
    fn the_answers_are_those_that_roll_least_and_most_without_being_refused() {
        let trials = [trial("y", 3, 2), trial("", 3, 1), trial("+", 15, 4)];
        let decision = RollDecision::from_trials(&trials).unwrap();
        assert_eq!(decision.answers, ["", "+"]);
        assert_eq!(RollDecision::from_trials(&trials[..2]), None);
        let counts = [trial("1", 6, 1), trial("2", 12, 1), trial("3", 18, 1)];
        let decision = RollDecision::from_trials(&counts).unwrap();
        assert_eq!(decision.kind, DecisionKind::Count);
    }

    #[test]
    fn only_a_prompt_before_every_roll_comes_before_three_in_a_row() {
        assert_eq!(most_prompted_rolls(&[3, 6, 3, 3]), 2);
        assert_eq!(most_prompted_rolls(&[3, 3, 12]), 3);
    }
}
