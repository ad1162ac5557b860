//! Seats, and sets of them.

use crate::base::bit_set::bit_set;

/// A place at the table, from 0. Everything that users see counts from 1.
pub type Seat = usize;

bit_set! {
    /// A set of seats. It has room for the largest table, which is Zanzibar's 100.
    pub struct Seats(u128);
}

impl Seats {
    #[inline]
    pub const fn contains(self, seat: Seat) -> bool {
        (self.0 >> seat) & 1 == 1
    }

    /// The seats, lowest first.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        self.members()
    }

    /// The seats as users count them.
    pub fn numbers(self) -> Vec<usize> {
        self.iter().map(|seat| seat + 1).collect()
    }
}

impl FromIterator<Seat> for Seats {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().map(Self::only).collect()
    }
}

/// Whether a game has been won, and by whom.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Winner {
    /// The game goes on.
    None,
    /// The game is over. No seats means that Cthulhu won.
    Seats(Seats),
}

impl From<Option<Seats>> for Winner {
    fn from(winners: Option<Seats>) -> Self {
        winners.map_or(Self::None, Self::Seats)
    }
}

/// The seat after this one, round a table of `players`. A comparison is quicker than a remainder.
#[inline(always)]
pub(super) fn next_seat(seat: Seat, players: usize) -> Seat {
    if seat + 1 == players { 0 } else { seat + 1 }
}

/// The seat that passes a test, if exactly one at a table of `players` does.
pub(super) fn only_seat(players: usize, is_wanted: impl Fn(Seat) -> bool) -> Option<Seat> {
    let mut wanted = (0..players).filter(|&seat| is_wanted(seat));
    let first = wanted.next()?;
    wanted.next().is_none().then_some(first)
}
