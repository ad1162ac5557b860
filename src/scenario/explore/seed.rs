//! A seeded game as a scenario that is ready to be a regression test.

use crate::games::{GameId, Setup};
use crate::scenario::driver::{self, Observer};
use crate::scenario::model::{Expect, Scenario};

/// The game of a seed, as far as the decisions go. Its run may still halt on a bad decision.
pub fn scenario(game: GameId, setup: Setup, seed: u64, decisions: Vec<String>) -> Scenario {
    let mut scenario = Scenario {
        about: Some(format!("The game of seed {seed}.")),
        seed: Some(seed),
        decisions,
        ..Scenario::new(game, setup)
    };
    let mut taken = DecisionLog::default();
    let run = driver::run(&scenario, &mut taken);
    // A prefix such as "2" could mean something else after an edit, so the full words are kept.
    scenario.decisions.splice(..taken.words.len(), taken.words);
    scenario.unfinished = run.ran_out_of_decisions();
    scenario.expect = Expect::of_run(&run);
    scenario
}

/// A seed's game whose readings have been changed, with only the decisions that it still takes.
pub fn as_played(changed: &Scenario) -> Scenario {
    let mut taken = DecisionLog::default();
    driver::run(changed, &mut taken);
    let seed = changed.seed.unwrap_or_default();
    scenario(changed.game, changed.setup.clone(), seed, taken.words)
}

/// The legal decisions of a run, in the words that scenarios store.
#[derive(Default)]
struct DecisionLog {
    words: Vec<String>,
}

impl Observer for DecisionLog {
    fn decided(&mut self, words: &str) {
        self.words.push(words.to_owned());
    }
}
