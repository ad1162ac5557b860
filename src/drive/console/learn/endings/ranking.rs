//! Recognises an ending that shows the winner only by a place or a symbol in a list of the players.

use std::collections::BTreeSet;

use crate::drive::console::observe::screen::labels;
use crate::games::Seat;

/// How a list of the players may set the winner apart.
#[derive(Clone, Copy)]
pub enum ListMark {
    First,
    Last,
    /// The winner's entry has a symbol that no other has.
    Symbol,
}

impl ListMark {
    pub const ALL: [Self; 3] = [Self::First, Self::Last, Self::Symbol];

    pub fn singles_out(self, winner: Seat, text: &str, names: &[BTreeSet<String>]) -> bool {
        let entries: Vec<&str> = text.split(['\n', ',', ';', '|']).collect();
        let last_entry_of = |seat: Seat| {
            let mut entries = entries.iter();
            entries.rposition(|entry| !names[seat].is_disjoint(&labels(entry)))
        };
        let Some(own) = last_entry_of(winner) else {
            return false;
        };
        let losers = (0..names.len()).filter(|&seat| seat != winner);
        let others: Vec<usize> = losers.filter_map(last_entry_of).collect();
        if others.is_empty() {
            return false;
        }
        match self {
            Self::First => others.iter().all(|&other| own < other),
            Self::Last => others.iter().all(|&other| own > other),
            Self::Symbol => entries[own]
                .chars()
                // A minus sign is part of a total.
                .filter(|&c| !c.is_alphanumeric() && c != '-')
                .any(|symbol| others.iter().all(|&other| !entries[other].contains(symbol))),
        }
    }
}
