//! The variables that hold the players' totals: finding them, reading them and writing them.

use super::trace::{Column, Trace, entries};
use crate::games::turn::{MOST_SEATS, Totals};
use crate::runner::Value;

/// Copies beyond these are not followed, since each costs time at every stop.
const MOST_COPIES: usize = 3;
/// Anything larger is an address, a score or a code.
const LARGEST_TOTAL: i64 = 1_000_000;

#[derive(Debug, Clone, Default)]
pub struct Holdings {
    /// For each seat, the keys of its total and of any copies.
    seats: Vec<Vec<String>>,
    /// A path to each seat's total.
    paths: Vec<String>,
    /// What moves with the sum of the totals, as Cthulhu's pool does: a key, an offset and a sign.
    dependents: Vec<(String, i64, i64)>,
    pub start: Totals,
    /// The size of a total in bytes, for C and C++.
    pub width: usize,
}

/// One or more variables that start above zero, are always in reach, and move alike.
pub struct Candidate {
    keys: Vec<String>,
    pub path: String,
    pub values: Vec<i64>,
    /// The value before each of the trace's steps, and the change.
    pub before: Vec<i64>,
    pub changes: Vec<i64>,
}

fn whole(column: &Column) -> Option<Vec<i64>> {
    column
        .values
        .iter()
        .map(|value| value.filter(|value| value.abs() < LARGEST_TOTAL))
        .collect()
}

/// What could be a total, if a total changes by at most `largest_step` at a time.
pub fn candidates(trace: &Trace, largest_step: i64) -> Vec<Candidate> {
    let mut found: Vec<Candidate> = Vec::new();
    let is_late = |row: usize| {
        trace
            .games
            .iter()
            .any(|game| (game.start + game.len() / 2..game.end).contains(&(row + 1)))
    };
    let series = |column: &Column| {
        let values = whole(column)?;
        let starts_alike = trace
            .games
            .iter()
            .all(|game| game.is_empty() || values[game.start] == values[0]);
        let changes: Vec<i64> = trace
            .steps()
            .map(|row| values[row + 1] - values[row])
            .collect();
        // A pin on a list that has since been replaced stops moving.
        let goes_on = trace
            .steps()
            .any(|row| is_late(row) && values[row + 1] != values[row]);
        // A game that is played again goes back to the start in one step.
        let is_steady = (trace.steps().zip(&changes))
            .all(|(row, change)| change.abs() <= largest_step || values[row + 1] == values[0]);
        (values[0] > 0 && starts_alike && goes_on && is_steady)
            .then(|| (column.key.clone(), values, changes))
    };
    for column in trace.columns.iter().filter(|column| !column.is_pin) {
        let pinned = column.pin.and_then(|pin| series(&trace.columns[pin]));
        let Some((key, values, changes)) = pinned.or_else(|| series(column)) else {
            continue;
        };
        match found.iter_mut().find(|known| known.values == values) {
            Some(known) => known.keys.push(key),
            None => found.push(Candidate {
                keys: vec![key],
                path: column.key.clone(),
                before: trace.steps().map(|row| values[row]).collect(),
                values,
                changes,
            }),
        }
    }
    found
}

impl Holdings {
    /// `None` unless there are enough totals for a game, and not too many.
    pub fn of(trace: &Trace, totals: &[&Candidate], width: usize) -> Option<Self> {
        (2..=MOST_SEATS).contains(&totals.len()).then_some(())?;
        let sums: Vec<i64> = (0..trace.rows())
            .map(|row| totals.iter().map(|total| total.values[row]).sum())
            .collect();
        let dependent = |column: &Column| {
            let values = whole(column).filter(|_| sums.iter().any(|&sum| sum != sums[0]))?;
            let offset = |sign: i64, row: usize| values[row] - sign * sums[row];
            let sign = [-1, 1]
                .into_iter()
                .find(|&sign| (0..sums.len()).all(|row| offset(sign, row) == offset(sign, 0)))?;
            Some((column.key.clone(), offset(sign, 0), sign))
        };
        Some(Self {
            seats: (totals.iter())
                .map(|total| total.keys.iter().take(MOST_COPIES).cloned().collect())
                .collect(),
            paths: totals.iter().map(|total| total.path.clone()).collect(),
            dependents: trace
                .columns
                .iter()
                .filter_map(dependent)
                .take(2 * MOST_COPIES)
                .collect(),
            start: totals.iter().map(|total| total.values[0] as i32).collect(),
            width,
        })
    }

    pub fn players(&self) -> usize {
        self.seats.len()
    }

    pub fn keys(&self) -> impl Iterator<Item = &String> {
        (self.seats.iter().flatten()).chain(self.dependents.iter().map(|dependent| &dependent.0))
    }

    /// The seat whose total is under the key at this place. What moves with the sum comes after them.
    pub fn holder(&self, key: usize) -> Option<usize> {
        let seats =
            (self.seats.iter().enumerate()).flat_map(|(seat, keys)| keys.iter().map(move |_| seat));
        let dependents = self.dependents.iter().map(|_| self.players());
        seats.chain(dependents).nth(key)
    }

    /// Copies agree at every draw, so in between the one that has moved is the one that is up to date.
    pub fn read(&self, values: &[Value], totals: &mut Totals) {
        let mut rest = values;
        for (keys, total) in self.seats.iter().zip(totals) {
            let Some(own) = rest.split_off(..keys.len()) else {
                return;
            };
            let is_in_reach = own.iter().any(|value| matches!(value, Value::Current(_)));
            let moved = own.iter().find_map(|value| match *value {
                Value::Gone(_) if is_in_reach => None,
                Value::Current(number) | Value::Gone(number) => {
                    Some(number as i32).filter(|held| held != total && number.abs() < LARGEST_TOTAL)
                }
                Value::Missing => None,
            });
            *total = moved.unwrap_or(*total);
        }
    }

    /// What to write under each key.
    pub fn values_for(&self, totals: &Totals) -> Vec<i64> {
        let sum: i64 = totals.iter().copied().map(i64::from).sum();
        let own = (self.seats.iter().zip(totals))
            .flat_map(|(keys, &total)| keys.iter().map(move |_| total.into()));
        own.chain(
            self.dependents
                .iter()
                .map(|(_, offset, sign)| offset + sign * sum),
        )
        .collect()
    }

    pub fn are_at_start(&self, listing: &str) -> bool {
        let holds = |path: &str, start: i32| {
            entries(listing).any(|entry| entry.0 == path && entry.2 == i64::from(start))
        };
        self.paths
            .iter()
            .zip(&self.start)
            .all(|(path, &start)| holds(path, start))
    }

    /// Whether the paths differ only in their numbers, as those into one list do. The program then
    /// has an order of its own for the seats.
    pub fn are_numbered(&self) -> bool {
        let letters = |path: &String| path.replace(|c: char| c.is_ascii_digit(), "");
        self.paths
            .iter()
            .all(|path| letters(path) == letters(&self.paths[0]))
    }

    /// Whether they are C or C++ locals, which a compiler may lay out in any order.
    pub fn lie_in_a_frame(&self) -> bool {
        let is_local = |path: &String| {
            path.starts_with('f') && path.contains(':') && path.matches('/').count() == 1
        };
        self.paths.iter().all(is_local)
    }

    /// Seat 1 becomes the first of `order`, and so on.
    pub fn reseat(&mut self, order: &[usize]) {
        self.seats = order.iter().map(|&old| self.seats[old].clone()).collect();
        self.paths = order.iter().map(|&old| self.paths[old].clone()).collect();
        self.start = order.iter().map(|&old| self.start[old]).collect();
    }
}
