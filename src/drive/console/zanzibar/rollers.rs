//! Whose roll it is. A variable that takes one value for each player in every round tells the players
//! apart, and each is then the seat that receives chips when that player alone rolls low.

use std::collections::{HashMap, HashSet};

use super::decisions::POOR_HANDS;
use super::die::number_for;
use super::kept::LONGEST_ROUND;
use super::stretches::{self, FirstRoll, Split};
use super::walk::Habits;
use crate::drive::console::entrance::Entrance;
use crate::drive::console::lost::Lost;
use crate::drive::console::markers::{MOST_MARKERS, Marker, Markers, by_votes};
use crate::drive::console::screen::around;
use crate::drive::console::terminal::Terminal;
use crate::drive::console::trace::commonest;
use crate::games::Seat;
use crate::games::dice::Stream;
use crate::games::turn::{Totals, chief_gainer};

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

/// A round in which one player rolled low, and another high.
pub struct Round {
    /// For each player in turn, with the lines around the first roll.
    players: Vec<(Marks, [String; 2])>,
    /// Their places in the round.
    low_and_high: [usize; 2],
    /// The one seat that fared otherwise than all the rest.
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
    pub first_roll: Option<FirstRoll>,
    /// The seats in the order of the first round.
    pub order: Vec<Seat>,
    /// The stacks of the draws of ordinary rounds.
    pub stacks: HashSet<u64>,
    pub headings: Vec<(Seat, [String; 2])>,
    pub rounds: Vec<Round>,
}

fn play(
    terminal: &mut Terminal,
    habits: &mut Habits,
    [low, high]: [usize; 2],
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
            place if place == high => HIGHEST,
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
    let losses: Vec<i32> = gains.iter().map(|gain| -gain).collect();
    let receiver = chief_gainer(&gains)
        .or(chief_gainer(&losses))
        .filter(|_| players.len() == count);
    stacks.extend(drawn.into_iter().filter(|_| receiver.is_some()));
    let players = players
        .into_iter()
        .map(|(marks, at)| (marks, around(&terminal.screen, at)))
        .collect();
    Ok(Round {
        players,
        low_and_high: [low, high],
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
    let value = |round: &Round| round.players[round.low_and_high[shift]].0[candidate];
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
        let splits = stretches::find(terminal, entrance, habits)?;
        let mut best: Option<(Self, f64)> = None;
        for split in splits {
            let Some((rollers, share)) = Self::tried(terminal, entrance, habits, split, trusted)?
            else {
                continue;
            };
            if best.as_ref().is_none_or(|best| share > best.1) {
                best = Some((rollers, share));
            }
            if share >= ENOUGH_FOR_TWO {
                break;
            }
        }
        let message = "replay could not tell from the program's variables whose roll it is.";
        let (rollers, _) = best.ok_or_else(|| Lost::unclear(terminal, message))?;
        Ok(rollers)
    }

    /// Plays rounds by these variables, and gives the share of them that bear the best ones out.
    fn tried(
        terminal: &mut Terminal,
        entrance: &Entrance,
        habits: &mut Habits,
        Split { keys, first_roll }: Split,
        trusted: &[String],
    ) -> Result<Option<(Self, f64)>, Lost> {
        let count = terminal.holdings.players();
        terminal.markers.clone_from(&keys);
        entrance.start(terminal)?;
        let (mut rounds, mut stacks, mut best) = (Vec::new(), HashSet::new(), Vec::<Fit>::new());
        let mut stream = Stream::new(3);
        while rounds.len() < 8 * count {
            let low = if rounds.len() < count {
                rounds.len()
            } else {
                stream.below(count as u32) as usize
            };
            let high = (low + 1 + rounds.len() / count % (count - 1)) % count;
            let round = play(terminal, habits, [low, high], &mut stacks)?;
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
            let is_hopeless = rounds.iter().all(|round| round.receiver.is_none());
            if rounds.len() >= 2 * count + 4
                && (is_hopeless || best.first().is_some_and(|fit| fit.share == 1.0))
            {
                break;
            }
        }
        let share = best.first().map_or(0.0, |fit| fit.share);
        if share < 1.0
            && best
                .iter()
                .any(|fit| trusted.contains(&keys[fit.candidate]))
        {
            best.retain(|fit| trusted.contains(&keys[fit.candidate]));
        } else if share < if count == 2 { ENOUGH_FOR_TWO } else { ENOUGH } {
            return Ok(None);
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
        let Some(order) = order.filter(|order| order.iter().collect::<HashSet<_>>().len() == count)
        else {
            return Ok(None);
        };
        let headings = whole()
            .flat_map(|round| &round.players)
            .filter_map(|(marks, lines)| Some((seat(marks)?, lines.clone())))
            .collect();
        let marker = |fit: Fit| Marker {
            key: keys[fit.candidate].clone(),
            modulus: None,
            seats: fit.seats,
        };
        let rollers = Self {
            order,
            first_roll,
            markers: Markers(best.into_iter().map(marker).collect()),
            stacks,
            headings,
            rounds,
        };
        Ok(Some((rollers, share)))
    }
}
