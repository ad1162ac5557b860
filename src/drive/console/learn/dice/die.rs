//! One of a program's dice: which numbers give each face.

use std::collections::BTreeMap;

use super::classes::{MOST_TRIED_IN_FULL, NumberClass, Spread};
use crate::base::text::join;
use crate::drive::observation::{DieShares, SHARE_TOLERANCE};
use crate::games::dice::FaceIndex;

pub struct LearnedDie {
    /// For each face, some numbers that give it.
    pub numbers: Vec<Vec<u64>>,
    /// The chance of each face, and last the chance of a number that is no face.
    pub shares: Vec<f64>,
    pub spread: Spread,
}

impl LearnedDie {
    /// `faces` has the face of each class, or `None` for a class that is no face.
    pub fn new<Effect>(
        classes: &[NumberClass<Effect>],
        faces: &[Option<FaceIndex>],
        face_count: usize,
    ) -> Self {
        let mut numbers = vec![Vec::new(); face_count];
        let mut shares = vec![0.0; face_count + 1];
        for (class, face) in classes.iter().zip(faces) {
            match face.map(usize::from) {
                Some(face) => {
                    shares[face] += class.share;
                    numbers[face].extend(&class.numbers);
                }
                None => shares[face_count] += class.share,
            }
        }
        let spread = classes.first().map(|class| class.spread);
        Self {
            numbers,
            shares,
            spread: spread.unwrap_or_default(),
        }
    }

    /// A number that gives this face, if the die has it. `variety` picks among such numbers.
    pub fn number(&self, face: FaceIndex, variety: usize) -> Option<u64> {
        let numbers = &self.numbers[usize::from(face)];
        numbers.get(variety % numbers.len().max(1)).copied()
    }

    /// Each number that was tried, with its face.
    pub fn samples(&self) -> BTreeMap<u64, FaceIndex> {
        let mut samples = BTreeMap::new();
        for (numbers, face) in self.numbers.iter().zip(0..) {
            samples.extend(numbers.iter().map(|&number| (number, face)));
        }
        samples
    }

    /// The faces that a number may give, going by these samples. There are none for a number that the
    /// program throws away.
    pub fn possible_faces(
        &self,
        samples: &BTreeMap<u64, FaceIndex>,
        number: u64,
    ) -> Vec<FaceIndex> {
        let mut faces: Vec<FaceIndex> = Vec::new();
        match self.spread {
            Spread::Remainder(modulus) => faces.extend(samples.get(&(number % modulus))),
            Spread::Size => {
                let below = samples.range(..=number).next_back();
                let above = samples.range(number..).next();
                faces.extend(below.into_iter().chain(above).map(|(_, face)| face));
            }
            Spread::Unknown => faces.extend(samples.values()),
        }
        faces.sort_unstable();
        faces.dedup();
        faces
    }

    /// The die as evidence for the rule `die`. `output` is the screen at which it was tried.
    pub fn sides(&self, output: String) -> DieShares {
        DieShares {
            shares: self.shares.clone(),
            tolerance: SHARE_TOLERANCE,
            is_after_eye: false,
            output,
        }
    }

    /// The finding for `--explain`, for a die that is drawn from 0 to `most`.
    pub fn describe(&self, most: u64, face_name: impl Fn(FaceIndex) -> String) -> String {
        let faces = (0..self.numbers.len()).map(|face| {
            let name = face_name(face as FaceIndex);
            format!("{name}: {}", self.describe_numbers(face, most))
        });
        format!(
            "The program rolls a die by drawing one random number, which replay counts from 0 to {most} \
             whatever range the source uses. The numbers for each face are {}.",
            join(faces, "; ")
        )
    }

    /// A wide draw has too many numbers to list, so it gives the face's share.
    fn describe_numbers(&self, face: usize, most: u64) -> String {
        let numbers = &self.numbers[face];
        let is_unbroken = numbers.windows(2).all(|pair| pair[0] + 1 == pair[1]);
        match &numbers[..] {
            [] => "none".to_owned(),
            [first, ..] if most >= MOST_TRIED_IN_FULL => {
                let percent = 100.0 * self.shares[face];
                format!("{percent:.0}% of them, such as {first}")
            }
            [first, _, .., last] if is_unbroken => format!("{first} to {last}"),
            _ => join(numbers, ", "),
        }
    }
}
