//! Dice, and the seeded stream that rolls them.

use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::base::text::squeeze;

/// A face, as its place in [`Die::faces`].
pub type FaceIndex = u8;

/// The most different faces that any game's die has. Several sides may show the same face.
pub const MOST_FACES: usize = 6;

/// Which of PCG's sequences every seed uses. It is the one in PCG's reference demo, so the demo's
/// published output tests our stream.
const PCG_SEQUENCE: u64 = 54;

#[derive(Debug)]
pub struct Die {
    /// The word for each face in scenarios, JSON and the grading protocol. The order is part of
    /// what a seed means, so it never changes.
    pub faces: &'static [&'static str],
    /// How many dice make one roll.
    pub per_roll: usize,
    /// Enough different rolls to exercise every rule, for shrinking to try.
    pub samples: &'static [&'static [FaceIndex]],
}

impl Die {
    /// Reads a face in any letter case, with spaces, hyphens or nothing between its words.
    pub fn face(&self, word: &str) -> Option<FaceIndex> {
        let word = word.trim().to_lowercase();
        let has_numbers = self.faces[0].parse::<u8>().is_ok();
        let place = if has_numbers {
            // A number must match exactly, since squeezing would turn -1 into 1.
            self.faces.iter().position(|face| *face == word)
        } else {
            let wanted = squeeze(word.strip_prefix("the ").unwrap_or(&word));
            self.faces.iter().position(|face| squeeze(face) == wanted)
        };
        place.map(|place| place as FaceIndex)
    }

    pub fn word(&self, face: FaceIndex) -> &'static str {
        self.faces[usize::from(face)]
    }
}

/// A die's sides, laid out for rolling.
#[derive(Debug, Clone)]
pub struct DieSides {
    /// The face on each side.
    faces: Vec<FaceIndex>,
    /// See [`least_fair_value`].
    least_fair: u32,
    /// 2^64 over the number of sides, rounded up.
    reciprocal: u64,
}

impl DieSides {
    /// Takes how many sides show each face. The die must have at least one side.
    pub fn new(counts: [u8; MOST_FACES]) -> Self {
        let mut faces = Vec::new();
        for (face, count) in (0..).zip(counts) {
            faces.extend(std::iter::repeat_n(face, usize::from(count)));
        }
        let sides = faces.len() as u32;
        Self {
            faces,
            least_fair: least_fair_value(sides),
            reciprocal: (u64::MAX / u64::from(sides)).wrapping_add(1),
        }
    }

    /// The face on side `value` modulo the number of sides. Two multiplications give that
    /// remainder exactly (Lemire's method), and sooner than a division by a variable.
    #[inline]
    fn face(&self, value: u32) -> FaceIndex {
        let fraction = self.reciprocal.wrapping_mul(u64::from(value));
        let side = (u128::from(fraction) * self.faces.len() as u128) >> 64;
        self.faces[side as usize]
    }
}

/// 2^32 modulo `n`. Among the 32-bit values from here up, every remainder by `n` is equally common,
/// so a smaller value is drawn again.
#[inline]
fn least_fair_value(n: u32) -> u32 {
    n.wrapping_neg() % n
}

/// The rolls that a seed names, on every platform and in every release.
#[derive(Debug, Clone)]
pub struct DiceStream {
    generator: Pcg32,
}

impl DiceStream {
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self {
            generator: Pcg32::new(seed, PCG_SEQUENCE),
        }
    }

    /// A uniform value in `0..n`. This does not use `rand`, whose ranges change between versions.
    #[inline]
    pub fn below(&mut self, n: u32) -> u32 {
        loop {
            let value = self.generator.next_u32();
            if value >= least_fair_value(n) {
                return value % n;
            }
        }
    }

    /// The face on the side that [`Self::below`] would pick.
    #[inline]
    pub fn roll(&mut self, sides: &DieSides) -> FaceIndex {
        loop {
            let value = self.generator.next_u32();
            if value >= sides.least_fair {
                return sides.face(value);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_42_gives_the_outputs_of_the_pcg_reference_demo() {
        let mut stream = DiceStream::new(42);
        let outputs = [
            0xa15c02b7, 0x7b47f409, 0xba1d3330, 0x83d2f293, 0xbfa4784b, 0xcbed606e,
        ];
        assert_eq!(outputs.map(|_| stream.generator.next_u32()), outputs);
    }

    #[test]
    fn a_die_of_any_size_takes_the_true_remainder() {
        for n in 1..=5 * 255_u32 {
            // Neighbouring sides differ here, so that a remainder that is off by one shows.
            let counts = [0, 1, 2, 3, 4, 5].map(|face| n.saturating_sub(255 * face).min(255) as u8);
            let mut sides = DieSides::new(counts);
            sides.faces = (0..n).map(|side| side as FaceIndex).collect();
            assert_eq!(u64::from(sides.least_fair), (1 << 32) % u64::from(n));
            let mut stream = DiceStream::new(n.into());
            let edges = [
                0,
                n - 1,
                n,
                u32::MAX / n * n - 1,
                u32::MAX / n * n,
                u32::MAX,
            ];
            for value in edges
                .into_iter()
                .chain((0..50).map(|_| stream.generator.next_u32()))
            {
                assert_eq!(sides.face(value), (value % n) as FaceIndex, "{value} % {n}");
            }
        }
    }

    #[test]
    fn values_in_the_biased_remainder_are_drawn_again() {
        // For this n the remainder is 0x7fffffff, which only the demo's second output is under.
        let n = 0x8000_0001;
        let mut stream = DiceStream::new(42);
        assert_eq!(
            [stream.below(n), stream.below(n)],
            [0xa15c02b7 % n, 0xba1d3330 % n]
        );
    }
}
