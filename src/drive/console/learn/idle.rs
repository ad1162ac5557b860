//! The draws that change no total, such as those for a taunt or a spinning die.

use std::collections::{HashMap, HashSet};

use super::survey::{Answering, RandomPlay};
use crate::drive::console::observe::run::Reply;
use crate::drive::console::operator::Operator;
use crate::games::turn::Totals;

const MOST_GAMES: u64 = 12;

/// What came of a game at random.
struct Course {
    /// After each change.
    totals: Vec<Totals>,
    /// The stack of each draw that a change followed.
    stacks: Vec<u64>,
}

/// The draws at one stack get other numbers than in the game that had these totals.
#[derive(Clone, Copy)]
struct Change<'a> {
    stack: u64,
    usual: &'a [Totals],
}

/// Stops early once the totals part from the usual ones.
fn course(
    operator: &mut Operator,
    start: &[Reply],
    mut play: RandomPlay,
    length: usize,
    change: Option<Change>,
) -> Course {
    operator.terminal.replay(start);
    let mut totals = vec![operator.terminal.totals.clone()];
    let mut stacks = Vec::new();
    let mut settled = 0;
    while stacks.len() < length {
        let draw = operator.terminal.draw();
        stacks.extend(draw.map(|draw| draw.call.stack));
        match draw.filter(|draw| change.is_some_and(|it| it.stack == draw.call.stack)) {
            Some(draw) => operator.terminal.give_any(draw, play.seed + MOST_GAMES),
            None if play.step(operator) => {}
            None => break,
        }
        if totals.last() != Some(&operator.terminal.totals) {
            totals.push(operator.terminal.totals.clone());
            settled = stacks.len();
            if change.is_some_and(|it| it.usual.get(totals.len() - 1) != totals.last()) {
                break;
            }
        }
    }
    stacks.truncate(settled);
    Course { totals, stacks }
}

/// The stacks whose numbers can be changed `sure` times over without changing any total.
pub fn idle_stacks(
    operator: &mut Operator,
    start: &[Reply],
    length: usize,
    sure: usize,
) -> HashSet<u64> {
    let first = RandomPlay::new(1, Answering::AsUsual);
    let mut stacks = course(operator, start, first, length, None).stacks;
    let mut met = HashSet::new();
    stacks.retain(|&stack| met.insert(stack));
    let mut games = HashMap::new();
    // `None` if too few of its draws came up to tell.
    let mut is_idle = |stack: u64, answering: Answering| {
        let mut changes = 0;
        for seed in 1..=MOST_GAMES {
            let play = || RandomPlay::new(seed, answering);
            let usual: &Vec<Totals> = games
                .entry((seed, answering))
                .or_insert_with(|| course(operator, start, play(), length, None).totals);
            let changed = course(
                operator,
                start,
                play(),
                length,
                Some(Change { stack, usual }),
            );
            changes += changed
                .stacks
                .iter()
                .filter(|&&drawn| drawn == stack)
                .count();
            let is_same = changed
                .totals
                .iter()
                .zip(usual)
                .all(|(now, usual)| now == usual);
            if !is_same || changes >= sure {
                return Some(is_same);
            }
        }
        None
    };
    let all = stacks.len();
    // A roll that is always rolled again changes nothing, unless the answers vary.
    stacks.retain(|&stack| {
        is_idle(stack, Answering::AsUsual) == Some(true)
            && is_idle(stack, Answering::Varied) != Some(false)
    });
    // Where only one face does anything, every game goes through the same totals.
    if stacks.len() == all {
        stacks.clear();
    }
    stacks.into_iter().collect()
}
