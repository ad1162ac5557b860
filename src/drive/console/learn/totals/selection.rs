//! Selects the totals from a log of the variables. Nothing here runs the program.

use std::collections::HashSet;

use super::candidates::{TotalCandidate, candidates, constants, values_if_always_small};
use super::search::TotalsSearch;
use crate::drive::console::observe::totals::{Scale, SeatVariable, SumVariable, TotalVariables};
use crate::drive::console::observe::variable_log::{VariableColumn, VariableLog};
use crate::games::turn::MOST_SEATS;

/// Copies beyond these are not watched, since each costs time at every stop.
const MOST_COPIES: usize = 3;
/// A sum may be listed under both its path and its pin.
const MOST_SUMS: usize = 2 * MOST_COPIES;

/// The totals of a table, if enough variables move as totals do. `start` is the usual starting total.
pub fn moving_totals(
    log: &VariableLog,
    search: &TotalsSearch,
    start: i64,
) -> Option<Vec<TotalCandidate>> {
    let candidates = candidates(log, search.largest_step, start);
    let chosen = (search.choose)(&candidates, start);
    let chosen: Vec<TotalCandidate> = chosen.into_iter().cloned().collect();
    let totals = with_missed_players(log, search, &chosen).unwrap_or(chosen);
    (2..=MOST_SEATS).contains(&totals.len()).then_some(totals)
}

/// The variables that would be the totals, if they ever moved.
pub fn unmoved_totals(
    log: &VariableLog,
    start: i64,
    players: usize,
) -> Option<Vec<TotalCandidate>> {
    let mut constants = constants(log, start);
    // A named constant for the starting total comes before the totals that are set to it.
    let surplus = constants.len().checked_sub(players)?;
    Some(constants.split_off(surplus))
}

/// A player is missed if their total never moves, or always moves with another and so passes for a
/// copy. This looks for the whole table among all the variables that start as the `chosen` ones do.
fn with_missed_players(
    log: &VariableLog,
    search: &TotalsSearch,
    chosen: &[TotalCandidate],
) -> Option<Vec<TotalCandidate>> {
    let list_size = |one: &TotalCandidate| {
        let in_list = chosen.iter().filter(|other| other.is_in_same_list(one));
        in_list.count()
    };
    let typical = chosen.iter().max_by_key(|one| list_size(one))?;
    // Having the right number is not enough. A total from outside the list may be a copy that a loop
    // makes, standing in for one of two players who have moved alike.
    if list_size(typical) >= search.players || chosen.len() > search.players {
        return None;
    }
    let possible = starting_like(log, typical);
    let table_of = |is_wanted: &dyn Fn(&TotalCandidate) -> bool| {
        let mut keys = HashSet::new();
        let wanted = possible.iter().filter(|one| is_wanted(one));
        let distinct = wanted.filter(|one| keys.insert(&one.keys[0]));
        let table: Vec<TotalCandidate> = distinct.cloned().collect();
        (table.len() == search.players).then_some(table)
    };

    let is_mostly_one_list = 2 * list_size(typical) > chosen.len();
    if is_mostly_one_list && let Some(list) = table_of(&|one| one.is_in_same_list(typical)) {
        return Some(list);
    }
    if !search.is_size_fixed || chosen.len() == search.players {
        return None;
    }
    let is_chosen = |one: &TotalCandidate| chosen.iter().any(|total| total.totals == one.totals);
    let all_moving_alike = |total: &TotalCandidate| table_of(&|one| one.totals == total.totals);
    table_of(&|one| is_chosen(one) || moves_only_when_several_lose(one, chosen))
        .or_else(|| chosen.iter().find_map(all_moving_alike))
}

/// Every variable that starts as this total does, read in the same way.
fn starting_like(log: &VariableLog, total: &TotalCandidate) -> Vec<TotalCandidate> {
    let start = total.scale.value(total.start());
    log.paths()
        .filter(|path| values_if_always_small(path).is_some_and(|values| values[0] == start))
        .map(|path| TotalCandidate::at(log, path, total.scale))
        .collect()
}

/// This is true of a player who is never attacked, and loses only to the Cthulhu face.
fn moves_only_when_several_lose(candidate: &TotalCandidate, totals: &[TotalCandidate]) -> bool {
    let losers = |step: usize| {
        totals
            .iter()
            .filter(|total| total.changes[step] < 0)
            .count()
    };
    candidate.ever_moves() && candidate.moves().all(|step| losers(step) > 1)
}

/// Says how to watch and write these totals. `width` is their size in bytes.
pub fn variables_of(log: &VariableLog, totals: &[TotalCandidate], width: usize) -> TotalVariables {
    let seat_variable = |total: &TotalCandidate| SeatVariable {
        keys: total.keys.iter().take(MOST_COPIES).cloned().collect(),
        path: total.path.clone(),
    };
    TotalVariables {
        seats: totals.iter().map(seat_variable).collect(),
        sums: sum_variables(log, totals),
        scale: totals[0].scale,
        start: totals.iter().map(|total| total.start() as i32).collect(),
        width,
    }
}

/// The variables that rise or fall in step with the sum of the totals.
fn sum_variables(log: &VariableLog, totals: &[TotalCandidate]) -> Vec<SumVariable> {
    let rows: Vec<usize> = (0..log.rows())
        .filter(|&row| log.is_full_listing[row])
        .collect();
    let sum = |row: usize| totals.iter().map(|total| total.totals[row]).sum::<i64>();
    // If the sum never changes, every constant would seem to follow it.
    if rows.iter().all(|&row| sum(row) == sum(0)) {
        return Vec::new();
    }
    let as_sum_variable = |column: &VariableColumn| {
        let values = values_if_always_small(column)?;
        let scales = [-1, 1].map(|step| Scale {
            at_zero: values[0] - step * sum(0),
            step,
        });
        let fits = |scale: &Scale| rows.iter().all(|&row| scale.value(sum(row)) == values[row]);
        let scale = scales.into_iter().find(fits)?;
        let key = column.key.clone();
        Some(SumVariable { key, scale })
    };
    let sums = log.columns.iter().filter_map(as_sum_variable);
    sums.take(MOST_SUMS).collect()
}
