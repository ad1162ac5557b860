//! Counts how often each feature of a turn has been played, so that a plan can prefer rare features.

use std::collections::HashMap;
use std::hash::Hash;

pub struct Novelty<F>(HashMap<F, u32>);

impl<F> Default for Novelty<F> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<F: Hash + Eq> Novelty<F> {
    /// Adds up 1 for each new feature, 1/4 for each that was played once, 1/9 for twice, and so on.
    pub fn score(&self, features: &[F]) -> f64 {
        let worth = |feature: &F| {
            let times_played = self.0.get(feature).unwrap_or(&0);
            f64::from(1 + times_played).powi(-2)
        };
        features.iter().map(worth).sum()
    }

    pub fn record(&mut self, features: Vec<F>) {
        for feature in features {
            *self.0.entry(feature).or_default() += 1;
        }
    }
}
