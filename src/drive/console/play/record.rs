//! The record of a game that was played: enough to judge it, to quote it and to play it again.

use std::ops::Range;
use std::rc::Rc;

use super::table::{Followed, Sequel, Trust};
use crate::drive::console::observe::run::Reply;
use crate::drive::console::observe::screen::as_shown;
use crate::drive::observed::Playthrough;
use crate::drive::problem::Problem;
use crate::games::turn::Totals;
use crate::games::{Game, Names, Seat, Seats};

#[derive(Clone)]
pub struct RecordedGame<G: Game> {
    pub turns: Vec<RecordedTurn<G>>,
    pub tape: Vec<Reply>,
    pub screen: String,
    /// The first turn that follows a write of the totals.
    pub written_from: Option<usize>,
}

#[derive(Clone)]
pub struct RecordedTurn<G: Game> {
    pub followed: Followed<G>,
    pub tape: Range<usize>,
    pub screen: Range<usize>,
    /// What the variables held at its end, by the program's seats.
    pub variables: Totals,
}

impl<G: Game> Default for RecordedGame<G> {
    fn default() -> Self {
        Self {
            turns: Vec::new(),
            tape: Vec::new(),
            screen: String::new(),
            written_from: None,
        }
    }
}

impl<G: Game> RecordedGame<G> {
    pub fn is_written_at(&self, turn: usize) -> bool {
        self.written_from.is_some_and(|first| first <= turn)
    }

    /// What was printed from a turn's last roll to the start of the next turn.
    pub fn closing_text(&self, turn: &RecordedTurn<G>) -> &str {
        self.screen
            .get(turn.followed.last_roll..turn.screen.end)
            .unwrap_or_default()
    }

    /// How the program broke down in the last turn, if it did.
    pub fn breakdown(&self) -> Option<Problem> {
        match &self.turns.last()?.followed.sequel {
            Sequel::Breakdown(problem) => Some(problem.clone()),
            _ => None,
        }
    }

    /// All turns from this one on. A last one that broke down gives the problem in its place.
    pub fn playthrough_from(&self, first: usize, names: &Names) -> Playthrough<G> {
        let problem = self.breakdown();
        let end = self.turns.len() - usize::from(problem.is_some());
        Playthrough {
            problem,
            ..self.playthrough(first..end, names)
        }
    }

    /// These turns as a report shows them.
    pub fn playthrough(&self, turns: Range<usize>, names: &Names) -> Playthrough<G> {
        let text = |range: Range<usize>| as_shown(self.screen.get(range).unwrap_or_default());
        let own = &self.turns[turns.clone()];
        let told = |turn: &RecordedTurn<G>| {
            (
                turn.followed.case.clone(),
                turn.followed.outcome.clone(),
                text(turn.screen.clone()),
            )
        };
        Playthrough {
            turns: own.iter().map(told).collect(),
            opening: text(
                0..own
                    .first()
                    .map_or(self.screen.len(), |turn| turn.screen.start),
            ),
            names: own.last().map(|turn| turn.names(names)),
            is_written: self.is_written_at(turns.end.saturating_sub(1)),
            problem: None,
        }
    }
}

impl<G: Game> RecordedTurn<G> {
    pub fn counts(&self) -> bool {
        self.followed.trust == Trust::Full
    }

    pub fn has_ended_game(&self) -> bool {
        !matches!(self.followed.sequel, Sequel::Turn(_))
    }

    /// The names of the case's seats, given those of the program's.
    pub fn names(&self, names: &Names) -> Rc<Names> {
        Rc::new(Names(
            self.followed
                .seats
                .iter()
                .map(|&seat| names[seat].to_owned())
                .collect(),
        ))
    }

    pub fn to_programs_seats(&self, seats: Seats) -> Seats {
        seats.iter().map(|seat| self.followed.seats[seat]).collect()
    }

    pub fn to_cases_seats(&self, seats: Seats) -> Seats {
        let all = &self.followed.seats;
        (0..all.len())
            .filter(|&seat: &Seat| seats.contains(all[seat]))
            .collect()
    }
}
