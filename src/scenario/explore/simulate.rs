//! Totals over many all-computer games.

use std::ops::ControlFlow;

use serde_json::{Map, Value, json};

use super::computers::{Ending, Start};
use super::workers::{self, Seeds};
use crate::games::{Game, GameId, Setup, Tags, Visitor};

/// The normal quantile of a 95% interval.
const Z: f64 = 1.959_963_984_540_054;

pub struct Simulation {
    pub game: GameId,
    pub setup: Setup,
    pub seeds: Seeds,
    pub threads: usize,
    pub count_rules: bool,
}

/// Whole numbers only, so that the order in which threads add them up cannot matter.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Totals {
    /// By seat. A shared win counts for each.
    pub wins: Vec<u64>,
    /// Games that Cthulhu won.
    pub no_winner: u64,
    /// Games cut off at the limit on turns, which also bounds `lengths`.
    pub unfinished: u64,
    pub first_unfinished: Option<u64>,
    /// How many games took each number of turns.
    pub lengths: Vec<u64>,
    /// By place in the game's rules. Empty unless asked for.
    pub rules: Vec<RuleCount>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct RuleCount {
    /// Games that exercised the rule.
    pub games: u64,
    /// Events that did.
    pub times: u64,
}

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
        let pull = Z * Z / games;
        let centre = (share + pull / 2.0) / (1.0 + pull);
        let reach = Z * ((share * (1.0 - share) + pull / 4.0) / games).sqrt() / (1.0 + pull);
        Self {
            share,
            low: (centre - reach).clamp(0.0, share),
            high: (centre + reach).clamp(share, 1.0),
        }
    }

    fn json(&self) -> Value {
        json!({"rate": self.share, "low": self.low, "high": self.high})
    }
}

impl Simulation {
    pub fn run(&self) -> Totals {
        self.game.visit(self)
    }

    fn empty(&self) -> Totals {
        let rules = self.game.info().played_rules().filter(|_| self.count_rules);
        Totals {
            wins: vec![0; self.setup.tokens.len()],
            no_winner: 0,
            unfinished: 0,
            first_unfinished: None,
            lengths: Vec::new(),
            rules: rules.map(|_| RuleCount::default()).collect(),
        }
    }

    pub fn json(&self, totals: &Totals) -> Value {
        let (info, games) = (self.game.info(), totals.games());
        let rate = |&count: &u64| Rate::of(count, games).json();
        let readings = self.setup.readings.named(info);
        let readings: Map<_, _> = readings.map(|(id, it)| (id.into(), it.into())).collect();
        let lengths = (totals.by_length()).map(|(turns, n)| json!({"turns": turns, "games": n}));
        let mut object = json!({
            "game": info.id,
            "players": totals.wins.len(),
            "readings": readings,
            "games": games,
            "turns": totals.turns(),
            "wins": totals.wins,
            "no_winner": totals.no_winner,
            "unfinished": totals.unfinished,
            "win_rates": totals.wins.iter().map(rate).collect::<Value>(),
            "no_winner_rate": rate(&totals.no_winner),
            "lengths": lengths.collect::<Value>(),
        });
        if let Some(most) = self.setup.house.max_tokens {
            object["max_tokens"] = most.into();
        }
        for (setting, numbers) in self.setup.house.changed_numbers(info) {
            object[setting.id()] = setting.json(&numbers);
        }
        for (rule, count) in info.played_rules().zip(&totals.rules) {
            object["rules"][rule.id] = json!({"games": count.games, "times": count.times});
        }
        object
    }
}

impl Visitor for &Simulation {
    type Output = Totals;

    fn visit<G: Game>(self) -> Totals {
        let start = Start::<G>::new(&self.setup);
        let start_tags = G::INFO.start_tags(&self.setup);
        let play = |totals: &mut Totals, batch| {
            if self.count_rules {
                totals.play_counting_rules(&start, start_tags, batch);
            } else {
                totals.play(&start, batch);
            }
            ControlFlow::Continue(())
        };
        let parts = workers::share(&self.seeds, self.threads, || self.empty(), play);
        parts.into_iter().fold(self.empty(), Totals::merge)
    }
}

impl Totals {
    pub fn games(&self) -> u64 {
        self.lengths.iter().sum()
    }

    pub fn turns(&self) -> u64 {
        let lengths = self.by_length();
        lengths.map(|(turns, games)| turns as u64 * games).sum()
    }

    /// Each length that occurred, shortest first, with its number of games.
    pub fn by_length(&self) -> impl Iterator<Item = (usize, u64)> {
        (self.lengths.iter().copied().enumerate()).filter(|&(_, games)| games > 0)
    }

    /// Kept out of line, so that this loop has the registers to itself.
    #[inline(never)]
    fn play<G: Game>(&mut self, start: &Start<G>, seeds: Seeds) {
        for seed in seeds {
            self.add(seed, start.play(seed, drop));
        }
    }

    fn play_counting_rules<G: Game>(&mut self, start: &Start<G>, start_tags: Tags, seeds: Seeds) {
        for seed in seeds {
            let mut exercised = Tags::NONE;
            let mut hear = |tags: Tags| {
                exercised |= tags;
                (tags.rule_places()).for_each(|place| self.rules[place].times += 1);
            };
            hear(start_tags);
            let ending = start.play(seed, hear);
            (exercised.rule_places()).for_each(|place| self.rules[place].games += 1);
            self.add(seed, ending);
        }
    }

    #[inline(always)]
    fn add(&mut self, seed: u64, ending: Ending) {
        let turns = ending.turns as usize;
        if self.lengths.len() <= turns {
            self.lengths.resize(turns + 1, 0);
        }
        self.lengths[turns] += 1;
        match ending.winners {
            Some(winners) if winners.is_empty() => self.no_winner += 1,
            Some(winners) => winners.iter().for_each(|seat| self.wins[seat] += 1),
            None => {
                self.unfinished += 1;
                self.first_unfinished.get_or_insert(seed);
            }
        }
    }

    fn merge(mut self, other: Self) -> Self {
        let longest = self.lengths.len().max(other.lengths.len());
        self.lengths.resize(longest, 0);
        let wins = self.wins.iter_mut().zip(other.wins);
        for (sum, part) in wins.chain(self.lengths.iter_mut().zip(other.lengths)) {
            *sum += part;
        }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::driver::MOST_TURNS;

    #[test]
    fn intervals_are_wilsons() {
        // The roots of (p - count/games)^2 = Z^2 p (1 - p) / games.
        for (count, games, low, high) in [(81, 263, 0.2553, 0.3662), (0, 20, 0.0, 0.1611)] {
            let rate = Rate::of(count, games);
            assert!((rate.low - low).abs() < 5e-5 && (rate.high - high).abs() < 5e-5);
        }
    }

    #[test]
    fn a_game_that_goes_on_is_cut_off_and_counted_apart() {
        let game = GameId::Zanzibar;
        let mut setup = game.info().setup(2);
        // At four chips a round, these last longer than the limit.
        setup.tokens.fill(5 * MOST_TURNS);
        let simulation = Simulation {
            game,
            setup,
            seeds: 7..=8,
            threads: 1,
            count_rules: false,
        };
        let totals = simulation.run();
        assert_eq!((totals.unfinished, totals.first_unfinished), (2, Some(7)));
        assert_eq!(totals.turns(), 2 * u64::from(MOST_TURNS));
        assert_eq!((totals.wins, totals.no_winner), (vec![0, 0], 0));
    }
}
