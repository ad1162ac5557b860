//! Plays random games, and lists the variables as they go.

use std::collections::{HashMap, HashSet};

use super::search::TotalsSearch;
use crate::drive::console::error::DriveError;
use crate::drive::console::learn::entrance::Entrance;
use crate::drive::console::learn::random_play::{Answering, RandomPlay};
use crate::drive::console::observe::listing::variables_in;
use crate::drive::console::observe::run::Reply;
use crate::drive::console::observe::totals::LARGEST_TOTAL;
use crate::drive::console::observe::variable_log::VariableLog;
use crate::drive::console::operator::Operator;

/// As many as the hooks for C can watch.
const MOST_WATCHED: usize = 64;
/// If games end early, a batch has up to this many times as many, to make up the draws.
const MOST_GAMES_FACTOR: usize = 5;
/// Flags and counters share the values 0 and 1, so sharing those says nothing.
const SMALLEST_SHARED_START: i64 = 2;

/// Adds a batch of games to the log. Returns an item for each game: its breakdown, if it had one.
pub fn add_batch(
    operator: &mut Operator,
    entrance: &Entrance,
    search: &TotalsSearch,
    answering: Answering,
    log: &mut VariableLog,
) -> Result<Vec<Option<DriveError>>, DriveError> {
    let breakdown = |operator: &Operator| {
        let has_broken = operator.has_broken_down();
        has_broken.then(|| DriveError::broke(&operator.terminal))
    };
    let wanted_draws = search.games * search.draws_per_game;
    let mut games = Vec::new();
    let mut draws = 0;
    while draws < wanted_draws && games.len() < MOST_GAMES_FACTOR * search.games {
        operator.terminal.other_keys.clear();
        if !entrance.enter(operator) {
            games.push(breakdown(operator));
            break;
        }
        draws += add_game(operator, search, answering, log);
        DriveError::check(&operator.terminal)?;
        games.push(breakdown(operator));
    }
    operator.terminal.other_keys.clear();
    DriveError::check(&operator.terminal)?;
    Ok(games)
}

/// Plays the game that has just been started, and returns its number of draws.
fn add_game(
    operator: &mut Operator,
    search: &TotalsSearch,
    answering: Answering,
    log: &mut VariableLog,
) -> usize {
    log.start_game();
    let mut play = RandomPlay::new(log.games.len() as u64, answering);
    // The totals may move only after a game's last draw, where no listing sees them. The varied games
    // are the second attempt, so they also watch the likeliest variables at the other stops.
    let watches_between_draws = answering == Answering::Varied;
    let usual_start = i64::from(operator.house.starting_tokens);
    let mut draws = 0;
    let mut logged_screen = 0;
    while draws < search.draws_per_game {
        let terminal = &mut operator.terminal;
        if terminal.draw().is_some() {
            if draws % search.draws_per_listing == 0 {
                let listing = terminal.list_variables();
                log.add_listing(&listing, terminal.printed_since(logged_screen));
                logged_screen = terminal.screen().len();
                if watches_between_draws && draws == 0 {
                    terminal.other_keys = likeliest_paths(&listing, usual_start);
                    terminal.reply(Reply::Watch);
                }
            }
            draws += 1;
        } else {
            // Once the program has ended, only the last values of its variables are left.
            let or_last = true;
            let values = terminal.other_values(or_last);
            let printed = terminal.printed_since(logged_screen);
            if log.add_changes(&terminal.other_keys, &values, printed) {
                logged_screen = terminal.screen().len();
            }
        }
        if !play.step(operator) {
            break;
        }
    }
    draws
}

/// The variables that hold the usual starting total, and then those that share some other value.
fn likeliest_paths(listing: &str, usual_start: i64) -> Vec<String> {
    let mut holders: HashMap<i64, usize> = HashMap::new();
    for variable in variables_in(listing) {
        *holders.entry(variable.value).or_default() += 1;
    }
    let is_shared =
        |value: i64| (SMALLEST_SHARED_START..LARGEST_TOTAL).contains(&value) && holders[&value] > 1;
    let mut likely: Vec<_> = variables_in(listing)
        .filter(|variable| variable.value == usual_start || is_shared(variable.value))
        .collect();
    // Of several paths to one variable, the inner ones may later lead to another player.
    let mut pins = HashSet::new();
    likely.retain(|variable| variable.pin.is_none_or(|pin| pins.insert(pin)));
    likely.sort_by_key(|variable| variable.value != usual_start);
    likely.truncate(MOST_WATCHED);
    let paths = likely.iter().map(|variable| variable.path.to_owned());
    paths.collect()
}
