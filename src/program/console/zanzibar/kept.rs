//! Hands of which only some dice were rolled again. Which ones is the program's own affair, and only
//! its screen tells.

use super::decisions::POOR_HANDS;
use super::die::number_for;
use super::walk::Habits;
use crate::dice::Stream;
use crate::games::zanzibar::Roll;
use crate::program::console::lost::Lost;
use crate::program::console::screen::digits;
use crate::program::console::terminal::Terminal;

const ROUNDS: usize = 8;
pub const LONGEST_ROUND: usize = 200;

/// Each three digits in a row on the screen, as a hand.
fn shown(text: &str) -> Vec<Roll> {
    digits(text)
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

/// Plays some rounds, which also meets the usual prompts and dice, and says whether any dice stayed.
pub fn are_dice_kept(terminal: &mut Terminal, habits: &mut Habits) -> Result<bool, Lost> {
    let mut stream = Stream::new(1);
    let (mut rolls, mut mixed, mut uneven): (Vec<Roll>, usize, usize) = (Vec::new(), 0, 0);
    for round in 0..ROUNDS {
        let before = terminal.totals.clone();
        let (mut dice, mut start) = (Vec::new(), 0);
        while let Some(die) = habits.next_die(terminal, true)? {
            if let (0, Some(&last)) = (dice.len() % 3, dice.last_chunk()) {
                let shown = shown(&terminal.screen[start..]);
                let is_mixture = |old: &Roll| {
                    [1, 2]
                        .iter()
                        .flat_map(|&kept| mixtures(*old, &last, kept))
                        .any(|hand| shown.contains(&hand))
                };
                let is_mixed = rolls.last().is_some_and(is_mixture);
                rolls.push(Roll(last).sorted());
                mixed += usize::from(
                    is_mixed && !rolls.iter().rev().take(3).any(|roll| shown.contains(roll)),
                );
            }
            if terminal.totals != before || dice.len() > LONGEST_ROUND {
                break;
            }
            // The first round has no ties, so that the prompts are learned without a roll-off.
            let pips = if round == 0 {
                POOR_HANDS[dice.len() / 3 % POOR_HANDS.len()][dice.len() % 3]
            } else {
                1 + stream.below(6) as u8
            };
            let (pips, number) = number_for(&die, pips, 0);
            dice.push(pips);
            start = terminal.screen.len();
            terminal.give(number);
        }
        uneven += usize::from(dice.len() % 3 != 0 && terminal.totals != before);
    }
    // One round alone may have had a tie settled with single dice.
    Ok(uneven > 1 || mixed * ROUNDS > rolls.len())
}
