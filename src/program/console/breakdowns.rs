//! What the turns on which a program crashed or hung have in common, so that others like them can
//! be left out and the rest of the game still seen.

use crate::games::Tags;

/// One breakdown may be chance.
const ENOUGH: usize = 2;

#[derive(Default)]
pub struct Breakdowns {
    /// The rules of each turn that broke down.
    broken: Vec<Tags>,
    /// Those of all turns that did not.
    survived: Tags,
    /// Whether any turn broke down that ends no game.
    is_in_play: bool,
    /// Whether one that ends a game did, with totals that could not be read.
    is_at_end: bool,
}

impl Breakdowns {
    pub fn add(&mut self, tags: Tags, broke: bool) {
        if broke {
            self.broken.push(tags);
        } else {
            self.survived |= tags;
        }
    }

    /// For a turn whose totals were lost in a breakdown.
    pub fn add_unread(&mut self, ends_game: bool) {
        self.is_at_end |= ends_game;
        self.is_in_play |= !ends_game;
    }

    /// Whether the program may break down only once its game is over.
    pub fn may_follow_the_game(&self) -> bool {
        self.is_at_end && !self.is_in_play
    }

    /// Whether a turn has all the rules that may have been the cause of earlier breakdowns.
    pub fn is_fatal(&self, tags: Tags) -> bool {
        let causes = self
            .broken
            .iter()
            .map(|broken| broken.without(self.survived));
        causes
            .filter(|&cause| cause != Tags::NONE && tags.contains(cause))
            .count()
            >= ENOUGH
    }
}
