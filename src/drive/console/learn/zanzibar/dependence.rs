//! Whether the three dice of a roll fall independently of one another.

use super::faces::{ZanzibarDice, number_for};
use super::rolling::Rolling;
use crate::drive::console::learn::layout::Layout;
use crate::drive::console::lost::Lost;
use crate::drive::console::observe::run::Reply;
use crate::drive::console::observe::screen::digits;
use crate::drive::console::operator::Operator;
use crate::games::DIE;

/// No roll takes this many draws unless it is throwing some away.
const ENDLESS_DRAWS: usize = 200;

/// What followed the first draw of a game, while every draw got the same number.
struct Repeated {
    /// The range of each draw, until something was printed or asked.
    ranges: Vec<u64>,
    printed: String,
}

fn repeat(operator: &mut Operator, dice: &ZanzibarDice, number: u64) -> Repeated {
    let terminal = &mut operator.terminal;
    let start = terminal.screen().len();
    let mut ranges = Vec::new();
    while let Some(draw) = terminal
        .draw()
        .filter(|_| terminal.screen().len() == start && ranges.len() < ENDLESS_DRAWS)
    {
        match dice.dice.is_idle(draw) {
            true => terminal.give_any(draw, 0),
            false => {
                terminal.roll(number, &[]);
                ranges.push(draw.most);
            }
        }
    }
    Repeated {
        ranges,
        printed: terminal
            .screen()
            .get(start..)
            .unwrap_or_default()
            .to_owned(),
    }
}

impl Repeated {
    fn is_one_die_thrice(&self, pips: u8) -> bool {
        self.ranges.len() == 1
            && digits(&self.printed)
                .windows(3)
                .any(|three| three == [pips; 3])
    }

    /// Each die is taken from the faces that are left, or is drawn again while it matches another.
    fn is_never_alike(&self) -> bool {
        self.ranges.starts_with(&[5, 4, 3]) || self.ranges.len() == ENDLESS_DRAWS
    }
}

/// Charges `die` if the dice are always alike or never alike. No hand can then be planted.
pub fn check(operator: &mut Operator, layout: &Layout, rolling: &mut Rolling) -> Result<(), Lost> {
    layout.start(operator)?;
    let Some(die) = rolling.go_to_die(operator)? else {
        return Ok(());
    };
    let tape = operator.terminal.tape();
    // These two have a score other than their face, so no running total is taken for a die.
    let [one, six] = [1, 6].map(|pips| {
        let (pips, number) = number_for(&die, pips, 0);
        operator.terminal.return_to(&tape);
        (pips, repeat(operator, &rolling.dice, number))
    });
    let (actual, advice) = if [&one, &six]
        .iter()
        .all(|(pips, it)| it.is_one_die_thrice(*pips))
    {
        (
            "one random number is used for all three, so they are always alike",
            "The three dice are always alike. Draw a random number for each.",
        )
    } else if one.1.is_never_alike() && prints_for_unlike_dice(operator, rolling, &tape) {
        (
            "the three dice are never alike",
            "The three dice are never alike, so there can be no three of a kind. Roll each by itself, from all six faces.",
        )
    } else {
        return Ok(());
    };
    operator.charge(
        DIE,
        "Three dice are rolled.",
        "each die can show any face, whatever the others show",
        actual,
    );
    operator.seen.diagnosis.push(advice.to_owned());
    Err(Lost::Blocked)
}

/// Equal dice can also make a silent roll-off endless, which then takes more than three to end.
fn prints_for_unlike_dice(operator: &mut Operator, rolling: &Rolling, tape: &[Reply]) -> bool {
    let terminal = &mut operator.terminal;
    terminal.return_to(tape);
    let start = terminal.screen().len();
    let Some((_, die)) = rolling.dice.dice.all.first() else {
        return false;
    };
    for pips in [4, 3, 2] {
        terminal.roll(number_for(die, pips, 0).1, &[]);
    }
    terminal.screen().len() > start
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_draw_for_three_dice_and_a_shrinking_pool_are_seen() {
        let repeated = |ranges: &[u64], printed: &str| Repeated {
            ranges: ranges.to_vec(),
            printed: printed.to_owned(),
        };
        assert!(repeated(&[5], "Ann rolled [6, 6, 6]").is_one_die_thrice(6));
        assert!(!repeated(&[5, 5, 5], "Ann rolled [6, 6, 6]").is_one_die_thrice(6));
        assert!(!repeated(&[5], "Die 1: 6").is_one_die_thrice(6));
        assert!(repeated(&[5, 4, 3], "1 2 3").is_never_alike());
        assert!(!repeated(&[5, 5, 5], "1 1 1").is_never_alike());
    }
}
