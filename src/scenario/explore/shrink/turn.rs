//! The turns of a scenario, each with its own start, dice and decisions.

use crate::base::text::capitalised;
use crate::games::dice::FaceIndex;
use crate::games::{Seat, Tags};
use crate::scenario::Scenario;
use crate::scenario::driver::{self, Halt, Observer, Run};
use crate::scenario::entry::Entry;
use crate::scenario::explore::seed::expect;

#[derive(Default)]
pub struct Turn {
    number: u32,
    pub tokens: Vec<u32>,
    pub first: Seat,
    pub dice: Vec<FaceIndex>,
    /// The legal ones.
    pub decisions: Vec<String>,
    tags: Tags,
}

/// One turn just as it was played, with any refusal in it. `None` if the run ends before it.
pub fn one_turn(original: &Scenario, number: u32) -> Option<Scenario> {
    let mut found = None;
    let run = each_turn(original, |turn| {
        if turn.number == number {
            found = Some(turn);
        }
    });
    let mut scenario = found?.alone(original);
    if let Some(Halt::Refused { index, refusal, .. }) = run.halt.filter(|_| run.turns == number) {
        scenario.decisions.push(original.decisions[index].clone());
        scenario.expect.refused = Some(refusal.tags);
        scenario.unfinished = false;
    }
    let source = (original.seed).map_or("a longer game".to_owned(), |seed| format!("seed {seed}"));
    let turn = capitalised(original.game.info().turn);
    scenario.about = Some(format!("{turn} {number} of {source}."));
    Some(scenario)
}

/// A game as far as the end of this turn, with its dice written out, expecting what came of it.
pub fn first_turns(original: &Scenario, count: u32) -> Scenario {
    let mut scenario = Scenario {
        about: original.about.clone(),
        names: original.names.clone(),
        stop_after: Some(count),
        ..Scenario::new(original.game, original.setup.clone())
    };
    each_turn(original, |turn| {
        if turn.number <= count {
            scenario.dice.extend(turn.dice);
            scenario.decisions.extend(turn.decisions);
        }
    });
    scenario.expect = expect(&driver::run(&scenario, &mut ()), Tags::NONE);
    scenario
}

impl Turn {
    /// The earliest of the shortest turns that exercise the rule. The start counts as one.
    pub fn shortest(scenario: &Scenario, rule: Tags) -> Option<Self> {
        let size = |turn: &Self| (turn.decisions.len(), turn.dice.len());
        let mut shortest = None;
        each_turn(scenario, |turn| {
            let shorter = (shortest.as_ref()).is_none_or(|other| size(&turn) < size(other));
            if turn.tags.contains(rule) && shorter {
                shortest = Some(turn);
            }
        });
        shortest
    }

    /// This turn at the original's table, expecting what came of it.
    pub fn alone(self, original: &Scenario) -> Scenario {
        let mut scenario = Scenario {
            names: original.names.clone(),
            dice: self.dice,
            decisions: self.decisions,
            stop_after: Some(1),
            ..Scenario::new(original.game, original.setup.clone())
        };
        (scenario.setup.tokens, scenario.setup.first) = (self.tokens, self.first);
        let run = driver::run(&scenario, &mut ());
        scenario.unfinished = matches!(run.halt, Some(Halt::OutOfDecisions { .. }));
        scenario.expect = expect(&run, Tags::NONE);
        scenario.expect.next = run.next.filter(|_| !scenario.unfinished).map(Some);
        scenario
    }
}

fn each_turn(scenario: &Scenario, visit: impl FnMut(Turn)) -> Run {
    let current = Turn {
        tokens: scenario.setup.tokens.clone(),
        first: scenario.setup.first,
        ..Turn::default()
    };
    let mut watcher = Watcher { current, visit };
    let run = driver::run(scenario, &mut watcher);
    (watcher.visit)(watcher.current);
    run
}

struct Watcher<F> {
    current: Turn,
    visit: F,
}

impl<F: FnMut(Turn)> Observer for Watcher<F> {
    fn event(&mut self, entry: &Entry<'_>) {
        self.current.tags |= entry.tags;
    }

    fn turn_starts(&mut self, tokens: &[u32], first: Seat) {
        let played = self.current.number;
        // The start's event goes with the first turn.
        if played > 0 {
            (self.visit)(std::mem::take(&mut self.current));
        }
        self.current.number = played + 1;
        self.current.tokens = tokens.to_vec();
        self.current.first = first;
    }

    fn rolled(&mut self, face: FaceIndex) {
        self.current.dice.push(face);
    }

    fn decided(&mut self, words: &str) {
        self.current.decisions.push(words.to_owned());
    }
}
