//! Which draws are dice, and what each number of a die does.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::f64::consts::FRAC_PI_4;
use std::iter::successors;
use std::rc::Rc;

use crate::base::text::join;
use crate::drive::observed::{SHARE_TOLERANCE, Sides};
use crate::games::dice::FaceIndex;
use crate::runner::Draw;

/// A draw of up to this many numbers has each of them tried. That takes in percentages.
const LARGEST_TRIED_IN_FULL: u64 = 128;
/// Moduli up to this one are tried first, since they cover a die with a side too many.
const USUAL_MODULUS: u64 = 13;
/// A wide draw is first tried at this many evenly spread numbers, which no face falls between.
const GRID: u64 = 24;
/// Halving a step of the grid this often finds an edge to a quarter of a percentage point.
const HALVINGS: usize = 4;
/// A die that goes by size shows its first face in this part of a wide draw's range, and it is tried
/// at so many numbers there.
const FIRST_SIDE: f64 = 1.0 / (USUAL_MODULUS + 1) as f64;
const TRIED_IN_FIRST_SIDE: i32 = 8;
/// Stops in a row that are no die, past which a program is taken to roll none.
pub const MOST_OTHER_STOPS: usize = 400;

/// The numbers of a draw that all do the same.
pub struct Class<K> {
    pub effect: K,
    /// Some of them, in order.
    pub numbers: Vec<u64>,
    pub share: f64,
    pub spread: Spread,
}

/// How the numbers that were not tried go with those that were.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Spread {
    /// Numbers that leave the same remainder by this do the same.
    Remainder(u64),
    /// Each face takes a run of numbers.
    Size,
    #[default]
    Unknown,
}

pub struct Die {
    /// For each face, numbers that give it.
    pub numbers: Vec<Vec<u64>>,
    /// Each face's share, and last that of anything else.
    pub shares: Vec<f64>,
    pub spread: Spread,
}

#[derive(Default, Clone)]
pub struct Dice {
    /// The stacks of draws that change no total.
    idle: HashSet<u64>,
    /// By site and range. `None` is a draw that is no die.
    known: HashMap<(u64, u64), Option<Rc<Die>>>,
    /// Each different die, in the order of meeting.
    pub all: Vec<(u64, Rc<Die>)>,
}

impl Die {
    /// `faces` gives each class's face, if it has one.
    pub fn of<K>(classes: &[Class<K>], faces: &[Option<FaceIndex>], count: usize) -> Self {
        let mut die = Self {
            numbers: vec![Vec::new(); count],
            shares: vec![0.0; count + 1],
            spread: classes
                .first()
                .map(|class| class.spread)
                .unwrap_or_default(),
        };
        for (class, face) in classes.iter().zip(faces) {
            let face = face.map_or(count, usize::from);
            die.shares[face] += class.share;
            die.numbers
                .get_mut(face)
                .into_iter()
                .for_each(|numbers| numbers.extend(&class.numbers));
        }
        die
    }

    pub fn sides(&self, output: String) -> Sides {
        Sides {
            shares: self.shares.clone(),
            tolerance: SHARE_TOLERANCE,
            is_after_eye: false,
            output,
        }
    }

    /// The numbers of each face, as in "Eye: 11". A wide draw has too many to list, and gives its shares.
    pub fn describe(&self, most: u64, name: impl Fn(FaceIndex) -> String) -> String {
        let is_narrow = most < LARGEST_TRIED_IN_FULL;
        let face = |(face, numbers): (usize, &Vec<u64>)| {
            let is_run = numbers.windows(2).all(|pair| pair[0] + 1 == pair[1]);
            let told = match &numbers[..] {
                [] => "none".to_owned(),
                [first, _, .., last] if is_narrow && is_run => format!("{first} to {last}"),
                _ if is_narrow => join(numbers, ", "),
                [first, ..] => format!("{:.0}%, such as {first}", 100.0 * self.shares[face]),
            };
            format!("{}: {told}", name(face as FaceIndex))
        };
        let faces = join(self.numbers.iter().enumerate().map(face), "; ");
        format!(
            "Counting from 0, whatever range the source uses, a die is a random number up to {most}. The numbers for each face are {faces}."
        )
    }

    /// Each number that was tried, with its face.
    pub fn samples(&self) -> BTreeMap<u64, FaceIndex> {
        let faces = self.numbers.iter().zip(0..);
        faces
            .flat_map(|(numbers, face)| numbers.iter().map(move |&number| (number, face)))
            .collect()
    }

    /// The faces that a number may be, going by these samples. It is none if it is thrown away.
    pub fn possible_faces(
        &self,
        samples: &BTreeMap<u64, FaceIndex>,
        number: u64,
    ) -> Vec<FaceIndex> {
        let mut faces: Vec<FaceIndex> = match self.spread {
            Spread::Remainder(modulus) => samples
                .get(&(number % modulus))
                .into_iter()
                .copied()
                .collect(),
            Spread::Size => {
                let neighbours = [
                    samples.range(..=number).next_back(),
                    samples.range(number..).next(),
                ];
                neighbours
                    .into_iter()
                    .flatten()
                    .map(|(_, &face)| face)
                    .collect()
            }
            Spread::Unknown => samples.values().copied().collect(),
        };
        faces.sort_unstable();
        faces.dedup();
        faces
    }

    /// `variety` picks among the numbers for this face.
    pub fn number(&self, face: FaceIndex, variety: usize) -> Option<u64> {
        let numbers = &self.numbers[usize::from(face)];
        numbers.get(variety % numbers.len().max(1)).copied()
    }
}

impl Dice {
    pub fn with_idle(idle: HashSet<u64>) -> Self {
        Self {
            idle,
            ..Self::default()
        }
    }

    /// `None` for a draw that has not been met.
    pub fn get(&self, draw: Draw) -> Option<Option<Rc<Die>>> {
        let is_idle = self.idle.contains(&draw.call.stack);
        is_idle
            .then_some(None)
            .or_else(|| self.known.get(&(draw.call.site, draw.most)).cloned())
    }

    /// The die that a draw rolls. One that has not been met is taken for a die with the same range.
    pub fn of(&self, draw: Draw) -> Option<Rc<Die>> {
        self.get(draw).unwrap_or_else(|| self.like(draw))
    }

    pub fn is_no_die(&self, draw: Draw) -> bool {
        self.get(draw).is_some_and(|die| die.is_none())
    }

    pub fn is_idle(&self, draw: Draw) -> bool {
        self.idle.contains(&draw.call.stack)
    }

    pub fn is_die(&self, draw: Draw) -> bool {
        self.get(draw).flatten().is_some()
    }

    pub fn set(&mut self, draw: Draw, die: Option<Rc<Die>>) {
        if let Some(die) = die
            .as_ref()
            .filter(|die| self.all.iter().all(|known| !Rc::ptr_eq(&known.1, die)))
        {
            self.all.push((draw.most, Rc::clone(die)));
        }
        self.known.insert((draw.call.site, draw.most), die);
    }

    /// A known die that is rolled from the same range.
    pub fn like(&self, draw: Draw) -> Option<Rc<Die>> {
        self.all
            .iter()
            .find(|known| known.0 == draw.most)
            .map(|known| Rc::clone(&known.1))
    }

    /// Whether this site was found to be no die with another range, as a pick among players may be.
    pub fn is_other_site(&self, draw: Draw) -> bool {
        self.known
            .iter()
            .any(|(&(site, _), die)| site == draw.call.site && die.is_none())
    }
}

/// Leaves out the numbers that a program only throws away, to draw again.
pub fn without_rejected<K>(
    classes: &mut Vec<Class<K>>,
    mut is_rejected: impl FnMut(&Class<K>) -> bool,
) {
    classes.retain(|class| !is_rejected(class));
    let rest: f64 = classes.iter().map(|class| class.share).sum();
    classes.iter_mut().for_each(|class| class.share /= rest);
}

/// Sorts the numbers from 0 to `most` by what they do. A program makes a wide draw into a die by
/// its remainder, by its size, or by the remainder of its size, as in `(int) (random() * 100) % 6`.
pub fn classes<K: PartialEq + Clone>(
    most: u64,
    mut try_number: impl FnMut(u64) -> K,
) -> Vec<Class<K>> {
    let mut tried: BTreeMap<u64, K> = BTreeMap::new();
    let mut effect = |number: u64| {
        tried
            .entry(number)
            .or_insert_with(|| try_number(number))
            .clone()
    };
    let far = [5, 9, 10, 11, 47, 82, 97]
        .into_iter()
        .filter(|&number| number <= most);
    let by_remainder =
        most > 100 * LARGEST_TRIED_IN_FULL && far.clone().any(|number| effect(number) != effect(0));
    let mut repeats = |modulus: u64| {
        let mut checked = far
            .clone()
            .chain(modulus..modulus + modulus.min(USUAL_MODULUS))
            .chain([1009, 7919]);
        checked.all(|number| effect(number) == effect(number % modulus))
    };
    let modulus = match most {
        ..LARGEST_TRIED_IN_FULL => Some(most + 1),
        _ if by_remainder => (2..=LARGEST_TRIED_IN_FULL).find(|&modulus| repeats(modulus)),
        _ => None,
    };
    // Each number that was tried, with the share of all numbers that it stands for.
    let (spread, samples): (Spread, Vec<(u64, f64)>) = match modulus {
        Some(modulus) => (Spread::Remainder(modulus), evenly(0..modulus)),
        None => match by_stride(most, &mut effect) {
            Some(samples) => (Spread::Unknown, samples),
            None => (Spread::Size, by_size(most, &mut effect)),
        },
    };
    let mut classes: Vec<Class<K>> = Vec::new();
    for (number, share) in samples {
        let effect = effect(number);
        let place = classes
            .iter()
            .position(|class| class.effect == effect)
            .unwrap_or(classes.len());
        if place == classes.len() {
            classes.push(Class {
                effect,
                numbers: Vec::new(),
                share: 0.0,
                spread,
            });
        }
        classes[place].numbers.push(number);
        classes[place].share += share;
    }
    classes
}

fn evenly(numbers: impl Iterator<Item = u64>) -> Vec<(u64, f64)> {
    let numbers: Vec<u64> = numbers.collect();
    let share = 1.0 / numbers.len() as f64;
    numbers.into_iter().map(|number| (number, share)).collect()
}

/// For a die whose sides each take a run of numbers, and come round again and again.
fn by_stride<K: PartialEq>(
    most: u64,
    effect: &mut impl FnMut(u64) -> K,
) -> Option<Vec<(u64, f64)>> {
    let first = effect(0);
    // An irrational ratio keeps them from falling in step with any die.
    let mut early = (0..TRIED_IN_FIRST_SIDE)
        .map(|step| (most as f64 * FIRST_SIDE * FRAC_PI_4.powi(step)) as u64);
    let other = early.find(|&number| effect(number) != first)?;
    // Steps of a quarter land on some other face before the first comes round again.
    let mut steps = successors(Some(1), |&number: &u64| Some(number + number.div_ceil(4)));
    let mut high = steps.find(|&number| number >= other || effect(number) != first)?;
    let mut low = high / 2;
    while high - low > 1 + high / 1000 {
        let middle = low.midpoint(high);
        *if effect(middle) == first {
            &mut low
        } else {
            &mut high
        } = middle;
    }
    // The first face ends at `high`, and may be on several sides.
    (1..USUAL_MODULUS.min(high + 1)).find_map(|first_sides| {
        let stride = high as f64 / first_sides as f64;
        let at = |side: u64, part: f64| ((side as f64 + part) * stride) as u64;
        let sides = (first_sides + 1..=USUAL_MODULUS).find(|&sides| {
            let is_steady = |side: u64| {
                [(0, 0.1), (0, 0.9), (sides, 0.3), (sides, 0.7)]
                    .into_iter()
                    .all(|(later, part)| effect(at(side + later, part)) == effect(at(side, 0.5)))
            };
            at(2 * sides, 0.0) <= most && (0..sides).all(is_steady)
        })?;
        Some(evenly((0..sides).map(|side| at(side, 0.5))))
    })
}

fn by_size<K: PartialEq>(most: u64, effect: &mut impl FnMut(u64) -> K) -> Vec<(u64, f64)> {
    let step = most / GRID;
    let points: Vec<u64> = (0..GRID).map(|place| place * step + step / 2).collect();
    let mut edges = vec![0];
    for pair in points.windows(2) {
        let (mut low, mut high) = (pair[0], pair[1]);
        for _ in 0..if effect(low) == effect(high) {
            0
        } else {
            HALVINGS
        } {
            let middle = low.midpoint(high);
            *if effect(middle) == effect(pair[0]) {
                &mut low
            } else {
                &mut high
            } = middle;
        }
        edges.push(low.midpoint(high));
    }
    edges.push(most);
    let shares = edges
        .windows(2)
        .map(|pair| (pair[1] - pair[0]) as f64 / most as f64);
    points.into_iter().zip(shares).collect()
}

#[cfg(test)]
mod tests {
    use super::classes;

    fn shares(most: u64, face: impl Fn(u64) -> u64) -> Vec<f64> {
        let percent = |share: f64| (share * 100.0).round();
        classes(most, face)
            .iter()
            .map(|class| percent(class.share))
            .collect()
    }

    #[test]
    fn a_die_is_found_by_remainder_or_by_size() {
        let face = |side: u64| [0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 3, 4][side as usize];
        let (fair, most) = ([42.0, 33.0, 8.0, 8.0, 8.0], i32::MAX as u64);
        assert_eq!(shares(11, face), fair);
        assert_eq!(shares(most, |number| face(number % 12)), fair);
        assert_eq!(shares(most, |number| face(number * 12 / (most + 1))), fair);
        assert_eq!(
            shares(u64::MAX, |number| face(
                ((u128::from(number) * 12) >> 64) as u64
            )),
            fair
        );
        assert_eq!(
            shares(most, |number| u64::from(number % 100 >= 42)),
            [42.0, 58.0]
        );
        assert_eq!(
            shares(most, |number| face((number % 13).saturating_sub(1))),
            [46.0, 31.0, 8.0, 8.0, 8.0]
        );
    }

    #[test]
    fn a_die_is_found_by_the_remainder_of_its_size() {
        let face = |side: u64| [0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 3, 4][side as usize % 12];
        let unit = (1 << 53) - 1;
        let strides = [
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
        for (most, stride) in strides {
            let twelve = shares(most, |number| face(number / stride));
            assert_eq!(twelve, [42.0, 33.0, 8.0, 8.0, 8.0], "{stride}");
            assert_eq!(shares(most, |number| number / stride % 6), [17.0; 6]);
            assert_eq!(shares(most, |number| number / stride % 5), [20.0; 5]);
        }
    }
}
