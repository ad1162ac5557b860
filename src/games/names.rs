//! The players' names, and finding a seat from what someone typed.

use super::seats::{Seat, Seats, only_seat};
use crate::base::text::squeeze;

/// The players' names, by seat.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Names(pub Vec<String>);

/// What a player without a name is called.
pub(super) fn default_name(seat: Seat) -> String {
    format!("Player {}", seat + 1)
}

impl Names {
    /// "Player 1", "Player 2" and so on.
    pub fn numbered(players: usize) -> Self {
        Self((0..players).map(default_name).collect())
    }

    pub(super) fn players(&self) -> usize {
        self.0.len()
    }

    /// The seat that a number or a whole name means. A number is a seat even if it is also a name.
    pub fn seat(&self, text: &str) -> Option<Seat> {
        let text = text.trim();
        if let Ok(number) = text.parse::<usize>()
            && (1..=self.players()).contains(&number)
        {
            return Some(number - 1);
        }
        if let Some(exact) = self.0.iter().position(|name| name == text) {
            return Some(exact);
        }
        let wanted = squeeze(text);
        only_seat(self.players(), |seat| squeeze(&self[seat]) == wanted)
    }

    /// The seats of the names that start with `text`, ignoring letter case and separators.
    pub(super) fn starting_with(&self, text: &str) -> Seats {
        let prefix = squeeze(text);
        if prefix.is_empty() {
            return Seats::NONE;
        }
        (0..self.players())
            .filter(|&seat| squeeze(&self[seat]).starts_with(&prefix))
            .collect()
    }

    /// The seat of the only name that starts with `text`.
    pub fn seat_by_prefix(&self, text: &str) -> Option<Seat> {
        let seats = self.starting_with(text);
        only_seat(self.players(), |seat| seats.contains(seat))
    }

    /// "A", "A and B", "A, B and C".
    pub fn list(&self, seats: Seats) -> String {
        let names: Vec<&str> = seats.iter().map(|seat| &self[seat]).collect();
        match names[..] {
            [] => "nobody".to_owned(),
            [only] => only.to_owned(),
            [ref others @ .., last] => format!("{} and {last}", others.join(", ")),
        }
    }
}

impl std::ops::Index<Seat> for Names {
    type Output = str;

    fn index(&self, seat: Seat) -> &str {
        &self.0[seat]
    }
}
