//! Reads and writes the players' totals, once the variables that hold them are known.

use super::listing::{differ_only_in_numbers, is_c_local, variables_in};
use super::seat_order::reordered;
use crate::games::Seat;
use crate::games::turn::Totals;
use crate::runner::WatchedValue;

/// Anything larger is an address, a score or a code.
pub const LARGEST_TOTAL: i64 = 1_000_000;
/// The size in bytes of an `int`, which is what C and C++ programs nearly always count in.
pub const USUAL_WIDTH: usize = 4;

#[derive(Debug, Clone)]
pub struct TotalVariables {
    pub seats: Vec<SeatVariable>,
    pub sums: Vec<SumVariable>,
    /// How each seat's variable stands for its total.
    pub scale: Scale,
    /// The totals that a game starts with.
    pub start: Totals,
    /// The size of a total in bytes, for C and C++.
    pub width: usize,
}

/// The variable that holds one player's total.
#[derive(Debug, Clone)]
pub struct SeatVariable {
    /// The keys under which the variable and any copies of it are watched.
    pub keys: Vec<String>,
    pub path: String,
}

/// A variable that moves with the sum of the totals, as Cthulhu's pool does. It has to be written
/// whenever the totals are.
#[derive(Debug, Clone)]
pub struct SumVariable {
    pub key: String,
    pub scale: Scale,
}

/// How a variable follows a total: its value is `at_zero + total * step`. A count of what was lost,
/// out of 3, has `at_zero` 3 and `step` -1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scale {
    pub at_zero: i64,
    pub step: i64,
}

impl Scale {
    /// The variable is the total itself.
    pub const IDENTITY: Self = Self {
        at_zero: 0,
        step: 1,
    };

    pub fn total(self, value: i64) -> i64 {
        (value - self.at_zero) / self.step
    }

    pub fn value(self, total: i64) -> i64 {
        self.at_zero + total * self.step
    }

    /// Whether the variable counts what a player holds, and not what the player has lost or gained.
    pub fn counts_what_is_held(self) -> bool {
        self.at_zero == 0
    }
}

impl Default for TotalVariables {
    fn default() -> Self {
        Self {
            seats: Vec::new(),
            sums: Vec::new(),
            scale: Scale::IDENTITY,
            start: Totals::new(),
            width: USUAL_WIDTH,
        }
    }
}

impl TotalVariables {
    pub fn players(&self) -> usize {
        self.seats.len()
    }

    /// Every key to watch: those of each seat in turn, and then those of the sums.
    pub fn keys(&self) -> impl Iterator<Item = &String> {
        let of_seats = self.seats.iter().flat_map(|seat| &seat.keys);
        of_seats.chain(self.sums.iter().map(|sum| &sum.key))
    }

    /// The seat that has the key at this index of [`Self::keys`]. A sum gets the seat after the last.
    pub fn holder(&self, key_index: usize) -> Option<Seat> {
        let seats = self.seats.iter().enumerate();
        let of_seats = seats.flat_map(|(seat, variable)| variable.keys.iter().map(move |_| seat));
        let of_sums = self.sums.iter().map(|_| self.players());
        of_seats.chain(of_sums).nth(key_index)
    }

    /// Brings `totals` up to date from the `values` of [`Self::keys`].
    pub fn read(&self, mut values: &[WatchedValue], totals: &mut Totals) {
        for (seat, total) in self.seats.iter().zip(totals) {
            let Some(copies) = values.split_off(..seat.keys.len()) else {
                return;
            };
            *total = self.newest_total(copies, *total);
        }
    }

    /// The copies of a total agree at every draw. In between, a copy that has moved is the newest.
    fn newest_total(&self, copies: &[WatchedValue], old_total: i32) -> i32 {
        let is_in_reach = copies
            .iter()
            .any(|copy| matches!(copy, WatchedValue::Current(_)));
        let usable = copies.iter().filter_map(|copy| match *copy {
            WatchedValue::Current(number) => Some(number),
            WatchedValue::Gone(number) if !is_in_reach => Some(number),
            _ => None,
        });
        usable
            .filter(|number| number.abs() < LARGEST_TOTAL)
            .map(|number| self.scale.total(number) as i32)
            .find(|&total| total != old_total)
            .unwrap_or(old_total)
    }

    /// What to write under each of [`Self::keys`], so that the players have these totals.
    pub fn values_for(&self, totals: &Totals) -> Vec<i64> {
        let mut values = Vec::new();
        for (seat, &total) in self.seats.iter().zip(totals) {
            let value = self.scale.value(total.into());
            values.extend(std::iter::repeat_n(value, seat.keys.len()));
        }
        let all_held: i64 = totals.iter().copied().map(i64::from).sum();
        values.extend(self.sums.iter().map(|sum| sum.scale.value(all_held)));
        values
    }

    /// Whether a listing shows every player's starting total at that player's path.
    pub fn are_at_start(&self, listing: &str) -> bool {
        self.seats.iter().zip(&self.start).all(|(seat, &start)| {
            let value = self.scale.value(start.into());
            variables_in(listing).any(|listed| listed.path == seat.path && listed.value == value)
        })
    }

    /// Whether the paths differ only in their numbers, as those into one list do. The program then
    /// has an order of its own for the seats.
    pub fn are_numbered(&self) -> bool {
        let mut neighbours = self.seats.windows(2);
        neighbours.all(|pair| differ_only_in_numbers(&pair[0].path, &pair[1].path))
    }

    /// Whether the totals are C or C++ locals, which a compiler may lay out in any order.
    pub fn lie_in_a_frame(&self) -> bool {
        self.seats.iter().all(|seat| is_c_local(&seat.path))
    }

    /// `order` lists the old seats in their new order.
    pub fn reseat(&mut self, order: &[Seat]) {
        self.seats = reordered(&self.seats, order);
        self.start = reordered(&self.start, order);
    }
}
