//! Picks out the variables that could be totals, and says how each would be read.
//!
//! A candidate is always in reach, starts every game at the same value, moves in small steps, and is
//! still moving late in some game. Variables that always agree are copies, and make one candidate.

use crate::drive::console::observe::listing::{differ_only_in_numbers, is_vector_size};
use crate::drive::console::observe::screen::words;
use crate::drive::console::observe::totals::{LARGEST_TOTAL, Scale};
use crate::drive::console::observe::variable_log::{VariableColumn, VariableLog};

/// Only the first moves are sought on the screen, since that is slow and is done for every candidate.
const MOVES_SOUGHT_ON_SCREEN: usize = 10;
/// A new total may be printed just before the row that has it, or just after.
const ROWS_SOUGHT_ON_SCREEN: usize = 2;
/// The percentage of its moves that must be printed for a candidate to count as shown.
const SHOWN_PERCENT: usize = 75;
/// With fewer moves than this, one total could seem to lag behind another by chance.
const FEWEST_LAGGING_MOVES: usize = 4;

#[derive(Clone)]
pub struct TotalCandidate {
    /// The keys of the variable and of its copies.
    pub keys: Vec<String>,
    pub path: String,
    pub scale: Scale,
    /// The total in each row of the log.
    pub totals: Vec<i64>,
    /// The total before each of the log's steps.
    pub before: Vec<i64>,
    /// How the total changes in each of the log's steps.
    pub changes: Vec<i64>,
    /// Whether most new totals were printed soon after.
    pub is_shown: bool,
}

/// What could be a total, if totals usually begin at `start` and change by at most `largest_step`
/// from row to row.
pub fn candidates(log: &VariableLog, largest_step: i64, start: i64) -> Vec<TotalCandidate> {
    let mut found: Vec<TotalCandidate> = Vec::new();
    for path in log.paths() {
        let readings_of = |column| readings(log, column, path, largest_step, start);
        // A pin is preferred, since it stays with one player while a list of players is reordered.
        let mut readings = match path.pin {
            Some(pin) => readings_of(&log.columns[pin]),
            None => Vec::new(),
        };
        if readings.is_empty() {
            readings = readings_of(path);
        }
        for candidate in readings {
            add_or_merge(&mut found, candidate);
        }
    }
    let is_stale = |one: &TotalCandidate| found.iter().any(|other| one.lags_behind(other));
    found.iter().filter(|one| !is_stale(one)).cloned().collect()
}

fn add_or_merge(found: &mut Vec<TotalCandidate>, new: TotalCandidate) {
    let original = found
        .iter_mut()
        .find(|known| known.scale == new.scale && known.totals == new.totals);
    match original {
        Some(original) if original.keys.contains(&new.keys[0]) => {}
        Some(original) => original.keys.extend(new.keys),
        None => found.push(new),
    }
}

/// Each way in which a `column` could be read as a total. The column is `path` itself, or its pin.
fn readings(
    log: &VariableLog,
    column: &VariableColumn,
    path: &VariableColumn,
    largest_step: i64,
    start: i64,
) -> Vec<TotalCandidate> {
    let Some(values) = values_if_always_small(column) else {
        return Vec::new();
    };
    let mut played_games = log.games.iter().filter(|game| !game.is_empty());
    if !moves_late(log, &values) || played_games.any(|game| values[game.start] != values[0]) {
        return Vec::new();
    }
    let mut readings = Vec::new();
    for scale in possible_scales(&column.key, &values, start) {
        let totals: Vec<i64> = values.iter().map(|&value| scale.total(value)).collect();
        let is_possible_step = |row: usize| {
            let is_new_game = totals[row + 1] == totals[0];
            is_new_game || (totals[row + 1] - totals[row]).abs() <= largest_step
        };
        if log.steps().all(is_possible_step) {
            readings.push(TotalCandidate::new(log, column, path, scale, totals));
        }
    }
    readings
}

/// The ways in which a variable with these values may stand for a total that begins at `start`.
fn possible_scales(key: &str, values: &[i64], start: i64) -> Vec<Scale> {
    match values[0] {
        ..0 => Vec::new(),
        0 => {
            let counts_losses = Scale {
                at_zero: start,
                step: -1,
            };
            let counts_gains = Scale {
                at_zero: -start,
                step: 1,
            };
            vec![counts_losses, counts_gains]
        }
        // A C++ vector with an item for each token is listed by its bytes.
        bytes if is_vector_size(key) => {
            let divides_all = |size: &i64| values.iter().all(|value| value % size == 0);
            let item_size = (1..=bytes).rev().find(divides_all).unwrap_or(1);
            vec![Scale {
                at_zero: 0,
                step: item_size,
            }]
        }
        _ => vec![Scale::IDENTITY],
    }
}

/// The variables that hold this value in every row.
pub fn constants(log: &VariableLog, value: i64) -> Vec<TotalCandidate> {
    log.paths()
        .filter(|path| path.values.iter().all(|&own| own == Some(value)))
        .map(|path| TotalCandidate::new(log, path, path, Scale::IDENTITY, vec![value; log.rows()]))
        .collect()
}

/// `None` if the variable is ever out of reach, or too large to be a total.
pub fn values_if_always_small(column: &VariableColumn) -> Option<Vec<i64>> {
    let if_small = |value: &Option<i64>| value.filter(|value| value.abs() < LARGEST_TOTAL);
    column.values.iter().map(if_small).collect()
}

/// A variable that is out of reach keeps its last value.
fn values_with_gaps_filled(column: &VariableColumn) -> Vec<i64> {
    let mut last = 0;
    let fill = |value: &Option<i64>| {
        last = value.unwrap_or(last);
        last
    };
    column.values.iter().map(fill).collect()
}

/// Whether the values change in the second half of some game. A pin on a list that the program has
/// since replaced stops moving.
fn moves_late(log: &VariableLog, values: &[i64]) -> bool {
    log.games.iter().any(|game| {
        let middle = game.start + (game.len() / 2).max(1);
        (middle..game.end).any(|row| values[row] != values[row - 1])
    })
}

/// Whether most new totals were printed soon after they changed.
fn is_shown(log: &VariableLog, totals: &[i64]) -> bool {
    let moves = log.steps().filter(|&row| totals[row + 1] != totals[row]);
    let mut sought = 0;
    let mut printed = 0;
    for row in moves.take(MOVES_SOUGHT_ON_SCREEN) {
        let total = totals[row + 1].to_string();
        let mut texts = log.printed[row + 1..].iter().take(ROWS_SOUGHT_ON_SCREEN);
        sought += 1;
        // The first test only saves splitting most texts into words.
        if texts.any(|text| text.contains(&total) && words(text).contains(&total)) {
            printed += 1;
        }
    }
    100 * printed >= SHOWN_PERCENT * sought
}

impl TotalCandidate {
    /// The variable at this path, whether or not it looks like a total.
    pub fn at(log: &VariableLog, path: &VariableColumn, scale: Scale) -> Self {
        let pin = path.pin.map(|pin| &log.columns[pin]);
        let moving_pin = pin.filter(|pin| moves_late(log, &values_with_gaps_filled(pin)));
        let column = moving_pin.unwrap_or(path);
        let values = values_with_gaps_filled(column).into_iter();
        let totals = values.map(|value| scale.total(value)).collect();
        Self::new(log, column, path, scale, totals)
    }

    fn new(
        log: &VariableLog,
        column: &VariableColumn,
        path: &VariableColumn,
        scale: Scale,
        totals: Vec<i64>,
    ) -> Self {
        let change_after = |row: usize| totals[row + 1] - totals[row];
        Self {
            keys: vec![column.key.clone()],
            path: path.key.clone(),
            scale,
            before: log.steps().map(|row| totals[row]).collect(),
            changes: log.steps().map(change_after).collect(),
            is_shown: is_shown(log, &totals),
            totals,
        }
    }

    /// The total at the start of a game.
    pub fn start(&self) -> i64 {
        self.totals[0]
    }

    /// The steps in which the total changes.
    pub fn moves(&self) -> impl Iterator<Item = usize> {
        (0..self.changes.len()).filter(|&step| self.changes[step] != 0)
    }

    pub fn ever_moves(&self) -> bool {
        self.moves().next().is_some()
    }

    pub fn ever_falls(&self) -> bool {
        self.changes.iter().any(|&change| change < 0)
    }

    pub fn ever_rises(&self) -> bool {
        self.changes.iter().any(|&change| change > 0)
    }

    /// Whether the two are items of one list, or have names such as `p1` and `p2`.
    pub fn is_in_same_list(&self, other: &Self) -> bool {
        differ_only_in_numbers(&self.path, &other.path)
    }

    /// Whether this only ever takes values that the other has just had, as "chips before the round" does.
    fn lags_behind(&self, other: &Self) -> bool {
        let catches_up = |step: usize| self.before[step] + self.changes[step] == other.before[step];
        self.scale == other.scale
            && self.start() == other.start()
            && self.moves().count() >= FEWEST_LAGGING_MOVES
            && self.moves().all(catches_up)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn copies_are_one_total_and_a_stale_copy_is_none() {
        let listings = [(20, 20), (19, 20), (17, 19), (18, 17), (14, 18), (13, 14)]
            .map(|(now, old)| format!("m/chips={now} f/mine={now} m/old={old} m/limit=3"));
        let rows: Vec<(&str, &str)> = listings.iter().map(|row| (row.as_str(), "")).collect();
        let found = candidates(&VariableLog::of_one_game(&rows), 4, 20);
        let keys: Vec<&[String]> = found.iter().map(|total| &total.keys[..]).collect();
        assert_eq!(keys, [["m/chips", "f/mine"]]);
    }

    #[test]
    fn the_bytes_of_a_vector_count_its_items() {
        let rows = [("d/8:16=12", ""), ("d/8:16=8", ""), ("d/8:16=4", "")];
        let found = candidates(&VariableLog::of_one_game(&rows), 2, 3);
        assert_eq!(found[0].totals, [3, 2, 1]);
    }
}
