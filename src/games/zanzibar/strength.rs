//! Puts all hands in order, by a number that is looked up for each roll.

use super::roll::{HandKind, ROLL_COUNT, Roll};
use super::rules::Triples;

/// The higher hand has the greater strength. The number is the hand's kind times [`RANKS_PER_KIND`],
/// plus its rank within that kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct HandStrength(u16);

/// The first power of two above the highest rank, which is the 300 points of 1-1-1.
const RANKS_PER_KIND: u16 = 512;

/// The strength of every roll under each reading of `triples`, worked out at compile time.
static STRENGTHS: [[HandStrength; ROLL_COUNT]; 4] = [
    strength_of_every_roll(Triples::Listed),
    strength_of_every_roll(Triples::Equal),
    strength_of_every_roll(Triples::ByFace),
    strength_of_every_roll(Triples::ByPoints),
];

const fn strength_of_every_roll(triples: Triples) -> [HandStrength; ROLL_COUNT] {
    let mut strengths = [HandStrength::WEAKEST; ROLL_COUNT];
    let mut index = 0;
    while index < ROLL_COUNT {
        let roll = Roll::from_index(index);
        let kind = roll.kind() as u16;
        strengths[index] = HandStrength(kind * RANKS_PER_KIND + rank_within_kind(roll, triples));
        index += 1;
    }
    strengths
}

const fn rank_within_kind(roll: Roll, triples: Triples) -> u16 {
    let Roll([pips, ..]) = roll;
    match roll.kind() {
        HandKind::Points => roll.points(),
        HandKind::Triple => match triples {
            Triples::Listed => 6 - pips as u16,
            Triples::Equal => 0,
            Triples::ByFace => pips as u16,
            Triples::ByPoints => roll.points(),
        },
        HandKind::OneTwoThree | HandKind::Zanzibar => 0,
    }
}

impl Roll {
    #[inline]
    pub fn strength(self, triples: Triples) -> HandStrength {
        STRENGTHS[triples as usize][self.index()]
    }
}

impl HandStrength {
    /// Below every hand.
    pub const WEAKEST: Self = Self(0);

    #[inline]
    pub fn kind(self) -> HandKind {
        let place = usize::from(self.0 / RANKS_PER_KIND);
        // The remainder changes nothing, but lets the compiler drop the bounds check.
        HandKind::ALL[place % HandKind::ALL.len()]
    }
}
