//! Cuts a scenario into its turns, each with its own start, dice and decisions.

use super::driver::{self, Halt, Observer, ScenarioRun};
use super::entry::TranscriptEntry;
use super::model::{Expect, Scenario};
use crate::base::text::capitalised;
use crate::games::dice::FaceIndex;
use crate::games::{Seat, Tags};

/// One turn, as far as the engine played it.
#[derive(Default)]
pub struct ScenarioTurn {
    /// From 1. A run of no turns has just a turn 0, which holds the start.
    pub number: u32,
    /// The totals before the turn.
    pub tokens: Vec<u32>,
    pub first: Seat,
    pub dice: Vec<FaceIndex>,
    /// A decision that was refused is not among these.
    pub decisions: Vec<String>,
    /// What the turn exercised. The start of the game goes with the first turn.
    pub tags: Tags,
}

impl ScenarioTurn {
    /// This turn alone at the original's table, expecting what came of it.
    pub fn into_scenario(self, original: &Scenario) -> Scenario {
        let mut scenario = Scenario {
            names: original.names.clone(),
            dice: self.dice,
            decisions: self.decisions,
            stop_after: Some(1),
            ..Scenario::new(original.game, original.setup.clone())
        };
        scenario.setup.tokens = self.tokens;
        scenario.setup.first = self.first;
        let run = driver::run(&scenario, &mut ());
        scenario.unfinished = run.ran_out_of_decisions();
        scenario.expect = Expect::of_run(&run);
        if !scenario.unfinished && run.next.is_some() {
            scenario.expect.next = Some(run.next);
        }
        scenario
    }
}

/// Plays a scenario, and hands each turn to `visit` when it is over or cut off.
pub fn for_each_turn(scenario: &Scenario, visit: impl FnMut(ScenarioTurn)) -> ScenarioRun {
    let current = ScenarioTurn {
        tokens: scenario.setup.tokens.clone(),
        first: scenario.setup.first,
        ..ScenarioTurn::default()
    };
    let mut cutter = TurnCutter { current, visit };
    let run = driver::run(scenario, &mut cutter);
    let TurnCutter {
        current: last,
        mut visit,
    } = cutter;
    visit(last);
    run
}

/// One turn just as it was played, with any refusal in it. `None` if the run ends before that turn.
pub fn one_turn(original: &Scenario, number: u32) -> Option<Scenario> {
    let mut found = None;
    let run = for_each_turn(original, |turn| {
        if turn.number == number {
            found = Some(turn);
        }
    });
    let mut scenario = found?.into_scenario(original);
    if run.turns == number
        && let Some(Halt::Refused { index, refusal, .. }) = run.halt
    {
        scenario.decisions.push(original.decisions[index].clone());
        scenario.expect.refused = Some(refusal.tags);
        scenario.unfinished = false;
    }
    let source = match original.seed {
        Some(seed) => format!("seed {seed}"),
        None => "a longer game".to_owned(),
    };
    let turn = capitalised(original.game.info().turn);
    scenario.about = Some(format!("{turn} {number} of {source}."));
    Some(scenario)
}

/// The first `count` turns of a game, with their dice written out, expecting what came of them.
pub fn first_turns(original: &Scenario, count: u32) -> Scenario {
    let mut scenario = Scenario {
        about: original.about.clone(),
        names: original.names.clone(),
        stop_after: Some(count),
        ..Scenario::new(original.game, original.setup.clone())
    };
    for_each_turn(original, |turn| {
        if turn.number <= count {
            scenario.dice.extend(turn.dice);
            scenario.decisions.extend(turn.decisions);
        }
    });
    scenario.expect = Expect::of_run(&driver::run(&scenario, &mut ()));
    scenario
}

struct TurnCutter<F> {
    current: ScenarioTurn,
    visit: F,
}

impl<F: FnMut(ScenarioTurn)> Observer for TurnCutter<F> {
    fn event(&mut self, entry: &TranscriptEntry<'_>) {
        self.current.tags |= entry.tags;
    }

    fn turn_starts(&mut self, tokens: &[u32], first: Seat) {
        let turns_played = self.current.number;
        if turns_played > 0 {
            let finished = std::mem::take(&mut self.current);
            (self.visit)(finished);
        }
        self.current.number = turns_played + 1;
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
