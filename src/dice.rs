//! Dice, and the seeded stream that rolls them.

use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::text::squeeze;

/// A face, as its place in [`Die::faces`].
pub type FaceIndex = u8;

#[derive(Debug)]
pub struct Die {
    /// The word for each face in scenarios, JSON and the grading protocol.
    pub faces: &'static [&'static str],
    /// The face on each side. The order is part of what a seed means, so it never changes.
    pub sides: &'static [FaceIndex],
    /// How many dice make one roll.
    pub per_roll: usize,
    /// Enough different rolls to exercise every rule, for shrinking to try.
    pub samples: &'static [&'static [FaceIndex]],
}

impl Die {
    /// Reads a face in any letter case, with spaces, hyphens or nothing between its words.
    pub fn face(&self, word: &str) -> Option<FaceIndex> {
        let word = word.trim().to_lowercase();
        let wanted = squeeze(word.strip_prefix("the ").unwrap_or(&word));
        let numbered = self.faces[0].parse::<u8>().is_ok();
        let found = self.faces.iter().position(|face| {
            // Squeezing would turn -1 into 1.
            if numbered {
                *face == word
            } else {
                squeeze(face) == wanted
            }
        });
        found.map(|index| index as FaceIndex)
    }

    pub fn word(&self, face: FaceIndex) -> &'static str {
        self.faces[usize::from(face)]
    }
}

/// The rolls that a seed names, on every platform and in every release.
#[derive(Debug, Clone)]
pub struct Stream(Pcg32);

impl Stream {
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 54))
    }

    /// A uniform value in `0..n`. Written out because `rand`'s ranges change between versions.
    #[inline]
    pub fn below(&mut self, n: u32) -> u32 {
        loop {
            let value = self.0.next_u32();
            if value >= n.wrapping_neg() % n {
                return value % n;
            }
        }
    }

    #[inline]
    pub fn roll(&mut self, die: &Die) -> FaceIndex {
        die.sides[self.below(die.sides.len() as u32) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_42_gives_the_outputs_of_the_pcg_reference_demo() {
        let mut stream = Stream::new(42);
        let outputs = [
            0xa15c02b7, 0x7b47f409, 0xba1d3330, 0x83d2f293, 0xbfa4784b, 0xcbed606e,
        ];
        assert_eq!(outputs.map(|_| stream.0.next_u32()), outputs);
    }

    #[test]
    fn values_in_the_biased_remainder_are_drawn_again() {
        // For this n the remainder is 0x7fffffff, which only the second output above is under.
        let n = 0x8000_0001;
        let mut stream = Stream::new(42);
        assert_eq!(
            [stream.below(n), stream.below(n)],
            [0xa15c02b7 % n, 0xba1d3330 % n]
        );
    }
}
