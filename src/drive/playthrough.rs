//! Turns that a program played on request, with what a report needs to quote them.

use std::rc::Rc;

use super::problem::Problem;
use crate::games::turn::{Case, Outcome};
use crate::games::{Game, Names};
use crate::runner::TraceStep;

/// Turns that a program played in a row.
pub struct Playthrough<G: Game> {
    pub turns: Vec<PrintedTurn<G>>,
    /// What the program printed before the first turn.
    pub opening: String,
    /// What the program calls each seat of the last turn, if it has names of its own.
    pub names: Option<Rc<Names>>,
    /// Whether the totals before the first turn were written into the program's variables.
    pub is_written: bool,
    /// Why the program got no further, if it should have.
    pub problem: Option<Problem>,
}

/// A turn as a program played it, with what the program printed for it.
pub struct PrintedTurn<G: Game> {
    pub case: Case<G>,
    pub outcome: Outcome,
    pub printed: String,
}

impl<G: Game> Playthrough<G> {
    /// The program's own names, or else numbers for the seats of this case.
    pub fn names_at(&self, case: &Case<G>) -> Names {
        match &self.names {
            Some(names) => Names::clone(names),
            None => Names::numbered(case.tokens.len()),
        }
    }
}

impl<G: Game> Default for Playthrough<G> {
    fn default() -> Self {
        Self {
            turns: Vec::new(),
            opening: String::new(),
            names: None,
            is_written: false,
            problem: None,
        }
    }
}

/// What came of trying to show a wrong turn again.
pub enum Demonstration<G: Game> {
    /// The last turn is the one that goes wrong.
    Shown(Playthrough<G>),
    /// The game was played again, and did not come to the same totals.
    NotRepeated,
    /// The screen shows other totals than the variables that were read.
    Contradicted,
    /// No real game was found that leads to the turn.
    Unreachable,
}

/// A game that a person played, cut into turns.
pub struct FollowedRecording<G: Game> {
    pub game: Playthrough<G>,
    /// The turn in which the program broke down, if it did.
    pub broken_turn: Option<Case<G>>,
    /// If the person played on after the turns of `game`, why the next turn could not be followed.
    pub obstacle: Option<String>,
}

/// A turn with the lines that it ran.
///
/// The steps are in the game's terms. A write names a seat of the case, or the seat after the last
/// for a pool, and every draw is a die.
pub struct TracedTurn<G: Game> {
    pub case: Case<G>,
    pub outcome: Outcome,
    /// What ran between the last die before the turn and the turn's own first die or decision.
    pub lead_in: Vec<TraceStep>,
    /// What ran from there to the first die or decision of the next turn.
    pub steps: Vec<TraceStep>,
}
