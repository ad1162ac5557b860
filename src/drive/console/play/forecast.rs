//! How well the engine foretells a program. That serves to steer it, not to judge it.

use crate::games::turn::{Case, Outcome};
use crate::games::{Game, GameInfo, Pinned, Readings, Tags};

/// After this many turns the readings are as settled as they will be.
const TURNS_TO_SETTLE: usize = 1500;

pub struct Forecast {
    /// How often each combination of readings has been wrong.
    misses: Vec<(Readings, usize)>,
    turns: usize,
    /// For each rule, the turns on it that went otherwise than expected, and all of them.
    surprises: [[usize; 2]; 32],
}

impl Forecast {
    /// `places` are those of the readings that decide how a turn ends.
    pub fn new(info: &GameInfo, places: &[usize]) -> Self {
        let all = Pinned::default().combinations(info, places);
        Self {
            misses: all.into_iter().map(|readings| (readings, 0)).collect(),
            turns: 0,
            surprises: [[0; 2]; 32],
        }
    }

    /// Those that have been wrong least often.
    pub fn readings(&self) -> Readings {
        let best = self.misses.iter().min_by_key(|found| found.1);
        best.map(|found| found.0).unwrap_or_default()
    }

    pub fn compare<G: Game>(&mut self, case: &Case<G>, outcome: &Outcome) {
        self.turns += 1;
        if self.turns > TURNS_TO_SETTLE {
            return;
        }
        for (readings, misses) in &mut self.misses {
            let expected = case.outcome(*readings);
            *misses += usize::from(!expected.is_some_and(|it| is_alike(&it, outcome)));
        }
        if let Some(played) = case.play(self.readings()) {
            for rule in played.tags.rule_places() {
                self.surprises[rule][0] += usize::from(!is_alike(&played.outcome, outcome));
                self.surprises[rule][1] += 1;
            }
        }
    }

    /// Whether the program has mostly gone its own way on one of these rules.
    pub fn is_risky(&self, tags: Tags) -> bool {
        tags.rule_places()
            .any(|rule| 2 * self.surprises[rule][0] > self.surprises[rule][1])
    }
}

pub fn is_alike(expected: &Outcome, actual: &Outcome) -> bool {
    let has_totals = expected
        .tokens
        .iter()
        .zip(&actual.tokens)
        .all(|(a, b)| *a == 0.max(*b));
    has_totals && (actual.next.is_none() || actual.next == expected.next)
}
