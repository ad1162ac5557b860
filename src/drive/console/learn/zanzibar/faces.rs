//! Which face each number of a six-sided die is. Numbers that print alike are one face, and the
//! digit that only they print says which.

use std::rc::Rc;

use crate::drive::console::learn::numbers::{Class, Dice, Die, classes, without_rejected};
use crate::drive::console::learn::only;
use crate::drive::console::lost::Lost;
use crate::drive::console::observe::screen::{digits, quote};
use crate::drive::console::observe::terminal::Terminal;
use crate::drive::console::operator::Operator;
use crate::drive::observed::Basis;
use crate::games::dice::FaceIndex;
use crate::runner::{Draw, Wait};

pub const FACES: usize = 6;
/// A die that is a side short or long is still a die, and a wrong one.
const SIDES: std::ops::RangeInclusive<usize> = 5..=8;
/// One player's three rolls and the next die; and all the rolls of a silent table of four.
const SHOWN_DRAWS: usize = 10;
const SILENT_DRAWS: usize = 36;

#[derive(Clone)]
pub struct ZanzibarDice {
    pub dice: Dice,
}

/// What one number of a die leads to. A narrow draw's numbers are kept apart even if they print alike.
type Printed = (Option<u64>, String);

impl ZanzibarDice {
    /// The die that this draw rolls, if it is one. A new draw is tried out first.
    pub fn at(&mut self, operator: &mut Operator, draw: Draw) -> Result<Option<Rc<Die>>, Lost> {
        if let Some(known) = self.dice.get(draw) {
            return Ok(known);
        }
        let like = self.dice.like(draw);
        let die = if draw.most < *SIDES.start() as u64 - 1 || self.dice.is_other_site(draw) {
            None
        } else if like.is_some() && operator.terminal.ahead.is_some() {
            // A number that is drawn ahead is used elsewhere, so this place says nothing about it.
            like
        } else {
            let tape = operator.terminal.tape();
            let classes = self.classes(operator, draw);
            Lost::check(&operator.terminal)?;
            operator.terminal.return_to(&tape);
            match like {
                _ if SIDES.contains(&classes.len()) => Some(add(operator, draw, &classes, like)),
                // A second roll that is no better than the first may print nothing of its own.
                like => like.filter(|_| classes.len() > 2),
            }
        };
        self.dice.set(draw, die.clone());
        Ok(die)
    }

    fn classes(&self, operator: &mut Operator, draw: Draw) -> Vec<Class<Printed>> {
        let tape = operator.terminal.tape();
        let is_narrow = draw.most < *SIDES.end() as u64;
        let mut classes = classes(draw.most, |number| {
            operator.terminal.return_to(&tape);
            (
                is_narrow.then_some(number),
                self.printed(operator, draw, number),
            )
        });
        if classes.len() > FACES {
            let is_rejected = |&number: &u64| {
                operator.terminal.return_to(&tape);
                is_drawn_again(&mut operator.terminal, draw, number)
            };
            let rejected: Vec<u64> = classes
                .iter()
                .map(|class| class.numbers[0])
                .filter(is_rejected)
                .collect();
            // Equal dice can also make a silent roll-off endless, whatever their number.
            if rejected.len() < classes.len() {
                without_rejected(&mut classes, |class| rejected.contains(&class.numbers[0]));
            }
        }
        classes
    }

    /// What is printed when this draw, and its like in the next rolls, has this number.
    fn printed(&self, operator: &mut Operator, first: Draw, number: u64) -> String {
        let before = operator.terminal.totals.clone();
        let start = operator.terminal.screen().len();
        let mut rolled = 0;
        while operator.terminal.totals == before {
            let terminal = &mut operator.terminal;
            let most = if terminal.screen().len() == start {
                SILENT_DRAWS
            } else {
                SHOWN_DRAWS
            };
            match terminal.wait().clone() {
                _ if rolled >= most => break,
                Wait::Draw(draw) if !self.dice.is_no_die(draw) => {
                    let is_tried = draw.call.site == first.call.site && rolled % 3 == 0;
                    terminal.roll(if is_tried { number } else { 0 }, &[]);
                    rolled += 1;
                }
                Wait::Input(_) if !operator.is_at_usual_prompt() => break,
                _ if operator.pass_unless_die(&self.dice) => {}
                _ => break,
            }
        }
        operator
            .terminal
            .screen()
            .get(start..)
            .unwrap_or_default()
            .to_owned()
    }
}

/// `like` is a known die with the same range, which serves where the screen shows no faces.
fn add(
    operator: &mut Operator,
    draw: Draw,
    classes: &[Class<Printed>],
    like: Option<Rc<Die>>,
) -> Rc<Die> {
    let printed: Vec<Vec<u8>> = classes
        .iter()
        .map(|class| digits(&class.effect.1))
        .collect();
    let (pips, basis) = match (pips(&printed), like) {
        (Some(pips), _) => (pips, Basis::Measured),
        (None, Some(like))
            if like.numbers.iter().filter(|it| !it.is_empty()).count() == classes.len() =>
        {
            return like;
        }
        (None, _) => ((1..=classes.len() as u8).collect(), Basis::Assumed),
    };
    let face = |&pips: &u8| (1..=6).contains(&pips).then(|| pips - 1);
    let die = Die::of(
        classes,
        &pips.iter().map(face).collect::<Vec<Option<FaceIndex>>>(),
        FACES,
    );
    operator.seen.are_faces_assumed |= basis == Basis::Assumed;
    operator.note(
        "faces",
        die.describe(draw.most, |face| format!("face {}", face + 1)),
        basis,
    );
    operator
        .seen
        .dice
        .push(die.sides(quote(operator.terminal.screen())));
    Rc::new(die)
}

/// Whether the program does nothing but draw again, for as long as it gets this number.
fn is_drawn_again(terminal: &mut Terminal, draw: Draw, number: u64) -> bool {
    let start = terminal.screen().len();
    (0..=SILENT_DRAWS).all(|_| {
        terminal.roll(number, &[]);
        terminal.screen().len() == start
            && terminal.draw().is_some_and(|next| next.most == draw.most)
    })
}

/// The number of pips of each class, given the digits that each prints. `None` if those do not tell.
fn pips(printed: &[Vec<u8>]) -> Option<Vec<u8>> {
    let count =
        |digits: &Vec<u8>, digit: u8| digits.iter().filter(|&&other| other == digit).count();
    // The class that rolls a digit prints it more often than most others do.
    let stands_out = |class: usize, digit: u8| {
        let fewer = printed
            .iter()
            .filter(|other| count(other, digit) < count(&printed[class], digit));
        2 * fewer.count() >= printed.len()
    };
    let sides = printed.len() as u8;
    let usual: Vec<u8> = (1..=sides).collect();
    let hits = |order: &Vec<u8>| {
        order
            .iter()
            .enumerate()
            .filter(|&(class, &digit)| stands_out(class, digit))
            .count()
    };
    if hits(&usual) + 1 >= printed.len() {
        return Some(usual);
    }
    let own_digit = |class: usize| only((1..=6).filter(|&digit| stands_out(class, digit)));
    let rotated = |by: u8| (0..sides).map(|side| (side + by) % sides + 1).collect();
    let others = [
        (0..sides).collect(),
        (2..sides + 2).collect(),
        (1..=sides).rev().collect(),
    ];
    // Of equals the last is taken, so a die is faulty only if no fair one fits as well.
    let seen = (others.into_iter().chain((1..sides).map(rotated)))
        .max_by_key(hits)
        .filter(|order| hits(order) + 1 >= printed.len());
    seen.or_else(|| (0..printed.len()).map(own_digit).collect())
}

/// A number for these pips, or for the nearest that the die has. Gives the pips too.
pub fn number_for(die: &Die, pips: u8, variety: usize) -> (u8, u64) {
    let nearest = (1..=6u8).filter_map(|other| Some((other, die.number(other - 1, variety)?)));
    nearest
        .min_by_key(|found| found.0.abs_diff(pips))
        .unwrap_or((1, 0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn faces_are_read_from_the_screen_or_not_at_all() {
        let printed =
            |faces: [u8; 6]| faces.map(|face| digits(&format!("Player 1 rolled {face} 1 1")));
        for faces in [[1, 2, 3, 4, 5, 6], [0, 1, 2, 3, 4, 5], [1, 6, 5, 4, 3, 2]] {
            assert_eq!(pips(&printed(faces)), Some(faces.to_vec()));
        }
        assert_eq!(pips(&vec![digits("Player 1 rolled a six"); 6]), None);
    }
}
