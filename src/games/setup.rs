//! How a game starts.

use super::house::HouseRules;
use super::reading::Readings;
use super::seats::{Seat, Seats};

/// Everything that an engine needs to start.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    /// What each seat holds.
    pub tokens: Vec<u32>,
    pub humans: Seats,
    /// Who casts or leads in the first turn.
    pub first: Seat,
    pub readings: Readings,
    pub house: HouseRules,
}

impl Setup {
    /// Whether everyone holds the starting tokens of the house rules.
    pub fn is_as_dealt(&self) -> bool {
        let dealt = self.house.starting_tokens;
        self.tokens.iter().all(|&held| held == dealt)
    }

    /// Gives everyone the starting tokens of the house rules.
    pub fn deal(&mut self) {
        self.tokens.fill(self.house.starting_tokens);
    }

    /// What Cthulhu holds when the players hold `tokens`, in a game that has a pool.
    pub fn pool(&self, tokens: &[u32]) -> Option<u32> {
        let in_all = self.house.max_tokens?;
        Some(in_all.saturating_sub(tokens.iter().sum()))
    }
}
