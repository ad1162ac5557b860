//! The draws that change no total, such as those for a taunt or a spinning die.

use std::collections::{HashMap, HashSet};

use super::guesses::offered;
use super::terminal::{Reply, Terminal};
use crate::games::dice::Stream;
use crate::games::turn::Totals;
use crate::runner::Wait;

const MOST_GAMES: u64 = 12;

/// How a game at random answers its usual prompts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Answers {
    AsUsual,
    /// With any of the options on the screen. A roll that is always rolled again changes nothing.
    Varied,
}

/// A game at random in which the draws at `changed` get other numbers. Gives the totals after each
/// change, and the stack of each draw that a change followed. It stops early once the totals part from `usual`.
fn course(
    terminal: &mut Terminal,
    start: &[Reply],
    seed: u64,
    length: usize,
    answers: Answers,
    changed: Option<(u64, &[Totals])>,
) -> (Vec<Totals>, Vec<u64>) {
    terminal.replay(start);
    let mut picks = Stream::new(seed);
    let (mut totals, mut stacks, mut settled) = (vec![terminal.totals.clone()], Vec::new(), 0);
    while stacks.len() < length {
        match terminal.stop.wait.clone() {
            Wait::Draw(draw) => {
                let is_changed = changed.is_some_and(|(stack, _)| stack == draw.call.stack);
                terminal.give_any(draw, seed + if is_changed { MOST_GAMES } else { 0 });
                stacks.push(draw.call.stack);
            }
            Wait::Input(call) if terminal.usual.contains(&call.stack) => {
                let may_vary = answers == Answers::Varied && terminal.repeats() == 0;
                let options = if may_vary {
                    offered(terminal.prompt_text())
                } else {
                    Vec::new()
                };
                match options.get(picks.below(options.len().max(1) as u32) as usize) {
                    Some(option) => terminal.type_line(option),
                    None if terminal.pass_prompt() => {}
                    None => break,
                }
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
    let mut stacks = course(terminal, start, 1, length, Answers::AsUsual, None).1;
    stacks.sort_unstable();
    stacks.dedup();
    let mut games = HashMap::new();
    // `None` if too few of its draws came up to tell.
    let mut is_idle = |stack: u64, answers: Answers| {
        let mut changes = 0;
        for seed in 1..=MOST_GAMES {
            let usual: &Vec<Totals> = games
                .entry((seed, answers))
                .or_insert_with(|| course(terminal, start, seed, length, answers, None).0);
            let (totals, drawn) =
                course(terminal, start, seed, length, answers, Some((stack, usual)));
            changes += drawn.iter().filter(|&&drawn| drawn == stack).count();
            let is_same = totals.iter().zip(usual).all(|(now, usual)| now == usual);
            if !is_same || changes >= sure {
                return Some(is_same);
            }
        }
        None
    };
    stacks.retain(|&stack| {
        is_idle(stack, Answers::AsUsual) == Some(true)
            && is_idle(stack, Answers::Varied) != Some(false)
    });
    stacks.into_iter().collect()
}
