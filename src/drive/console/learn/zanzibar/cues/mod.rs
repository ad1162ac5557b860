//! Learns where one player's rolls end and the next one's begin, from the rounds that
//! [`sample`](super::sample) has played. It reports no `--explain` topic.
//!
//! Every round has exactly one first roll for each player. So each stack that rolls gets a cue which
//! makes the sampled rounds add up. In `for attempt in range(3): roll()`, the cue is that `attempt`
//! is 0. In pasted blocks, each stack makes either only first rolls or none. Which player a first roll
//! belongs to is for [`seats`](super::seats) to find out.

mod cue;
mod options;
mod roll_sample;
mod search;

use std::collections::HashMap;

use cue::Cue;
pub use roll_sample::{RollSample, SampledRoll};

use crate::drive::console::observe::run::StackId;

#[derive(Debug, Clone, Default)]
pub struct FirstRollCues {
    /// The variables of these cues are indices into `keys`.
    by_stack: HashMap<StackId, Vec<Cue>>,
    /// The variables that must be watched.
    pub keys: Vec<String>,
}

/// The state of the program at the first die of a roll.
#[derive(Debug, Clone)]
pub struct RollStart {
    pub stack: StackId,
    /// The values under [`FirstRollCues::keys`].
    pub values: Vec<Option<i64>>,
}

impl FirstRollCues {
    /// The cues that fit a sample best, and the share of its rounds that add up with them.
    pub fn of(sample: &RollSample, players: usize) -> (Self, f64) {
        let chosen = search::choose_cues(sample, players);
        let mut learned = Self::default();
        for (stack, mut cues) in chosen.by_stack {
            for variable in cues.iter_mut().filter_map(Cue::variable_mut) {
                *variable = learned.watch(&sample.variables.columns[*variable].key);
            }
            learned.by_stack.insert(stack, cues);
        }
        (learned, chosen.rounds_that_add_up)
    }

    /// The index of this key among the watched ones, to which it is added if it is new.
    fn watch(&mut self, key: &str) -> usize {
        if let Some(index) = self.keys.iter().position(|known| known == key) {
            return index;
        }
        self.keys.push(key.to_owned());
        self.keys.len() - 1
    }

    /// Whether this stack has been seen to roll.
    pub fn knows(&self, stack: StackId) -> bool {
        self.by_stack.contains_key(&stack)
    }

    /// Whether the roll that starts `now` is a player's first. `None` at a stack that is not known.
    pub fn is_first(&self, previous: &RollStart, now: &RollStart) -> Option<bool> {
        let cues = self.by_stack.get(&now.stack)?;
        let is_new_stack = previous.stack != now.stack;
        let votes = cues.iter().filter(|cue| {
            cue.holds(
                is_new_stack,
                |key| now.value(key),
                |key| previous.value(key),
            )
        });
        Some(2 * votes.count() > cues.len())
    }
}

impl RollStart {
    fn value(&self, key_index: usize) -> Option<i64> {
        self.values.get(key_index).copied().flatten()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How often each of two players rolls, in each round.
    const ROUNDS: [[usize; 2]; 6] = [[3, 3], [1, 1], [2, 1], [3, 2], [2, 2], [3, 1]];

    /// `program` gives the stack and the listing for a player's nth roll. Says whether the cues then
    /// find exactly the first rolls.
    fn is_learned(program: fn(usize, usize) -> (StackId, String)) -> bool {
        let mut sample = RollSample::default();
        let mut true_firsts = Vec::new();
        for counts in ROUNDS {
            sample.variables.start_game();
            for (player, count) in counts.into_iter().enumerate() {
                for nth in 0..count {
                    let (stack, listing) = program(player, nth);
                    let die = true_firsts.len() * 5 % 6;
                    let listing = format!("{listing} m/die={die}");
                    sample.variables.add_listing(&listing, "");
                    sample.rolls.push(SampledRoll {
                        stack,
                        has_previous: !true_firsts.is_empty(),
                        is_first: None,
                    });
                    true_firsts.push(nth == 0);
                }
            }
        }
        sample.paid_rounds = sample.variables.games.clone();

        let (cues, rounds_that_add_up) = FirstRollCues::of(&sample, 2);
        let start = |row: usize| {
            let value = |key: &String| {
                let column = sample.variables.paths().find(|path| path.key == *key);
                column.unwrap().values[row]
            };
            RollStart {
                stack: sample.rolls[row].stack,
                values: cues.keys.iter().map(value).collect(),
            }
        };
        let is_right = |row| cues.is_first(&start(row - 1), &start(row)) == Some(true_firsts[row]);
        rounds_that_add_up == 1.0 && (1..true_firsts.len()).all(is_right)
    }

    #[test]
    fn first_rolls_are_found_in_a_loop_in_pasted_blocks_and_in_a_mixture() {
        assert!(is_learned(|_, nth| (1, format!("f/left={}", 3 - nth))));
        let pasted_blocks = |player, nth| ((3 * player + nth) as StackId, String::new());
        assert!(is_learned(pasted_blocks));
        assert!(is_learned(|player, nth| match player {
            0 => (nth as StackId, String::new()),
            _ => (9, format!("f/used={nth}")),
        }));
    }

    #[test]
    fn rolls_that_nothing_sets_apart_are_not_taken_for_learned() {
        assert!(!is_learned(|_, _| (1, String::new())));
    }
}
