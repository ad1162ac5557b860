//! Numbers the seats afresh. Totals are found in any order, and the order of play is learned later.
//!
//! An `order` lists the old seats in their new order: with `[2, 0, 1]`, old seat 2 becomes seat 0.

use crate::games::Seat;

/// Rearranges a list that has one item for each seat.
pub fn reordered<T: Clone, List: FromIterator<T>>(by_seat: &[T], order: &[Seat]) -> List {
    order.iter().map(|&old| by_seat[old].clone()).collect()
}

/// Gives each of these seats its new number.
pub fn renumber<'a>(seats: impl IntoIterator<Item = &'a mut Seat>, order: &[Seat]) {
    for seat in seats {
        if let Some(new) = order.iter().position(|old| old == seat) {
            *seat = new;
        }
    }
}
