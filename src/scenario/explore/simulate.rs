//! Plays many all-computer games, and adds up what happens in them.

use std::ops::ControlFlow;

use serde_json::{Map, Value, json};

use super::computers::ComputerGames;
use super::totals::{Rate, SimulationTotals};
use super::workers::{self, Seeds};
use crate::games::{Game, GameId, GameVisitor, Setup, Tags};

pub struct Simulation {
    pub game: GameId,
    pub setup: Setup,
    pub seeds: Seeds,
    pub threads: usize,
    pub count_rules: bool,
}

impl Simulation {
    pub fn run(&self) -> SimulationTotals {
        self.game.visit(self)
    }

    fn empty_totals(&self) -> SimulationTotals {
        let counted_rules = if self.count_rules {
            self.game.info().played_rules().count()
        } else {
            0
        };
        SimulationTotals::new(self.setup.tokens.len(), counted_rules)
    }

    pub fn json(&self, totals: &SimulationTotals) -> Value {
        let info = self.game.info();
        let games = totals.games();
        let rate = |&count: &u64| {
            let Rate { share, low, high } = Rate::of(count, games);
            json!({"rate": share, "low": low, "high": high})
        };
        let mut readings = Map::new();
        for (id, value) in self.setup.readings.named(info) {
            readings.insert(id.into(), value.into());
        }
        let length = |(turns, games)| json!({"turns": turns, "games": games});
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
            "lengths": totals.lengths().map(length).collect::<Value>(),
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

impl GameVisitor for &Simulation {
    type Output = SimulationTotals;

    fn visit<G: Game>(self) -> SimulationTotals {
        let computers = ComputerGames::<G>::new(&self.setup);
        let start_tags = G::INFO.start_tags(&self.setup);
        let play_batch = |totals: &mut SimulationTotals, batch| {
            if self.count_rules {
                play_counting_rules(totals, &computers, start_tags, batch);
            } else {
                play(totals, &computers, batch);
            }
            ControlFlow::Continue(())
        };
        let by_thread = workers::share_seeds(
            &self.seeds,
            self.threads,
            || self.empty_totals(),
            play_batch,
        );
        by_thread
            .into_iter()
            .fold(self.empty_totals(), SimulationTotals::merge)
    }
}

/// Kept out of line, so that this loop has the registers to itself.
#[inline(never)]
fn play<G: Game>(totals: &mut SimulationTotals, computers: &ComputerGames<G>, seeds: Seeds) {
    for seed in seeds {
        totals.add_game(seed, computers.play(seed, drop));
    }
}

fn play_counting_rules<G: Game>(
    totals: &mut SimulationTotals,
    computers: &ComputerGames<G>,
    start_tags: Tags,
    seeds: Seeds,
) {
    for seed in seeds {
        let mut exercised = Tags::NONE;
        let mut count_event = |tags: Tags| {
            exercised |= tags;
            for rule in tags.rule_places() {
                totals.rules[rule].times += 1;
            }
        };
        count_event(start_tags);
        let end = computers.play(seed, count_event);
        for rule in exercised.rule_places() {
            totals.rules[rule].games += 1;
        }
        totals.add_game(seed, end);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::driver::MOST_TURNS;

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
