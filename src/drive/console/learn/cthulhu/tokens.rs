//! Learns which variables are the sanity tokens: the set of candidates whose changes, in the random
//! games of [`totals`](crate::drive::console::learn::totals), look most like faces of the die. The
//! result is reported under the `--explain` topic `totals`.

use super::faces::TokenMovement;
use crate::drive::console::learn::sets::subsets;
use crate::drive::console::learn::totals::TotalsSearch;
use crate::drive::console::learn::totals::candidates::TotalCandidate;
use crate::drive::console::observe::listing::field_name;
use crate::drive::console::observe::totals::Scale;
use crate::games::turn::MOST_SEATS;

/// Every subset of the candidates is tried, so each further one doubles the work.
const MOST_CANDIDATES: usize = 10;
/// Each total must add one part in this many to the best score. A count of the sane players explains
/// a few steps by chance, and adds less.
const SMALLEST_PART: i64 = 16;
/// Counts of losses are rare, so they must score this many times as much as ordinary totals.
const LOSS_COUNT_HANDICAP: i64 = 2;
/// Once this many candidates share a starting value, more of them make it no likelier to be the right one.
const ENOUGH_SHARING_A_START: usize = 3;
/// The homework's number of players. If so many start alike, nobody has been dealt another total.
const USUAL_TABLE: usize = 4;

pub fn search(players: usize) -> TotalsSearch {
    TotalsSearch {
        games: 3,
        // Three turns of two rolls for each of four players.
        draws_per_game: 24,
        draws_per_listing: 1,
        // Attack and counterattack may be settled together.
        largest_step: 2,
        players,
        is_size_fixed: true,
        choose,
    }
}

/// Counts of what was lost are taken only where no ordinary totals are found, or they fit far better.
fn choose(candidates: &[TotalCandidate], usual_start: i64) -> Vec<&TotalCandidate> {
    let best_table_with = |is_wanted: fn(Scale) -> bool| {
        let falling: Vec<&TotalCandidate> = candidates
            .iter()
            .filter(|candidate| is_wanted(candidate.scale) && candidate.ever_falls())
            .collect();
        best_table(&falling, usual_start)
    };
    let held = best_table_with(Scale::counts_what_is_held);
    let lost = best_table_with(|scale| scale.step < 0);
    // A tally of rolls never goes down, and a count of losses does with each Tentacle.
    let regaining = lost.iter().filter(|total| total.ever_rises()).count();
    let are_counts_of_losses = 2 * regaining > lost.len();
    let fit_far_better =
        || lost.len() > held.len() && score(&lost) > LOSS_COUNT_HANDICAP * score(&held);
    if are_counts_of_losses && (held.is_empty() || fit_far_better()) {
        lost
    } else {
        held
    }
}

/// How many steps of these totals a face could explain, less those that no face could.
fn score(totals: &[&TotalCandidate]) -> i64 {
    let score_of_step = |step: usize| {
        let changes = totals.iter().map(move |total| total.changes[step]);
        let moved = changes.clone().filter(|&change| change != 0).count();
        let sane = totals.iter().filter(|total| total.before[step] > 0).count();
        match TokenMovement::of(changes) {
            TokenMovement::Nothing => 0,
            TokenMovement::Loss | TokenMovement::Gain if moved == 1 => 1,
            // Two totals that move together like this are seldom a coincidence.
            TokenMovement::Transfer if moved == 2 => 2,
            // The Cthulhu face, which a faulty program may spare the roller.
            TokenMovement::Loss | TokenMovement::AllLose if moved + 1 >= sane => 1,
            _ => -1,
        }
    };
    (0..totals[0].changes.len()).map(score_of_step).sum()
}

fn best_table<'c>(candidates: &[&'c TotalCandidate], usual_start: i64) -> Vec<&'c TotalCandidate> {
    let mut possible = dealt_alike(candidates, usual_start);
    possible.truncate(MOST_CANDIDATES);
    let mut table = best_subset(&possible);
    for &other in &possible {
        if is_seldom_attacked_player(other, &table) {
            table.push(other);
        }
    }
    table.sort_by_key(|total| possible.iter().position(|one| one.path == total.path));
    table
}

/// The candidates that start with what is likeliest to be the program's starting total.
fn dealt_alike<'c>(candidates: &[&'c TotalCandidate], usual_start: i64) -> Vec<&'c TotalCandidate> {
    let starting_at = |start: i64| candidates.iter().filter(move |one| one.start() == start);
    let likelihood = |&start: &i64| {
        let sharing = starting_at(start).count();
        let is_usual = start == usual_start;
        (sharing.min(ENOUGH_SHARING_A_START), is_usual, sharing)
    };
    let starts = candidates.iter().map(|candidate| candidate.start());
    let start = starts.max_by_key(likelihood).unwrap_or(usual_start);

    // One player may start with a token more or less, if that total is stored as the others are.
    let is_dealt_wrongly = |one: &TotalCandidate| {
        one.start().abs_diff(start) == 1
            && starting_at(start).count() < USUAL_TABLE
            && starting_at(start).any(|other| field_name(&other.path) == field_name(&one.path))
    };
    let all = candidates.iter().copied();
    all.filter(|one| one.start() == start || is_dealt_wrongly(one))
        .collect()
}

fn best_subset<'c>(candidates: &[&'c TotalCandidate]) -> Vec<&'c TotalCandidate> {
    let scored: Vec<(i64, Vec<&TotalCandidate>)> = subsets(candidates)
        .filter(|table| (2..=MOST_SEATS).contains(&table.len()))
        .filter(|table| table.iter().all(|total| total.scale == table[0].scale))
        .map(|table| (score(&table), table))
        .collect();
    let best_score = scored.iter().map(|(score, _)| *score).fold(1, i64::max);
    let best = scored
        .into_iter()
        .max_by_key(|(score, table)| SMALLEST_PART * score - best_score * table.len() as i64);
    best.map(|(_, table)| table).unwrap_or_default()
}

/// Such a player explains few steps, but is stored as the others at the `table` are.
fn is_seldom_attacked_player(candidate: &TotalCandidate, table: &[&TotalCandidate]) -> bool {
    let field = field_name(&candidate.path);
    let is_stored_alike = |total: &&TotalCandidate| {
        let has_same_field =
            field.contains(char::is_alphabetic) && field == field_name(&total.path);
        total.scale == candidate.scale && (has_same_field || total.is_in_same_list(candidate))
    };
    table.len() < MOST_SEATS
        && table.iter().all(|total| total.path != candidate.path)
        && table.iter().any(is_stored_alike)
        && score(&[table, &[candidate]].concat()) > score(table)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drive::console::learn::totals::candidates::candidates;
    use crate::drive::console::observe::variable_log::VariableLog;

    const TOTALS_BY_TURN: [[i64; 3]; 6] = [
        [3, 3, 3],
        [4, 2, 3],
        [3, 2, 3],
        [3, 3, 2],
        [2, 2, 1],
        [1, 2, 2],
    ];

    fn chosen(stored: fn(i64) -> i64) -> Vec<String> {
        let listing = |(turn, held): (usize, [i64; 3])| {
            let [a, b, c] = held.map(stored);
            let victim = 3 - turn % 3;
            format!("m/turn={turn} m/victim={victim} m/a={a} m/b={b} m/c={c}")
        };
        let listings: Vec<String> = TOTALS_BY_TURN
            .into_iter()
            .enumerate()
            .map(listing)
            .collect();
        let rows: Vec<(&str, &str)> = listings.iter().map(|row| (row.as_str(), "")).collect();
        let all = candidates(&VariableLog::of_one_game(&rows), 2, 3);
        let totals = choose(&all, 3);
        totals.iter().map(|total| total.path.clone()).collect()
    }

    #[test]
    fn tokens_are_told_from_a_seat_number_and_a_counter_however_they_are_stored() {
        assert_eq!(chosen(|held| held), ["m/a", "m/b", "m/c"]);
        assert_eq!(chosen(|held| 3 - held), ["m/a", "m/b", "m/c"]);
    }
}
