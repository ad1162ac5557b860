//! The values that are tried on a random draw, to learn what a program makes of them.

use std::collections::{BTreeMap, HashSet};

use super::tape::Tape;
use crate::dice::Stream;
use crate::program::run::{Draw, Range};
use crate::text::join;

/// How many values stand for a wide range. Both 6 and 12 divide it.
const PROBES: u32 = 120;
/// Every likely modulus divides this: 1 to 16, and 100.
const MODULI: u64 = 3_603_600;

/// How far a face's share may be from the rule's. Percentages such as 42, 33, 8, 8, 9 pass, and a
/// side too many or too few does not.
pub const TOLERANCE: f64 = 0.02;

pub fn probes(range: Range) -> u32 {
    match range {
        Range::Below(n) => n.clamp(1, PROBES),
        Range::Raw | Range::Unit => PROBES,
    }
}

/// The value for probe `k`. In a wide range it lies in the k-th equal slice and leaves the
/// remainder k, so the probes are evenly spread whether the program scales or takes a remainder.
pub fn value(range: Range, k: u32) -> u32 {
    let (size, modulus) = match range {
        Range::Below(n) if n <= PROBES => return k,
        Range::Below(n) => (u64::from(n), if n < 12 * PROBES { 1 } else { 12 }),
        Range::Raw | Range::Unit => (1 << 31, MODULI),
    };
    let middle = size * u64::from(2 * k + 1) / u64::from(2 * PROBES);
    ((middle + modulus / 2) / modulus * modulus + u64::from(k) % modulus).min(size - 1) as u32
}

pub fn probe_of(range: Range, given: u32) -> Option<u32> {
    let slice = match range {
        Range::Below(n) if n <= PROBES => given,
        Range::Below(n) => (u64::from(given) * u64::from(PROBES) / u64::from(n)) as u32,
        Range::Raw | Range::Unit => ((u64::from(given) * u64::from(PROBES)) >> 31) as u32,
    };
    (slice.saturating_sub(2)..probes(range).min(slice + 3)).find(|&k| value(range, k) == given)
}

/// A few probes that reach every side of a twelve-sided die, by remainder and by scale alike.
pub fn few_probes(range: Range) -> Vec<u32> {
    match probes(range) {
        PROBES => vec![0, 13, 26, 39, 40, 53, 66, 79, 80, 93, 106, 119],
        count if count > 24 => (0..24).map(|step| step * count / 24 + count / 48).collect(),
        count => (0..count).collect(),
    }
}

/// The probes that make up one whole die: up to where the faces repeat, if a remainder was taken.
pub fn one_period<T: PartialEq>(range: Range, faces: &[T]) -> &[T] {
    let repeats = |&period: &usize| {
        faces.len() > period
            && faces[period..]
                .iter()
                .zip(faces)
                .all(|(later, earlier)| later == earlier)
    };
    let period = (2..=60)
        .chain([100])
        .find(repeats)
        .filter(|_| range == Range::Raw);
    &faces[..period.unwrap_or(faces.len())]
}

/// One place in the program's source that draws, whoever calls it.
pub type Site = (Range, u64);

pub fn site(draw: Draw) -> Site {
    (draw.range, draw.site)
}

/// Calls that draw several times before play begins and never after, as a roll for who starts does.
pub fn opening_stacks(tapes: &[Tape]) -> HashSet<u64> {
    let mut counts: BTreeMap<u64, usize> = BTreeMap::new();
    for (_, draw, _) in tapes.iter().flat_map(Tape::draws) {
        *counts.entry(draw.stack).or_default() += 1;
    }
    let busiest = counts
        .iter()
        .max_by_key(|(_, count)| **count)
        .map(|(stack, _)| *stack);
    let in_play = tapes.iter().flat_map(|tape| {
        tape.draws()
            .map(|(_, draw, _)| draw.stack)
            .skip_while(move |&stack| Some(stack) != busiest)
    });
    let in_play: HashSet<u64> = in_play.collect();
    counts
        .into_keys()
        .filter(|stack| !in_play.contains(stack))
        .collect()
}

/// What each value of a die showed, for a report.
pub fn describe_sides(faces: impl Iterator<Item = impl ToString>) -> String {
    format!(
        "From its lowest random value to its highest, the die showed: {}",
        join(faces, ", ")
    )
}

/// Values for the draws that are not dice. They vary, so that a choice left to chance shows and a
/// loop that draws until it is content ends.
#[derive(Clone)]
pub struct Chance(pub Stream);

impl Chance {
    pub fn new(seed: usize) -> Self {
        Self(Stream::new(seed as u64))
    }

    pub fn below(&mut self, n: usize) -> usize {
        self.0.below(n as u32) as usize
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())].clone())
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for place in (1..items.len()).rev() {
            items.swap(place, self.below(place + 1));
        }
    }

    pub fn value(&mut self, range: Range) -> u32 {
        self.0.below(if let Range::Below(n) = range {
            n.max(1)
        } else {
            1 << 31
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn probes_are_even_by_remainder_and_by_scale() {
        for k in 0..PROBES {
            let given = value(Range::Raw, k);
            assert_eq!(
                (given % 12, given % 100, given % 11),
                (k % 12, k % 100, k % 11)
            );
            assert_eq!((u64::from(given) * 12) >> 31, u64::from(k / 10));
        }
    }

    #[test]
    fn the_few_probes_reach_all_twelve_sides_either_way() {
        let sides = |side: fn(u32) -> u32| {
            few_probes(Range::Raw)
                .into_iter()
                .map(side)
                .collect::<std::collections::BTreeSet<_>>()
                .len()
        };
        assert_eq!((sides(|k| k % 12), sides(|k| k / 10)), (12, 12));
    }
}
