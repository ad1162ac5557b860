//! Makes evidence of a wrong turn: the shortest real game that can be found in which it goes wrong.

use super::console_player::{ConsolePlayer, TurnAddress};
use super::given_turns::{Approach, play_given};
use crate::drive::console::play::driver::TableDriver;
use crate::drive::console::play::game_log::GameLog;
use crate::drive::console::play::shown_totals::ShownTotals;
use crate::drive::console::play::table::ConsoleTable;
use crate::drive::playthrough::Demonstration;
use crate::games::Game;
use crate::games::turn::{Case, Outcome};

/// A student can replay this many turns before the wrong one with ease, and a route would seldom be
/// shorter. A fault that shows later is worth a search.
const SHORT_LEAD_UP: usize = 2;

impl<T: ConsoleTable> ConsolePlayer<'_, T> {
    /// Tries to find a better game for the turn, and otherwise plays the exam's own game again.
    pub(super) fn demonstrate_turn(
        &mut self,
        address: TurnAddress,
        is_wrong: &dyn Fn(&Case<T::Game>, &Outcome) -> bool,
    ) -> Demonstration<T::Game> {
        let operator = &mut self.operator;
        let driver = &mut self.drivers[address.table];
        let original = &self.exam_logs[address.table][address.game];
        let logged = &original.turns[address.turn];
        let is_written = original.is_written_at(address.turn);

        let turns = std::slice::from_ref(&logged.followed.case);
        for approach in approaches_worth_trying(original, address.turn, T::FACTS.needs_position) {
            let Some(game) = play_given(driver, operator, turns, approach, &|_, _, _| true) else {
                continue;
            };
            let turn = &game.log.turns[game.first_given].followed;
            // A real game is better than a written one, however long it is.
            let is_better = is_written || game.first_given < address.turn;
            if turn.counts() && is_wrong(&turn.case, &turn.outcome) && is_better {
                return as_evidence(driver, &game.log, game.first_given);
            }
        }

        driver.table.prepare(operator);
        operator.terminal.replay(&original.tape[..logged.tape.end]);
        if operator.terminal.totals != logged.variables {
            return Demonstration::NotRepeated;
        }
        as_evidence(driver, original, address.turn)
    }
}

/// The ways to reach a turn that may give a better game than this one, the cheapest first.
fn approaches_worth_trying<G: Game>(
    game: &GameLog<G>,
    turn: usize,
    needs_position: bool,
) -> Vec<Approach> {
    let is_written = game.is_written_at(turn);
    let mut approaches = Vec::new();
    if !needs_position && (is_written || turn > 0) {
        approaches.push(Approach::StayAsDealt);
    }
    if is_written || (needs_position && turn > SHORT_LEAD_UP) {
        approaches.push(Approach::Play);
    }
    approaches
}

/// A game as evidence for the turn with this index, unless there is reason to distrust it.
fn as_evidence<T: ConsoleTable>(
    driver: &TableDriver<T>,
    game: &GameLog<T::Game>,
    index: usize,
) -> Demonstration<T::Game> {
    let logged = &game.turns[index];
    let turn = &logged.followed;
    if let Some(by_rules) = turn.case.play(driver.readings()) {
        if game.is_written_at(index) && by_rules.tags.intersects(T::FACTS.unwritable_rules) {
            return Demonstration::Unreachable;
        }
        let standings = &driver.table.layout().standings;
        let shown = ShownTotals::after(turn, standings, game.closing_text(logged));
        if !turn.has_ended_game() && shown.contradict(turn, &by_rules.outcome.tokens) {
            return Demonstration::Contradicted;
        }
    }
    // The turns before a write do not lead to the wrong one.
    let first = match game.written_from {
        Some(first_written) if first_written <= index => first_written,
        _ => 0,
    };
    Demonstration::Shown(game.playthrough(first..index + 1, &driver.names))
}
