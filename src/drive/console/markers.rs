//! Variables that tell whose turn or roll it is. A program has to remember that somewhere.

use std::collections::HashMap;

use super::terminal::Terminal;
use super::trace::commonest;
use crate::games::Seat;

/// A few are watched, so that one which matched only by chance is outvoted.
pub const MOST_MARKERS: usize = 5;

#[derive(Debug, Clone)]
pub struct Marker {
    pub key: String,
    /// For a counter, what it is taken modulo.
    pub modulus: Option<i64>,
    /// Being out of reach is a value too.
    pub seats: HashMap<Option<i64>, Seat>,
}

#[derive(Debug, Clone, Default)]
pub struct Markers(pub Vec<Marker>);

impl Markers {
    pub fn keys(&self) -> Vec<String> {
        self.0.iter().map(|marker| marker.key.clone()).collect()
    }

    /// The seat that most of them point to.
    pub fn seat(&self, terminal: &Terminal) -> Option<Seat> {
        let vote = |(marker, value): (&Marker, Option<i64>)| {
            let value = value.map(|value| {
                marker
                    .modulus
                    .map_or(value, |modulus| value.rem_euclid(modulus))
            });
            marker.seats.get(&value).copied()
        };
        commonest(self.0.iter().zip(terminal.marks()).filter_map(vote))
    }

    /// Seat 1 becomes the first of `order`, and so on.
    pub fn reseat(&mut self, order: &[Seat]) {
        for seat in self
            .0
            .iter_mut()
            .flat_map(|marker| marker.seats.values_mut())
        {
            *seat = order.iter().position(|old| old == seat).unwrap_or(*seat);
        }
    }
}

/// Gives each value the seat that it was most often seen with, unless two would share one.
pub fn by_votes(votes: &[(Option<i64>, Seat)]) -> Option<HashMap<Option<i64>, Seat>> {
    let seat_of = |value| {
        commonest(
            votes
                .iter()
                .filter(|vote| vote.0 == value)
                .map(|vote| vote.1),
        )
    };
    let seats: HashMap<_, _> = votes
        .iter()
        .filter_map(|vote| Some((vote.0, seat_of(vote.0)?)))
        .collect();
    let is_shared = |seat: &Seat| seats.values().filter(|other| *other == seat).count() > 1;
    (!seats.values().any(is_shared)).then_some(seats)
}
