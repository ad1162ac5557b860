//! Hands of which only some dice were rolled again. Which ones is the program's own affair, and only
//! its screen tells.

use super::faces::number_for;
use super::rolling::Rolling;
use crate::base::text::pattern;
use crate::drive::console::learn::layout::Layout;
use crate::drive::console::lost::Lost;
use crate::drive::console::observe::screen::digits;
use crate::drive::console::operator::Operator;
use crate::games::turn::Totals;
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
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rerolls {
    /// All three dice are rolled, and the screen cannot confirm it.
    Unseen,
    /// All three are rolled and shown, so a roll that is not shown is not what it seemed.
    Shown,
    /// Some dice may stay on the table.
    Partial,
    /// Some may stay, and the screen has no digits to say which.
    PartialUnseen,
}

impl Rerolls {
    pub fn keep_dice(self) -> bool {
        matches!(self, Self::Partial | Self::PartialUnseen)
    }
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

/// One die of a round in which dice are worth keeping.
struct Rolled {
    pips: u8,
    /// What was printed between it and the next die.
    text: String,
    /// The part of that before any prompt, if there was one.
    before_prompt: Option<String>,
}

struct TemptingRound {
    dice: Vec<Rolled>,
    is_paid: bool,
}

/// Plays some rounds in which dice are worth keeping, which also meets the usual prompts and dice.
pub fn learn(operator: &mut Operator, layout: &Layout, rolling: &mut Rolling) -> Result<(), Lost> {
    let mut rounds: Vec<TemptingRound> = Vec::new();
    let mut breakdown = None;
    let mut is_over = true;
    for round in 0..ROUNDS {
        if is_over {
            layout.start(operator)?;
        }
        let mut dice = Vec::new();
        let mut before = operator.terminal.totals.clone();
        match play(operator, rolling, round, &mut dice, &mut before) {
            Ok(goes_on) => is_over = !goes_on,
            Err(Lost::Broke(problem)) => (breakdown, is_over) = (Some(problem), true),
            Err(lost) => return Err(lost),
        }
        let is_paid = operator.terminal.totals != before;
        rounds.push(TemptingRound { dice, is_paid });
    }
    if let Some(problem) = breakdown.filter(|_| rounds.iter().all(|it| it.dice.is_empty())) {
        return Err(Lost::Broke(problem));
    } else if holds_rolls_back(&rounds) {
        let message =
            "The program rolls before it asks, so replay could not tell which rolls count.";
        return Err(Lost::unreadable(&operator.terminal, message));
    }
    rolling.prints_each_die = rounds
        .iter()
        .any(|it| it.dice.first().is_some_and(|die| !die.text.is_empty()));
    rolling.rerolls = rerolls(&rounds);
    Ok(())
}

/// Says whether the game goes on.
fn play(
    operator: &mut Operator,
    rolling: &mut Rolling,
    round: usize,
    dice: &mut Vec<Rolled>,
    before: &mut Totals,
) -> Result<bool, Lost> {
    let mut start = 0;
    loop {
        let next = rolling.go_to_die(operator);
        let terminal = &mut operator.terminal;
        match dice.last_mut() {
            Some(last) => last.text = terminal.screen()[start..].to_owned(),
            None => before.clone_from(&terminal.totals),
        }
        let Some(die) = next? else {
            return Ok(false);
        };
        if terminal.totals != *before || dice.len() > LONGEST_ROUND {
            return Ok(true);
        }
        let planned = |place: usize| {
            number_for(
                &die,
                TEMPTING[(3 * round + place / 3) % TEMPTING.len()][place % 3],
                0,
            )
        };
        let (pips, number) = planned(dice.len());
        terminal.roll(
            number,
            &[1, 2, 3].map(|later| planned(dice.len() + later).1),
        );
        start = terminal
            .run
            .moments
            .iter()
            .rev()
            .nth(1)
            .map_or(0, |it| it.screen_length);
        let before_prompt = terminal
            .prompt()
            .map(|_| terminal.screen()[start..].to_owned());
        dice.push(Rolled {
            pips,
            text: String::new(),
            before_prompt,
        });
    }
}

fn hand(dice: &[Rolled]) -> Roll {
    Roll([0, 1, 2].map(|place| dice[place].pips)).sorted()
}

/// Whether several rolls are drawn at once, and the last of them is never shown before a prompt.
fn holds_rolls_back(rounds: &[TemptingRound]) -> bool {
    let runs = rounds
        .iter()
        .flat_map(|it| it.dice.split_inclusive(|die| !die.text.is_empty()));
    let is_held_back = |run: &[Rolled]| {
        let shown = shown(run.last()?.before_prompt.as_ref()?);
        let is_several = run.len() > 3 && run.len().is_multiple_of(3);
        is_several
            .then(|| shown.contains(&hand(run)) && !shown.contains(&hand(&run[run.len() - 3..])))
    };
    let held_back: Vec<bool> = runs.filter_map(is_held_back).collect();
    held_back.len() > 1 && !held_back.contains(&false)
}

fn rerolls(rounds: &[TemptingRound]) -> Rerolls {
    let mut rolls: Vec<Roll> = Vec::new();
    let mut mixed = 0;
    let mut unseen = 0;
    // The first roll of a round has no dice to keep, so it tells whether the screen can be read.
    let mut is_legible = true;
    for round in rounds {
        for (place, dice) in round.dice.chunks_exact(3).enumerate() {
            let shown = shown(&dice[2].text);
            let new = dice.iter().map(|die| die.pips).collect::<Vec<_>>();
            is_legible &= place > 0 || shown.contains(&hand(dice)) || dice[2].text.is_empty();
            let is_mixture = |old: &Roll| {
                (1..=2)
                    .flat_map(|kept| mixtures(*old, &new, kept))
                    .any(|it| shown.contains(&it))
            };
            let is_mixed = rolls.last().is_some_and(is_mixture);
            rolls.push(hand(dice));
            let is_any_shown = rolls.iter().rev().take(3).any(|it| shown.contains(it));
            mixed += usize::from(is_mixed && !is_any_shown);
            unseen += usize::from(!shown.contains(&hand(dice)));
        }
    }
    let is_uneven = rounds
        .iter()
        .any(|it| it.is_paid && !it.dice.len().is_multiple_of(3));
    match unseen {
        _ if is_uneven && !is_legible => Rerolls::PartialUnseen,
        _ if is_uneven || is_legible && mixed * ROUNDS > rolls.len() => Rerolls::Partial,
        0 => Rerolls::Shown,
        _ => Rerolls::Unseen,
    }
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
