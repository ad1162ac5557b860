//! Learns which draws are dice, and which face each of their numbers is. At a new draw, it plays on
//! once with each number and compares the screens. Numbers that print alike are one face, and the
//! digit that they print more often than the others says which. It reports the `--explain` topic `faces`.

use std::ops::RangeInclusive;
use std::rc::Rc;

use crate::drive::console::error::DriveError;
use crate::drive::console::learn::dice::{
    LearnedDice, LearnedDie, NumberClass, classify, remove_rejected,
};
use crate::drive::console::learn::sets::only;
use crate::drive::console::observe::screen::{digits, quote};
use crate::drive::console::observe::terminal::Terminal;
use crate::drive::console::operator::Operator;
use crate::drive::observation::Basis;
use crate::games::dice::FaceIndex;
use crate::games::zanzibar::Roll;
use crate::runner::{Draw, Wait};

pub const DICE_IN_A_ROLL: usize = 3;
const FACES: usize = 6;
const PIPS: RangeInclusive<u8> = 1..=6;
/// A die with a side too few, or with one or two too many, is still a die, though a wrong one.
const FEWEST_SIDES: usize = 5;
const MOST_SIDES: usize = 8;
/// A draw with only this many effects may be a coin, whatever its range.
const SIDES_OF_A_COIN: usize = 2;
/// A number is followed through one player's three rolls and the next die.
const DRAWS_FOLLOWED: usize = 10;
/// While nothing is printed, it is followed through all the rolls of a table of four.
const SILENT_DRAWS_FOLLOWED: usize = 36;

#[derive(Clone)]
pub struct ZanzibarDice {
    pub dice: LearnedDice,
}

/// What came of giving a die one number.
#[derive(Clone, PartialEq)]
struct PrintedEffect {
    printed: String,
    /// Set for a draw that has a number for each side, so that its sides stay apart even if they print alike.
    side: Option<u64>,
}

impl ZanzibarDice {
    /// The die that the waiting draw rolls, if it is a die. A new draw is tried out first.
    pub fn at(
        &mut self,
        operator: &mut Operator,
        draw: Draw,
    ) -> Result<Option<Rc<LearnedDie>>, DriveError> {
        if let Some(known) = self.dice.get(draw) {
            return Ok(known);
        }
        let die = self.learn(operator, draw)?;
        self.dice.set(draw, die.clone());
        Ok(die)
    }

    fn learn(
        &self,
        operator: &mut Operator,
        draw: Draw,
    ) -> Result<Option<Rc<LearnedDie>>, DriveError> {
        let has_too_few_numbers = draw.most < FEWEST_SIDES as u64 - 1;
        if has_too_few_numbers || self.dice.is_at_site_of_no_die(draw) {
            return Ok(None);
        }
        let same_range = self.dice.like(draw);
        // A number that is drawn ahead is used elsewhere, so trying it here would show nothing.
        if same_range.is_some() && operator.terminal.ahead.is_some() {
            return Ok(same_range);
        }
        let classes = self.try_numbers(operator, draw)?;
        if (FEWEST_SIDES..=MOST_SIDES).contains(&classes.len()) {
            Ok(Some(add_die(operator, draw, &classes, same_range)))
        } else {
            // A second roll that is no better than the first may print nothing of its own.
            Ok(same_range.filter(|_| classes.len() > SIDES_OF_A_COIN))
        }
    }

    /// Sorts the numbers of the waiting draw by what they print, and comes back to the draw.
    fn try_numbers(
        &self,
        operator: &mut Operator,
        draw: Draw,
    ) -> Result<Vec<NumberClass<PrintedEffect>>, DriveError> {
        let tape = operator.terminal.tape();
        let has_number_per_side = draw.most < MOST_SIDES as u64;
        let mut classes = classify(draw.most, |number| {
            operator.terminal.return_to(&tape);
            PrintedEffect {
                printed: self.printed_with(operator, draw, number),
                side: has_number_per_side.then_some(number),
            }
        });
        if classes.len() > FACES {
            let mut rejected: Vec<u64> = classes.iter().map(|class| class.numbers[0]).collect();
            rejected.retain(|&number| {
                operator.terminal.return_to(&tape);
                is_only_drawn_again(&mut operator.terminal, draw, number)
            });
            // If every number is drawn again, the cause is a silent roll-off between equal dice.
            if rejected.len() < classes.len() {
                remove_rejected(&mut classes, |class| rejected.contains(&class.numbers[0]));
            }
        }
        DriveError::check(&operator.terminal)?;
        operator.terminal.return_to(&tape);
        Ok(classes)
    }

    /// What is printed when the `tried` draw has this number, in this roll and in the next ones. The
    /// other dice of each roll get 0, so that all differences come of that one die.
    fn printed_with(&self, operator: &mut Operator, tried: Draw, number: u64) -> String {
        let before = operator.terminal.totals.clone();
        let start = operator.terminal.screen().len();
        let mut rolled = 0;
        while operator.terminal.totals == before {
            let is_silent = operator.terminal.screen().len() == start;
            let most_draws = if is_silent {
                SILENT_DRAWS_FOLLOWED
            } else {
                DRAWS_FOLLOWED
            };
            if rolled >= most_draws || operator.is_at_unusual_prompt() {
                break;
            }
            if let Wait::Draw(draw) = *operator.terminal.wait()
                && !self.dice.is_no_die(draw)
            {
                let is_tried = draw.call.site == tried.call.site && rolled % DICE_IN_A_ROLL == 0;
                operator
                    .terminal
                    .roll(if is_tried { number } else { 0 }, &[]);
                rolled += 1;
            } else if !self.dice.pass_unless_die(operator) {
                break;
            }
        }
        operator.terminal.printed_since(start).to_owned()
    }
}

/// Whether the program does nothing but draw again, for as long as it gets this number.
fn is_only_drawn_again(terminal: &mut Terminal, draw: Draw, number: u64) -> bool {
    let start = terminal.screen().len();
    for _ in 0..=SILENT_DRAWS_FOLLOWED {
        terminal.roll(number, &[]);
        let draws_again = terminal.draw().is_some_and(|next| next.most == draw.most);
        if !draws_again || terminal.screen().len() != start {
            return false;
        }
    }
    true
}

/// Reads the faces from what the classes print, and reports the new die. Where the screen shows no
/// faces, a known die with the `same_range` serves, or else they are taken to go up from 1.
fn add_die(
    operator: &mut Operator,
    draw: Draw,
    classes: &[NumberClass<PrintedEffect>],
    same_range: Option<Rc<LearnedDie>>,
) -> Rc<LearnedDie> {
    let printed: Vec<Vec<u8>> = classes
        .iter()
        .map(|class| digits(&class.effect.printed))
        .collect();
    let shown_pips = pips_of_each_class(&printed);
    let mut basis = Basis::Measured;
    if shown_pips.is_none() {
        let sides = |die: &LearnedDie| die.numbers.iter().filter(|own| !own.is_empty()).count();
        if let Some(known) = same_range.filter(|known| sides(known) == classes.len()) {
            return known;
        }
        basis = Basis::Assumed;
        operator.notes.are_faces_assumed = true;
    }
    let pips = shown_pips.unwrap_or_else(|| (1..=classes.len() as u8).collect());
    let faces: Vec<Option<FaceIndex>> = pips
        .iter()
        .map(|pips| PIPS.contains(pips).then(|| pips - 1))
        .collect();

    let die = LearnedDie::new(classes, &faces, FACES);
    let finding = die.describe(draw.most, |face| format!("face {}", face + 1));
    operator.note("faces", finding, basis);
    let sides = die.sides(quote(operator.terminal.screen()));
    operator.notes.dice.push(sides);
    Rc::new(die)
}

/// The number of pips of each class, given the digits that each prints. `None` if those do not tell.
fn pips_of_each_class(printed: &[Vec<u8>]) -> Option<Vec<u8>> {
    let times = |digits: &[u8], digit: u8| digits.iter().filter(|&&own| own == digit).count();
    // The class that rolls a digit prints it more often than at least half of the classes do.
    let stands_out = |class: usize, digit: u8| {
        let own = times(&printed[class], digit);
        let with_fewer = printed.iter().filter(|other| times(other, digit) < own);
        2 * with_fewer.count() >= printed.len()
    };
    let classes_that_fit = |pips: &Vec<u8>| {
        let fitting = (0..pips.len()).filter(|&class| stands_out(class, pips[class]));
        fitting.count()
    };
    // Scores and the other dice print digits too, and may hide one class's own.
    let fits = |pips: &Vec<u8>| classes_that_fit(pips) + 1 >= printed.len();

    let sides = printed.len() as u8;
    let from_one: Vec<u8> = (1..=sides).collect();
    if fits(&from_one) {
        return Some(from_one);
    }
    // Of equals the last is taken, so a die is called faulty only if no fair one fits as well.
    let best = unusual_orders(sides)
        .into_iter()
        .max_by_key(classes_that_fit);
    best.filter(fits).or_else(|| {
        let own_digit = |class: usize| only(PIPS.filter(|&digit| stands_out(class, digit)));
        (0..printed.len()).map(own_digit).collect()
    })
}

/// The other likely orders of a die's pips: first two that are off by one, and then the fair ones.
fn unusual_orders(sides: u8) -> Vec<Vec<u8>> {
    let from_zero = (0..sides).collect();
    let from_two = (2..sides + 2).collect();
    let backwards = (1..=sides).rev().collect();
    let mut orders = vec![from_zero, from_two, backwards];
    for shift in 1..sides {
        orders.push((0..sides).map(|side| (side + shift) % sides + 1).collect());
    }
    orders
}

/// The pips nearest to these that the die has, and a number that gives them. `variety` picks among
/// such numbers.
pub fn number_for(die: &LearnedDie, pips: u8, variety: usize) -> (u8, u64) {
    PIPS.filter_map(|own| Some((own, die.number(own - 1, variety)?)))
        .min_by_key(|(own, _)| own.abs_diff(pips))
        .unwrap_or((1, 0))
}

/// Rolls the die at this `index` among the dice of `hands`, which start again when they are used up.
/// Returns its pips. The dice after it are passed on too, for a program that draws its dice ahead.
pub fn roll_planned(terminal: &mut Terminal, die: &LearnedDie, hands: &[Roll], index: usize) -> u8 {
    let planned = |index: usize| {
        let Roll(hand) = hands[index / DICE_IN_A_ROLL % hands.len()];
        number_for(die, hand[index % DICE_IN_A_ROLL], 0)
    };
    let (pips, number) = planned(index);
    let later = [1, 2, 3].map(|ahead| {
        let (_, number) = planned(index + ahead);
        number
    });
    terminal.roll(number, &later);
    pips
}

/// Rolls these pips, or the nearest that the die has.
pub fn roll_pips(terminal: &mut Terminal, die: &LearnedDie, pips: u8) {
    let (_, number) = number_for(die, pips, 0);
    terminal.roll(number, &[]);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn faces_are_read_from_the_screen_or_not_at_all() {
        for faces in [[1, 2, 3, 4, 5, 6], [0, 1, 2, 3, 4, 5], [1, 6, 5, 4, 3, 2]] {
            let printed = faces.map(|face| digits(&format!("Player 1 rolled {face} 1 1")));
            assert_eq!(pips_of_each_class(&printed), Some(faces.to_vec()));
        }
        let in_words = vec![digits("Player 1 rolled a six"); 6];
        assert_eq!(pips_of_each_class(&in_words), None);
    }
}
