//! Sorts the numbers of a draw into classes that have the same effect, with as few tries as it can.
//!
//! A narrow draw, such as `randint(1, 12)`, has every number tried. A wide draw, such as C's `rand()`,
//! has too many, so this finds out which of three ways the program makes a die of it:
//!
//! | Way | Example | The faces, as the number grows |
//! | --- | --- | --- |
//! | by remainder | `rand() % 3` | `012012012012` |
//! | by size | `(int) (random() * 3)` | `000011112222` |
//! | by the remainder of its size | `(int) (random() * 6) % 3` | `001122001122` |

use std::collections::BTreeMap;
use std::f64::consts::FRAC_PI_4;

/// A draw of up to this many numbers has each of them tried. That takes in percentages.
pub const MOST_TRIED_IN_FULL: u64 = 128;
/// The most sides that are expected of a die: Cthulhu's twelve, and one too many.
const MOST_SIDES: u64 = 13;

/// In a range larger than this, the small numbers lie in the first hundredth, where a die that goes
/// by size shows only one face.
const SMALLEST_REMAINDER_RANGE: u64 = 100 * MOST_TRIED_IN_FULL;
/// Numbers that fall on different faces of the usual dice, whether those count sides or percentages.
const SMALL_NUMBERS: [u64; 7] = [5, 9, 10, 11, 47, 82, 97];
/// A last check on a modulus. Being prime, they are a multiple of none.
const LARGE_PRIMES: [u64; 2] = [1009, 7919];

/// A die that goes by size is first tried at this many evenly spread numbers, which no face falls between.
const GRID_POINTS: u64 = 24;
/// Halving a step of the grid this often finds an edge to a quarter of a percentage point.
const HALVINGS: usize = 4;

/// A die that goes by size shows only its first face in this share of the range.
const FIRST_SIDE_SHARE: f64 = 1.0 / (MOST_SIDES + 1) as f64;
const TRIES_IN_FIRST_SIDE: i32 = 8;
/// The end of the first face is found to one part in this many. The error adds up from side to side,
/// and this keeps it well within a side over two cycles of the largest die.
const EDGE_PRECISION: u64 = 1000;

/// The numbers of a draw that all have one effect.
pub struct NumberClass<Effect> {
    pub effect: Effect,
    /// The numbers that were tried, in order.
    pub numbers: Vec<u64>,
    /// The chance that the draw gives a number of this class.
    pub share: f64,
    pub spread: Spread,
}

/// How the numbers that were not tried go with those that were.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Spread {
    /// Numbers that leave the same remainder by this modulus have the same effect.
    Remainder(u64),
    /// Each face takes one unbroken run of numbers.
    Size,
    #[default]
    Unknown,
}

/// A number that stands for a share of all the numbers of its draw.
struct Representative {
    number: u64,
    share: f64,
}

/// Sorts the numbers from 0 to `most` by their effect. `try_number` is called at most once for each.
pub fn classify<Effect: PartialEq + Clone>(
    most: u64,
    mut try_number: impl FnMut(u64) -> Effect,
) -> Vec<NumberClass<Effect>> {
    let mut tried: BTreeMap<u64, Effect> = BTreeMap::new();
    let mut effect_of = |number: u64| {
        let effect = tried.entry(number).or_insert_with(|| try_number(number));
        effect.clone()
    };
    let (spread, representatives) = if let Some(modulus) = modulus(most, &mut effect_of) {
        (Spread::Remainder(modulus), with_equal_shares(0..modulus))
    } else if let Some(sides) = by_remainder_of_size(most, &mut effect_of) {
        (Spread::Unknown, sides)
    } else {
        (Spread::Size, by_size(most, &mut effect_of))
    };

    let mut classes: Vec<NumberClass<Effect>> = Vec::new();
    for Representative { number, share } in representatives {
        let effect = effect_of(number);
        match classes.iter_mut().find(|class| class.effect == effect) {
            Some(class) => {
                class.numbers.push(number);
                class.share += share;
            }
            None => classes.push(NumberClass {
                effect,
                numbers: vec![number],
                share,
                spread,
            }),
        }
    }
    classes
}

/// Leaves out the numbers that a program only throws away to draw again, and shares out their chance.
pub fn remove_rejected<Effect>(
    classes: &mut Vec<NumberClass<Effect>>,
    mut is_rejected: impl FnMut(&NumberClass<Effect>) -> bool,
) {
    classes.retain(|class| !is_rejected(class));
    let remaining: f64 = classes.iter().map(|class| class.share).sum();
    for class in classes {
        class.share /= remaining;
    }
}

fn with_equal_shares(numbers: impl Iterator<Item = u64>) -> Vec<Representative> {
    let numbers: Vec<u64> = numbers.collect();
    let share = 1.0 / numbers.len() as f64;
    let with_share = |number| Representative { number, share };
    numbers.into_iter().map(with_share).collect()
}

/// The count after which the effects repeat, if the draw is narrow or the die goes by remainder.
fn modulus<Effect: PartialEq>(most: u64, effect_of: &mut impl FnMut(u64) -> Effect) -> Option<u64> {
    if most < MOST_TRIED_IN_FULL {
        return Some(most + 1);
    }
    let differs_from_zero = |number: u64| effect_of(number) != effect_of(0);
    if most <= SMALLEST_REMAINDER_RANGE || !SMALL_NUMBERS.into_iter().any(differs_from_zero) {
        return None;
    }
    (2..=MOST_TRIED_IN_FULL).find(|&modulus| {
        let start_of_second_cycle = modulus..modulus + modulus.min(MOST_SIDES);
        SMALL_NUMBERS
            .into_iter()
            .chain(start_of_second_cycle)
            .chain(LARGE_PRIMES)
            .all(|number| effect_of(number) == effect_of(number % modulus))
    })
}

/// For a die whose sides each take a run of numbers, and come round again and again. Gives the middle
/// of each side's first run.
fn by_remainder_of_size<Effect: PartialEq>(
    most: u64,
    effect_of: &mut impl FnMut(u64) -> Effect,
) -> Option<Vec<Representative>> {
    let first_face_end = early_end_of_first_face(most, effect_of)?;
    // The first face may be on several sides in a row.
    (1..MOST_SIDES.min(first_face_end + 1)).find_map(|first_face_sides| {
        let side_length = first_face_end as f64 / first_face_sides as f64;
        let number_in = |side: u64, fraction: f64| ((side as f64 + fraction) * side_length) as u64;
        let sides = (first_face_sides + 1..=MOST_SIDES).find(|&sides| {
            // A side has one effect near both of its ends, and the same effect one cycle later.
            let is_steady = |side: u64| {
                let middle = number_in(side, 0.5);
                let others = [
                    number_in(side, 0.1),
                    number_in(side, 0.9),
                    number_in(side + sides, 0.3),
                    number_in(side + sides, 0.7),
                ];
                let mut others = others.into_iter();
                others.all(|other| effect_of(other) == effect_of(middle))
            };
            let has_two_cycles = number_in(2 * sides, 0.0) <= most;
            has_two_cycles && (0..sides).all(is_steady)
        })?;
        let middles = (0..sides).map(|side| number_in(side, 0.5));
        Some(with_equal_shares(middles))
    })
}

/// Where the effect of 0 first gives way to another. `None` if that is late enough for a die that
/// goes by size.
fn early_end_of_first_face<Effect: PartialEq>(
    most: u64,
    effect_of: &mut impl FnMut(u64) -> Effect,
) -> Option<u64> {
    let first_face = effect_of(0);
    // An irrational ratio keeps these numbers from falling in step with any die.
    let on_other_face = (0..TRIES_IN_FIRST_SIDE)
        .map(|step| (most as f64 * FIRST_SIDE_SHARE * FRAC_PI_4.powi(step)) as u64)
        .find(|&number| effect_of(number) != first_face)?;
    // Steps of a quarter land on some other face before the first comes round again.
    let mut high: u64 = 1;
    while high < on_other_face && effect_of(high) == first_face {
        high += high.div_ceil(4);
    }
    let mut low = high / 2;
    while high - low > 1 + high / EDGE_PRECISION {
        let middle = low.midpoint(high);
        if effect_of(middle) == first_face {
            low = middle;
        } else {
            high = middle;
        }
    }
    Some(high)
}

/// For a die whose faces each take one run of numbers. Each point of a grid stands for the numbers up
/// to the edges on either side of it.
fn by_size<Effect: PartialEq>(
    most: u64,
    effect_of: &mut impl FnMut(u64) -> Effect,
) -> Vec<Representative> {
    let step = most / GRID_POINTS;
    let points: Vec<u64> = (0..GRID_POINTS)
        .map(|index| index * step + step / 2)
        .collect();
    let mut edges = vec![0];
    for &[low, high] in points.array_windows() {
        edges.push(edge_between(low, high, effect_of));
    }
    edges.push(most);
    let between_edges = points.into_iter().zip(edges.array_windows());
    between_edges
        .map(|(number, [start, end])| Representative {
            number,
            share: (end - start) as f64 / most as f64,
        })
        .collect()
}

/// Where the effect changes between two points, or half way if they have the same effect.
fn edge_between<Effect: PartialEq>(
    mut low: u64,
    mut high: u64,
    effect_of: &mut impl FnMut(u64) -> Effect,
) -> u64 {
    let low_effect = effect_of(low);
    if effect_of(high) != low_effect {
        for _ in 0..HALVINGS {
            let middle = low.midpoint(high);
            if effect_of(middle) == low_effect {
                low = middle;
            } else {
                high = middle;
            }
        }
    }
    low.midpoint(high)
}

#[cfg(test)]
mod tests {
    use super::classify;

    const FAIR: [f64; 5] = [42.0, 33.0, 8.0, 8.0, 8.0];

    fn face(side: u64) -> u64 {
        [0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 3, 4][side as usize]
    }

    fn percentages(most: u64, face_of: impl Fn(u64) -> u64) -> Vec<f64> {
        let classes = classify(most, face_of).into_iter();
        classes.map(|class| (class.share * 100.0).round()).collect()
    }

    #[test]
    fn a_die_is_found_by_remainder_or_by_size() {
        let most = i32::MAX as u64;
        assert_eq!(percentages(11, face), FAIR);
        assert_eq!(percentages(most, |number| face(number % 12)), FAIR);
        let by_size = |number| face(number * 12 / (most + 1));
        assert_eq!(percentages(most, by_size), FAIR);
        let by_top_bits = |number| face(((u128::from(number) * 12) >> 64) as u64);
        assert_eq!(percentages(u64::MAX, by_top_bits), FAIR);
        let by_percent = |number| u64::from(number % 100 >= 42);
        assert_eq!(percentages(most, by_percent), [42.0, 58.0]);
        let side_too_many = |number: u64| face((number % 13).saturating_sub(1));
        assert_eq!(
            percentages(most, side_too_many),
            [46.0, 31.0, 8.0, 8.0, 8.0]
        );
    }

    #[test]
    fn a_die_is_found_by_the_remainder_of_its_size() {
        let unit = (1 << 53) - 1;
        let side_lengths = [
            (255, 1),
            (999, 1),
            (u64::from(u32::MAX), 16),
            (u64::from(u32::MAX), 1 << 16),
            (u64::from(u32::MAX), 1 << 24),
            (u64::MAX, 1 << 32),
            (unit, unit / 100),
            (unit, unit / 1200),
            (unit, unit / 1_000_000),
        ];
        for (most, length) in side_lengths {
            let twelve = percentages(most, |number| face(number / length % 12));
            assert_eq!(twelve, FAIR, "{length}");
            assert_eq!(percentages(most, |number| number / length % 6), [17.0; 6]);
            assert_eq!(percentages(most, |number| number / length % 5), [20.0; 5]);
        }
    }
}
