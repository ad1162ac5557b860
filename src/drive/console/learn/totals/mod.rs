//! Learns which variables hold the players' totals. It lists every variable through some random games,
//! and looks for several that start alike and move in the game's steps. The result is reported under
//! the `--explain` topic `totals`.
//!
//! `logging` plays the games, `candidates` drops the variables that cannot be totals, each game's
//! [`TotalsSearch::choose`] picks among the rest, and `selection` fills in players that were missed.

pub mod candidates;
mod logging;
mod search;
mod selection;

pub use search::TotalsSearch;

use candidates::TotalCandidate;

use super::entrance::Entrance;
use super::random_play::Answering;
use crate::base::text::join;
use crate::drive::console::error::{DriveError, Remedy};
use crate::drive::console::observe::totals::{Scale, TotalVariables, USUAL_WIDTH};
use crate::drive::console::observe::variable_log::{VariableColumn, VariableLog};
use crate::drive::console::operator::Operator;
use crate::drive::observation::Basis;
use crate::games::turn::MOST_SEATS;
use crate::intake::Language;

/// Batches of games are added until all the totals are found. The usual answers may always attack the
/// same player, so the later batches vary them.
const BATCHES: [Answering; 3] = [Answering::AsUsual, Answering::Varied, Answering::Varied];
/// Enough for a full table, with a copy of each total.
const MOST_SUGGESTED_NAMES: usize = 2 * MOST_SEATS;

pub struct FoundTotals {
    pub variables: TotalVariables,
    pub basis: Basis,
    /// False for variables that hold the starting total and never change.
    pub have_moved: bool,
}

pub fn find(
    operator: &mut Operator,
    entrance: &Entrance,
    search: &TotalsSearch,
) -> Result<FoundTotals, DriveError> {
    let start = i64::from(operator.house.starting_tokens);
    let mut unmoved = None;
    // For each game with the usual answers, its breakdown if it had one.
    let mut usual_games = Vec::new();
    for &width in possible_widths(operator) {
        operator.terminal.variables = TotalVariables {
            width,
            ..TotalVariables::default()
        };
        let mut log = VariableLog::default();
        let mut moving = None;
        for answering in BATCHES {
            let games = logging::add_batch(operator, entrance, search, answering, &mut log)?;
            if answering == Answering::AsUsual {
                usual_games.extend(games);
            }
            if let Some(given) = named_by_profile(operator, &log, width)? {
                return Ok(given);
            }
            moving = selection::moving_totals(&log, search, start);
            if moving.as_ref().map_or(0, Vec::len) >= search.players {
                break;
            }
        }
        if let Some(totals) = moving {
            return Ok(FoundTotals {
                variables: selection::variables_of(&log, &totals, width),
                basis: Basis::Measured,
                have_moved: true,
            });
        }
        if unmoved.is_none() {
            let totals = selection::unmoved_totals(&log, start, search.players);
            unmoved = totals.map(|totals| selection::variables_of(&log, &totals, width));
        }
    }

    // A program that breaks down in every game may never have got as far as moving a total.
    if usual_games.iter().all(Option::is_some)
        && let Some(breakdown) = usual_games.into_iter().flatten().next()
    {
        return Err(breakdown);
    }
    Ok(FoundTotals {
        variables: unmoved.ok_or_else(|| not_found(operator))?,
        basis: Basis::Assumed,
        have_moved: false,
    })
}

pub fn not_found(operator: &Operator) -> DriveError {
    let message = "replay could not find the players' totals among the program's variables.";
    DriveError::unclear(&operator.terminal, message, Remedy::Profile("variables"))
}

/// In C and C++ the hooks see only memory, so totals that are no `int`s are sought byte by byte.
fn possible_widths(operator: &Operator) -> &'static [usize] {
    match operator.terminal.session.program.language() {
        Some(Language::C | Language::Cpp) => &[USUAL_WIDTH, 1],
        _ => &[USUAL_WIDTH],
    }
}

/// The variables that the profile names, if it names any.
fn named_by_profile(
    operator: &Operator,
    log: &VariableLog,
    width: usize,
) -> Result<Option<FoundTotals>, DriveError> {
    let wanted = &operator.guesser.profile.variables;
    if wanted.is_empty() || log.rows() == 0 {
        return Ok(None);
    }
    let at_first_roll = log.paths().filter(|path| path.values[0].is_some());
    let columns: Vec<&VariableColumn> = at_first_roll.collect();
    let paths: Vec<&str> = columns.iter().map(|path| path.key.as_str()).collect();
    let names = operator.terminal.session.program.variable_names(&paths);

    let mut totals = Vec::new();
    for name in wanted {
        let Some(index) = names.iter().position(|own| own == name) else {
            return Err(no_such_variable(operator, name, &names, &columns));
        };
        totals.push(TotalCandidate::at(log, columns[index], Scale::IDENTITY));
    }
    Ok(Some(FoundTotals {
        variables: selection::variables_of(log, &totals, width),
        basis: Basis::Given,
        have_moved: totals.iter().any(TotalCandidate::ever_moves),
    }))
}

/// `names` has the name of each of the `columns`.
fn no_such_variable(
    operator: &Operator,
    name: &str,
    names: &[String],
    columns: &[&VariableColumn],
) -> DriveError {
    let start = i64::from(operator.house.starting_tokens);
    let suggestions = names
        .iter()
        .zip(columns)
        .filter(|(_, column)| column.values[0] == Some(start))
        .map(|(name, _)| name)
        .take(MOST_SUGGESTED_NAMES);
    let message = format!(
        "The profile names the variable {name:?}, which the program does not have at its first roll. \
         These hold the starting total: {}.",
        join(suggestions, ", ")
    );
    DriveError::unclear(&operator.terminal, message, Remedy::MendProfile)
}
