//! How the numbers of one shape behave over some games, which tells totals from the rest.

use std::collections::{BTreeMap, BTreeSet};

use super::cells::Cell;
use super::labels::Label;
use crate::games::GameId;

/// The values of one shape: for each label, a series a game.
pub type Series<'a> = BTreeMap<&'a Label, BTreeMap<usize, Vec<&'a Cell>>>;

pub fn steps(series: &Series) -> impl Iterator<Item = i32> {
    let runs = series.values().flat_map(BTreeMap::values);
    runs.flat_map(|run| run.windows(2).map(|pair| pair[1].value - pair[0].value))
}

/// How far a total is expected to move from one showing to the next, with room to spare.
pub fn largest_step(game: GameId, series: &Series) -> i32 {
    match game {
        GameId::Cthulhu => 3,
        GameId::Zanzibar => 4 * series.len().max(2) as i32,
    }
}

/// Leaves out labels whose numbers start far from the usual total while another starts near it:
/// "attempt 2" may have the shape of "Ann 20".
pub fn drop_strangers(game: GameId, series: &mut Series) {
    let usual = game.info().house.starting_tokens as i32;
    let near = |own: &BTreeMap<usize, Vec<&Cell>>| {
        own.values()
            .all(|run| (run[0].value - usual).abs() <= usual * 3 / 4)
    };
    if game == GameId::Zanzibar && series.values().any(near) {
        series.retain(|_, own| own.values().any(|run| run[0].value * 4 > usual));
    }
}

/// Totals start alike, move in small steps, and go down as well as up. Dice, scores, payments,
/// turn numbers and menu keys each fail one of these.
pub fn behaves_like_totals(game: GameId, series: &Series) -> bool {
    let (least_mean, least_variety) = match game {
        GameId::Cthulhu => (1, 3),
        GameId::Zanzibar => (7, 5),
    };
    let runs = || series.values().flat_map(BTreeMap::values);
    let (steps, largest_step): (Vec<i32>, _) =
        (steps(series).collect(), largest_step(game, series));
    let values: BTreeSet<i32> = runs().flatten().map(|cell| cell.value).collect();
    let share = |wanted: &dyn Fn(i32) -> bool| {
        steps.iter().filter(|&&step| wanted(step)).count() as f64 / steps.len().max(1) as f64
    };
    let firsts: Vec<i32> = runs().map(|run| run[0].value).collect();
    let spread = firsts
        .iter()
        .max()
        .zip(firsts.iter().min())
        .map_or(0, |(most, least)| most - least);
    let varies = |own: &BTreeMap<usize, Vec<&Cell>>| {
        own.values()
            .flatten()
            .map(|cell| cell.value)
            .collect::<BTreeSet<_>>()
            .len()
            > 1
    };
    values.len() >= least_variety
        && values.last().is_some_and(|&peak| peak >= 3)
        && runs()
            .flatten()
            .map(|cell| i64::from(cell.value - least_mean))
            .sum::<i64>()
            >= 0
        && series.values().filter(|own| varies(own)).count() * 2 > series.len()
        && share(&|step| step.abs() <= largest_step) >= 0.95
        && share(&|step| step.abs() * 2 <= largest_step) >= 0.6
        && share(&|step| step < 0) >= 0.02
        && spread <= 2 * largest_step + 2
}

/// Whether `old` is the total before a change that stands beside `new`, as in "20 -> 18".
pub fn lags_behind(old: &Series, new: &Series) -> bool {
    let runs = old.iter().flat_map(|(label, own)| {
        own.iter()
            .map(move |(game, run)| (run, new.get(label).and_then(|own| own.get(game))))
    });
    let (mut lagging, mut differing) = (0, 0);
    for (old, new) in runs {
        let Some(new) = new.filter(|new| new.len() == old.len()) else {
            return false;
        };
        for (pair, new) in old
            .windows(2)
            .zip(new)
            .filter(|(pair, new)| pair[0].value != new.value)
        {
            differing += 1;
            lagging += usize::from(
                pair[1].value == new.value
                    && pair[0].at.abs_diff(new.at) < pair[1].at.abs_diff(new.at),
            );
        }
    }
    lagging > 0 && lagging * 10 >= differing * 8
}

pub fn starts_as_usual(game: GameId, series: &Series) -> bool {
    let mut firsts: Vec<i32> = series
        .values()
        .flat_map(BTreeMap::values)
        .map(|run| run[0].value)
        .collect();
    firsts.sort_unstable();
    let usual = game.info().house.starting_tokens;
    firsts[firsts.len() / 2].abs_diff(usual as i32) <= usual / 5 + 1
}
