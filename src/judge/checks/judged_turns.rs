//! A program's turns, together with the readings that they are judged by.

use crate::drive::turns::ObservedTurns;
use crate::games::{Game, PinnedReadings, Readings};

/// Slow studies of a program look at its first so many turns. That covers all the usual cases, which
/// come before those that `--exhaustive` adds.
pub const SAMPLED_TURNS: usize = 10_000;

pub struct JudgedTurns<'a, G: Game> {
    pub turns: &'a ObservedTurns<'a, G>,
    pub readings: Readings,
    /// The readings that the teacher demands.
    pub pinned: PinnedReadings,
}

// Deriving these two would demand that the game is `Copy`.
impl<G: Game> Copy for JudgedTurns<'_, G> {}

impl<G: Game> Clone for JudgedTurns<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> JudgedTurns<'_, G> {
    pub fn is_by_protocol(&self) -> bool {
        matches!(self.turns, ObservedTurns::Answered(..))
    }
}
