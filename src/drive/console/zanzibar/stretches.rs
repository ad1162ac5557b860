//! The variables that may tell whose roll it is: they split a round into one stretch for each player.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::Range;

use super::die::number_for;
use super::kept::LONGEST_ROUND;
use super::walk::Habits;
use crate::drive::console::entrance::Entrance;
use crate::drive::console::lost::Lost;
use crate::drive::console::terminal::Terminal;
use crate::drive::console::trace::{Column, Trace, runs};
use crate::games::dice::Stream;
use crate::games::zanzibar::rules::Triples;
use crate::games::zanzibar::{Kind, Roll};

const TRACED_ROUNDS: usize = 9;
/// The leader's first roll in the last rounds. A variable that only the scoring of plain hands sets
/// would otherwise seem to mark a player's first roll.
const COMBINATIONS: [[u8; 3]; 2] = [[4, 5, 6], [5, 5, 5]];
const MOST_KEYS: usize = 24;
/// Each way of splitting that is tried costs some rounds of play.
const MOST_SPLITS: usize = 6;

/// A variable, and the value that it has at a player's first roll and at no other. It shows where a
/// round starts if no chips moved in the last, and whoever rolled last now leads.
pub type FirstRoll = (String, Option<i64>);

/// Variables that split the rounds alike.
pub struct Split {
    pub keys: Vec<String>,
    pub first_roll: Option<FirstRoll>,
}

/// For each round, the rows of each player, if the variable has one value for each.
type Stretches = Vec<Option<Vec<Range<usize>>>>;

/// Lists the variables at each roll of some rounds, mostly of plain hands. Each round is a game of the trace.
fn trace(terminal: &mut Terminal, entrance: &Entrance, habits: &mut Habits) -> Result<Trace, Lost> {
    let mut hands: Vec<Roll> = Roll::all()
        .filter(|roll| roll.kind() == Kind::Points)
        .collect();
    // After a tie no chips may move, and two rounds would pass for one.
    hands.sort_by_key(|hand| hand.strength(Triples::Equal));
    hands.dedup_by_key(|hand| hand.strength(Triples::Equal));
    let (mut stream, mut trace) = (Stream::new(2), Trace::default());
    for round in 0..TRACED_ROUNDS {
        if round == 0 || habits.next_die(terminal, true)?.is_none() {
            entrance.start(terminal)?;
        }
        trace.start_game();
        let (before, mut dice) = (terminal.totals.clone(), 0);
        while let Some(die) = habits
            .next_die(terminal, stream.below(4) > 0)?
            .filter(|_| terminal.totals == before && dice < LONGEST_ROUND)
        {
            let (place, left) = (dice / 3 % hands.len(), hands.len() - dice / 3 % hands.len());
            if dice % 3 == 0 {
                hands.swap(place, place + stream.below(left as u32) as usize);
            }
            if dice % 3 == 0 || habits.keeps_dice() {
                trace.add(&terminal.scan(terminal.holdings.width));
            }
            let opening = COMBINATIONS.get(TRACED_ROUNDS - 1 - round);
            let hand = opening.filter(|_| dice < 3).unwrap_or(&hands[place].0);
            terminal.give(number_for(&die, hand[dice % 3], 0).1);
            dice += 1;
        }
    }
    Ok(trace)
}

fn kinds(values: &[Option<i64>]) -> usize {
    values.iter().collect::<HashSet<_>>().len()
}

fn stretches(trace: &Trace, column: &Column, players: usize) -> Stretches {
    let of_round = |round: &Range<usize>| {
        let values = &column.values[round.clone()];
        let rows = |run: Range<usize>| round.start + run.start..round.start + run.end;
        let runs: Vec<_> = runs(values).into_iter().map(rows).collect();
        (runs.len() == players && kinds(values) == players).then_some(runs)
    };
    trace.games.iter().map(of_round).collect()
}

/// `opening` is the number of rows that a player's first roll takes.
fn first_roll(trace: &Trace, stretches: &Stretches, opening: usize) -> Option<FirstRoll> {
    let all = || stretches.iter().flatten().flatten();
    let start = all().find(|rows| rows.len() > opening)?.start;
    let fits = |column: &&Column| {
        let is_first = |row: usize| column.values[row] == column.values[start];
        all().all(|rows| {
            rows.clone()
                .all(|row| is_first(row) == (row < rows.start + opening))
        })
    };
    // A count of rolls is likelier to hold in every case than what is left of the last roll.
    let rank = |column: &&Column| {
        (
            column.values.contains(&None),
            kinds(&column.values),
            column.is_pin,
        )
    };
    let column = trace.columns.iter().filter(fits).min_by_key(rank)?;
    Some((column.key.clone(), column.values[start]))
}

/// The ways in which the variables split most rounds, the likeliest first.
pub fn find(
    terminal: &mut Terminal,
    entrance: &Entrance,
    habits: &mut Habits,
) -> Result<Vec<Split>, Lost> {
    let players = terminal.holdings.players();
    terminal.markers.clear();
    let trace = trace(terminal, entrance, habits)?;
    let few_values = trace
        .columns
        .iter()
        .filter(|column| (2..=players + 1).contains(&kinds(&column.values)));
    let mut all: Vec<(&Column, Stretches)> = few_values
        .map(|column| (column, stretches(&trace, column, players)))
        .filter(|(_, rounds)| 2 * rounds.iter().flatten().count() > TRACED_ROUNDS)
        .collect();
    // A flag that a round's first roll sets also splits it in two, but far less evenly.
    let evenness = |rounds: &Stretches| -> usize {
        let shortest = |players: &Vec<Range<usize>>| players.iter().map(Range::len).min();
        rounds.iter().flatten().filter_map(shortest).sum()
    };
    let has_gaps = |column: &Column| column.values.contains(&None);
    all.sort_by_key(|(column, rounds)| {
        (
            Reverse(evenness(rounds)),
            has_gaps(column),
            column.key.matches('/').count(),
        )
    });
    let (mut splits, opening) = (Vec::new(), if habits.keeps_dice() { 3 } else { 1 });
    while let Some((first, best)) = all.first().cloned().filter(|_| splits.len() < MOST_SPLITS) {
        let is_alike = |(column, rounds): &mut (&Column, Stretches)| {
            *rounds == best && has_gaps(column) == has_gaps(first)
        };
        let keys: Vec<String> = all
            .extract_if(.., is_alike)
            .map(|(column, _)| column.key.clone())
            .take(MOST_KEYS)
            .collect();
        let first_roll = first_roll(&trace, &best, opening);
        // Those that matched by chance may outvote the others, so the plainest is also tried alone.
        let alone = (keys.len() > 1).then(|| keys[..1].to_vec());
        splits.extend([keys].into_iter().chain(alone).map(|keys| Split {
            keys,
            first_roll: first_roll.clone(),
        }));
    }
    Ok(splits)
}
