//! A short way from one position to another by real play, searched on the engine.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashMap};

use crate::games::Game;
use crate::games::turn::{Case, Position};

/// A goal that this many positions do not lead to is taken to be out of reach.
const MOST_POSITIONS: usize = 400;

/// How many tokens lie between two positions.
pub fn distance(from: &Position, to: &Position) -> u32 {
    from.tokens
        .iter()
        .zip(&to.tokens)
        .map(|(a, b)| a.abs_diff(*b))
        .sum()
}

/// `moves` gives each turn from a position, with where it leads and what it costs.
pub fn route<G: Game>(
    from: &Position,
    to: &Position,
    is_goal: impl Fn(&Position) -> bool,
    moves: impl Fn(&Position) -> Vec<(Case<G>, Position, u32)>,
) -> Option<Vec<Case<G>>> {
    let mut came_by: HashMap<Position, Option<(Position, Case<G>)>> =
        HashMap::from([(from.clone(), None)]);
    let mut open = BinaryHeap::from([Reverse((0, 0, from.clone()))]);
    for _ in 0..MOST_POSITIONS {
        let Reverse((_, cost, mut at)) = open.pop()?;
        if is_goal(&at) {
            let mut turns = Vec::new();
            while let Some((earlier, case)) = came_by.remove(&at).flatten() {
                turns.push(case);
                at = earlier;
            }
            turns.reverse();
            return Some(turns);
        }
        for (case, next, price) in moves(&at) {
            if let Entry::Vacant(unseen) = came_by.entry(next.clone()) {
                let rest = if is_goal(&next) {
                    0
                } else {
                    1 + distance(&next, to)
                };
                open.push(Reverse((cost + price + rest, cost + price, next)));
                unseen.insert(Some((at.clone(), case)));
            }
        }
    }
    None
}
