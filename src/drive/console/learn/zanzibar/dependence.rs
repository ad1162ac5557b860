//! Learns whether the three dice of a roll fall independently of one another. It gives every draw of
//! the first roll the same number, and counts the draws. It reports no `--explain` topic, but breaks
//! `die` if the dice are always alike or never alike.

use super::faces::{DICE_IN_A_ROLL, ZanzibarDice, number_for, roll_pips};
use super::rolling::RollingMethod;
use crate::drive::console::error::DriveError;
use crate::drive::console::learn::layout::Layout;
use crate::drive::console::observe::run::Reply;
use crate::drive::console::observe::screen::digits;
use crate::drive::console::observe::terminal::Terminal;
use crate::drive::console::operator::Operator;
use crate::games::DIE;

/// No roll takes this many draws unless it is throwing some away.
const ENDLESS_DRAWS: usize = 200;
/// The largest numbers of three draws that each pick among the faces that are left.
const SHRINKING_RANGES: [u64; 3] = [5, 4, 3];

/// What followed the first die of a game, while every draw got the number for the same pips.
struct SameNumberRoll {
    pips: u8,
    /// The largest number of each draw, until something was printed or asked.
    ranges: Vec<u64>,
    printed: String,
}

/// Fails if the dice are always alike or never alike, since no hand can then be chosen.
pub fn check(
    operator: &mut Operator,
    layout: &Layout,
    rolling: &mut RollingMethod,
) -> Result<(), DriveError> {
    layout.start(operator)?;
    let Some(die) = rolling.go_to_die(operator)? else {
        return Ok(());
    };
    let terminal = &mut operator.terminal;
    let tape = terminal.tape();
    // A 1 and a 6 score something other than their face, so no running score is taken for a die.
    let [ones, sixes] = [1, 6].map(|wanted| {
        let (pips, number) = number_for(&die, wanted, 0);
        terminal.return_to(&tape);
        SameNumberRoll::make(terminal, &rolling.dice, pips, number)
    });

    if ones.is_one_die_thrice() && sixes.is_one_die_thrice() {
        Err(charge(
            operator,
            "one random number is used for all three, so they are always alike",
            "The three dice are always alike. Draw a random number for each.",
        ))
    } else if ones.is_never_alike() && prints_unlike_dice(terminal, &rolling.dice, &tape) {
        Err(charge(
            operator,
            "the three dice are never alike",
            "The three dice are never alike, so there can be no three of a kind. Roll each by itself, from all six faces.",
        ))
    } else {
        Ok(())
    }
}

fn charge(operator: &mut Operator, actual: &str, advice: &str) -> DriveError {
    let expected = "each die can show any face, whatever the others show";
    operator.charge(DIE, "Three dice are rolled.", expected, actual);
    operator.diagnose(advice);
    DriveError::Blocked
}

impl SameNumberRoll {
    fn make(terminal: &mut Terminal, dice: &ZanzibarDice, pips: u8, number: u64) -> Self {
        let start = terminal.screen().len();
        let mut ranges = Vec::new();
        while let Some(draw) = terminal.draw()
            && terminal.screen().len() == start
            && ranges.len() < ENDLESS_DRAWS
        {
            if dice.dice.is_idle(draw) {
                terminal.pass_draw(draw);
            } else {
                terminal.roll(number, &[]);
                ranges.push(draw.most);
            }
        }
        Self {
            pips,
            ranges,
            printed: terminal.printed_since(start).to_owned(),
        }
    }

    fn is_one_die_thrice(&self) -> bool {
        let shown = digits(&self.printed);
        let mut hands = shown.windows(DICE_IN_A_ROLL);
        self.ranges.len() == 1 && hands.any(|hand| hand == [self.pips; DICE_IN_A_ROLL])
    }

    /// Each die is taken from the faces that are left, or is drawn again while it matches another.
    fn is_never_alike(&self) -> bool {
        self.ranges.starts_with(&SHRINKING_RANGES) || self.ranges.len() == ENDLESS_DRAWS
    }
}

/// Equal dice also make a silent roll-off endless. But a roll-off takes more than three unlike dice to
/// end, and a roll does not.
fn prints_unlike_dice(terminal: &mut Terminal, dice: &ZanzibarDice, tape: &[Reply]) -> bool {
    terminal.return_to(tape);
    let start = terminal.screen().len();
    let Some(die) = dice.dice.all().next() else {
        return false;
    };
    for pips in [4, 3, 2] {
        roll_pips(terminal, die, pips);
    }
    terminal.screen().len() > start
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_draw_for_three_dice_and_a_shrinking_pool_are_seen() {
        let sixes = |ranges: &[u64], printed: &str| SameNumberRoll {
            pips: 6,
            ranges: ranges.to_vec(),
            printed: printed.to_owned(),
        };
        assert!(sixes(&[5], "Ann rolled [6, 6, 6]").is_one_die_thrice());
        assert!(!sixes(&[5, 5, 5], "Ann rolled [6, 6, 6]").is_one_die_thrice());
        assert!(!sixes(&[5], "Die 1: 6").is_one_die_thrice());
        assert!(sixes(&[5, 4, 3], "1 2 3").is_never_alike());
        assert!(!sixes(&[5, 5, 5], "1 1 1").is_never_alike());
    }
}
