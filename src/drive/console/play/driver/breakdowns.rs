//! Finds what the turns on which a program crashed or hung have in common, so that others like them
//! can be avoided and the rest of the game still seen.
//!
//! The suspects for a breakdown are the rules of its turn that no surviving turn has exercised.

use crate::games::Tags;

/// One breakdown may have had another cause, so it takes two to avoid a kind of turn.
const BREAKDOWNS_TO_AVOID: usize = 2;

#[derive(Default)]
pub struct Breakdowns {
    /// The rules of each turn that broke down.
    broken_turns: Vec<Tags>,
    /// The rules of all turns that did not.
    survived: Tags,
    /// The rules of the turns that broke down with no winner seen, and should not have ended the game.
    unread_in_game: Tags,
    /// The same, for turns that should have ended the game.
    unread_at_end: Tags,
}

impl Breakdowns {
    pub fn add_survived(&mut self, tags: Tags) {
        self.survived |= tags;
    }

    pub fn add_broken(&mut self, tags: Tags) {
        self.broken_turns.push(tags);
    }

    pub fn add_unread_in_game(&mut self, tags: Tags) {
        self.unread_in_game |= tags;
    }

    pub fn add_unread_at_end(&mut self, tags: Tags) {
        self.unread_at_end |= tags;
    }

    pub fn is_empty(&self) -> bool {
        self.broken_turns.is_empty()
    }

    /// The rules that came up only in last turns that broke down. The program may have kept them, and
    /// failed in what follows the game. That is believed only if one of the `winning_rules` is among
    /// them, since the program has otherwise been seen to end a game.
    pub fn lost_at_end(&self, winning_rules: Tags) -> Tags {
        let only_at_end = self
            .unread_at_end
            .without(self.unread_in_game | self.survived);
        only_at_end.when(only_at_end.intersects(winning_rules))
    }

    /// Whether a turn with these rules has all the suspects of enough earlier breakdowns.
    pub fn is_fatal(&self, tags: Tags) -> bool {
        let has_all_suspects = |broken: &&Tags| {
            let suspects = broken.without(self.survived);
            suspects != Tags::NONE && tags.contains(suspects)
        };
        self.broken_turns.iter().filter(has_all_suspects).count() >= BREAKDOWNS_TO_AVOID
    }
}
