//! The starts that shrinking tries, each as a scenario of one turn with no dice yet.

use crate::games::{HouseRules, Names, Seat, Seats, Setup};
use crate::scenario::model::Scenario;
use crate::scenario::turns::ScenarioTurn;

/// A made-up table needs no more than the two players of a turn, and one who stands by.
const MOST_MADE_UP_PLAYERS: usize = 3;

/// First comes the turn's own start. Then its first player sits with only the poorest other.
/// Last come small tables with made-up totals.
pub fn closest_first(original: &Scenario, turn: &ScenarioTurn) -> Vec<Scenario> {
    let start = |seats: &[Seat], tokens: Vec<u32>| with_only(original, seats, tokens, turn.first);
    let players = turn.tokens.len();
    let everyone: Vec<Seat> = (0..players).collect();
    let mut starts = vec![start(&everyone, turn.tokens.clone())];

    let others = (0..players).filter(|&seat| seat != turn.first && turn.tokens[seat] > 0);
    if let Some(poorest) = others.min_by_key(|&seat| turn.tokens[seat]) {
        let pair = [poorest.min(turn.first), poorest.max(turn.first)];
        starts.push(start(&pair, pair.map(|seat| turn.tokens[seat]).to_vec()));
    }

    let mut tables = vec![Vec::new()];
    for count in 1..=players.min(MOST_MADE_UP_PLAYERS) {
        tables = with_one_more_player(&tables, original.setup.house);
        for tokens in &tables {
            starts.push(start(&everyone[..count], tokens.clone()));
        }
    }

    let info = original.game.info();
    starts.retain(|start| info.check_start(&start.setup).is_ok());
    starts
}

/// Extends each list of totals by a player who holds the usual number, one, none, or all the rest.
fn with_one_more_player(tables: &[Vec<u32>], house: HouseRules) -> Vec<Vec<u32>> {
    let mut extended = Vec::new();
    for tokens in tables {
        let rest = house
            .max_tokens
            .map(|all| all.saturating_sub(tokens.iter().sum()));
        for held in [house.starting_tokens, 1, 0].into_iter().chain(rest) {
            extended.push([tokens.as_slice(), &[held]].concat());
        }
    }
    extended
}

/// The original's table with only these seats. `first` is a seat of the original.
fn with_only(original: &Scenario, seats: &[Seat], tokens: Vec<u32>, first: Seat) -> Scenario {
    let new_seat = |old: Seat| seats.iter().position(|&kept| kept == old);
    let setup = Setup {
        tokens,
        humans: original.setup.humans.iter().filter_map(new_seat).collect(),
        first: new_seat(first).unwrap_or(0),
        ..original.setup.clone()
    };
    let mut scenario = Scenario::new(original.game, setup);
    scenario.stop_after = Some(1);
    let has_own_names = original.names != Names::numbered(original.setup.tokens.len());
    if has_own_names {
        let names = seats.iter().map(|&seat| original.names[seat].to_owned());
        scenario.names = Names(names.collect());
    }
    scenario
}

/// The start with no human, if there are to be no decisions. Otherwise, the start with one human
/// in each seat in turn, beginning with the seats of the original's humans.
pub fn seatings(start: &Scenario, decisions: usize) -> impl Iterator<Item = Scenario> {
    let choices = if decisions == 0 {
        vec![Seats::NONE]
    } else {
        let mut seats: Vec<Seat> = (0..start.setup.tokens.len()).collect();
        seats.sort_by_key(|&seat| !start.setup.humans.contains(seat));
        seats.into_iter().map(Seats::only).collect()
    };
    choices.into_iter().map(|humans| {
        let mut scenario = start.clone();
        scenario.setup.humans = humans;
        scenario
    })
}
