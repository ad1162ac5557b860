//! The draws that change no total, such as those for a taunt or a spinning die.

use std::collections::HashSet;

use super::terminal::{Reply, Terminal};
use crate::program::run::Wait;
use crate::program::turn::Totals;

const MOST_GAMES: u64 = 12;

/// A game at random in which the draws at `changed` get other numbers. Gives the totals after each
/// change, and the stack of each draw that a change followed. It stops early once the totals part from `usual`.
fn course(
    terminal: &mut Terminal,
    start: &[Reply],
    seed: u64,
    length: usize,
    changed: Option<(u64, &[Totals])>,
) -> (Vec<Totals>, Vec<u64>) {
    terminal.replay(start);
    let (mut totals, mut stacks, mut settled) = (vec![terminal.totals.clone()], Vec::new(), 0);
    while stacks.len() < length {
        match terminal.stop.wait.clone() {
            Wait::Draw(draw) => {
                let is_changed = changed.is_some_and(|(stack, _)| stack == draw.call.stack);
                terminal.give_any(draw, seed + if is_changed { MOST_GAMES } else { 0 });
                stacks.push(draw.call.stack);
            }
            Wait::Input(call) if terminal.usual.contains(&call.stack) && terminal.pass_prompt() => {
            }
            _ => break,
        }
        if totals.last() != Some(&terminal.totals) {
            totals.push(terminal.totals.clone());
            settled = stacks.len();
            if changed.is_some_and(|(_, usual)| usual.get(totals.len() - 1) != totals.last()) {
                break;
            }
        }
    }
    stacks.truncate(settled);
    (totals, stacks)
}

/// The stacks whose numbers can be changed `sure` times over without changing any total.
pub fn idle_stacks(
    terminal: &mut Terminal,
    start: &[Reply],
    length: usize,
    sure: usize,
) -> HashSet<u64> {
    let mut games = vec![course(terminal, start, 1, length, None)];
    let mut stacks = games[0].1.clone();
    stacks.sort_unstable();
    stacks.dedup();
    let is_idle = |&stack: &u64| {
        let mut changes = 0;
        for seed in 1..=MOST_GAMES {
            if games.len() < seed as usize {
                games.push(course(terminal, start, seed, length, None));
            }
            let usual = &games[seed as usize - 1].0;
            let (totals, drawn) = course(terminal, start, seed, length, Some((stack, usual)));
            changes += drawn.iter().filter(|&&drawn| drawn == stack).count();
            if totals.iter().zip(usual).any(|(now, usual)| now != usual) || changes >= sure {
                return totals.iter().zip(usual).all(|(now, usual)| now == usual);
            }
        }
        false
    };
    stacks.into_iter().filter(is_idle).collect()
}
