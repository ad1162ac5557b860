//! Seats, sets of them, and the names of those who sit there.

use crate::base::text::squeeze;

/// A place at the table, from 0. Everything that users see counts from 1.
pub type Seat = usize;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Seats(u128);

impl Seats {
    pub const NONE: Self = Self(0);

    #[inline]
    pub const fn only(seat: Seat) -> Self {
        Self(1 << seat)
    }

    #[inline]
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 >> seat & 1 == 1
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The seats, lowest first.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let seat = (left != 0).then(|| left.trailing_zeros() as Seat)?;
            left &= left - 1;
            Some(seat)
        })
    }

    /// The seats as users count them.
    pub fn numbers(self) -> Vec<usize> {
        self.iter().map(|seat| seat + 1).collect()
    }
}

impl FromIterator<Seat> for Seats {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | 1 << seat))
    }
}

/// How a run stands at its end.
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

/// The players' names, by seat.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Names(pub Vec<String>);

impl Names {
    pub fn numbered(players: usize) -> Self {
        Self(
            (1..=players)
                .map(|number| format!("Player {number}"))
                .collect(),
        )
    }

    /// The seat that a number or a whole name means. A number is a seat even if it is also a name.
    pub fn seat(&self, text: &str) -> Option<Seat> {
        let text = text.trim();
        if let Ok(number) = text.parse::<usize>()
            && (1..=self.0.len()).contains(&number)
        {
            return Some(number - 1);
        }
        let exact = self.0.iter().position(|name| name == text);
        exact.or_else(|| self.only_match(text, |name, wanted| name == wanted))
    }

    /// The seat of the only name that starts with `text`.
    pub fn seat_by_prefix(&self, text: &str) -> Option<Seat> {
        self.only_match(text, |name, wanted| {
            !wanted.is_empty() && name.starts_with(wanted)
        })
    }

    fn only_match(&self, text: &str, matches: fn(&str, &str) -> bool) -> Option<Seat> {
        let wanted = squeeze(text);
        let mut seats = (0..self.0.len()).filter(|&seat| matches(&squeeze(&self[seat]), &wanted));
        seats.next().filter(|_| seats.next().is_none())
    }

    /// "A", "A and B", "A, B and C".
    pub fn list(&self, seats: Seats) -> String {
        let names: Vec<&str> = seats.iter().map(|seat| &self[seat]).collect();
        match names.split_last() {
            Some((last, [])) => (*last).to_owned(),
            Some((last, rest)) => format!("{} and {last}", rest.join(", ")),
            None => "nobody".to_owned(),
        }
    }
}

impl std::ops::Index<Seat> for Names {
    type Output = str;

    fn index(&self, seat: Seat) -> &str {
        &self.0[seat]
    }
}
