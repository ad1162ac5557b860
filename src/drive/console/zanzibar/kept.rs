//! Hands of which only some dice were rolled again. Which ones is the program's own affair, and only
//! its screen tells.

use super::die::number_for;
use super::walk::Habits;
use crate::base::text::pattern;
use crate::drive::console::lost::Lost;
use crate::drive::console::screen::digits;
use crate::drive::console::terminal::Terminal;
use crate::games::zanzibar::Roll;

const ROUNDS: usize = 6;
/// Plain hands with dice worth keeping: high scorers, pairs, and parts of a run. No two are equal.
#[rustfmt::skip]
const TEMPTING: [[u8; 3]; 19] = [
    [1, 3, 4], [4, 5, 2], [6, 6, 2], [1, 2, 4], [3, 3, 5], [1, 1, 3], [6, 5, 2], [2, 3, 5], [1, 6, 2], [6, 4, 2],
    [1, 1, 5], [5, 5, 4], [6, 6, 3], [1, 5, 5], [2, 2, 4], [6, 2, 3], [1, 6, 4], [6, 4, 4], [1, 2, 2],
];
pub const LONGEST_ROUND: usize = 200;

/// How the hand after a roll is known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rerolls {
    /// All three dice are rolled, and the screen cannot confirm it.
    Unseen,
    /// All three are rolled and shown, so a roll that is not shown is not what it seemed.
    Shown,
    /// Some dice may stay on the table.
    Partial,
}

/// Each three digits in a row on the screen, as a hand.
fn shown(text: &str) -> Vec<Roll> {
    // As in "Die 1: 4", where only the second number is a face.
    let label = pattern!(r"\p{L} ?#?[1-3] ?(?:[:=]|->|\p{L}+:?) *\[?([1-6])\b");
    digits(&label.replace_all(text, " $1"))
        .array_windows()
        .map(|&dice| Roll(dice).sorted())
        .collect()
}

/// The hands that `kept` of the old dice can make with the new ones.
fn mixtures(old: Roll, new: &[u8], kept: usize) -> Vec<Roll> {
    let subsets = |dice: &[u8], size: usize| -> Vec<Vec<u8>> {
        let picks = (0u32..1 << dice.len()).filter(|bits| bits.count_ones() as usize == size);
        picks
            .map(|bits| {
                (0..dice.len())
                    .filter(|place| bits >> place & 1 == 1)
                    .map(|place| dice[place])
                    .collect()
            })
            .collect()
    };
    let with = |old: Vec<u8>| {
        subsets(new, 3 - kept)
            .into_iter()
            .map(move |new| [old.clone(), new].concat())
    };
    let hands = subsets(&old.0, kept).into_iter().flat_map(with);
    hands
        .filter_map(|dice| Some(Roll(dice.try_into().ok()?).sorted()))
        .collect()
}

/// The hand after these dice were rolled, and `text` was printed. `None` if that could be several.
pub fn hand_after(old: Roll, new: &[u8], text: &str) -> Option<Roll> {
    let shown = shown(text);
    let mut possible: Vec<Roll> = match <[u8; 3]>::try_from(new) {
        Ok(all) if shown.contains(&Roll(all).sorted()) => return Some(Roll(all)),
        Ok(_) => [1, 2]
            .into_iter()
            .flat_map(|kept| mixtures(old, new, kept))
            .collect(),
        Err(_) => mixtures(old, new, 3 - new.len()),
    };
    possible.sort_unstable();
    possible.dedup();
    possible.retain(|hand| shown.contains(hand));
    (possible.len() == 1).then(|| possible[0])
}

/// Plays some rounds in which dice are worth keeping, which also meets the usual prompts and dice.
pub fn rerolls(terminal: &mut Terminal, habits: &mut Habits) -> Result<Rerolls, Lost> {
    let (mut rolls, mut mixed, mut unseen, mut is_uneven) = (Vec::<Roll>::new(), 0, 0, false);
    // The first roll of a round has no dice to keep, so it tells whether the screen can be read.
    let mut is_legible = true;
    // For each prompt that follows several rolls in a row, whether it holds the last of them back.
    let mut held_back: Vec<bool> = Vec::new();
    for round in 0..ROUNDS {
        let before = terminal.totals.clone();
        let (mut dice, mut start, mut in_a_row) = (Vec::new(), 0, 0);
        while let Some(die) = habits.next_die(terminal, true)? {
            if let (0, Some(&last)) = (dice.len() % 3, dice.last_chunk()) {
                let shown = shown(&terminal.screen[start..]);
                let is_mixture = |old: &Roll| {
                    let mut hands = (1..=2).flat_map(|kept| mixtures(*old, &last, kept));
                    hands.any(|hand| shown.contains(&hand))
                };
                is_legible &= dice.len() > 3
                    || shown.contains(&Roll(last).sorted())
                    || terminal.screen.len() == start;
                let is_mixed = rolls.last().is_some_and(is_mixture);
                rolls.push(Roll(last).sorted());
                let is_any_shown = rolls.iter().rev().take(3).any(|it| shown.contains(it));
                mixed += usize::from(is_mixed && !is_any_shown);
                unseen += usize::from(!shown.contains(&Roll(last).sorted()));
            }
            if terminal.totals != before || dice.len() > LONGEST_ROUND {
                break;
            }
            let hand = TEMPTING[(3 * round + dice.len() / 3) % TEMPTING.len()];
            let (pips, number) = number_for(&die, hand[dice.len() % 3], 0);
            dice.push(pips);
            in_a_row = if terminal.screen.len() == start {
                in_a_row + 1
            } else {
                1
            };
            start = terminal.screen.len();
            terminal.give(number);
            if let (([first, .., last], []), Some(_)) =
                (dice[dice.len() - in_a_row..].as_chunks(), terminal.prompt())
            {
                let shown = shown(&terminal.screen[start..]);
                let is_shown = |dice: &[u8; 3]| shown.contains(&Roll(*dice).sorted());
                held_back.push(is_shown(first) && !is_shown(last));
            }
        }
        is_uneven |= dice.len() % 3 != 0 && terminal.totals != before;
    }
    if held_back.len() > 1 && !held_back.contains(&false) {
        let message =
            "The program rolls before it asks, so replay could not tell which rolls count.";
        return Err(Lost::unclear(terminal, message));
    }
    Ok(match unseen {
        _ if is_uneven || is_legible && mixed * ROUNDS > rolls.len() => Rerolls::Partial,
        0 => Rerolls::Shown,
        _ => Rerolls::Unseen,
    })
}
