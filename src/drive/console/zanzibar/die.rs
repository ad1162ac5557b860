//! Which face each number of a six-sided die is. Numbers that print alike are one face, and the
//! digit that only they print says which.

use std::rc::Rc;

use crate::drive::console::draws::{Class, Dice, Die, classes, without_rejected};
use crate::drive::console::lost::Lost;
use crate::drive::console::screen::{digits, quote};
use crate::drive::console::terminal::Terminal;
use crate::drive::observed::Sides;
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
    pub sides: Vec<Sides>,
}

impl ZanzibarDice {
    /// The die that this draw rolls, if it is one. A new draw is tried out first.
    pub fn at(&mut self, terminal: &mut Terminal, draw: Draw) -> Result<Option<Rc<Die>>, Lost> {
        if let Some(known) = self.dice.get(draw) {
            return Ok(known);
        }
        let mut die = None;
        if draw.most >= *SIDES.start() as u64 - 1 && !self.dice.is_other_site(draw) {
            let tape = terminal.tape.clone();
            let is_narrow = draw.most < *SIDES.end() as u64;
            let mut classes = classes(draw.most, |number| {
                terminal.replay(&tape);
                (
                    is_narrow.then_some(number),
                    self.printed(terminal, draw, number),
                )
            });
            if classes.len() > FACES {
                let mut is_rejected = |number: u64| {
                    terminal.replay(&tape);
                    is_drawn_again(terminal, draw, number)
                };
                let rejected: Vec<u64> = classes
                    .iter()
                    .map(|class| class.numbers[0])
                    .filter(|&number| is_rejected(number))
                    .collect();
                // Equal dice can also make a silent roll-off endless, whatever their number.
                if rejected.len() < classes.len() {
                    without_rejected(&mut classes, |class| rejected.contains(&class.numbers[0]));
                }
            }
            Lost::check(terminal)?;
            die = match self.dice.like(draw) {
                _ if SIDES.contains(&classes.len()) => Some(self.add(&classes, terminal)),
                // A second roll that is no better than the first may print nothing of its own.
                like => like.filter(|_| classes.len() > 2),
            };
            terminal.replay(&tape);
        }
        self.dice.set(draw, die.clone());
        Ok(die)
    }

    /// What is printed when this draw, and its like in the next rolls, has this number.
    fn printed(&self, terminal: &mut Terminal, first: Draw, number: u64) -> String {
        let (before, start) = (terminal.totals.clone(), terminal.screen.len());
        let mut rolled = 0;
        while terminal.totals == before
            && rolled
                < if terminal.screen.len() == start {
                    SILENT_DRAWS
                } else {
                    SHOWN_DRAWS
                }
        {
            match terminal.stop.wait.clone() {
                Wait::Draw(draw) if self.dice.get(draw).is_none_or(|die| die.is_some()) => {
                    terminal.give(if draw.call.site == first.call.site && rolled % 3 == 0 {
                        number
                    } else {
                        0
                    });
                    rolled += 1;
                }
                Wait::Input(call) if !terminal.usual.contains(&call.stack) => break,
                _ if terminal.pass_unless_die(&self.dice) => {}
                _ => break,
            }
        }
        terminal.screen[start..].to_owned()
    }

    fn add(&mut self, classes: &[Class<(Option<u64>, String)>], terminal: &Terminal) -> Rc<Die> {
        let pips = pips(
            &classes
                .iter()
                .map(|class| digits(&class.effect.1))
                .collect::<Vec<_>>(),
        );
        let faces: Vec<Option<FaceIndex>> = pips
            .iter()
            .map(|&pips| (1..=6).contains(&pips).then(|| pips - 1))
            .collect();
        let die = Die::of(classes, &faces, FACES);
        self.sides.push(die.sides(quote(&terminal.screen)));
        Rc::new(die)
    }
}

/// Whether the program does nothing but draw again, for as long as it gets this number.
fn is_drawn_again(terminal: &mut Terminal, draw: Draw, number: u64) -> bool {
    let start = terminal.screen.len();
    (0..=SILENT_DRAWS).all(|_| {
        terminal.give(number);
        terminal.screen.len() == start && terminal.draw().is_some_and(|next| next.most == draw.most)
    })
}

/// The number of pips of each class, given the digits that each prints. Without any sign to the
/// contrary, the faces go up from 1.
fn pips(printed: &[Vec<u8>]) -> Vec<u8> {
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
    if 2 * hits(&usual) >= printed.len() {
        return usual;
    }
    let only = |class: usize| {
        let mut own = (1..=6).filter(|&digit| stands_out(class, digit));
        own.next().filter(|_| own.next().is_none())
    };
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
    seen.or_else(|| (0..printed.len()).map(only).collect())
        .unwrap_or(usual)
}

/// A number for these pips, or for the nearest that the die has. Gives the pips too.
pub fn number_for(die: &Die, pips: u8, variety: usize) -> (u8, u64) {
    let nearest = (1..=6u8).filter_map(|other| Some((other, die.number(other - 1, variety)?)));
    nearest
        .min_by_key(|found| found.0.abs_diff(pips))
        .unwrap_or((1, 0))
}
