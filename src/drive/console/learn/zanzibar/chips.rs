//! Which variables are the chips: the largest that start alike and move in small steps.

use crate::drive::console::learn::candidates::Candidate;
use crate::drive::console::learn::entrance::Entrance;
use crate::drive::console::learn::layout::check_that_dice_matter;
use crate::drive::console::learn::survey::Length;
use crate::drive::console::learn::totals::{self, Found, Search};
use crate::drive::console::lost::Lost;
use crate::drive::console::operator::Operator;
use crate::games::House;

pub const LENGTH: Length = Length {
    draws: 130,
    most_in_a_row: usize::MAX,
};
/// Two rounds may pass between listings, in each of which five players may pay; and then some.
const PAYMENTS_IN_A_STEP: i64 = 16;
/// The leader and the others are often asked from different places.
const ENDLESS_PROMPTS: usize = 2;
/// Counts of rolls start this low too, and go up and down.
const MOST_ROLLS_COUNTED: i64 = 4;

/// For at least this many players. The games are long enough for most of them to receive chips,
/// since two who never do move alike, and pass for one.
pub fn search(house: House, players: usize, games: usize) -> Search {
    let planned = players.max(3);
    Search {
        games,
        draws: 9 * planned * (planned + 4),
        stride: 3 * (planned - 1),
        largest_step: PAYMENTS_IN_A_STEP * i64::from(house.payouts.into_iter().max().unwrap_or(1)),
        players,
        is_size_fixed: false,
        choose,
    }
}

fn choose(candidates: &[Candidate], start: i64) -> Vec<&Candidate> {
    let plain: Vec<&Candidate> = candidates
        .iter()
        .filter(|it| it.scale.at_zero == 0)
        .collect();
    let near = |start: i64| -> Vec<&Candidate> {
        let falls = |it: &Candidate| it.changes.iter().any(|&change| change < 0);
        let is_near = |it: &&Candidate| {
            it.values[0].abs_diff(start) <= start as u64 / 4 && (falls(it) || it.values[0] == start)
        };
        let own: Vec<&Candidate> = plain.iter().copied().filter(is_near).collect();
        let is_count = |it: &Candidate| start <= MOST_ROLLS_COUNTED && rises_alone(it, &own);
        own.iter().copied().filter(|it| !is_count(it)).collect()
    };
    let starts = plain
        .iter()
        .map(|it| it.values[0])
        .filter(|&it| it > 1.min(start - 1) && near(it).len() > 1);
    let mut totals = starts
        .max_by_key(|&it| (it == start, it))
        .map(near)
        .unwrap_or_default();
    // A variable that starts at zero may count anything, so only the screen can say that it is chips.
    for step in [-1, 1] {
        let is_counted =
            |it: &&Candidate| it.scale.at_zero != 0 && it.scale.step == step && it.is_shown;
        let counted: Vec<&Candidate> = candidates.iter().filter(is_counted).collect();
        if totals
            .first()
            .is_none_or(|it| it.values[0] <= MOST_ROLLS_COUNTED.min(start - 1))
            && counted.len() > 1
        {
            totals = counted;
        }
    }
    // A running lowest total starts like the others, which then balance without it.
    let is_extra = |place: &usize| {
        let others = || {
            totals
                .iter()
                .enumerate()
                .filter(|(other, _)| other != place)
        };
        let is_balanced =
            |step: usize| others().map(|(_, total)| total.changes[step]).sum::<i64>() == 0;
        totals.len() > 2 && (0..totals[0].changes.len()).all(is_balanced)
    };
    if let Some(place) = (0..totals.len()).find(is_extra) {
        totals.remove(place);
    }
    totals
}

/// Whether it goes up while none of the others goes down, and never runs out.
fn rises_alone(candidate: &Candidate, all: &[&Candidate]) -> bool {
    let is_alone =
        |step: usize| candidate.changes[step] > 0 && all.iter().all(|it| it.changes[step] >= 0);
    let stays_small = candidate
        .values
        .iter()
        .all(|value| (0..=MOST_ROLLS_COUNTED).contains(value));
    stays_small
        && (0..candidate.changes.len())
            .filter(|&step| is_alone(step))
            .count()
            > 1
}

/// Finds a way in that seats this many players, or the nearest number that it can, and their chips.
pub fn find(operator: &mut Operator, players: usize) -> Result<(Entrance, Found), Lost> {
    let house = operator.house;
    let find = |operator: &mut Operator, entrance: &Entrance| {
        totals::find(operator, entrance, &search(house, 2, 2))
    };
    let has_moved = |found: &Result<Found, Lost>| found.as_ref().is_ok_and(|it| it.have_moved);
    let mut entrance = Entrance::find(operator, LENGTH)?;
    check_that_dice_matter(operator, &entrance, LENGTH.draws)?;
    let mut found = find(operator, &entrance);
    if !has_moved(&found) && !matches!(found, Err(Lost::Broke(_) | Lost::Halted(_))) {
        // Where nothing limits the rolls, a round that is always answered with yes never ends.
        let answers = operator.answers.clone();
        for _ in 0..ENDLESS_PROMPTS {
            let usual = operator.answers.usual.clone();
            if !has_moved(&found)
                && operator.answers.give_up(&usual)
                && let Ok(other) = Entrance::find(operator, LENGTH)
                && let stopping = find(operator, &other)
                && has_moved(&stopping)
            {
                (entrance, found) = (other, stopping);
            }
        }
        if !has_moved(&found) {
            operator.answers = answers;
        }
    }
    // A guess may have seated one player alone, or more than are wanted.
    let seated = found
        .as_ref()
        .ok()
        .filter(|it| it.have_moved)
        .map(|it| it.variables.players());
    let others = match seated {
        Some(seated) => entrance.resized(players as i64 - seated as i64),
        None => [entrance.resized(1), entrance.with_lists_of_names(players)].concat(),
    };
    for other in others {
        let resized = find(operator, &other);
        if has_moved(&resized)
            && resized
                .as_ref()
                .is_ok_and(|it| seated.is_none() || it.variables.players() == players)
        {
            (entrance, found) = (other, resized);
            break;
        }
    }
    let mut found = found?;
    if found.variables.players() > 2 {
        found = totals::find(
            operator,
            &entrance,
            &search(house, found.variables.players(), 4),
        )?;
    }
    Ok((entrance, found))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drive::console::learn::{candidates::candidates, totals::tests::trace};

    fn chosen(rows: &[(&str, &str)]) -> Vec<String> {
        let all = candidates(&trace(rows), 64, 20);
        choose(&all, 20).iter().map(|it| it.path.clone()).collect()
    }

    #[test]
    fn counts_from_zero_are_chips_only_if_the_screen_bears_them_out() {
        let listings = [
            "m/a=0 m/b=0",
            "m/a=1 m/b=-1",
            "m/a=4 m/b=-4",
            "m/a=2 m/b=-2",
        ];
        let rows = |texts: [&'static str; 4]| listings.into_iter().zip(texts).collect::<Vec<_>>();
        assert_eq!(
            chosen(&rows(["", "19 21", "16 24", "18 22"])),
            ["m/a", "m/b"]
        );
        assert_eq!(chosen(&rows(["20 20"; 4])), [""; 0]);
    }
}
