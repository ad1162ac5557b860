//! Keeps count of the situations that turns have been chosen for, so that rare ones are preferred.

use std::collections::HashMap;
use std::hash::Hash;

pub struct Novelty<S>(HashMap<S, u32>);

impl<S> Default for Novelty<S> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<S: Hash + Eq> Novelty<S> {
    /// One for each situation that is new, and far less for each that has been met.
    pub fn of(&self, situations: &[S]) -> f64 {
        let worth = |situation: &S| f64::from(1 + self.0.get(situation).unwrap_or(&0)).powi(-2);
        situations.iter().map(worth).sum()
    }

    pub fn add(&mut self, situations: Vec<S>) {
        for situation in situations {
            *self.0.entry(situation).or_default() += 1;
        }
    }
}
