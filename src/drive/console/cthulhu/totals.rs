//! Which variables are the sanity tokens: those whose changes look most like the faces of the die.

use std::cmp::Reverse;

use super::die::Shape;
use crate::drive::console::entrance::Entrance;
use crate::drive::console::holdings::Candidate;
use crate::drive::console::lost::Lost;
use crate::drive::console::table::{Search, find_holdings};
use crate::drive::console::terminal::Terminal;
use crate::games::House;
use crate::games::turn::MOST_SEATS;

const SEARCH: Search = Search {
    games: 3,
    draws: 24,
    stride: 1,
    // Attack and counterattack may be settled together.
    largest_step: 2,
};
/// Every subset of this many is tried.
const MOST_CANDIDATES: usize = 10;

/// How many steps of these totals a face could explain, less those that none could.
fn fit(totals: &[&Candidate]) -> i64 {
    let step = |step: usize| {
        let changes = totals.iter().map(move |total| total.changes[step]);
        let moved = changes.clone().filter(|&change| change != 0).count();
        let sane = totals.iter().filter(|total| total.before[step] > 0).count();
        match Shape::of(changes) {
            Shape::Nothing => 0,
            Shape::Loss | Shape::Gain if moved == 1 => 1,
            // Two totals that move together like this are seldom a coincidence.
            Shape::Transfer if moved == 2 => 2,
            Shape::Loss | Shape::AllLose if moved + 1 >= sane => 1,
            _ => -1,
        }
    };
    (0..totals[0].changes.len()).map(step).sum()
}

fn choose(candidates: &[Candidate], start: i64) -> Vec<&Candidate> {
    let falling = || {
        candidates
            .iter()
            .filter(|candidate| candidate.changes.iter().any(|&change| change < 0))
    };
    let sharing = |start: i64| falling().filter(|other| other.values[0] == start).count();
    let starts = falling().map(|candidate| candidate.values[0]);
    let start = starts
        .max_by_key(|&other| (sharing(other).min(3), other == start, sharing(other)))
        .unwrap_or(start);
    // One player may start with a token more or less, unless there are enough who do not.
    let is_near = |candidate: &&Candidate| {
        candidate.values[0].abs_diff(start) <= u64::from(sharing(start) < 4)
    };
    let near: Vec<&Candidate> = falling().filter(is_near).take(MOST_CANDIDATES).collect();
    let subsets =
        (0u32..1 << near.len()).filter(|bits| (2..=MOST_SEATS as u32).contains(&bits.count_ones()));
    let subset = |bits: u32| -> Vec<&Candidate> {
        (0..near.len())
            .filter(|place| bits >> place & 1 == 1)
            .map(|place| near[place])
            .collect()
    };
    subsets
        .map(subset)
        .max_by_key(|totals| (fit(totals), Reverse(totals.len())))
        .unwrap_or_default()
}

/// Has the terminal watch the totals. Gives a way in that seats this many players, if there is one.
pub fn find(
    terminal: &mut Terminal,
    entrance: Entrance,
    house: House,
    players: usize,
) -> Result<Entrance, Lost> {
    let find = |terminal: &mut Terminal, entrance: &Entrance, games: u64| {
        find_holdings(terminal, entrance, &Search { games, ..SEARCH }, |all| {
            choose(all, house.starting_tokens.into())
        })
    };
    let mut holdings = find(terminal, &entrance, SEARCH.games)?;
    if holdings.players() != players {
        holdings = find(terminal, &entrance, 4 * SEARCH.games)?;
    }
    let more = players as i64 - holdings.players() as i64;
    for other in entrance.resized(more).into_iter().filter(|_| more != 0) {
        if find(terminal, &other, SEARCH.games).is_ok_and(|found| found.players() == players) {
            return Ok(other);
        }
    }
    terminal.holdings = holdings;
    Ok(entrance)
}
