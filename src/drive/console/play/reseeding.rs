//! Whether a program seeds its generator so often that its faces repeat in real play.

use std::collections::HashSet;

use crate::drive::console::learn::numbers::Dice;
use crate::drive::console::operator::Operator;
use crate::games::DIE;

/// A sound generator does not repeat a number in a whole game, so a few repeats are beyond chance.
const FEWEST_REPEATS: usize = 3;
const ONE_REPEAT_IN: usize = 10;

/// How many of a generator's numbers it had given before, if that is too many.
fn repeats(numbers: &[u64]) -> Option<usize> {
    let repeats = numbers.len() - HashSet::<&u64>::from_iter(numbers).len();
    (repeats >= FEWEST_REPEATS && ONE_REPEAT_IN * repeats >= numbers.len()).then_some(repeats)
}

/// Charges `die` if the present run, left to its own generator, would have rolled the same again and again.
pub fn check(operator: &mut Operator, dice: &Dice) {
    let moments = operator.terminal.run.moments.iter();
    let rolls = moments.filter(|moment| moment.draw().is_some_and(|draw| dice.is_die(draw)));
    let numbers: Vec<u64> = rolls.filter_map(|moment| moment.own_number).collect();
    let is_known = operator
        .seen
        .breaches
        .iter()
        .any(|breach| breach.rule == DIE);
    let Some(repeats) = repeats(&numbers).filter(|_| !is_known && operator.terminal.run.is_real())
    else {
        return;
    };
    let case = format!(
        "The program's own generator is watched for {} rolls.",
        numbers.len()
    );
    let actual =
        format!("it is seeded again and again, so {repeats} of them repeat an earlier roll");
    operator.charge(DIE, &case, "each roll is a new random number", &actual);
    let advice = "The same faces come up in a row, because the generator is seeded again before rolling. \
                  Seed it once, at the start of the program.";
    operator.seen.diagnosis.push(advice.to_owned());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_frequent_repeats_count() {
        assert_eq!(repeats(&[7, 7, 9, 9, 9, 4]), Some(3));
        assert_eq!(repeats(&[7, 7, 9, 4]), None);
        let seldom: Vec<u64> = (0..40).chain(0..3).collect();
        assert_eq!(repeats(&seldom), None);
    }
}
