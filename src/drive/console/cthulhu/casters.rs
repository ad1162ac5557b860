//! Whose turn it is, and the order of the seats.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::die::{CthulhuDice, Shape};
use super::victims::Victims;
use super::walk::{roll, to_die};
use crate::base::text::plural;
use crate::drive::console::lost::Lost;
use crate::drive::console::markers::{MOST_MARKERS, Marker, Markers, by_votes};
use crate::drive::console::screen::quote;
use crate::drive::console::terminal::Terminal;
use crate::drive::console::trace::{Trace, commonest, runs};
use crate::drive::observed::Slip;
use crate::games::Seat;
use crate::games::cthulhu::{Effect, rules};
use crate::games::turn::Totals;
use crate::runner::Ending;

/// Attack and counterattack for each time round the table. Nobody goes mad, and mostly the caster
/// gains a token.
const FACES: [[Effect; 2]; 4] = [
    [Effect::Tentacle, Effect::ElderSign],
    [Effect::ElderSign, Effect::YellowSign],
    [Effect::YellowSign, Effect::ElderSign],
    [Effect::Tentacle, Effect::YellowSign],
];

pub struct Casters {
    pub markers: Markers,
    /// The seats in the order of play, the human first.
    pub order: Vec<Seat>,
    /// Whether the victim is named before the attack is rolled.
    pub asks_first: bool,
}

struct Roll {
    effect: Effect,
    before: Totals,
    /// Whether the human named a victim just before it.
    follows_pick: bool,
}

/// Plays a few times round the table with everyone sane, and lists the variables at each roll.
fn walk(
    terminal: &mut Terminal,
    dice: &mut CthulhuDice,
    victims: Option<&Victims>,
) -> Result<(Trace, Vec<Roll>), Lost> {
    let players = terminal.totals.len();
    let (mut trace, mut rolls) = (Trace::default(), Vec::new());
    let (mut usual, mut picks, mut follows_pick) = (HashSet::new(), 0, false);
    trace.start_game();
    while rolls.len() < 2 * players * FACES.len() && terminal.totals.iter().all(|&held| held > 0) {
        let is_pick = |prompt: u64| {
            let is_pick = victims.is_some_and(|victims| victims.prompt == prompt);
            usual.extend((!is_pick).then_some(prompt));
            is_pick
        };
        match (to_die(terminal, dice, is_pick), victims) {
            (Ok(Some(die)), _) => {
                trace.add(&terminal.scan(terminal.holdings.width));
                let planned = FACES[rolls.len() / (2 * players)][rolls.len() % 2];
                let is_tame =
                    dice.shapes[planned as usize] == Some(Shape::OF_EFFECTS[planned as usize]);
                let is_safe = is_tame && terminal.totals.iter().all(|&held| held > 1);
                let effect = Effect::of(dice.harmless())
                    .filter(|_| !is_safe)
                    .unwrap_or(planned);
                rolls.push(Roll {
                    effect,
                    before: terminal.totals.clone(),
                    follows_pick,
                });
                roll(terminal, dice, &die, effect.face());
                follows_pick = false;
            }
            (Ok(None), Some(victims)) if !follows_pick => {
                victims.pick_any(terminal, picks);
                (follows_pick, picks) = (true, picks + 1);
            }
            (Err(Lost::Unclear(_)), _)
                if terminal.ending() == Some(&Ending::Exited) && rolls.len() < 4 * players =>
            {
                let slip = Slip::new(
                    rules::TURN_ORDER,
                    &format!("After {}, nobody has won.", plural(rolls.len(), "roll")),
                    "the next player casts",
                    "the program ends",
                    quote(&terminal.screen),
                );
                return Err(Lost::Slipped(Box::new(slip)));
            }
            (Ok(None) | Err(Lost::Unclear(_)), _) => break,
            (Err(Lost::Broke(_)), _) if rolls.len() >= 4 * players => break,
            (Err(lost), _) => return Err(lost),
        }
    }
    terminal.usual = usual;
    Ok((trace, rolls))
}

/// A variable's values, which stay the same through each turn and differ from one turn to the next.
struct Series {
    key: String,
    modulus: Option<i64>,
    values: Vec<Option<i64>>,
    /// The first row of each turn.
    turns: Vec<usize>,
    /// After how many turns the values come round again, if they do.
    period: Option<usize>,
}

fn series(trace: &Trace, players: usize) -> Vec<Series> {
    let of = |key: &String, values: Vec<Option<i64>>, modulus: Option<i64>| {
        let runs = runs(&values);
        let by_turn: Vec<Option<i64>> = runs.iter().map(|run| values[run.start]).collect();
        let kinds = by_turn.iter().collect::<HashSet<_>>().len();
        let period =
            Some(kinds).filter(|&kinds| by_turn.iter().zip(&by_turn[kinds..]).all(|(a, b)| a == b));
        let in_pairs = runs[..runs.len() - 1].iter().all(|run| run.len() == 2);
        // A flag for attack or counterattack has a period of two, and changes at every roll.
        let fits = runs.iter().all(|run| run.len() <= 2)
            && (2..=players).contains(&kinds)
            && (in_pairs || period > Some(2));
        let turns = runs.iter().map(|run| run.start).collect();
        fits.then(|| Series {
            key: key.clone(),
            modulus,
            values,
            turns,
            period,
        })
    };
    let both = trace.columns.iter().filter_map(|column| {
        let counts = column.values.is_sorted() && column.values[0].is_some();
        let wrapped = || {
            column
                .values
                .iter()
                .map(|value| value.map(|value| value.rem_euclid(players as i64)))
                .collect()
        };
        of(&column.key, column.values.clone(), None)
            .or_else(|| counts.then(|| of(&column.key, wrapped(), Some(players as i64)))?)
    });
    let mut all: Vec<Series> = both.collect();
    // A counter of turns goes round even where the casters do not, so it is the last resort.
    let rank = |series: &Series| {
        (
            series.modulus.is_none() && series.period.is_some(),
            series.period,
            Reverse(series.turns.len()),
        )
    };
    let best = all.iter().map(rank).max();
    all.retain(|series| Some(rank(series)) == best);
    let turns = commonest(all.iter().map(|series| series.turns.clone()));
    all.retain(|series| Some(&series.turns) == turns.as_ref());
    // The plainest are the likeliest to be what the program itself goes by.
    all.sort_by_key(|series| {
        (
            series.values.contains(&None),
            series.key.matches('/').count(),
        )
    });
    all
}

/// The caster at each row: whoever gains from a Tentacle or an Elder Sign on the attack.
fn casters(series: &Series, rolls: &[Roll], players: usize) -> Option<Vec<Seat>> {
    let gainer = |row: usize| {
        let after = rolls[row + 1..]
            .iter()
            .take(2)
            .find(|later| later.before != rolls[row].before)?;
        let mut gainers = (0..players).filter(|&seat| after.before[seat] > rolls[row].before[seat]);
        gainers.next().filter(|_| gainers.next().is_none())
    };
    let seats_by = |effects: &[Effect]| {
        let rows = series
            .turns
            .iter()
            .copied()
            .filter(|&row| effects.contains(&rolls[row].effect));
        let votes: Vec<_> = rows
            .filter_map(|row| Some((series.values[row], gainer(row)?)))
            .collect();
        by_votes(&votes).filter(|seats| series.values.iter().all(|value| seats.contains_key(value)))
    };
    let by_place = || {
        (series.period == Some(players)).then(|| {
            series.turns[..players]
                .iter()
                .map(|&row| series.values[row])
                .zip(0..)
                .collect()
        })
    };
    let signs: [&[Effect]; 3] = [
        &[Effect::Tentacle],
        &[Effect::ElderSign],
        &[Effect::Tentacle, Effect::ElderSign],
    ];
    let seats: HashMap<Option<i64>, Seat> =
        signs.into_iter().find_map(seats_by).or_else(by_place)?;
    Some(series.values.iter().map(|value| seats[value]).collect())
}

impl Casters {
    pub fn learn(
        terminal: &mut Terminal,
        dice: &mut CthulhuDice,
        victims: Option<&Victims>,
    ) -> Result<Self, Lost> {
        let (players, has_drawn) = (terminal.totals.len(), terminal.has_drawn());
        let (trace, rolls) = walk(terminal, dice, victims)?;
        let unclear = || {
            Lost::unclear(
                terminal,
                "replay could not tell from the program's variables whose turn it is.",
            )
        };
        let all = if rolls.len() > 2 * players {
            series(&trace, players)
        } else {
            Vec::new()
        };
        let first = all.first().ok_or_else(unclear)?;
        let casters = casters(first, &rolls, players).ok_or_else(unclear)?;
        let marker = |series: &Series| Marker {
            key: series.key.clone(),
            modulus: series.modulus,
            seats: series
                .values
                .iter()
                .copied()
                .zip(casters.iter().copied())
                .collect(),
        };

        let human = victims.map_or(0, |victims| victims.human);
        let as_listed: Vec<Seat> = (human..players).chain(0..human).collect();
        let as_played = first
            .turns
            .iter()
            .map(|&row| casters[row])
            .skip_while(|&seat| seat != human);
        let as_played: Vec<Seat> = as_played.take(players).collect();
        // Going round a list backwards, or by leaps, is a mistake unless the order was drawn by lot.
        let has_own_order = human == 0 && terminal.holdings.are_numbered() && !has_drawn;
        let is_round = first.period == Some(players) && as_played.len() == players;
        let picks: Vec<usize> = (0..rolls.len())
            .filter(|&row| rolls[row].follows_pick)
            .collect();
        let asks_first = picks
            .iter()
            .all(|row| first.turns.contains(row) && casters[*row] == human);
        if !asks_first
            && picks
                .iter()
                .any(|&row| casters[row.saturating_sub(1)] != human)
        {
            return Err(Lost::unclear(
                terminal,
                "The program asks for a victim in the computer players' turns too.",
            ));
        }
        Ok(Self {
            markers: Markers(all.iter().take(MOST_MARKERS).map(marker).collect()),
            order: if is_round && !has_own_order {
                as_played
            } else {
                as_listed
            },
            asks_first,
        })
    }
}
