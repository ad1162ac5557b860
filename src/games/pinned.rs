//! The readings that a teacher demands.

use super::info::{GameInfo, Readings};

/// The one value allowed, if any, placed as in [`Readings`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Pinned(pub [Option<u8>; 8]);

impl Pinned {
    pub fn has(self, place: usize) -> bool {
        self.0[place].is_some()
    }

    /// Every combination of the readings at `places` that the pins allow, the defaults first.
    pub fn combinations(self, info: &GameInfo, places: &[usize]) -> Vec<Readings> {
        let mut all = vec![Readings(self.0.map(Option::unwrap_or_default))];
        for &place in places.iter().filter(|&&place| !self.has(place)) {
            let values = 0..info.readings[place].values.len() as u8;
            all = values
                .flat_map(|value| all.iter().map(move |readings| readings.with(place, value)))
                .collect();
        }
        all
    }
}
