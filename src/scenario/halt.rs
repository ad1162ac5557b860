//! Says why a scenario could not be played to a clean end.

use super::driver::{Halt, MOST_EVENTS, MOST_TURNS, ScenarioRun};
use super::ids::ids_of;
use super::model::Scenario;
use crate::base::text::{plural, quoted};

impl Scenario {
    /// Why the run halted: the turn, the value at fault and what was wanted. `None` if the run did
    /// not halt, or if it met the refusal that the scenario expects.
    pub fn halt_message(&self, run: &ScenarioRun) -> Option<String> {
        let halt = run.halt.as_ref()?;
        if self.ends_in_expected_refusal(run) {
            return None;
        }
        let info = self.game.info();
        let turn = format!("{} {}", info.turn, run.turns);
        let ending = match run.winners {
            Some(_) => format!("the game ends with {turn}"),
            None => format!("the run stops after {turn}"),
        };
        Some(match halt {
            Halt::Refused {
                index,
                player,
                wanted,
                refusal,
            } => {
                let rule = ids_of(info, refusal.tags)
                    .pop()
                    .map(|id| format!(" [{id}]"));
                format!(
                    "{turn}: {} is illegal: {}{}; wanted from {}: {wanted}",
                    quoted(&self.decisions[*index]),
                    refusal.reason,
                    rule.unwrap_or_default(),
                    &self.names[*player],
                )
            }
            Halt::OutOfDice => format!(
                "{turn}: the dice run out{}, and another roll is wanted; add dice or a seed",
                after(self.dice.last().map(|&face| info.die.word(face)))
            ),
            Halt::OutOfDecisions {
                player,
                wanted,
                question,
            } => format!(
                "{turn}: the decisions run out{}; wanted from {}: {wanted} (\"{question}\"). \
                 Add it to `decisions`, or set `humans: []`, `stop_after` or `unfinished: true`",
                after(self.decisions.last().map(String::as_str)),
                &self.names[*player],
            ),
            &Halt::DiceLeftOver { index } => format!(
                "{ending} and wants no more dice, with {} left over from {} on",
                self.dice.len() - index,
                quoted(info.die.word(self.dice[index])),
            ),
            &Halt::DecisionsLeftOver { index } => format!(
                "{ending} and wants no more answers, with {} left over from {} on",
                plural(self.decisions.len() - index, "decision"),
                quoted(&self.decisions[index]),
            ),
            Halt::TooLong => format!(
                "{turn}: the game is still going at the limit of {MOST_TURNS} turns or \
                 {MOST_EVENTS} events; set a lower `stop_after`"
            ),
        })
    }
}

/// " after `eye`", or nothing if the list that ran out was empty.
fn after(last_item: Option<&str>) -> String {
    match last_item {
        Some(word) => format!(" after {}", quoted(word)),
        None => String::new(),
    }
}
