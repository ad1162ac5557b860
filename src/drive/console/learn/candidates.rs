//! The variables that could be totals, and how each would be read.

use crate::drive::console::observe::screen::words;
use crate::drive::console::observe::totals::{LARGEST_TOTAL, Scale};
use crate::drive::console::observe::trace::{Column, Trace};

/// One or more variables that are always in reach and move alike, read as a total.
#[derive(Clone)]
pub struct Candidate {
    pub keys: Vec<String>,
    pub path: String,
    pub scale: Scale,
    pub values: Vec<i64>,
    /// The value before each of the trace's steps, and the change.
    pub before: Vec<i64>,
    pub changes: Vec<i64>,
    /// Whether most new values were printed soon after.
    pub is_shown: bool,
}

/// A variable that is out of reach keeps its last value.
fn filled(column: &Column) -> Vec<i64> {
    let keep = |last: &mut i64, value: &Option<i64>| {
        *last = value.unwrap_or(*last);
        Some(*last)
    };
    column.values.iter().scan(0, keep).collect()
}

pub fn constants(trace: &Trace, value: i64, scale: Scale) -> Vec<Candidate> {
    let is_constant = |it: &&Column| !it.is_pin && it.values.iter().all(|own| *own == Some(value));
    let candidate =
        |it| Candidate::new(trace, it, it, scale, vec![scale.total(value); trace.rows()]);
    trace
        .columns
        .iter()
        .filter(is_constant)
        .map(candidate)
        .collect()
}

pub fn whole(column: &Column) -> Option<Vec<i64>> {
    let small = |value: &Option<i64>| value.filter(|value| value.abs() < LARGEST_TOTAL);
    column.values.iter().map(small).collect()
}

/// A pin on a list that has since been replaced stops moving.
fn moves_late(trace: &Trace, values: &[i64]) -> bool {
    trace.games.iter().any(|game| {
        let late = (game.start + game.len() / 2).max(game.start + 1)..game.end;
        late.into_iter().any(|row| values[row] != values[row - 1])
    })
}

/// The ways in which a variable with these values may stand for a total.
fn scales(key: &str, values: &[i64], start: i64) -> Vec<Scale> {
    match values[0] {
        // A count of what was lost, or of what was gained.
        0 => vec![
            Scale {
                at_zero: start,
                step: -1,
            },
            Scale {
                at_zero: -start,
                step: 1,
            },
        ],
        // The bytes in a C++ vector, with an item for each token.
        1.. if key.ends_with(":16") => {
            let step = (1..=values[0])
                .rev()
                .find(|step| values.iter().all(|value| value % step == 0));
            vec![Scale {
                at_zero: 0,
                step: step.unwrap_or(1),
            }]
        }
        1.. => vec![Scale::PLAIN],
        _ => Vec::new(),
    }
}

/// What could be a total, if a total changes by at most `largest_step` at a time.
pub fn candidates(trace: &Trace, largest_step: i64, start: i64) -> Vec<Candidate> {
    let readings = |column: &Column, path: &Column| -> Vec<Candidate> {
        let Some(values) = whole(column).filter(|values| moves_late(trace, values)) else {
            return Vec::new();
        };
        let starts_alike = trace
            .games
            .iter()
            .all(|game| game.is_empty() || values[game.start] == values[0]);
        let read = |scale: Scale| {
            let totals: Vec<i64> = values.iter().map(|&value| scale.total(value)).collect();
            // A game that is played again goes back to the start in one step.
            let is_step = |row: usize| {
                (totals[row + 1] - totals[row]).abs() <= largest_step
                    || totals[row + 1] == totals[0]
            };
            (starts_alike && trace.steps().all(is_step))
                .then(|| Candidate::new(trace, column, path, scale, totals))
        };
        scales(&column.key, &values, start)
            .into_iter()
            .filter_map(read)
            .collect()
    };
    let mut found: Vec<Candidate> = Vec::new();
    for path in trace.columns.iter().filter(|column| !column.is_pin) {
        let pinned = path.pin.map(|pin| readings(&trace.columns[pin], path));
        let own = pinned
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| readings(path, path));
        for candidate in own {
            let is_copy = |known: &&mut Candidate| {
                known.scale == candidate.scale && known.values == candidate.values
            };
            match found.iter_mut().find(is_copy) {
                Some(known) if known.keys.contains(&candidate.keys[0]) => {}
                Some(known) => known.keys.extend(candidate.keys),
                None => found.push(candidate),
            }
        }
    }
    let is_stale = |it: &&Candidate| found.iter().any(|other| it.lags_behind(other, trace));
    found.iter().filter(|it| !is_stale(it)).cloned().collect()
}

impl Candidate {
    /// The variable at this path, whether or not it looks like a total.
    pub fn at(trace: &Trace, path: &Column, scale: Scale) -> Self {
        let pinned = path.pin.map(|pin| &trace.columns[pin]);
        let moving = pinned
            .filter(|pin| moves_late(trace, &filled(pin)))
            .unwrap_or(path);
        let totals = filled(moving)
            .into_iter()
            .map(|value| scale.total(value))
            .collect();
        Self::new(trace, moving, path, scale, totals)
    }

    fn new(trace: &Trace, column: &Column, path: &Column, scale: Scale, values: Vec<i64>) -> Self {
        let moves = trace.steps().filter(|&row| values[row + 1] != values[row]);
        let is_printed = |row: &usize| {
            let texts = trace.printed[row + 1..].iter().take(2);
            let total = values[row + 1].to_string();
            texts
                .filter(|text| text.contains(&total))
                .any(|text| words(text).contains(&total))
        };
        let some = moves.take(10);
        Self {
            keys: vec![column.key.clone()],
            path: path.key.clone(),
            scale,
            before: trace.steps().map(|row| values[row]).collect(),
            changes: trace
                .steps()
                .map(|row| values[row + 1] - values[row])
                .collect(),
            is_shown: 4 * some.clone().filter(is_printed).count() >= 3 * some.count(),
            values,
        }
    }

    /// Whether this only ever takes values that the other has just had, as "chips before the round" does.
    fn lags_behind(&self, other: &Self, trace: &Trace) -> bool {
        let moves: Vec<usize> = trace
            .steps()
            .filter(|&row| self.values[row + 1] != self.values[row])
            .collect();
        let follows = |&row: &usize| other.values[row] == self.values[row + 1];
        self.scale == other.scale
            && self.values[0] == other.values[0]
            && moves.len() >= 4
            && moves.iter().all(follows)
    }
}
