//! Reads a hand of which only some dice were rolled again. The program decides which dice stay, so
//! only its screen can tell.
//!
//! If a player holds 3-3-5 and rolls a 6, the hand is 3-3-6 or 3-5-6, whichever the screen then shows.

use super::faces::DICE_IN_A_ROLL;
use crate::base::text::pattern;
use crate::drive::console::learn::sets::{only, subsets};
use crate::drive::console::observe::screen::digits;
use crate::games::zanzibar::Roll;

/// What a program does when a player rolls again, and whether its screen shows the new hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rerolls {
    /// All three dice are rolled, and the screen cannot confirm it.
    Unseen,
    /// All three are rolled and shown, so a roll that is not shown has been misread.
    Shown,
    /// Some dice may stay on the table, and the screen says which.
    Partial,
    /// Some dice may stay, and the screen has no digits to say which.
    PartialUnseen,
}

impl Rerolls {
    pub fn keep_dice(self) -> bool {
        matches!(self, Self::Partial | Self::PartialUnseen)
    }

    pub fn are_on_screen(self) -> bool {
        matches!(self, Self::Shown | Self::Partial)
    }
}

/// Every three digits in a row in a text, each as a sorted hand.
pub fn hands_shown(text: &str) -> Vec<Roll> {
    // In "Die 1: 4", only the second number is a face.
    let labelled_die = pattern!(r"\p{L} ?#?[1-3] ?(?:[:=]|->|\p{L}+:?) *\[?([1-6])\b");
    digits(&labelled_die.replace_all(text, " $1"))
        .array_windows()
        .map(|&dice| Roll(dice).sorted())
        .collect()
}

/// The sorted hands that can be made of `kept` of the old dice, filled up with new ones.
fn mixtures(old: Roll, new: &[u8], kept: usize) -> Vec<Roll> {
    let mut hands = Vec::new();
    for old_dice in subsets(&old.0).filter(|dice| dice.len() == kept) {
        for new_dice in subsets(new) {
            if let Ok(dice) = [&old_dice[..], &new_dice].concat().try_into() {
                hands.push(Roll(dice).sorted());
            }
        }
    }
    hands
}

/// The hands of a program that draws three new dice, and uses only one or two of them.
pub fn mixtures_with_unused_dice(old: Roll, new: &[u8]) -> Vec<Roll> {
    let kept_counts = 1..DICE_IN_A_ROLL;
    kept_counts
        .flat_map(|kept| mixtures(old, new, kept))
        .collect()
}

/// The hand after the `new` dice were rolled and `text` was printed. `None` unless the text shows
/// exactly one hand that is possible.
pub fn hand_after(old: Roll, new: &[u8], text: &str) -> Option<Roll> {
    let shown = hands_shown(text);
    let mut possible = match new.try_into().map(Roll) {
        Ok(all_new) if shown.contains(&all_new.sorted()) => return Some(all_new),
        Ok(_) => mixtures_with_unused_dice(old, new),
        Err(_) => mixtures(old, new, DICE_IN_A_ROLL - new.len()),
    };
    possible.sort_unstable();
    possible.dedup();
    only(possible.into_iter().filter(|hand| shown.contains(hand)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hand_after_some_dice_are_kept_is_the_one_mixture_on_the_screen() {
        let old = Roll([3, 3, 5]);
        assert_eq!(
            hand_after(old, &[6], "Elm throw 2: [3, 3, 6]"),
            Some(Roll([3, 3, 6]))
        );
        assert_eq!(hand_after(old, &[6], "Elm rolls again"), None);
    }
}
