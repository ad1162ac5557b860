//! Cuts a game on which a program goes wrong, for as long as it still goes wrong by the same rule.
//!
//! First the earlier turns are dropped. If one turn is left, that is simplified step by step.

use std::slice;

use super::comparison::{ComparedGame, Comparison};
use super::learned::LearnedProgram;
use super::simplify::{SimplifyTurns, simpler_turns};
use super::to_scenario::plainest_scenario;
use crate::games::turn::Case;
use crate::games::{Readings, Rule, Tags};
use crate::scenario::Scenario;
use crate::scenario::cases::cases_of_scenario;
use crate::scenario::turns::first_turns;

/// The smallest game that goes wrong by the same rule, or the whole game if that goes right.
pub fn shrink<G: SimplifyTurns>(
    program: &mut LearnedProgram<G>,
    original: &Scenario,
    named: Tags,
) -> Comparison {
    let ComparedGame {
        comparison: mut whole,
        mut cases,
    } = program.play(original, named);
    let Some(wrong) = whole.wrong() else {
        return whole;
    };
    let wrong_turn = wrong.turn;
    let readings = whole.scenario.setup.readings;
    let mut shrinker = Shrinker {
        program,
        original,
        readings,
        rule: wrong.rule(),
    };

    // A turn that the program never finished is not among those played.
    let meant = cases_of_scenario::<G>(&whole.scenario);
    let unfinished = meant.iter().take(wrong_turn).skip(cases.len());
    cases.extend(unfinished.filter_map(|case| G::adapt(case, readings).ok()));

    // Some mistakes show only after the turns that led up to them.
    for length in doubling_up_to(cases.len()) {
        let last_turns = &cases[cases.len() - length..];
        if let Some(comparison) = shrinker.play_if_still_wrong(last_turns) {
            return match last_turns {
                [turn] => shrinker.simplify(turn.clone(), comparison),
                _ => comparison,
            };
        }
    }
    whole.scenario = first_turns(&whole.scenario, wrong_turn as u32);
    whole
}

/// 1, 2, 4 and so on, and last `limit` itself.
fn doubling_up_to(limit: usize) -> impl Iterator<Item = usize> {
    let powers = (0..).map(|exponent| 1 << exponent);
    powers
        .take_while(move |&power| power < limit)
        .chain([limit])
}

struct Shrinker<'a, 'p, G: SimplifyTurns> {
    program: &'a mut LearnedProgram<'p, G>,
    original: &'a Scenario,
    readings: Readings,
    /// The rule that the whole game breaks, or none for a crash.
    rule: Option<&'static Rule>,
}

impl<G: SimplifyTurns> Shrinker<'_, '_, G> {
    /// Moves to a simpler turn that still goes wrong, until there is none.
    fn simplify(&mut self, mut turn: Case<G>, mut comparison: Comparison) -> Comparison {
        'simplify: loop {
            for simpler in simpler_turns(&turn, self.readings) {
                if let Some(still_wrong) = self.play_if_still_wrong(slice::from_ref(&simpler)) {
                    turn = simpler;
                    comparison = still_wrong;
                    continue 'simplify;
                }
            }
            return comparison;
        }
    }

    /// Plays these turns as a scenario of their own. `None` unless one breaks the same rule.
    fn play_if_still_wrong(&mut self, cases: &[Case<G>]) -> Option<Comparison> {
        let mut scenario = plainest_scenario(cases, self.readings, self.rule)?;
        let about = scenario.about.take();
        let about = about.unwrap_or_else(|| "A program went wrong here.".to_owned());
        scenario.about = Some(self.original.about_a_cut(about));

        let comparison = self.program.play(&scenario, Tags::NONE).comparison;
        let wrong = comparison.wrong()?;
        let is_same_mistake = wrong.turn > 0 && wrong.rule() == self.rule;
        is_same_mistake.then_some(Comparison {
            scenario,
            ..comparison
        })
    }
}
