//! The variables that hold the players' totals: reading them and writing them.

use super::trace::entries;
use crate::games::turn::Totals;
use crate::runner::Value;

/// Anything larger is an address, a score or a code.
pub const LARGEST_TOTAL: i64 = 1_000_000;
/// The size in bytes of an `int`, which is what C and C++ programs nearly always count in.
pub const USUAL_WIDTH: usize = 4;

#[derive(Debug, Clone)]
pub struct TotalVariables {
    pub seats: Vec<SeatVariable>,
    /// What moves with the sum of the totals, as Cthulhu's pool does.
    pub dependents: Vec<(String, Scale)>,
    pub scale: Scale,
    pub start: Totals,
    /// The size of a total in bytes, for C and C++.
    pub width: usize,
}

#[derive(Debug, Clone)]
pub struct SeatVariable {
    /// The keys of the total and of any copies.
    pub keys: Vec<String>,
    pub path: String,
}

/// How a variable follows a total. A count of what was lost has a step of -1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scale {
    /// Its value when the total is zero.
    pub at_zero: i64,
    pub step: i64,
}

impl Scale {
    pub const PLAIN: Self = Self {
        at_zero: 0,
        step: 1,
    };

    pub fn total(self, value: i64) -> i64 {
        (value - self.at_zero) / self.step
    }

    pub fn value(self, total: i64) -> i64 {
        self.at_zero + total * self.step
    }
}

impl Default for TotalVariables {
    fn default() -> Self {
        Self {
            seats: Vec::new(),
            dependents: Vec::new(),
            scale: Scale::PLAIN,
            start: Totals::new(),
            width: USUAL_WIDTH,
        }
    }
}

impl TotalVariables {
    pub fn players(&self) -> usize {
        self.seats.len()
    }

    pub fn keys(&self) -> impl Iterator<Item = &String> {
        let own = self.seats.iter().flat_map(|seat| &seat.keys);
        own.chain(self.dependents.iter().map(|(key, _)| key))
    }

    /// The seat whose total is under the key at this place. What moves with the sum comes after them.
    pub fn holder(&self, key: usize) -> Option<usize> {
        let seats = self.seats.iter().enumerate();
        let seats = seats.flat_map(|(seat, own)| own.keys.iter().map(move |_| seat));
        let dependents = self.dependents.iter().map(|_| self.players());
        seats.chain(dependents).nth(key)
    }

    /// Copies agree at every draw, so in between the one that has moved is the one that is up to date.
    pub fn read(&self, values: &[Value], totals: &mut Totals) {
        let mut rest = values;
        for (seat, total) in self.seats.iter().zip(totals) {
            let Some(own) = rest.split_off(..seat.keys.len()) else {
                return;
            };
            let is_in_reach = own.iter().any(|value| matches!(value, Value::Current(_)));
            let held = own.iter().filter_map(|value| match *value {
                Value::Gone(_) if is_in_reach => None,
                Value::Current(number) | Value::Gone(number) => Some(number),
                Value::Missing => None,
            });
            let held = held.filter(|number| number.abs() < LARGEST_TOTAL);
            let mut held = held.map(|number| self.scale.total(number) as i32);
            *total = held.find(|held| held != total).unwrap_or(*total);
        }
    }

    /// What to write under each key.
    pub fn values_for(&self, totals: &Totals) -> Vec<i64> {
        let sum: i64 = totals.iter().copied().map(i64::from).sum();
        let own = self.seats.iter().zip(totals).flat_map(|(seat, &total)| {
            std::iter::repeat_n(self.scale.value(total.into()), seat.keys.len())
        });
        let dependents = self.dependents.iter().map(|(_, scale)| scale.value(sum));
        own.chain(dependents).collect()
    }

    pub fn are_at_start(&self, listing: &str) -> bool {
        self.seats.iter().zip(&self.start).all(|(seat, &start)| {
            let dealt = self.scale.value(start.into());
            entries(listing).any(|entry| entry.path == seat.path && entry.value == dealt)
        })
    }

    /// Whether the paths differ only in their numbers, as those into one list do. The program then
    /// has an order of its own for the seats.
    pub fn are_numbered(&self) -> bool {
        let letters = |seat: &SeatVariable| seat.path.replace(|c: char| c.is_ascii_digit(), "");
        let first = self.seats.first().map(letters);
        self.seats.iter().all(|seat| Some(letters(seat)) == first)
    }

    /// Whether they are C or C++ locals, which a compiler may lay out in any order.
    pub fn lie_in_a_frame(&self) -> bool {
        self.seats.iter().all(|SeatVariable { path, .. }| {
            path.starts_with('f') && path.contains(':') && path.matches('/').count() == 1
        })
    }

    /// Seat 1 becomes the first of `order`, and so on.
    pub fn reseat(&mut self, order: &[usize]) {
        self.seats = order.iter().map(|&old| self.seats[old].clone()).collect();
        self.start = order.iter().map(|&old| self.start[old]).collect();
    }
}
