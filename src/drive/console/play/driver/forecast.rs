//! How well the engine predicts a program. This serves to steer the program, and not to judge it.

use crate::games::turn::{Case, Outcome};
use crate::games::{Game, GameInfo, PinnedReadings, Readings, Tags};

/// Each turn is played under every combination of readings, which is slow in a long exam. After this
/// many turns the best combination is taken to be settled.
const TURNS_TO_SETTLE: usize = 1500;

pub struct Forecast {
    /// One for each combination of readings, the defaults first.
    candidates: Vec<ReadingsScore>,
    turns: usize,
    /// By the rule's place in the game's list.
    rules: Vec<RuleScore>,
}

struct ReadingsScore {
    readings: Readings,
    /// The turns that these readings got wrong.
    misses: usize,
}

#[derive(Clone, Default)]
struct RuleScore {
    /// The turns that exercised the rule.
    turns: usize,
    /// Those among them that the best readings got wrong.
    misses: usize,
}

impl Forecast {
    /// Tries every combination of the readings at these `places` in the game's list.
    pub fn new(info: &GameInfo, places: &[usize]) -> Self {
        let combinations = PinnedReadings::default().combinations(info, places);
        let unscored = |readings| ReadingsScore {
            readings,
            misses: 0,
        };
        Self {
            candidates: combinations.into_iter().map(unscored).collect(),
            turns: 0,
            rules: vec![RuleScore::default(); info.rules.len()],
        }
    }

    /// The readings that have been wrong least often.
    pub fn readings(&self) -> Readings {
        let best = self
            .candidates
            .iter()
            .min_by_key(|candidate| candidate.misses);
        best.map(|candidate| candidate.readings).unwrap_or_default()
    }

    pub fn add_turn<G: Game>(&mut self, case: &Case<G>, actual: &Outcome) {
        self.turns += 1;
        if self.turns > TURNS_TO_SETTLE {
            return;
        }
        for candidate in &mut self.candidates {
            let expected = case.outcome(candidate.readings);
            if !expected.is_some_and(|expected| is_as_predicted(&expected, actual)) {
                candidate.misses += 1;
            }
        }
        if let Some(played) = case.play(self.readings()) {
            let is_miss = !is_as_predicted(&played.outcome, actual);
            for rule in played.tags.rule_places() {
                self.rules[rule].turns += 1;
                self.rules[rule].misses += usize::from(is_miss);
            }
        }
    }

    /// Whether the program has gone its own way in most turns on one of these rules.
    pub fn is_risky(&self, tags: Tags) -> bool {
        let mut scores = tags.rule_places().map(|rule| &self.rules[rule]);
        scores.any(|score| 2 * score.misses > score.turns)
    }
}

/// Whether a turn left the expected totals, and passed play to the expected seat if that was seen.
pub fn is_as_predicted(expected: &Outcome, actual: &Outcome) -> bool {
    let mut totals = expected.tokens.iter().zip(&actual.tokens);
    totals.all(|(&expected, &actual)| expected == actual.max(0))
        && (actual.next.is_none() || actual.next == expected.next)
}
