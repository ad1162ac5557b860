//! A seeded game as a scenario that is ready to be a regression test.

use crate::games::{GameId, Setup, Tags};
use crate::scenario::driver::{self, Halt, Observer, Run};
use crate::scenario::{Expect, Scenario};

/// The game of a seed, as far as the decisions go. Its run may still halt on a bad decision.
pub fn scenario(game: GameId, setup: Setup, seed: u64, decisions: Vec<String>) -> Scenario {
    let mut scenario = Scenario {
        about: Some(format!("The game of seed {seed}.")),
        seed: Some(seed),
        decisions,
        ..Scenario::new(game, setup)
    };
    let mut stored = StoredWords(Vec::new());
    let run = driver::run(&scenario, &mut stored);
    // A prefix such as "2" could mean something else after an edit, so the full words are kept.
    scenario.decisions.splice(..stored.0.len(), stored.0);
    scenario.unfinished = matches!(run.halt, Some(Halt::OutOfDecisions { .. }));
    scenario.expect = expect(&run, Tags::NONE);
    scenario
}

/// A seed's game whose readings have been changed, with only the decisions that it still takes.
pub fn as_played(changed: &Scenario) -> Scenario {
    let mut stored = StoredWords(Vec::new());
    driver::run(changed, &mut stored);
    let seed = changed.seed.unwrap_or_default();
    scenario(changed.game, changed.setup.clone(), seed, stored.0)
}

/// Expects what this run gave, and these rules.
pub fn expect(run: &Run, rules: Tags) -> Expect {
    Expect {
        tokens: Some(run.tokens.clone()),
        winner: Some(run.winners.into()),
        rules,
        ..Expect::default()
    }
}

struct StoredWords(Vec<String>);

impl Observer for StoredWords {
    fn decided(&mut self, words: &str) {
        self.0.push(words.to_owned());
    }
}
