//! A turn as a console program played it, and how far that account can be trusted.

use crate::drive::console::learn::names::Heading;
use crate::drive::problem::Problem;
use crate::games::turn::{Case, Outcome, Totals};
use crate::games::{Game, Seat, Seats};

/// The reason for leaving out a turn that a breakdown cut short.
pub const BROKE_DOWN: &str = "the program crashed or hung part of the way through";

/// How much is spent on following one turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FollowMode {
    /// What the engine predicts is believed, and only surprises are looked into.
    Quick,
    /// Who plays is measured even where nothing is amiss.
    Thorough,
    /// As thorough, and the rolls are made in just the case's order, since a person played them so.
    AsRecorded,
}

#[derive(Clone)]
pub struct FollowedTurn<G: Game> {
    /// The turn that was really played, which may differ from the one that was asked for.
    pub case: Case<G>,
    /// A table leaves the winner out, and the driver fills it in.
    pub outcome: Outcome,
    /// The program's seat for each seat of the case. A case goes round the table, so the two differ
    /// where the program has an order of play of its own.
    pub program_seats: Vec<Seat>,
    pub after: AfterTurn,
    /// What was printed around each seat's first roll, where its name may be found.
    pub headings: Vec<(Seat, Heading)>,
    /// How long the screen was at the last roll.
    pub screen_at_last_roll: usize,
    /// Whether the rolls showed who opened the turn.
    pub is_opener_shown: bool,
    /// Whether the turn took all the rolls that the rules give it.
    pub has_all_rolled: bool,
    pub trust: Trust,
}

/// What the program did after a turn.
#[derive(Debug, Clone)]
pub enum AfterTurn {
    /// It began another turn, which this seat is thought to open.
    NextTurn(Seat),
    GameOver,
    /// It crashed or hung.
    Breakdown(Problem),
}

/// Whether a turn is judged. A reason completes "The turn was left out because".
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trust {
    Full,
    /// The turn may have been misread, so it counts only if it went as the rules say.
    OnlyIfRight(&'static str),
    LeftOut(&'static str),
}

impl<G: Game> FollowedTurn<G> {
    /// Whether the turn is judged.
    pub fn counts(&self) -> bool {
        self.trust == Trust::Full
    }

    /// Whether no turn came after this one, because the game was over or the program broke down.
    pub fn has_ended_game(&self) -> bool {
        !matches!(self.after, AfterTurn::NextTurn(_))
    }

    pub fn has_broken_down(&self) -> bool {
        matches!(self.after, AfterTurn::Breakdown(_))
    }

    /// The totals of the outcome, in the program's order of seats.
    pub fn totals_by_program_seat(&self) -> Totals {
        let mut totals = self.outcome.tokens.clone();
        for (&seat, &held) in self.program_seats.iter().zip(&self.outcome.tokens) {
            totals[seat] = held;
        }
        totals
    }

    pub fn to_program_seats(&self, case_seats: Seats) -> Seats {
        case_seats
            .iter()
            .map(|seat| self.program_seats[seat])
            .collect()
    }

    pub fn to_case_seats(&self, program_seats: Seats) -> Seats {
        (0..self.program_seats.len())
            .filter(|&seat| program_seats.contains(self.program_seats[seat]))
            .collect()
    }
}
