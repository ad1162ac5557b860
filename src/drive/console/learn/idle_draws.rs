//! Learns which draws are idle: those that change no total, such as the draws for a taunt or a
//! spinning die. It plays a random game twice, the second time with other numbers at one stack, and
//! sees whether the totals go the same way. It reports no `--explain` topic.

use std::collections::{HashMap, HashSet};

use super::random_play::{Answering, RandomPlay};
use super::sets::without_repeats;
use crate::drive::console::observe::run::{Reply, StackId};
use crate::drive::console::operator::Operator;
use crate::games::turn::Totals;

/// A stack that seldom draws is followed through this many games, and is then left undecided.
const MOST_GAMES: u64 = 12;

pub struct IdleTest<'a> {
    /// The tape that leads to the start of a game.
    pub start: &'a [Reply],
    pub draws_per_game: usize,
    /// A stack is idle once this many of its numbers have been changed to no effect.
    pub changes_needed: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct RandomGame {
    seed: u64,
    answering: Answering,
}

/// Gives the draws at one stack other numbers than they usually get in a random game.
#[derive(Clone, Copy)]
struct ChangedStack<'a> {
    stack: StackId,
    /// The totals that the game goes through with its usual numbers.
    usual_totals: &'a [Totals],
}

struct GameHistory {
    /// At the start, and after each change.
    totals: Vec<Totals>,
    /// The stack of each draw up to the last change of totals. Later draws have had no chance to show.
    draws: Vec<StackId>,
}

#[derive(PartialEq, Eq)]
enum StackEffect {
    Idle,
    MovesTotals,
    /// The stack drew too seldom to tell.
    Undecided,
}

impl IdleTest<'_> {
    pub fn idle_stacks(&self, operator: &mut Operator) -> HashSet<StackId> {
        let first_game = RandomGame {
            seed: 1,
            answering: Answering::AsUsual,
        };
        let stacks = without_repeats(self.play(operator, first_game, None).draws);
        let mut usual_games = HashMap::new();
        let mut effect =
            |stack, answering| self.effect(operator, stack, answering, &mut usual_games);
        let mut idle = HashSet::new();
        for &stack in &stacks {
            // A roll that is always rolled again changes nothing, unless the answers vary.
            if effect(stack, Answering::AsUsual) == StackEffect::Idle
                && effect(stack, Answering::Varied) != StackEffect::MovesTotals
            {
                idle.insert(stack);
            }
        }
        // Where only one face does anything, every game goes through the same totals, and even the
        // die looks idle.
        if idle.len() == stacks.len() {
            idle.clear();
        }
        idle
    }

    /// `usual_games` keeps the totals of the unchanged games, which serve for every stack.
    fn effect(
        &self,
        operator: &mut Operator,
        stack: StackId,
        answering: Answering,
        usual_games: &mut HashMap<RandomGame, Vec<Totals>>,
    ) -> StackEffect {
        let mut changed_numbers = 0;
        for seed in 1..=MOST_GAMES {
            let game = RandomGame { seed, answering };
            let usual_totals = &*usual_games
                .entry(game)
                .or_insert_with(|| self.play(operator, game, None).totals);
            let change = ChangedStack {
                stack,
                usual_totals,
            };
            let changed = self.play(operator, game, Some(change));
            let mut side_by_side = changed.totals.iter().zip(usual_totals);
            if side_by_side.any(|(now, usual)| now != usual) {
                return StackEffect::MovesTotals;
            }
            changed_numbers += changed
                .draws
                .iter()
                .filter(|&&drawn| drawn == stack)
                .count();
            if changed_numbers >= self.changes_needed {
                return StackEffect::Idle;
            }
        }
        StackEffect::Undecided
    }

    /// With a `change`, the game stops as soon as its totals part from the usual ones.
    fn play(
        &self,
        operator: &mut Operator,
        game: RandomGame,
        change: Option<ChangedStack>,
    ) -> GameHistory {
        let unused_seed = game.seed + MOST_GAMES;
        let mut play = RandomPlay::new(game.seed, game.answering);
        operator.terminal.replay(self.start);
        let mut totals = vec![operator.terminal.totals.clone()];
        let mut draws = Vec::new();
        let mut draws_at_last_change = 0;
        while draws.len() < self.draws_per_game {
            let draw = operator.terminal.draw();
            draws.extend(draw.map(|draw| draw.call.stack));
            if let Some(draw) = draw
                && change.is_some_and(|change| change.stack == draw.call.stack)
            {
                operator.terminal.give_any(draw, unused_seed);
            } else if !play.step(operator) {
                break;
            }

            let now = &operator.terminal.totals;
            if totals.last() != Some(now) {
                let has_parted =
                    change.is_some_and(|change| change.usual_totals.get(totals.len()) != Some(now));
                totals.push(now.clone());
                draws_at_last_change = draws.len();
                if has_parted {
                    break;
                }
            }
        }
        draws.truncate(draws_at_last_change);
        GameHistory { totals, draws }
    }
}
