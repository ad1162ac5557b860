//! Cuts a scenario to the smallest single turn that exercises a rule.
//!
//! Sizes are tried in order, fewest decisions first and then fewest rolls, so the first turn that
//! works is minimal. Within a size, the starts and dice that are closest to the original go first.

mod search;
mod starts;

use crate::games::{Rule, Tags};
use crate::scenario::driver;
use crate::scenario::model::{Expect, Scenario};
use crate::scenario::turns::{ScenarioTurn, for_each_turn};
use search::{AvailableRolls, RollFaces, TurnSearch};

/// A human's victim, and their choice after an Eye to get a face that the die does not have.
const MOST_DECISIONS: usize = 2;
/// No rule needs more than three rolls each by two players.
const MOST_ROLLS: usize = 6;
/// Every selection from this many of the original's rolls is tried, so each one more doubles the work.
const MOST_REUSED_ROLLS: usize = 12;

/// `None` if the scenario does not exercise the rule.
pub fn shrink(original: &Scenario, rule: &Rule) -> Option<Scenario> {
    let turn = shortest_turn(original, rule.tag)?;
    // The search seats one human at most. A die that lacks faces can need the Eyes of two.
    let mut scenario =
        smallest_like(original, &turn, rule.tag).unwrap_or_else(|| turn.into_scenario(original));
    let rule_text = rule.text_in(original.game.info(), &original.setup);
    scenario.about = Some(original.about_a_cut(rule_text));
    scenario.expect = Expect::of_run(&driver::run(&scenario, &mut ()));
    scenario.expect.rules = rule.tag;
    Some(scenario)
}

/// The earliest of the shortest turns that exercise the rule.
fn shortest_turn(scenario: &Scenario, rule: Tags) -> Option<ScenarioTurn> {
    let size = |turn: &ScenarioTurn| (turn.decisions.len(), turn.dice.len());
    let mut shortest = None;
    for_each_turn(scenario, |turn| {
        let is_shorter = shortest
            .as_ref()
            .is_none_or(|other| size(&turn) < size(other));
        if turn.tags.contains(rule) && is_shorter {
            shortest = Some(turn);
        }
    });
    shortest
}

fn smallest_like(original: &Scenario, turn: &ScenarioTurn, rule: Tags) -> Option<Scenario> {
    let per_roll = original.game.info().die.per_roll;
    let own_rolls: Vec<RollFaces> = turn.dice.chunks(per_roll).take(MOST_REUSED_ROLLS).collect();
    let samples = possible_samples(original);
    let only_own = AvailableRolls {
        own: &own_rolls,
        spare: &[],
    };
    let with_samples = AvailableRolls {
        own: &own_rolls,
        spare: &samples,
    };
    let starts = starts::closest_first(original, turn);
    for most_decisions in 0..=MOST_DECISIONS {
        for rolls in 1..=MOST_ROLLS {
            let search = TurnSearch {
                rule,
                most_dice: rolls * per_roll,
                most_decisions,
                preferred_decisions: &turn.decisions,
            };
            for mut scenario in starts
                .iter()
                .flat_map(|start| starts::seatings(start, most_decisions))
            {
                if search.complete(&mut scenario, only_own)
                    || search.complete(&mut scenario, with_samples)
                {
                    return Some(scenario);
                }
            }
        }
    }
    None
}

/// The game's sample rolls, less those with a face that this scenario's die does not have.
fn possible_samples(scenario: &Scenario) -> Vec<RollFaces<'static>> {
    let sides = scenario.setup.house.sides;
    let mut samples = scenario.game.info().die.samples.to_vec();
    samples.retain(|roll| roll.iter().all(|&face| sides[usize::from(face)] > 0));
    samples
}

#[cfg(test)]
mod tests;
