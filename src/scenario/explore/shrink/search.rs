//! A depth-first search for dice and decisions with which one turn exercises a rule.
//!
//! The turn is played until it runs out of dice or decisions. Then each roll or each legal answer
//! is added in turn, and the search goes on from there.

use crate::games::Tags;
use crate::games::dice::FaceIndex;
use crate::scenario::driver::{self, Halt, Observer, Prompt};
use crate::scenario::model::Scenario;

/// The dice that are rolled together.
pub type RollFaces<'a> = &'a [FaceIndex];

#[derive(Clone, Copy)]
pub struct AvailableRolls<'a> {
    /// The original's rolls. Each may be used once, and only in this order.
    pub own: &'a [RollFaces<'a>],
    /// These may be used freely.
    pub spare: &'a [RollFaces<'a>],
}

impl<'a> AvailableRolls<'a> {
    /// Each roll that may come next, with the rolls that are available after it.
    fn choices(self) -> impl Iterator<Item = (RollFaces<'a>, Self)> {
        // Skipping own rolls as well as adding spare ones would make the search too wide.
        let within_reach = if self.spare.is_empty() {
            self.own.len()
        } else {
            1
        };
        let own = self.own.iter().take(within_reach).enumerate();
        let own = own.map(move |(index, &roll)| {
            let later = &self.own[index + 1..];
            (roll, Self { own: later, ..self })
        });
        let spare = self.spare.iter().map(move |&roll| (roll, self));
        own.chain(spare)
    }
}

pub struct TurnSearch<'a> {
    pub rule: Tags,
    pub most_dice: usize,
    pub most_decisions: usize,
    /// These are tried before the other legal answers.
    pub preferred_decisions: &'a [String],
}

impl TurnSearch<'_> {
    /// Adds dice and decisions until the turn is whole and exercises the rule. If that cannot be
    /// done, leaves the scenario as it was, and gives false.
    pub fn complete(&self, scenario: &mut Scenario, rolls: AvailableRolls<'_>) -> bool {
        let mut legal = LegalAnswers::default();
        let run = driver::run(scenario, &mut legal);
        match run.halt {
            None => run.tags.contains(self.rule),
            Some(Halt::OutOfDice) if scenario.dice.len() < self.most_dice => {
                self.try_each_roll(scenario, rolls)
            }
            Some(Halt::OutOfDecisions { .. }) if scenario.decisions.len() < self.most_decisions => {
                self.try_each_answer(scenario, rolls, legal.answers)
            }
            Some(_) => false,
        }
    }

    fn try_each_roll(&self, scenario: &mut Scenario, rolls: AvailableRolls<'_>) -> bool {
        let dice_before = scenario.dice.len();
        for (roll, rest) in rolls.choices() {
            scenario.dice.extend(roll);
            if self.complete(scenario, rest) {
                return true;
            }
            scenario.dice.truncate(dice_before);
        }
        false
    }

    fn try_each_answer(
        &self,
        scenario: &mut Scenario,
        rolls: AvailableRolls<'_>,
        mut answers: Vec<String>,
    ) -> bool {
        answers.sort_by_key(|words| !self.preferred_decisions.contains(words));
        for words in answers {
            scenario.decisions.push(words);
            if self.complete(scenario, rolls) {
                return true;
            }
            scenario.decisions.pop();
        }
        false
    }
}

/// Notes the legal answers to the question at which a run stops.
#[derive(Default)]
struct LegalAnswers {
    answers: Vec<String>,
}

impl Observer for LegalAnswers {
    fn ask(&mut self, prompt: &Prompt) -> Option<String> {
        self.answers = prompt
            .options
            .iter()
            .map(|option| option.words.clone())
            .collect();
        None
    }
}
