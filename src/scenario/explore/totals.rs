//! The counts that a simulation keeps, and how sure a rate among them is.

use super::computers::ComputerGameEnd;

/// Whole numbers only, so that the order in which threads add them up cannot matter.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SimulationTotals {
    /// By seat. A shared win counts for each winner.
    pub wins: Vec<u64>,
    /// Games that Cthulhu won.
    pub no_winner: u64,
    /// Games that were cut off at the limit on turns.
    pub unfinished: u64,
    /// The lowest seed of such a game.
    pub first_unfinished: Option<u64>,
    /// `games_by_length[n]` games took `n` turns. The limit on turns bounds its size.
    pub games_by_length: Vec<u64>,
    /// In the order of the game's rules. Empty unless rules are counted.
    pub rules: Vec<RuleCount>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct RuleCount {
    /// Games that exercised the rule.
    pub games: u64,
    /// Events that exercised the rule.
    pub times: u64,
}

impl SimulationTotals {
    pub fn new(players: usize, counted_rules: usize) -> Self {
        Self {
            wins: vec![0; players],
            no_winner: 0,
            unfinished: 0,
            first_unfinished: None,
            games_by_length: Vec::new(),
            rules: vec![RuleCount::default(); counted_rules],
        }
    }

    pub fn games(&self) -> u64 {
        self.games_by_length.iter().sum()
    }

    pub fn turns(&self) -> u64 {
        let lengths = self.lengths();
        lengths.map(|(turns, games)| turns as u64 * games).sum()
    }

    /// Each length that occurred, shortest first, with its number of games.
    pub fn lengths(&self) -> impl Iterator<Item = (usize, u64)> {
        let all = self.games_by_length.iter().copied().enumerate();
        all.filter(|&(_, games)| games > 0)
    }

    /// Seeds must be added lowest first.
    #[inline(always)]
    pub fn add_game(&mut self, seed: u64, end: ComputerGameEnd) {
        let turns = end.turns as usize;
        if self.games_by_length.len() <= turns {
            self.games_by_length.resize(turns + 1, 0);
        }
        self.games_by_length[turns] += 1;
        match end.winners {
            Some(winners) if winners.is_empty() => self.no_winner += 1,
            Some(winners) => winners.iter().for_each(|seat| self.wins[seat] += 1),
            None => {
                self.unfinished += 1;
                self.first_unfinished.get_or_insert(seed);
            }
        }
    }

    pub fn merge(mut self, other: Self) -> Self {
        add_each(&mut self.wins, &other.wins);
        add_each(&mut self.games_by_length, &other.games_by_length);
        for (sum, part) in self.rules.iter_mut().zip(other.rules) {
            sum.games += part.games;
            sum.times += part.times;
        }
        self.no_winner += other.no_winner;
        self.unfinished += other.unfinished;
        let firsts = [self.first_unfinished, other.first_unfinished];
        self.first_unfinished = firsts.into_iter().flatten().min();
        self
    }
}

fn add_each(sums: &mut Vec<u64>, parts: &[u64]) {
    if sums.len() < parts.len() {
        sums.resize(parts.len(), 0);
    }
    for (sum, part) in sums.iter_mut().zip(parts) {
        *sum += part;
    }
}

/// The normal quantile of a 95% interval.
const Z: f64 = 1.959_963_984_540_054;

/// A share of the games, with its 95% confidence interval.
pub struct Rate {
    pub share: f64,
    pub low: f64,
    pub high: f64,
}

impl Rate {
    /// Wilson's interval, which stays sound for counts near none or all.
    pub fn of(count: u64, games: u64) -> Self {
        let games = games as f64;
        let share = count as f64 / games;
        let pull_to_half = Z * Z / games;
        let centre = (share + pull_to_half / 2.0) / (1.0 + pull_to_half);
        let variance = (share * (1.0 - share) + pull_to_half / 4.0) / games;
        let half_width = Z * variance.sqrt() / (1.0 + pull_to_half);
        Self {
            share,
            low: (centre - half_width).clamp(0.0, share),
            high: (centre + half_width).clamp(share, 1.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_are_wilsons() {
        // The roots of (p - count/games)^2 = Z^2 p (1 - p) / games.
        for (count, games, low, high) in [(81, 263, 0.2553, 0.3662), (0, 20, 0.0, 0.1611)] {
            let rate = Rate::of(count, games);
            assert!((rate.low - low).abs() < 5e-5 && (rate.high - high).abs() < 5e-5);
        }
    }
}
