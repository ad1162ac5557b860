//! Which variables are the chips: the largest that start alike and move in small steps.

use super::ZanzibarTable;
use crate::drive::console::entrance::Entrance;
use crate::drive::console::holdings::{Candidate, Holdings};
use crate::drive::console::lost::Lost;
use crate::drive::console::table::{Search, Table, find_holdings};
use crate::drive::console::terminal::Terminal;
use crate::games::House;

/// Two rounds may pass between listings, in each of which five players may pay; and then some.
const PAYMENTS_IN_A_STEP: i64 = 16;

fn choose(candidates: &[Candidate], start: i64) -> Vec<&Candidate> {
    let near = |start: i64| -> Vec<&Candidate> {
        let is_near =
            |candidate: &&Candidate| candidate.values[0].abs_diff(start) <= start as u64 / 4;
        candidates
            .iter()
            .filter(is_near)
            .filter(|it| it.changes.iter().any(|&change| change < 0) || it.values[0] == start)
            .collect()
    };
    let starts = candidates
        .iter()
        .map(|candidate| candidate.values[0])
        .filter(|&other| other > 1 && near(other).len() > 1);
    let mut totals = starts
        .max_by_key(|&other| (other == start, other))
        .map(near)
        .unwrap_or_default();
    // A running lowest total starts like the others, which then balance without it.
    let is_extra = |place: &usize| {
        let others = || {
            totals
                .iter()
                .enumerate()
                .filter(|(other, _)| other != place)
        };
        totals.len() > 2
            && (0..totals[0].changes.len())
                .all(|step| others().map(|(_, total)| total.changes[step]).sum::<i64>() == 0)
    };
    if let Some(place) = (0..totals.len()).find(is_extra) {
        totals.remove(place);
    }
    totals
}

/// Has the terminal watch the chips. The games are as long as about this many players need.
pub fn find(
    terminal: &mut Terminal,
    entrance: &Entrance,
    house: House,
    players: usize,
    games: u64,
) -> Result<Holdings, Lost> {
    let search = Search {
        games,
        draws: 9 * players * (players + 4),
        stride: 3 * (players - 1),
        largest_step: PAYMENTS_IN_A_STEP * i64::from(house.payouts.into_iter().max().unwrap_or(1)),
    };
    find_holdings(terminal, entrance, &search, |all| {
        choose(all, house.starting_tokens.into())
    })
}

/// Where nothing limits the rolls, a round that is always answered with yes never ends. This changes
/// the answer at up to `prompts` prompts, one after another, and finds the way in afresh.
pub fn find_by_stopping(
    terminal: &mut Terminal,
    house: House,
    players: usize,
    prompts: usize,
) -> Option<(Entrance, Holdings)> {
    let further = prompts.checked_sub(1)?;
    terminal.with_other_answers(|terminal| {
        let entrance =
            Entrance::find(terminal, ZanzibarTable::SHORT_GAME, house.starting_tokens).ok()?;
        match find(terminal, &entrance, house, players, 2) {
            Ok(holdings) => Some((entrance, holdings)),
            Err(_) => find_by_stopping(terminal, house, players, further),
        }
    })
}
