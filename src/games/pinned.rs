//! The readings that a teacher demands.

use super::info::GameInfo;
use super::reading::{MOST_READINGS, Readings};

/// For each reading, in the order of [`Readings`], the only value that the teacher allows, if any.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct PinnedReadings(pub [Option<u8>; MOST_READINGS]);

impl PinnedReadings {
    /// Whether the reading at `place` is pinned.
    pub fn has(self, place: usize) -> bool {
        self.0[place].is_some()
    }

    /// Every allowed combination of values for the readings at `places`, the defaults first. Each
    /// other reading has its pinned value, or else its default.
    pub fn combinations(self, info: &GameInfo, places: &[usize]) -> Vec<Readings> {
        let defaults = Readings(self.0.map(Option::unwrap_or_default));
        let mut combinations = vec![defaults];
        for &place in places {
            if self.has(place) {
                continue;
            }
            let so_far = std::mem::take(&mut combinations);
            for value in 0..info.readings[place].values.len() as u8 {
                combinations.extend(so_far.iter().map(|readings| readings.with(place, value)));
            }
        }
        combinations
    }
}
