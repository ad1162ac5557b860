//! Plays a few games on the program's own generator, to see how it is seeded.
//!
//! A generator that is seeded from the clock before each roll gives the same numbers again and
//! again, so faces repeat at a fixed gap: 4 4 4 4, or 1 4 6 1 4 6. That breaks the rule `die`. A
//! fixed seed makes every game the same, which only earns a remark.

use std::time::Duration;

use crate::drive::console::learn::dice::{LearnedDice, LearnedDie, Spread};
use crate::drive::console::learn::random_play::{Answering, RandomPlay};
use crate::drive::console::observe::run::RunRecord;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::table::LearnedTable;
use crate::games::DIE;

/// It takes two games to see whether every game is the same.
const FEWEST_GAMES: u32 = 2;
/// A program whose games are very short may never roll enough dice.
const MOST_GAMES: u32 = 8;
/// In all games together. With this many, faces that repeat half of the time are far beyond chance.
const ENOUGH_DICE: usize = 200;
/// Room for enough dice in one game, with a prompt for each.
const MOST_STOPS: usize = 2 * ENOUGH_DICE;
/// Two games are the same if this many faces are. With Cthulhu's die that happens by chance less than
/// once in 10^10.
const FACES_COMPARED: usize = 20;
/// A generator that is seeded before each player's three rolls repeats itself after nine dice.
const LONGEST_GAP: usize = 9;
/// A sound generator is to be accused less than once in this many programs.
const ODDS: f64 = 1e10;
/// The share of rolls that must repeat, beyond those that do by chance, for a player to notice.
const NOTICEABLE_SHARE: f64 = 0.1;
/// What the simulated clock says in the first game. Any likely date will do.
const FIRST_CLOCK: Duration = Duration::from_secs(1_700_000_000);
/// Both the seconds and the fractions differ from game to game, whichever a seed is taken from.
const BETWEEN_GAMES: Duration = Duration::new(100_003, 123_456_789);

/// Charges `die` if faces repeat in real play, and remarks on a game that is always the same.
pub fn check_seeding<T: LearnedTable>(table: &T, operator: &mut Operator) {
    let mut rolls = OwnRolls::default();
    let mut repeats = None;
    for game in 0..MOST_GAMES {
        if game >= FEWEST_GAMES && rolls.count() >= ENOUGH_DICE {
            break;
        }
        operator.terminal.session.own_dice_from = Some(FIRST_CLOCK + BETWEEN_GAMES * game);
        if table.layout().start(operator).is_err() {
            break;
        }
        let mut random_play = RandomPlay::new(0, Answering::AsUsual);
        for _ in 0..MOST_STOPS {
            if !random_play.step(operator) {
                break;
            }
        }
        rolls.add_game(&operator.terminal.run, table.dice());
        repeats = rolls.unlikely_repeats();
        if repeats.is_some() {
            break;
        }
    }
    if let Some(repeats) = repeats {
        charge_with_reseeding(operator, &repeats);
    } else if rolls.is_always_the_same_game() {
        let remark = "Every run is the same game, because the generator has a fixed seed or is never seeded.";
        operator.notes.remarks.push(remark.to_owned());
    }
    operator.terminal.session.own_dice_from = None;
    operator.terminal.replay(&[]);
}

/// The present run is the evidence.
fn charge_with_reseeding(operator: &mut Operator, Repeats { count, rolls }: &Repeats) {
    let case = "The program plays with its own generator.";
    let expected = "each roll is a new random number";
    let actual =
        format!("it is seeded again and again, so {count} of {rolls} rolls repeat an earlier one");
    operator.charge(DIE, case, expected, &actual);
    let advice = "The same faces come up again and again, because the generator is seeded before each roll or turn. \
                  Seed it once, at the start of the program.";
    operator.notes.diagnosis.push(advice.to_owned());
}

/// The faces that the program's own generator has rolled.
#[derive(Default)]
struct OwnRolls {
    /// The faces of each game.
    games: Vec<Vec<u64>>,
    /// The games that started as the first did. They are not kept, or each repeat would count twice.
    copies_of_first_game: usize,
    /// The chance that two fair rolls show the same face, on the die where that is likeliest.
    chance_of_a_match: f64,
}

/// Of so many `rolls`, `count` repeated an earlier one.
#[derive(Debug, PartialEq, Eq)]
struct Repeats {
    count: usize,
    rolls: usize,
}

impl OwnRolls {
    fn count(&self) -> usize {
        self.games.iter().map(Vec::len).sum()
    }

    fn add_game(&mut self, run: &RunRecord, dice: &LearnedDice) {
        let mut faces = Vec::new();
        for moment in &run.moments {
            if let Some(draw) = moment.draw()
                && let Some(die) = dice.get(draw).flatten()
                && let Some(number) = moment.own_number
            {
                faces.extend(face_or_number(&die, number));
                let chance = die.shares.iter().map(|share| share * share).sum();
                self.chance_of_a_match = self.chance_of_a_match.max(chance);
            }
        }
        let starts_alike = |first: &Vec<u64>| {
            let mut pairs = first.iter().zip(&faces).take(FACES_COMPARED);
            pairs.all(|(one, other)| one == other)
        };
        if self.games.first().is_some_and(starts_alike) {
            self.copies_of_first_game += 1;
        } else {
            self.games.push(faces);
        }
    }

    /// Short games may be alike by chance, so it takes more copies of those.
    fn is_always_the_same_game(&self) -> bool {
        self.games.len() == 1 && self.copies_of_first_game * self.count() >= FACES_COMPARED
    }

    /// The repeats at the shortest gap at which chance cannot explain them.
    fn unlikely_repeats(&self) -> Option<Repeats> {
        (1..=LONGEST_GAP)
            .map(|gap| self.repeats_at(gap))
            .find(|repeats| repeats.are_beyond(self.chance_of_a_match))
    }

    fn repeats_at(&self, gap: usize) -> Repeats {
        let mut repeats = Repeats { count: 0, rolls: 0 };
        for faces in &self.games {
            for (earlier, later) in faces.iter().zip(faces.iter().skip(gap)) {
                repeats.rolls += 1;
                repeats.count += usize::from(earlier == later);
            }
        }
        repeats
    }
}

impl Repeats {
    /// Whether these are both noticeable and too many for rolls that each repeat with this `chance`.
    fn are_beyond(&self, chance: f64) -> bool {
        let share = self.count as f64 / self.rolls.max(1) as f64;
        // By Chernoff's bound, the chance of so many repeats is at most e to the minus this.
        let exponent = self.rolls as f64 * relative_entropy(share, chance);
        share >= chance + NOTICEABLE_SHARE && exponent > ODDS.ln()
    }
}

/// The Kullback-Leibler divergence of one coin's chance of heads from another's.
fn relative_entropy(seen: f64, expected: f64) -> f64 {
    let term = |seen: f64, expected: f64| {
        if seen > 0.0 {
            seen * (seen / expected).ln()
        } else {
            0.0
        }
    };
    term(seen, expected) + term(1.0 - seen, 1.0 - expected)
}

/// The likeliest face of a number. Where that cannot be told, equal numbers are still equal faces.
fn face_or_number(die: &LearnedDie, number: u64) -> Option<u64> {
    let samples = die.samples();
    let face = match die.spread {
        Spread::Remainder(modulus) => samples.get(&(number % modulus))?,
        Spread::Size => {
            let nearest = samples
                .iter()
                .min_by_key(|(sample, _)| sample.abs_diff(number));
            nearest.map(|(_, face)| face)?
        }
        Spread::Unknown => return Some(number),
    };
    Some(u64::from(*face))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dice::DiceStream;

    fn series(faces: impl Iterator<Item = u32>) -> OwnRolls {
        OwnRolls {
            games: vec![faces.map(u64::from).collect()],
            copies_of_first_game: 0,
            chance_of_a_match: 1.0 / 6.0,
        }
    }

    #[test]
    fn a_sound_die_is_never_accused() {
        for seed in 0..300 {
            let mut stream = DiceStream::new(seed);
            assert_eq!(
                series((0..ENOUGH_DICE).map(|_| stream.below(6))).unlikely_repeats(),
                None
            );
        }
    }

    #[test]
    fn seeding_before_each_die_or_each_roll_shows() {
        let each_die = series([4; 21].into_iter());
        assert_eq!(
            each_die.unlikely_repeats(),
            Some(Repeats {
                count: 20,
                rolls: 20
            })
        );
        let each_roll = series([0, 3, 5].into_iter().cycle().take(23));
        assert_eq!(
            each_roll.unlikely_repeats(),
            Some(Repeats {
                count: 20,
                rolls: 20
            })
        );
    }
}
