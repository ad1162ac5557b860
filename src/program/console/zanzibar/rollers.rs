//! Whose roll it is. A variable that takes one value for each player in every round tells the players
//! apart, and each is then the seat that receives chips when that player alone rolls low.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::decisions::POOR_HANDS;
use super::die::number_for;
use super::kept::LONGEST_ROUND;
use super::walk::Habits;
use crate::dice::Stream;
use crate::games::Seat;
use crate::games::zanzibar::{Kind, Roll};
use crate::program::console::entrance::Entrance;
use crate::program::console::lost::Lost;
use crate::program::console::markers::{MOST_MARKERS, Marker, Markers, by_votes};
use crate::program::console::screen::around;
use crate::program::console::terminal::Terminal;
use crate::program::console::trace::{Trace, commonest, runs};
use crate::program::turn::{Totals, chief_gainer};

const TRACED_ROUNDS: usize = 7;
const MOST_CANDIDATES: usize = 24;
const LOWEST: [u8; 3] = [2, 2, 3];
const HIGHEST: [u8; 3] = [1, 1, 6];
const BETWEEN: [[u8; 3]; 6] = [
    [6, 2, 3],
    [6, 2, 4],
    [6, 2, 5],
    [6, 3, 5],
    [6, 6, 2],
    [6, 5, 5],
];
/// The share of rounds that must bear a variable out. With two players, chance alone gives a half.
const ENOUGH: f64 = 0.6;
const ENOUGH_FOR_TWO: f64 = 0.9;

/// The candidates' values while one player rolls.
type Marks = Vec<Option<i64>>;

/// A round in which one player rolled low, and the next high.
pub struct Round {
    /// For each player in turn, with the lines around the first roll.
    players: Vec<(Marks, [String; 2])>,
    low: usize,
    receiver: Option<Seat>,
    /// The totals afterwards, and what was printed from the last roll on.
    pub totals: Totals,
    pub closing: String,
}

/// The seats of one candidate's values, and the share of the rounds that bear them out.
struct Fit {
    candidate: usize,
    seats: HashMap<Option<i64>, Seat>,
    share: f64,
}

pub struct Rollers {
    pub markers: Markers,
    /// The seats in the order of the first round.
    pub order: Vec<Seat>,
    /// The stacks of the draws of ordinary rounds.
    pub stacks: HashSet<u64>,
    pub headings: Vec<(Seat, [String; 2])>,
    pub rounds: Vec<Round>,
}

/// Lists the variables at each roll of some rounds of plain hands. Each round is a game of the trace.
fn trace(terminal: &mut Terminal, entrance: &Entrance, habits: &mut Habits) -> Result<Trace, Lost> {
    let hands: Vec<Roll> = Roll::all()
        .filter(|roll| roll.kind() == Kind::Points)
        .collect();
    let (mut stream, mut trace) = (Stream::new(2), Trace::default());
    for round in 0..TRACED_ROUNDS {
        if round == 0 || habits.next_die(terminal, true)?.is_none() {
            entrance.start(terminal)?;
        }
        trace.start_game();
        let (before, mut dice, mut hand) = (terminal.totals.clone(), 0, hands[0]);
        while let Some(die) = habits
            .next_die(terminal, stream.below(4) > 0)?
            .filter(|_| terminal.totals == before && dice < LONGEST_ROUND)
        {
            if dice % 3 == 0 {
                hand = hands[stream.below(hands.len() as u32) as usize];
            }
            if dice % 3 == 0 || habits.keeps_dice() {
                trace.add(&terminal.scan(terminal.holdings.width));
            }
            terminal.give(number_for(&die, hand.0[dice % 3], 0).1);
            dice += 1;
        }
    }
    Ok(trace)
}

/// The keys of the variables that split most rounds into one stretch for each player.
fn candidates(trace: &Trace, players: usize) -> Vec<String> {
    let kinds = |values: &[Option<i64>]| values.iter().collect::<HashSet<_>>().len();
    // For each round that it splits so, where each player's rolls start.
    let splits = |values: &[Option<i64>]| -> Vec<Option<Vec<usize>>> {
        let split = |values: &[Option<i64>]| {
            let runs = runs(values);
            (runs.len() == players && kinds(values) == players)
                .then(|| runs.iter().map(|run| run.start).collect())
        };
        trace
            .games
            .iter()
            .map(|round| split(&values[round.clone()]))
            .collect()
    };
    let varying = trace
        .columns
        .iter()
        .filter(|column| column.values.iter().any(|value| *value != column.values[0]));
    let few_values = varying.filter(|column| kinds(&column.values) <= players + 1);
    let mut all: Vec<_> = few_values
        .map(|column| (column, splits(&column.values)))
        .collect();
    all.retain(|(_, splits)| 2 * splits.iter().flatten().count() > TRACED_ROUNDS);
    // A flag that a round's first roll sets also splits it in two, but far less evenly.
    let rank = |splits: &Vec<Option<Vec<usize>>>| {
        let shortest = |(starts, round): (&Option<Vec<usize>>, &Range<usize>)| {
            let cuts = [starts.as_deref()?, &[round.len()]].concat();
            cuts.windows(2).map(|pair| pair[1] - pair[0]).min()
        };
        let rounds = || splits.iter().zip(&trace.games).filter_map(shortest);
        (rounds().sum::<usize>(), rounds().count())
    };
    let most = all.iter().map(|found| rank(&found.1)).max();
    let splits = all.iter().map(|found| &found.1);
    let best = commonest(splits.filter(|splits| Some(rank(splits)) == most)).cloned();
    all.retain(|(_, splits)| {
        splits
            .iter()
            .zip(best.iter().flatten())
            .all(|(own, best)| own == best || best.is_none())
    });
    all.sort_by_key(|(column, _)| {
        (
            column.values.contains(&None),
            column.key.matches('/').count(),
        )
    });
    all.iter()
        .take(MOST_CANDIDATES)
        .map(|(column, _)| column.key.clone())
        .collect()
}

fn play(
    terminal: &mut Terminal,
    habits: &mut Habits,
    low: usize,
    stacks: &mut HashSet<u64>,
) -> Result<Round, Lost> {
    let (before, count) = (terminal.totals.clone(), terminal.totals.len());
    let (mut players, mut drawn): (Vec<(Marks, usize)>, Vec<u64>) = Default::default();
    let (mut dice, mut last_roll) = (0, 0);
    while let Some(die) = habits.next_die(terminal, true)?.filter(|_| {
        terminal.totals == before && drawn.len() < LONGEST_ROUND && players.len() <= count
    }) {
        let marks = terminal.marks();
        let is_new = |(known, _): &(Marks, usize)| {
            2 * known.iter().zip(&marks).filter(|(a, b)| a != b).count() > marks.len()
        };
        if (dice % 3 == 0 || habits.keeps_dice()) && players.last().is_none_or(is_new) {
            players.push((marks, terminal.screen.len()));
            dice = 0;
        }
        let hand = match players.len() - 1 {
            place if place == low => LOWEST,
            // Hands that keep falling show up a variable that changes within one player's rolls.
            _ if count == 2 => POOR_HANDS[dice / 3 % (POOR_HANDS.len() - 1)],
            place if place == (low + 1) % count => HIGHEST,
            place => BETWEEN[place % BETWEEN.len()],
        };
        drawn.extend(terminal.draw().map(|draw| draw.call.stack));
        last_roll = terminal.screen.len();
        // Whichever dice stay, low ones added to them keep the lowest hand low and no other.
        let pips = if habits.keeps_dice() && dice >= 3 {
            [[2, 3, 4], hand][usize::from(hand != LOWEST)][dice % 3]
        } else {
            hand[dice % 3]
        };
        terminal.give(number_for(&die, pips, 0).1);
        dice += 1;
    }
    let gains: Vec<i32> = terminal
        .totals
        .iter()
        .zip(&before)
        .map(|(now, then)| now - then)
        .collect();
    let receiver = chief_gainer(&gains).filter(|_| players.len() == count);
    stacks.extend(drawn.into_iter().filter(|_| receiver.is_some()));
    let players = players
        .into_iter()
        .map(|(marks, at)| (marks, around(&terminal.screen, at)))
        .collect();
    Ok(Round {
        players,
        low,
        receiver,
        totals: terminal.totals.clone(),
        closing: terminal.screen[last_roll..].to_owned(),
    })
}

/// `shift` is 0 if the low hand receives, and 1 if the high one does.
fn fit(rounds: &[Round], candidate: usize, shift: usize) -> Option<Fit> {
    let first = &rounds
        .iter()
        .find(|round| round.receiver.is_some())?
        .players;
    let value = |round: &Round| round.players[(round.low + shift) % first.len()].0[candidate];
    let votes: Vec<_> = rounds
        .iter()
        .filter_map(|round| round.receiver.map(|seat| (value(round), seat)))
        .collect();
    let in_order: HashMap<_, _> = first
        .iter()
        .map(|player| player.0[candidate])
        .zip(0..)
        .collect();
    let share = |seats: &HashMap<_, _>| {
        votes
            .iter()
            .filter(|vote| seats.get(&vote.0) == Some(&vote.1))
            .count() as f64
            / rounds.len() as f64
    };
    let voted = by_votes(&votes).filter(|seats| seats.len() >= first.len());
    let seats = voted
        .filter(|seats| share(seats) > share(&in_order))
        .unwrap_or(in_order);
    Some(Fit {
        candidate,
        share: share(&seats),
        seats,
    })
}

impl Rollers {
    /// `trusted` are markers that have proved right at another size of table.
    pub fn learn(
        terminal: &mut Terminal,
        entrance: &Entrance,
        habits: &mut Habits,
        trusted: &[String],
    ) -> Result<Self, Lost> {
        let count = terminal.holdings.players();
        terminal.markers.clear();
        let keys = candidates(&trace(terminal, entrance, habits)?, count);
        terminal.markers.clone_from(&keys);
        entrance.start(terminal)?;
        let (mut rounds, mut stacks, mut best) = (Vec::new(), HashSet::new(), Vec::<Fit>::new());
        let mut stream = Stream::new(3);
        while !keys.is_empty() && rounds.len() < 8 * count {
            let low = if rounds.len() < count {
                rounds.len()
            } else {
                stream.below(count as u32) as usize
            };
            let round = play(terminal, habits, low, &mut stacks)?;
            if round.receiver.is_none() || habits.next_die(terminal, true)?.is_none() {
                entrance.start(terminal)?;
            }
            rounds.push(round);
            // Two players cannot show which way the chips go, since either could be either seat.
            let fits = (0..=usize::from(count > 2))
                .flat_map(|shift| (0..keys.len()).map(move |candidate| (candidate, shift)));
            best = fits
                .filter_map(|(candidate, shift)| fit(&rounds, candidate, shift))
                .collect();
            best.sort_by(|a, b| b.share.total_cmp(&a.share));
            if rounds.len() >= 2 * count + 4 && best.first().is_some_and(|fit| fit.share == 1.0) {
                break;
            }
        }
        let unclear = || {
            Lost::unclear(
                terminal,
                "replay could not tell from the program's variables whose roll it is.",
            )
        };
        let share = best.first().map_or(0.0, |fit| fit.share);
        if share < 1.0
            && best
                .iter()
                .any(|fit| trusted.contains(&keys[fit.candidate]))
        {
            best.retain(|fit| trusted.contains(&keys[fit.candidate]));
        } else if share < if count == 2 { ENOUGH_FOR_TWO } else { ENOUGH } {
            return Err(unclear());
        }
        let share = best[0].share;
        best.retain(|fit| fit.share == share);
        best.truncate(MOST_MARKERS);
        let seat = |marks: &Marks| {
            commonest(
                best.iter()
                    .filter_map(|fit| fit.seats.get(&marks[fit.candidate]).copied()),
            )
        };
        let whole = || rounds.iter().filter(|round| round.receiver.is_some());
        let order: Option<Vec<Seat>> = whole()
            .next()
            .and_then(|round| round.players.iter().map(|player| seat(&player.0)).collect());
        let order = order
            .filter(|order| order.iter().collect::<HashSet<_>>().len() == count)
            .ok_or_else(unclear)?;
        let headings = whole()
            .flat_map(|round| &round.players)
            .filter_map(|(marks, lines)| Some((seat(marks)?, lines.clone())))
            .collect();
        let marker = |fit: Fit| Marker {
            key: keys[fit.candidate].clone(),
            modulus: None,
            seats: fit.seats,
        };
        Ok(Self {
            order,
            markers: Markers(best.into_iter().map(marker).collect()),
            stacks,
            headings,
            rounds,
        })
    }
}
