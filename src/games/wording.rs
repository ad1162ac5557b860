//! What a transcript needs to know about a move.

use super::names::Names;
use super::seats::Seat;
use super::setup::Setup;

/// How a move is told. Users commit these sentences in snapshots, so they do not change.
pub trait Wording {
    /// Adds the sentence, without its full stop, to `out`.
    fn write(&self, out: &mut String, names: &Names, setup: &Setup) -> std::fmt::Result;

    fn sentence(&self, names: &Names, setup: &Setup) -> String {
        let mut sentence = String::new();
        // Writing to a string cannot fail.
        let _ = self.write(&mut sentence, names, setup);
        sentence
    }

    /// An object with an `event` key. Seats count from 1.
    fn json(&self) -> serde_json::Value;

    /// Whether the move is the first of a turn.
    fn opens_turn(&self) -> bool;

    /// The player, if the move is a roll or settles what a roll shows.
    fn roller(&self) -> Option<Seat>;

    /// Whether the totals belong on the move's line.
    fn shows_totals(&self) -> bool;
}
