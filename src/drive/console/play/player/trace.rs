//! Plays turns of the last exam again, and records the lines that they run.

use super::console_player::ConsolePlayer;
use crate::drive::console::observe::run::Reply;
use crate::drive::console::observe::terminal::Terminal;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::followed::FollowedTurn;
use crate::drive::console::play::game_log::{GameLog, LoggedTurn};
use crate::drive::console::play::table::{ConsoleTable, LearnedTable};
use crate::drive::player_traits::LineTracer;
use crate::drive::playthrough::TracedTurn;
use crate::games::Game;
use crate::games::turn::Case;
use crate::intake::Source;
use crate::runner::{TraceStep, Tracing};

/// A turn among one table's games. These sort in the order in which they were played.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct TurnInGame {
    game: usize,
    turn: usize,
}

impl<T: ConsoleTable> LineTracer<T::Game> for ConsolePlayer<'_, T> {
    fn sources(&self) -> &[Source] {
        self.operator.terminal.session.program.sources()
    }

    /// Only the cases that were played in the last exam can be traced.
    fn trace(&mut self, cases: &[Case<T::Game>], tracing: Tracing) -> Vec<TracedTurn<T::Game>> {
        let mut traced = Vec::new();
        if self.operator.terminal.session.trace(tracing) {
            for (driver, games) in self.drivers.iter().zip(&self.exam_logs) {
                traced.extend(trace_at_table(
                    &driver.table,
                    &mut self.operator,
                    games,
                    cases,
                ));
            }
            self.operator.terminal.session.trace(Tracing::Off);
        }
        traced
    }
}

/// Plays each game again only once, however many of its turns are wanted.
fn trace_at_table<T: LearnedTable>(
    table: &T,
    operator: &mut Operator,
    games: &[GameLog<T::Game>],
    cases: &[Case<T::Game>],
) -> Vec<TracedTurn<T::Game>> {
    let mut wanted: Vec<TurnInGame> = cases
        .iter()
        .filter_map(|case| earliest(games, case))
        .collect();
    wanted.sort_unstable();
    wanted.dedup();
    let mut traced = Vec::new();
    for in_one_game in wanted.chunk_by(|one, next| one.game == next.game) {
        let game = &games[in_one_game[0].game];
        table.prepare(operator);
        operator.terminal.replay(&[]);
        for &TurnInGame { turn, .. } in in_one_game {
            traced.extend(trace_turn(
                table,
                &mut operator.terminal,
                game,
                &game.turns[turn],
            ));
        }
    }
    traced
}

/// Where a case was played with the fewest turns before it. Turns that broke down are passed over,
/// since each of those may cost a whole time limit.
fn earliest<G: Game>(games: &[GameLog<G>], case: &Case<G>) -> Option<TurnInGame> {
    let is_match = |logged: &LoggedTurn<G>| {
        let turn = &logged.followed;
        turn.case.dice == case.dice
            && turn.case.position() == case.position()
            && !turn.has_broken_down()
    };
    let found = games.iter().enumerate().filter_map(|(game, log)| {
        let turn = log.turns.iter().position(is_match)?;
        Some(TurnInGame { game, turn })
    });
    found.min_by_key(|found| found.turn)
}

/// Traces a turn, in a run that is at an earlier point of the same game. Returns `None` if the turn
/// does not go as it did before.
fn trace_turn<T: LearnedTable>(
    table: &T,
    terminal: &mut Terminal,
    game: &GameLog<T::Game>,
    logged: &LoggedTurn<T::Game>,
) -> Option<TracedTurn<T::Game>> {
    play_on(terminal, &game.tape, logged.tape.start)?;
    let first_step = terminal.session.steps().len();
    play_on(terminal, &game.tape, logged.tape.end)?;
    if terminal.totals != logged.variables {
        return None;
    }
    let (before, during) = terminal.session.steps().split_at_checked(first_step)?;
    let is_die =
        |step: &TraceStep| matches!(*step, TraceStep::Drew(draw) if table.dice().is_die(draw));
    let after_last_die = before.iter().rposition(is_die).map_or(0, |index| index + 1);
    let turn = &logged.followed;
    Some(TracedTurn {
        case: turn.case.clone(),
        outcome: turn.outcome.clone(),
        lead_in: in_terms_of_the_game(table, turn, &before[after_last_die..]),
        steps: in_terms_of_the_game(table, turn, during),
    })
}

/// Gives the program more of the tape, up to `end`. Returns `None` if the run is already past that.
fn play_on(terminal: &mut Terminal, tape: &[Reply], end: usize) -> Option<()> {
    for reply in tape.get(terminal.run.tape.len()..end)? {
        terminal.reply(reply.clone());
    }
    Some(())
}

/// Makes each write name a seat of the turn's case. Writes to other variables are dropped, and so are
/// draws that are no dice.
fn in_terms_of_the_game<T: LearnedTable>(
    table: &T,
    turn: &FollowedTurn<T::Game>,
    steps: &[TraceStep],
) -> Vec<TraceStep> {
    let translate = |&step: &TraceStep| match step {
        TraceStep::Wrote(key) => {
            let holder = table.layout().variables.holder(key)?;
            let case_seat = turn.program_seats.iter().position(|&seat| seat == holder);
            // A pool is at no seat, and keeps its number.
            Some(TraceStep::Wrote(case_seat.unwrap_or(holder)))
        }
        TraceStep::Drew(draw) if !table.dice().is_die(draw) => None,
        _ => Some(step),
    };
    steps.iter().filter_map(translate).collect()
}
