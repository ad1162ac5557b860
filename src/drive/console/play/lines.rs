//! Plays recorded turns again, with a record of the lines that they run.

use super::record::{RecordedGame, RecordedTurn};
use super::table::{Sequel, Table};
use crate::drive::console::operator::Operator;
use crate::drive::observed::Traced;
use crate::games::turn::Case;
use crate::runner::Step;

/// Leaves out the cases that are not among these games, and turns that broke down, since each of
/// those may cost a whole time limit. The session must be set to trace.
pub fn trace<T: Table>(
    operator: &mut Operator,
    table: &T,
    games: &[RecordedGame<T::Game>],
    cases: &[Case<T::Game>],
) -> Vec<Traced<T::Game>> {
    let earliest = |case: &Case<T::Game>| {
        let is_it = |turn: &RecordedTurn<T::Game>| {
            let own = &turn.followed.case;
            own.dice == case.dice
                && own.position() == case.position()
                && !matches!(turn.followed.sequel, Sequel::Breakdown(_))
        };
        let found = games
            .iter()
            .enumerate()
            .filter_map(|(game, it)| Some((game, it.turns.iter().position(is_it)?)));
        found.min_by_key(|&(_, turn)| turn)
    };
    let mut places: Vec<(usize, usize)> = cases.iter().filter_map(earliest).collect();
    places.sort_unstable();
    places.dedup();
    let mut traced = Vec::new();
    for in_one_game in places.chunk_by(|one, other| one.0 == other.0) {
        let game = &games[in_one_game[0].0];
        table.prepare(operator);
        operator.terminal.replay(&[]);
        for &(_, turn) in in_one_game {
            traced.extend(one(operator, table, game, &game.turns[turn]));
        }
    }
    traced
}

/// The run is at an earlier point of the same game.
fn one<T: Table>(
    operator: &mut Operator,
    table: &T,
    game: &RecordedGame<T::Game>,
    turn: &RecordedTurn<T::Game>,
) -> Option<Traced<T::Game>> {
    let terminal = &mut operator.terminal;
    let mut steps_at = |end: usize| {
        for reply in game.tape.get(terminal.run.tape.len()..end)? {
            terminal.reply(reply.clone());
        }
        Some(terminal.session.steps().len())
    };
    let start = steps_at(turn.tape.start)?;
    steps_at(turn.tape.end)?;
    let (before, during) = terminal.session.steps().split_at_checked(start)?;
    let is_die = |step: &Step| matches!(*step, Step::Drew(draw) if table.dice().is_die(draw));
    let in_terms_of_the_game = |steps: &[Step]| -> Vec<Step> {
        let kept = steps.iter().filter_map(|&step| match step {
            Step::Wrote(key) => {
                let holder = table.layout().variables.holder(key)?;
                Some(Step::Wrote(
                    turn.followed
                        .seats
                        .iter()
                        .position(|&seat| seat == holder)
                        .unwrap_or(holder),
                ))
            }
            Step::Drew(_) if !is_die(&step) => None,
            _ => Some(step),
        });
        kept.collect()
    };
    let last_die = before.iter().rposition(is_die).map_or(0, |at| at + 1);
    (terminal.totals == turn.variables).then(|| Traced {
        case: turn.followed.case.clone(),
        outcome: turn.followed.outcome.clone(),
        lead_in: in_terms_of_the_game(&before[last_die..]),
        steps: in_terms_of_the_game(during),
    })
}
