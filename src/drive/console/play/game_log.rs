//! The log of a game that the grader played: enough to judge it, to quote it and to play it again.

use std::ops::Range;
use std::rc::Rc;

use super::followed::{AfterTurn, FollowedTurn};
use crate::drive::console::observe::run::Reply;
use crate::drive::console::observe::screen::as_shown;
use crate::drive::playthrough::{Playthrough, PrintedTurn};
use crate::drive::problem::Problem;
use crate::games::turn::Totals;
use crate::games::{Game, Names};

#[derive(Clone)]
pub struct GameLog<G: Game> {
    pub turns: Vec<LoggedTurn<G>>,
    /// All that the program was given, up to the end of the last turn.
    pub tape: Vec<Reply>,
    pub screen: String,
    /// If totals were written into the program, the first turn after that.
    pub written_from: Option<usize>,
}

#[derive(Clone)]
pub struct LoggedTurn<G: Game> {
    pub followed: FollowedTurn<G>,
    /// The turn's part of the game's tape.
    pub tape: Range<usize>,
    /// The turn's part of the game's screen.
    pub screen: Range<usize>,
    /// What the program's variables held at the end of the turn, in its own order of seats.
    pub variables: Totals,
}

impl<G: Game> Default for GameLog<G> {
    fn default() -> Self {
        Self {
            turns: Vec::new(),
            tape: Vec::new(),
            screen: String::new(),
            written_from: None,
        }
    }
}

impl<G: Game> GameLog<G> {
    /// Whether a person could have played the game, since no totals were written into it.
    pub fn is_real(&self) -> bool {
        self.written_from.is_none()
    }

    /// Whether totals were written at some point before this turn.
    pub fn is_written_at(&self, turn: usize) -> bool {
        self.written_from.is_some_and(|first| first <= turn)
    }

    pub fn last_turn(&self) -> Option<&FollowedTurn<G>> {
        self.turns.last().map(|turn| &turn.followed)
    }

    /// What was printed from a turn's last roll to the start of the next turn.
    pub fn closing_text(&self, turn: &LoggedTurn<G>) -> &str {
        let closing = turn.followed.screen_at_last_roll..turn.screen.end;
        self.screen.get(closing).unwrap_or_default()
    }

    /// How the program broke down in the last turn, if it did.
    pub fn breakdown(&self) -> Option<&Problem> {
        match &self.last_turn()?.after {
            AfterTurn::Breakdown(problem) => Some(problem),
            _ => None,
        }
    }

    /// All turns from `first` on. If the last one broke down, the problem stands in its place.
    pub fn playthrough_from(&self, first: usize, names: &Names) -> Playthrough<G> {
        let problem = self.breakdown().cloned();
        let end = self.turns.len() - usize::from(problem.is_some());
        Playthrough {
            problem,
            ..self.playthrough(first..end, names)
        }
    }

    /// These turns as a report shows them.
    pub fn playthrough(&self, indices: Range<usize>, names: &Names) -> Playthrough<G> {
        let printed = |range: Range<usize>| as_shown(self.screen.get(range).unwrap_or_default());
        let with_output = |turn: &LoggedTurn<G>| {
            let FollowedTurn { case, outcome, .. } = &turn.followed;
            PrintedTurn {
                case: case.clone(),
                outcome: outcome.clone(),
                printed: printed(turn.screen.clone()),
            }
        };
        let turns = &self.turns[indices.clone()];
        let opening_length = turns
            .first()
            .map_or(self.screen.len(), |turn| turn.screen.start);
        Playthrough {
            turns: turns.iter().map(with_output).collect(),
            opening: printed(0..opening_length),
            names: turns.last().map(|turn| turn.names(names)),
            is_written: self.is_written_at(indices.end.saturating_sub(1)),
            problem: None,
        }
    }
}

impl<G: Game> LoggedTurn<G> {
    /// The names of the case's seats, given those of the program's seats.
    pub fn names(&self, program_names: &Names) -> Rc<Names> {
        let seats = self.followed.program_seats.iter();
        let names = seats.map(|&seat| program_names[seat].to_owned());
        Rc::new(Names(names.collect()))
    }
}
