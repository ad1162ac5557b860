//! Which variables are the players' totals: those that start alike, and move in the game's steps.

use std::collections::{HashMap, HashSet};

use super::candidates::{Candidate, candidates, constants, whole};
use super::entrance::Entrance;
use super::survey::{Answering, RandomPlay};
use crate::base::text::join;
use crate::drive::console::lost::{Lost, Remedy, is_clean};
use crate::drive::console::observe::run::Reply;
use crate::drive::console::observe::totals::{
    LARGEST_TOTAL, Scale, SeatVariable, TotalVariables, USUAL_WIDTH,
};
use crate::drive::console::observe::trace::{Column, Trace, entries};
use crate::drive::console::operator::Operator;
use crate::drive::observed::Basis;
use crate::games::turn::MOST_SEATS;
use crate::intake::Language;

/// Copies beyond these are not followed, since each costs time at every stop.
const MOST_COPIES: usize = 3;
/// As many as the hooks for C can watch.
const MOST_WATCHED: usize = 64;
/// Short games are made up for by up to this many times as many.
const MORE_GAMES: usize = 5;

/// How to tell a game's totals from its other variables.
#[derive(Clone, Copy)]
pub struct Search {
    pub games: usize,
    pub draws: usize,
    /// The variables are listed at one draw in this many.
    pub stride: usize,
    pub largest_step: i64,
    /// The search goes on until this many are found, or it has tried everything.
    pub players: usize,
    /// Whether a program is expected to seat just that many, so that any such set of variables will do.
    pub is_size_fixed: bool,
    /// Picks the totals, given the usual starting total.
    pub choose: for<'c> fn(&'c [Candidate], i64) -> Vec<&'c Candidate>,
}

pub struct Found {
    pub variables: TotalVariables,
    pub basis: Basis,
    /// False for variables that hold the starting total and never change.
    pub have_moved: bool,
}

/// Lists the variables through some games at random, and picks the totals among them.
pub fn find(operator: &mut Operator, entrance: &Entrance, search: &Search) -> Result<Found, Lost> {
    let language = operator.terminal.session.program.language();
    let has_bytes = matches!(language, Some(Language::C | Language::Cpp));
    let start = i64::from(operator.house.starting_tokens);
    let mut unmoved = None;
    let mut breakdowns = Vec::new();
    // Totals that are not whole words in C and C++ are looked for byte by byte.
    for width in [USUAL_WIDTH].into_iter().chain(has_bytes.then_some(1)) {
        operator.terminal.variables = TotalVariables {
            width,
            ..TotalVariables::default()
        };
        let mut trace = Trace::default();
        let mut found = None;
        for answering in [Answering::AsUsual, Answering::Varied, Answering::Varied] {
            let ended = add_games(operator, entrance, search, answering, &mut trace)?;
            breakdowns.extend(
                ended
                    .into_iter()
                    .filter(|_| answering == Answering::AsUsual),
            );
            if let Some(given) = given(operator, &trace, width)? {
                return Ok(given);
            }
            found = moving(&trace, search, start, width);
            if found
                .as_ref()
                .is_some_and(|it| it.players() >= search.players)
            {
                break;
            }
        }
        if let Some(variables) = found {
            return Ok(Found {
                variables,
                basis: Basis::Measured,
                have_moved: true,
            });
        }
        unmoved = unmoved.or_else(|| still(&trace, start, search.players, width));
    }
    if breakdowns.iter().all(Option::is_some)
        && let Some(broke) = breakdowns.into_iter().flatten().next()
    {
        return Err(broke);
    }
    let variables = unmoved.ok_or_else(|| not_found(operator))?;
    Ok(Found {
        variables,
        basis: Basis::Assumed,
        have_moved: false,
    })
}

pub fn not_found(operator: &Operator) -> Lost {
    let message = "replay could not find the players' totals among the program's variables.";
    Lost::unclear(&operator.terminal, message, Remedy::Profile("variables"))
}

/// Gives the breakdown, if any, with which each game ended.
fn add_games(
    operator: &mut Operator,
    entrance: &Entrance,
    search: &Search,
    answering: Answering,
    trace: &mut Trace,
) -> Result<Vec<Option<Lost>>, Lost> {
    let mut breakdowns = Vec::new();
    let mut draws = 0;
    while draws < search.games * search.draws && breakdowns.len() < MORE_GAMES * search.games {
        operator.terminal.other_keys.clear();
        if !entrance.enter(operator) {
            breakdowns.push(Some(Lost::broke(&operator.terminal)).filter(|_| has_broken(operator)));
            break;
        }
        trace.start_game();
        let play = RandomPlay::new(trace.games.len() as u64, answering);
        draws += add_game(
            operator,
            search,
            play,
            answering == Answering::Varied,
            trace,
        );
        Lost::check(&operator.terminal)?;
        breakdowns.push(has_broken(operator).then(|| Lost::broke(&operator.terminal)));
    }
    operator.terminal.other_keys.clear();
    Lost::check(&operator.terminal)?;
    Ok(breakdowns)
}

fn has_broken(operator: &Operator) -> bool {
    operator.terminal.ending().is_some_and(|it| !is_clean(it))
}

/// Gives the number of draws. Totals may move only after a game's last draw, so a search that
/// `is_close` watches the likeliest variables between the draws too.
fn add_game(
    operator: &mut Operator,
    search: &Search,
    mut play: RandomPlay,
    is_close: bool,
    trace: &mut Trace,
) -> usize {
    let start = i64::from(operator.house.starting_tokens);
    let mut draws = 0;
    let mut read = 0;
    while draws < search.draws {
        let terminal = &mut operator.terminal;
        let is_draw = terminal.draw().is_some();
        if is_draw && draws % search.stride == 0 {
            let listing = terminal.scan();
            trace.add(&listing, &terminal.screen()[read..]);
            read = terminal.screen().len();
            if is_close && draws == 0 {
                terminal.other_keys = likeliest_paths(&listing, start);
                terminal.reply(Reply::Watch);
            }
        } else if !is_draw {
            let values = terminal.other_values(true);
            if trace.add_changes(&terminal.other_keys, &values, &terminal.screen()[read..]) {
                read = terminal.screen().len();
            }
        }
        draws += usize::from(is_draw);
        if !play.step(operator) {
            break;
        }
    }
    draws
}

/// The variables that hold the usual starting total, and then those that share another.
fn likeliest_paths(listing: &str, start: i64) -> Vec<String> {
    let mut holders: HashMap<i64, usize> = HashMap::new();
    for entry in entries(listing) {
        *holders.entry(entry.value).or_default() += 1;
    }
    let is_shared = |value: i64| (2..LARGEST_TOTAL).contains(&value) && holders[&value] > 1;
    let mut likely: Vec<_> = entries(listing)
        .filter(|it| it.value == start || is_shared(it.value))
        .collect();
    // Of several paths to one variable, the inner ones may later lead to another player.
    let mut pins = HashSet::new();
    likely.retain(|entry| entry.pin.is_none_or(|pin| pins.insert(pin)));
    likely.sort_by_key(|entry| entry.value != start);
    likely
        .iter()
        .take(MOST_WATCHED)
        .map(|it| it.path.to_owned())
        .collect()
}

/// The variables that a profile names.
fn given(operator: &Operator, trace: &Trace, width: usize) -> Result<Option<Found>, Lost> {
    let wanted = &operator.guesser.profile.variables;
    if wanted.is_empty() || trace.rows() == 0 {
        return Ok(None);
    }
    let columns: Vec<&Column> = trace
        .columns
        .iter()
        .filter(|it| !it.is_pin && it.values[0].is_some())
        .collect();
    let paths: Vec<&str> = columns.iter().map(|it| it.key.as_str()).collect();
    let names = operator.terminal.session.program.variable_names(&paths);
    let candidate = |name: &String| {
        let place = names.iter().position(|own| own == name).ok_or_else(|| {
            let start = Some(i64::from(operator.house.starting_tokens));
            let holders = names.iter().zip(&columns).filter(|(_, column)| column.values[0] == start);
            let message = format!(
                "The profile names the variable {name:?}, which the program does not have at its first roll. \
                 These hold the starting total: {}.",
                join(holders.map(|(name, _)| name).take(2 * MOST_SEATS), ", ")
            );
            Lost::unclear(&operator.terminal, message, Remedy::MendProfile)
        })?;
        Ok(Candidate::at(trace, columns[place], Scale::PLAIN))
    };
    let totals: Vec<Candidate> = wanted.iter().map(candidate).collect::<Result<_, _>>()?;
    Ok(Some(Found {
        have_moved: totals
            .iter()
            .any(|it| it.changes.iter().any(|&change| change != 0)),
        variables: variables_of(trace, &totals.iter().collect::<Vec<_>>(), width),
        basis: Basis::Given,
    }))
}

fn moving(trace: &Trace, search: &Search, start: i64, width: usize) -> Option<TotalVariables> {
    let candidates = candidates(trace, search.largest_step, start);
    let mut totals: Vec<Candidate> = (search.choose)(&candidates, start)
        .into_iter()
        .cloned()
        .collect();
    if let Some(whole_table) = completed(trace, search, &totals) {
        totals = whole_table;
    }
    let is_table = (2..=MOST_SEATS).contains(&totals.len());
    is_table.then(|| variables_of(trace, &totals.iter().collect::<Vec<_>>(), width))
}

/// The totals of a whole table, where some were missed because they never move, or only ever together.
fn completed(trace: &Trace, search: &Search, totals: &[Candidate]) -> Option<Vec<Candidate>> {
    let unnumbered = |it: &Candidate| it.path.replace(|c: char| c.is_ascii_digit(), "");
    let family_size = |it: &&Candidate| {
        totals
            .iter()
            .filter(|other| unnumbered(other) == unnumbered(it))
            .count()
    };
    let first = totals.iter().max_by_key(family_size)?;
    let start = first.scale.value(first.values[0]);
    let holders = trace
        .columns
        .iter()
        .filter(|it| !it.is_pin && whole(it).is_some_and(|values| values[0] == start));
    let holders: Vec<Candidate> = holders
        .map(|column| Candidate::at(trace, column, first.scale))
        .collect();
    let those = |wanted: &dyn Fn(&Candidate) -> bool| -> Option<Vec<Candidate>> {
        let mut keys = HashSet::new();
        let found: Vec<Candidate> = holders
            .iter()
            .filter(|it| wanted(it) && keys.insert(&it.keys[0]))
            .cloned()
            .collect();
        (found.len() == search.players).then_some(found)
    };
    let is_sibling = |it: &Candidate| unnumbered(it) == unnumbered(first);
    let strangers = totals.iter().filter(|it| !is_sibling(it)).count();
    // A copy that a loop makes can stand in for one of two who have moved alike.
    if totals.len() - strangers >= search.players || totals.len() > search.players {
        return None;
    }
    let only_falls_with_others = |it: &Candidate| {
        let moves: Vec<usize> = (0..it.changes.len())
            .filter(|&step| it.changes[step] != 0)
            .collect();
        let is_shared = |&step: &usize| {
            totals
                .iter()
                .filter(|total| total.changes[step] < 0)
                .count()
                > 1
        };
        !moves.is_empty() && moves.iter().all(is_shared)
    };
    let is_chosen = |it: &Candidate| totals.iter().any(|total| total.values == it.values);
    let may_guess = search.is_size_fixed && totals.len() < search.players;
    let of_one_list = those(&is_sibling).filter(|_| 2 * strangers < totals.len());
    let hit_by_cthulhu = || those(&|it| is_chosen(it) || only_falls_with_others(it));
    let all_alike = || {
        totals
            .iter()
            .find_map(|total| those(&|it| it.values == total.values))
    };
    of_one_list.or_else(|| hit_by_cthulhu().or_else(all_alike).filter(|_| may_guess))
}

/// Variables that would be the totals, if they ever moved.
fn still(trace: &Trace, start: i64, players: usize, width: usize) -> Option<TotalVariables> {
    let constants = constants(trace, start, Scale::PLAIN);
    // A named constant for the starting total comes before the totals that are set to it.
    let last: Vec<&Candidate> = constants
        .iter()
        .skip(constants.len().checked_sub(players)?)
        .collect();
    Some(variables_of(trace, &last, width))
}

fn variables_of(trace: &Trace, totals: &[&Candidate], width: usize) -> TotalVariables {
    let rows: Vec<usize> = (0..trace.rows())
        .filter(|&row| trace.is_whole[row])
        .collect();
    let sum = |row: usize| totals.iter().map(|total| total.values[row]).sum::<i64>();
    let varies = rows.iter().any(|&row| sum(row) != sum(0));
    let dependent = |column: &Column| {
        let values = whole(column).filter(|_| varies)?;
        let scale = |step: i64| Scale {
            at_zero: values[0] - step * sum(0),
            step,
        };
        let fits = |scale: &Scale| rows.iter().all(|&row| scale.value(sum(row)) == values[row]);
        Some((
            column.key.clone(),
            [-1, 1].map(scale).into_iter().find(fits)?,
        ))
    };
    let seat = |total: &&Candidate| SeatVariable {
        keys: total.keys.iter().take(MOST_COPIES).cloned().collect(),
        path: total.path.clone(),
    };
    TotalVariables {
        seats: totals.iter().map(seat).collect(),
        dependents: trace
            .columns
            .iter()
            .filter_map(dependent)
            .take(2 * MOST_COPIES)
            .collect(),
        scale: totals[0].scale,
        start: totals.iter().map(|total| total.values[0] as i32).collect(),
        width,
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// One game, with a listing and what was printed before it for each row.
    pub fn trace(rows: &[(&str, &str)]) -> Trace {
        let mut trace = Trace::default();
        trace.start_game();
        for (listing, printed) in rows {
            trace.add(listing, printed);
        }
        trace
    }

    #[test]
    fn copies_are_one_total_and_a_stale_copy_is_none() {
        let listings = [(20, 20), (19, 20), (17, 19), (18, 17), (14, 18), (13, 14)]
            .map(|(now, old)| format!("m/chips={now} f/mine={now} m/old={old} m/limit=3"));
        let rows: Vec<(&str, &str)> = listings.iter().map(|it| (it.as_str(), "")).collect();
        let found = candidates(&trace(&rows), 4, 20);
        let keys: Vec<&[String]> = found.iter().map(|it| &it.keys[..]).collect();
        assert_eq!(keys, [["m/chips", "f/mine"]]);
    }

    #[test]
    fn the_bytes_of_a_vector_count_its_items() {
        let rows = [("d/8:16=12", ""), ("d/8:16=8", ""), ("d/8:16=4", "")];
        assert_eq!(candidates(&trace(&rows), 2, 3)[0].values, [3, 2, 1]);
    }
}
