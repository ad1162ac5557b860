//! The faces of the Cthulhu die.

use crate::games::dice::{Die, FaceIndex};

pub const DIE: Die = Die {
    faces: &["yellow_sign", "tentacle", "elder_sign", "cthulhu", "eye"],
    per_roll: 1,
    samples: &[&[0], &[1], &[2], &[3], &[EYE]],
};

pub const EYE: FaceIndex = 4;

/// A face that does something: any but the Eye. These are in the order of the die's faces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Effect {
    YellowSign,
    Tentacle,
    ElderSign,
    Cthulhu,
}

impl Effect {
    pub const ALL: [Self; 4] = [
        Self::YellowSign,
        Self::Tentacle,
        Self::ElderSign,
        Self::Cthulhu,
    ];

    /// `None` for the Eye.
    #[inline]
    pub fn of(face: FaceIndex) -> Option<Self> {
        match face {
            0 => Some(Self::YellowSign),
            1 => Some(Self::Tentacle),
            2 => Some(Self::ElderSign),
            3 => Some(Self::Cthulhu),
            _ => None,
        }
    }

    pub const fn face(self) -> FaceIndex {
        self as FaceIndex
    }
}
