//! A few games on the program's own generator, which show how it is seeded.

use std::time::Duration;

use super::table::Table;
use crate::drive::console::learn::numbers::{Dice, Die, Spread};
use crate::drive::console::learn::survey::{Answering, RandomPlay};
use crate::drive::console::observe::run::Run;
use crate::drive::console::operator::Operator;
use crate::games::DIE;

const MOST_GAMES: u32 = 8;
/// In all games together. With this many, faces that repeat half of the time are far beyond chance.
const ENOUGH_DICE: usize = 200;
/// This many faces of Cthulhu's die are alike by chance less than once in 10^10.
const SAME_START: usize = 20;
/// A generator that is seeded before each player's three rolls repeats itself after nine dice.
const LONGEST_GAP: usize = 9;
/// A sound generator is to be accused less than once in this many programs.
const ODDS: f64 = 1e10;
/// The share of rolls that must repeat, beyond those that do by chance, for a player to notice.
const NOTICEABLE: f64 = 0.1;
const FIRST_START: Duration = Duration::from_secs(1_700_000_000);
/// Every digit of the clock differs from game to game, whichever a seed is taken from.
const BETWEEN_GAMES: Duration = Duration::new(100_003, 123_456_789);

/// The faces that came up in each game, and the chance that two rolls are alike.
#[derive(Default)]
struct Rolls {
    games: Vec<Vec<u64>>,
    chance: f64,
}

/// How many rolls repeated an earlier one, and how many could have.
#[derive(Debug, PartialEq, Eq)]
struct Repeats {
    count: usize,
    rolls: usize,
}

impl Rolls {
    /// The repeats at some one gap, if chance cannot explain them.
    fn repeats(&self) -> Option<Repeats> {
        (1..=LONGEST_GAP).find_map(|gap| {
            let pairs = self
                .games
                .iter()
                .flat_map(|game| game.iter().zip(game.iter().skip(gap)));
            let rolls = pairs.clone().count();
            let count = pairs.filter(|(one, other)| one == other).count();
            let share = count as f64 / rolls.max(1) as f64;
            // Chernoff's bound: the chance of so many is at most e to the minus this.
            let term = |seen: f64, expected: f64| {
                if seen > 0.0 {
                    seen * (seen / expected).ln()
                } else {
                    0.0
                }
            };
            let surprise =
                rolls as f64 * (term(share, self.chance) + term(1.0 - share, 1.0 - self.chance));
            (share >= self.chance + NOTICEABLE && surprise > ODDS.ln())
                .then_some(Repeats { count, rolls })
        })
    }

    fn add(&mut self, run: &Run, dice: &Dice) {
        let mut faces = Vec::new();
        for moment in &run.moments {
            let die = moment.draw().and_then(|draw| dice.get(draw)?);
            if let Some((die, number)) = die.zip(moment.own_number) {
                faces.extend(face_or_number(&die, number));
                self.chance = self
                    .chance
                    .max(die.shares.iter().map(|share| share * share).sum());
            }
        }
        self.games.push(faces);
    }

    fn count(&self) -> usize {
        self.games.iter().map(Vec::len).sum()
    }

    /// Drops the last game if it starts as the first did, since it would count each repeat twice.
    fn drop_copy(&mut self) -> bool {
        let is_copy = matches!(&self.games[..], [first, .., last]
            if first.iter().zip(last).take(SAME_START).all(|(one, other)| one == other));
        self.games.truncate(self.games.len() - usize::from(is_copy));
        is_copy
    }
}

/// The likeliest face of a number. Where that cannot be told, equal numbers are still equal faces.
fn face_or_number(die: &Die, number: u64) -> Option<u64> {
    let samples = die.samples();
    let face = match die.spread {
        Spread::Remainder(modulus) => samples.get(&(number % modulus))?,
        Spread::Size => {
            samples
                .iter()
                .min_by_key(|(sample, _)| sample.abs_diff(number))?
                .1
        }
        Spread::Unknown => return Some(number),
    };
    Some(u64::from(*face))
}

/// Charges `die` if faces repeat in real play, and remarks on a game that is always the same.
pub fn check<T: Table>(table: &T, operator: &mut Operator) {
    let mut rolls = Rolls::default();
    let mut copies = 0;
    for game in 0..MOST_GAMES {
        operator.terminal.session.own_dice_from = Some(FIRST_START + BETWEEN_GAMES * game);
        if game >= 2 && rolls.count() >= ENOUGH_DICE || table.layout().start(operator).is_err() {
            break;
        }
        let mut play = RandomPlay::new(0, Answering::AsUsual);
        for _ in 0..2 * ENOUGH_DICE {
            if !play.step(operator) {
                break;
            }
        }
        rolls.add(&operator.terminal.run, table.dice());
        copies += usize::from(rolls.drop_copy());
        if let Some(repeats) = rolls.repeats() {
            charge(operator, &repeats);
            copies = 0;
            break;
        }
    }
    operator.terminal.session.own_dice_from = None;
    operator.terminal.replay(&[]);
    if rolls.games.len() == 1 && copies * rolls.count() >= SAME_START {
        let remark = "Every run is the same game, because the generator has a fixed seed or is never seeded.";
        operator.seen.remarks.push(remark.to_owned());
    }
}

fn charge(operator: &mut Operator, Repeats { count, rolls }: &Repeats) {
    let actual =
        format!("it is seeded again and again, so {count} of {rolls} rolls repeat an earlier one");
    operator.charge(
        DIE,
        "The program plays with its own generator.",
        "each roll is a new random number",
        &actual,
    );
    let advice = "The same faces come up again and again, because the generator is seeded before each roll or turn. \
                  Seed it once, at the start of the program.";
    operator.seen.diagnosis.push(advice.to_owned());
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dice::Stream;

    fn series(faces: impl Iterator<Item = u32>) -> Rolls {
        Rolls {
            games: vec![faces.map(u64::from).collect()],
            chance: 1.0 / 6.0,
        }
    }

    #[test]
    fn a_sound_die_is_never_accused() {
        for seed in 0..300 {
            let mut stream = Stream::new(seed);
            assert_eq!(
                series((0..ENOUGH_DICE).map(|_| stream.below(6))).repeats(),
                None
            );
        }
    }

    #[test]
    fn seeding_before_each_die_or_each_roll_shows() {
        let each_die = series([4; 21].into_iter());
        assert_eq!(
            each_die.repeats(),
            Some(Repeats {
                count: 20,
                rolls: 20
            })
        );
        let each_roll = series([0, 3, 5].into_iter().cycle().take(23));
        assert_eq!(
            each_roll.repeats(),
            Some(Repeats {
                count: 20,
                rolls: 20
            })
        );
    }
}
