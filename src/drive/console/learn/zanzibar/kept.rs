//! Learns whether a program keeps some dice on the table between a player's rolls. It plays rounds
//! with hands that are worth keeping a part of, counts the dice, and compares them with the hands on
//! the screen. The result is reported under the `--explain` topic `dice`.
//!
//! These are the first whole rounds that are played, so they also meet the usual prompts and dice.

use super::faces::{DICE_IN_A_ROLL, roll_planned};
use super::rerolls::{Rerolls, hands_shown, mixtures_with_unused_dice};
use super::rolling::{MOST_DICE_IN_A_ROUND, RollingMethod};
use crate::drive::console::error::DriveError;
use crate::drive::console::learn::layout::Layout;
use crate::drive::console::operator::Operator;
use crate::games::turn::Totals;
use crate::games::zanzibar::{MOST_ROLLS, Roll};

/// With three hands to a round, these rounds start all over [`TEMPTING_HANDS`].
const ROUNDS: usize = 6;
/// Points hands with dice worth keeping: high scorers, pairs, and parts of a run. No two are equal.
#[rustfmt::skip]
const TEMPTING_HANDS: [[u8; 3]; 19] = [
    [1, 3, 4], [4, 5, 2], [6, 6, 2], [1, 2, 4], [3, 3, 5], [1, 1, 3], [6, 5, 2], [2, 3, 5], [1, 6, 2], [6, 4, 2],
    [1, 1, 5], [5, 5, 4], [6, 6, 3], [1, 5, 5], [2, 2, 4], [6, 2, 3], [1, 6, 4], [6, 4, 4], [1, 2, 2],
];
/// Scores and other numbers can look like a mixed hand by chance, so more than one roll in this many
/// must show one.
const ROLLS_PER_CHANCE_MIXTURE: usize = 6;
/// One hidden roll could be a misreading of the screen.
const FEWEST_HIDDEN_ROLLS: usize = 2;

struct TemptingRound {
    dice: Vec<RolledDie>,
    /// The totals at the first die.
    before: Totals,
    have_chips_moved: bool,
}

struct RolledDie {
    pips: u8,
    /// What was printed between this die and the next.
    printed: String,
    /// The part of that before a prompt, if the next stop was a prompt.
    printed_before_prompt: Option<String>,
}

#[derive(PartialEq, Eq)]
enum AfterRound {
    NextRound,
    GameOver,
}

pub fn learn(
    operator: &mut Operator,
    layout: &Layout,
    rolling: &mut RollingMethod,
) -> Result<(), DriveError> {
    let rounds = play_rounds(operator, layout, rolling)?;
    if rolls_before_asking(&rounds) {
        let message =
            "The program rolls before it asks, so replay could not tell which rolls count.";
        return Err(DriveError::unreadable(&operator.terminal, message));
    }
    let mut first_dice = rounds.iter().filter_map(|round| round.dice.first());
    rolling.prints_each_die = first_dice.any(|die| !die.printed.is_empty());
    rolling.rerolls = rerolls_in(&rounds);
    Ok(())
}

/// A breakdown only ends one game, unless no die can be rolled at all.
fn play_rounds(
    operator: &mut Operator,
    layout: &Layout,
    rolling: &mut RollingMethod,
) -> Result<Vec<TemptingRound>, DriveError> {
    let mut hands = TEMPTING_HANDS.map(Roll);
    let mut rounds = Vec::new();
    let mut breakdown = None;
    let mut after_round = AfterRound::GameOver;
    for _ in 0..ROUNDS {
        if after_round == AfterRound::GameOver {
            layout.start(operator)?;
        }
        let mut round = TemptingRound {
            dice: Vec::new(),
            before: operator.terminal.totals.clone(),
            have_chips_moved: false,
        };
        after_round = match round.play(operator, rolling, &hands) {
            Err(DriveError::Broke(problem)) => {
                breakdown = Some(problem);
                AfterRound::GameOver
            }
            other => other?,
        };
        round.have_chips_moved = operator.terminal.totals != round.before;
        rounds.push(round);
        hands.rotate_left(MOST_ROLLS.into());
    }
    match breakdown {
        Some(problem) if rounds.iter().all(|round| round.dice.is_empty()) => {
            Err(DriveError::Broke(problem))
        }
        _ => Ok(rounds),
    }
}

impl TemptingRound {
    /// Rolls the dice of these hands until chips move. The dice so far are kept even on an error.
    fn play(
        &mut self,
        operator: &mut Operator,
        rolling: &mut RollingMethod,
        hands: &[Roll],
    ) -> Result<AfterRound, DriveError> {
        let mut screen_at_last_die = 0;
        loop {
            let next_die = rolling.go_to_die(operator);
            let terminal = &mut operator.terminal;
            match self.dice.last_mut() {
                Some(last) => last.printed = terminal.printed_since(screen_at_last_die).to_owned(),
                None => self.before.clone_from(&terminal.totals),
            }
            let Some(die) = next_die? else {
                return Ok(AfterRound::GameOver);
            };
            if terminal.totals != self.before || self.dice.len() > MOST_DICE_IN_A_ROUND {
                return Ok(AfterRound::NextRound);
            }
            let pips = roll_planned(terminal, &die, hands, self.dice.len());
            screen_at_last_die = terminal.previous_screen_length();
            let printed = terminal.printed_since(screen_at_last_die);
            self.dice.push(RolledDie {
                pips,
                printed: String::new(),
                printed_before_prompt: terminal.prompt().map(|_| printed.to_owned()),
            });
        }
    }
}

/// The sorted hand of the first three of these dice.
fn hand_of(dice: &[RolledDie]) -> Roll {
    Roll([0, 1, 2].map(|index| dice[index].pips)).sorted()
}

/// Whether the program draws several rolls at once, and then asks before it shows the last of them.
fn rolls_before_asking(rounds: &[TemptingRound]) -> bool {
    let silent_stretches = rounds
        .iter()
        .flat_map(|round| round.dice.split_inclusive(|die| !die.printed.is_empty()));
    let mut hidden_rolls = 0;
    for dice in silent_stretches {
        let is_several_rolls =
            dice.len() > DICE_IN_A_ROLL && dice.len().is_multiple_of(DICE_IN_A_ROLL);
        if is_several_rolls && let Some(printed) = &dice[dice.len() - 1].printed_before_prompt {
            let shown = hands_shown(printed);
            let first_hand = hand_of(dice);
            let last_hand = hand_of(&dice[dice.len() - DICE_IN_A_ROLL..]);
            if !shown.contains(&first_hand) || shown.contains(&last_hand) {
                return false;
            }
            hidden_rolls += 1;
        }
    }
    hidden_rolls >= FEWEST_HIDDEN_ROLLS
}

/// Dice are kept if a round's dice do not come in threes, or if the screen often shows a mixture of
/// two rolls in place of the second.
fn rerolls_in(rounds: &[TemptingRound]) -> Rerolls {
    let mut hands: Vec<Roll> = Vec::new();
    let mut mixtures_shown = 0;
    let mut is_every_hand_shown = true;
    let mut can_read_screen = true;
    for round in rounds {
        for (index, dice) in round.dice.chunks_exact(DICE_IN_A_ROLL).enumerate() {
            let hand = hand_of(dice);
            let printed = &dice[DICE_IN_A_ROLL - 1].printed;
            let shown = hands_shown(printed);
            is_every_hand_shown &= shown.contains(&hand);
            // The first roll of a round has no dice to keep, so the screen should show just that hand.
            if index == 0 && !printed.is_empty() && !shown.contains(&hand) {
                can_read_screen = false;
            }
            hands.push(hand);
            if shows_only_a_mixture(&shown, &hands) {
                mixtures_shown += 1;
            }
        }
    }
    let has_odd_dice = rounds
        .iter()
        .any(|round| round.have_chips_moved && !round.dice.len().is_multiple_of(DICE_IN_A_ROLL));
    let often_mixes = mixtures_shown * ROLLS_PER_CHANCE_MIXTURE > hands.len();
    if can_read_screen && (has_odd_dice || often_mixes) {
        super::rerolls::Rerolls::Partial
    } else if has_odd_dice {
        super::rerolls::Rerolls::PartialUnseen
    } else if is_every_hand_shown {
        super::rerolls::Rerolls::Shown
    } else {
        super::rerolls::Rerolls::Unseen
    }
}

/// Whether the screen has a mixture of the last two `hands`. It does not count if the screen also has
/// one of the last three, since a program may print a player's best roll so far.
fn shows_only_a_mixture(shown: &[Roll], hands: &[Roll]) -> bool {
    let &[.., old, Roll(new)] = hands else {
        return false;
    };
    let is_shown = |hand: &Roll| shown.contains(hand);
    let mut recent = hands.iter().rev().take(MOST_ROLLS.into());
    !recent.any(is_shown) && mixtures_with_unused_dice(old, &new).iter().any(is_shown)
}
