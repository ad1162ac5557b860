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
    /// Those of the turns whose totals were lost as they broke down: turns within a game, and last ones.
    unread: [Tags; 2],
}

impl Breakdowns {
    pub fn add(&mut self, tags: Tags, broke: bool) {
        if broke {
            self.broken.push(tags);
        } else {
            self.survived |= tags;
        }
    }

    pub fn are_known(&self) -> bool {
        !self.broken.is_empty()
    }

    pub fn add_unread(&mut self, tags: Tags, ends_game: bool) {
        self.unread[usize::from(ends_game)] |= tags;
    }

    /// The rules that may have been kept before a breakdown that follows the game, given those by
    /// which a game is won.
    pub fn at_end(&self, winning: Tags) -> Tags {
        let [within, last] = self.unread;
        let own = last.without(within | self.survived);
        own.when(own.intersects(winning))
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
