//! Which variables are the sanity tokens: those whose changes look most like the faces of the die.

use super::faces::Shape;
use crate::drive::console::learn::candidates::Candidate;
use crate::drive::console::learn::totals::Search;
use crate::drive::console::observe::totals::Scale;
use crate::games::turn::MOST_SEATS;

/// Every subset of this many is tried.
const MOST_CANDIDATES: usize = 10;

/// A total must explain one step in this many. A count of the sane players explains a few by chance.
const SMALLEST_SHARE: i64 = 16;

pub fn search(players: usize) -> Search {
    Search {
        games: 3,
        draws: 24,
        stride: 1,
        // Attack and counterattack may be settled together.
        largest_step: 2,
        players,
        is_size_fixed: true,
        choose,
    }
}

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

/// Counts of what was lost are taken only where no plain totals are found, or they fit far better.
fn choose(candidates: &[Candidate], start: i64) -> Vec<&Candidate> {
    let among = |wanted: fn(Scale) -> bool| {
        let own: Vec<&Candidate> = candidates.iter().filter(|it| wanted(it.scale)).collect();
        best_subset(&own, start)
    };
    let plain = among(|scale| scale.at_zero == 0);
    let mut lost = among(|scale| scale.step < 0);
    // A tally of rolls never goes down, and a count of losses does with each Tentacle.
    let regains = |it: &&&Candidate| it.changes.iter().any(|&change| change > 0);
    if 2 * lost.iter().filter(regains).count() <= lost.len() {
        lost.clear();
    }
    match plain.is_empty()
        || !lost.is_empty() && plain.len() < lost.len() && fit(&lost) > 2 * fit(&plain)
    {
        true => lost,
        false => plain,
    }
}

fn best_subset<'c>(candidates: &[&'c Candidate], usual_start: i64) -> Vec<&'c Candidate> {
    let falling = || {
        candidates
            .iter()
            .copied()
            .filter(|it| it.changes.iter().any(|&change| change < 0))
    };
    let sharing = |start: i64| falling().filter(|other| other.values[0] == start).count();
    let starts = falling().map(|candidate| candidate.values[0]);
    let start = starts.max_by_key(|&it| (sharing(it).min(3), it == usual_start, sharing(it)));
    let start = start.unwrap_or(usual_start);
    // One player may start with a token more or less, if their total is kept as the others' are.
    let field = |it: &Candidate| {
        it.path
            .rsplit('/')
            .next()
            .unwrap_or_default()
            .replace(|c: char| c.is_ascii_digit(), "")
    };
    let is_like_others = |it: &Candidate| {
        falling().any(|other| other.values[0] == start && field(other) == field(it))
    };
    let is_near = |it: &&Candidate| match it.values[0].abs_diff(start) {
        0 => true,
        distance => distance == 1 && sharing(start) < 4 && is_like_others(it),
    };
    let near: Vec<&Candidate> = falling().filter(is_near).take(MOST_CANDIDATES).collect();
    let subset = |bits: u32| -> Vec<&Candidate> {
        let places = (0..near.len()).filter(|place| bits >> place & 1 == 1);
        places.map(|place| near[place]).collect()
    };
    let subsets = (0..1 << near.len()).map(subset);
    let tables = subsets.filter(|totals| (2..=MOST_SEATS).contains(&totals.len()));
    let tables = tables.filter(|totals| totals.iter().all(|it| it.scale == totals[0].scale));
    let fits: Vec<(i64, Vec<&Candidate>)> = tables.map(|totals| (fit(&totals), totals)).collect();
    let best = fits.iter().map(|(fit, _)| *fit).max().unwrap_or(0).max(1);
    let worth =
        |(fit, totals): &(i64, Vec<&Candidate>)| SMALLEST_SHARE * fit - best * totals.len() as i64;
    let mut totals = fits
        .into_iter()
        .max_by_key(worth)
        .map(|(_, totals)| totals)
        .unwrap_or_default();
    let unnumbered = |it: &Candidate| it.path.replace(|c: char| c.is_ascii_digit(), "");
    let is_kept_alike = |one: &Candidate, other: &Candidate| {
        unnumbered(one) == unnumbered(other)
            || field(one) == field(other) && field(one).contains(char::is_alphabetic)
    };
    // A player who is seldom attacked explains little, but is kept as the others are.
    for &other in &near {
        let is_new = !totals.iter().any(|total| total.path == other.path);
        let is_alike = totals
            .iter()
            .any(|total| is_kept_alike(total, other) && total.scale == other.scale);
        if is_new
            && is_alike
            && totals.len() < MOST_SEATS
            && fit(&[&totals[..], &[other]].concat()) > fit(&totals)
        {
            totals.push(other);
        }
    }
    totals.sort_by_key(|total| near.iter().position(|it| it.path == total.path));
    totals
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drive::console::learn::{candidates::candidates, totals::tests::trace};

    const COURSE: [[i64; 3]; 6] = [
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
            format!(
                "m/turn={turn} m/victim={} m/a={a} m/b={b} m/c={c}",
                3 - turn % 3
            )
        };
        let listings: Vec<String> = COURSE.into_iter().enumerate().map(listing).collect();
        let rows: Vec<(&str, &str)> = listings.iter().map(|it| (it.as_str(), "")).collect();
        let all = candidates(&trace(&rows), 2, 3);
        choose(&all, 3).iter().map(|it| it.path.clone()).collect()
    }

    #[test]
    fn tokens_are_told_from_a_seat_number_and_a_counter_however_they_are_stored() {
        assert_eq!(chosen(|held| held), ["m/a", "m/b", "m/c"]);
        assert_eq!(chosen(|held| 3 - held), ["m/a", "m/b", "m/c"]);
    }
}
