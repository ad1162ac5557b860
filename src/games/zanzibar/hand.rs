//! Three dice, and what they are worth.

use std::fmt;

use super::Kept;
use super::rules::{self, Triples};
use crate::games::dice::FaceIndex;
use crate::games::{House, Tags};

/// Three faces from 1 to 6, in the order in which they fell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Roll(pub [u8; 3]);

/// The kinds of hand, lowest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Kind {
    Points,
    OneTwoThree,
    Triple,
    Zanzibar,
}

/// Orders hands: the kind, and below it the rank within the kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Strength(u16);

/// Plain hands that no player is content with, each lower than the last so that none tie.
#[rustfmt::skip]
pub const POOR_HANDS: [Roll; 14] = [
    Roll([6, 5, 5]), Roll([6, 5, 3]), Roll([6, 4, 3]), Roll([6, 3, 3]), Roll([6, 3, 2]), Roll([6, 2, 2]), Roll([5, 5, 4]),
    Roll([5, 5, 3]), Roll([5, 4, 3]), Roll([4, 4, 3]), Roll([4, 4, 2]), Roll([4, 3, 2]), Roll([3, 3, 2]), Roll([2, 2, 3]),
];

/// More than any rank within a kind.
const KIND_STEP: u16 = 512;

/// The strength of every roll under each reading of `triples`, worked out at compile time.
static STRENGTHS: [[Strength; 216]; 4] = [
    table(Triples::Listed),
    table(Triples::Equal),
    table(Triples::ByFace),
    table(Triples::ByPoints),
];

const fn table(triples: Triples) -> [Strength; 216] {
    let mut table = [Strength(0); 216];
    let mut index = 0;
    while index < table.len() {
        let roll = Roll::nth(index);
        let face = roll.0[0] as u16;
        let rank = match (roll.kind(), triples) {
            (Kind::Points, _) | (Kind::Triple, Triples::ByPoints) => roll.points(),
            (Kind::Triple, Triples::Listed) => 6 - face,
            (Kind::Triple, Triples::ByFace) => face,
            _ => 0,
        };
        table[index] = Strength(roll.kind() as u16 * KIND_STEP + rank);
        index += 1;
    }
    table
}

impl Kind {
    /// A hand of this kind that beats every poor hand.
    pub const fn example(self) -> Roll {
        Roll(match self {
            Self::Points => [1, 1, 6],
            Self::OneTwoThree => [1, 2, 3],
            Self::Triple => [1, 1, 1],
            Self::Zanzibar => [4, 5, 6],
        })
    }
}

impl Roll {
    /// All 216 rolls.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..216).map(Self::nth)
    }

    const fn nth(index: usize) -> Self {
        Self([
            (index / 36) as u8 + 1,
            (index / 6 % 6) as u8 + 1,
            (index % 6) as u8 + 1,
        ])
    }

    /// The dice as a host supplies them.
    pub fn faces(self) -> [FaceIndex; 3] {
        self.0.map(|pips| pips - 1)
    }

    pub const fn kind(self) -> Kind {
        let [a, b, c] = self.0;
        match 1u8 << a | 1 << b | 1 << c {
            0b111_0000 => Kind::Zanzibar,
            0b000_1110 => Kind::OneTwoThree,
            faces if faces.is_power_of_two() => Kind::Triple,
            _ => Kind::Points,
        }
    }

    pub const fn points(self) -> u16 {
        const fn worth(pips: u8) -> u16 {
            match pips {
                1 => 100,
                6 => 60,
                _ => pips as u16,
            }
        }
        worth(self.0[0]) + worth(self.0[1]) + worth(self.0[2])
    }

    #[inline]
    pub fn strength(self, triples: Triples) -> Strength {
        let [a, b, c] = self.faces().map(usize::from);
        STRENGTHS[triples as usize][a * 36 + b * 6 + c]
    }

    /// Whether this is 1-2-3 or 4-5-6 in another order.
    #[inline]
    pub fn is_shuffled_run(self) -> bool {
        matches!(self.kind(), Kind::OneTwoThree | Kind::Zanzibar) && !self.0.is_sorted()
    }

    /// The faces of the dice that stay.
    pub fn only(self, kept: Kept) -> impl Iterator<Item = u8> {
        self.0
            .into_iter()
            .zip(kept)
            .filter_map(|(pips, stays)| stays.then_some(pips))
    }

    pub fn sorted(mut self) -> Self {
        self.0.sort_unstable();
        self
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Most lines of a transcript have a roll, and formatting three numbers is slow.
        let [a, b, c] = self.0.map(|pips| b'0' + pips);
        f.write_str(str::from_utf8(&[a, b'-', b, b'-', c]).map_err(|_| fmt::Error)?)
    }
}

impl Strength {
    /// Below every hand.
    pub const WEAKEST: Self = Self(0);

    #[inline]
    pub fn kind(self) -> Kind {
        Kind::ALL[usize::from(self.0 / KIND_STEP) % Kind::ALL.len()]
    }
}

impl Kind {
    pub const ALL: [Self; 4] = [
        Self::Points,
        Self::OneTwoThree,
        Self::Triple,
        Self::Zanzibar,
    ];

    #[inline]
    pub const fn pay_rule(self) -> Tags {
        [
            rules::PAY_POINTS,
            rules::PAY_123,
            rules::PAY_TRIPLE,
            rules::PAY_ZANZIBAR,
        ][self as usize]
    }

    /// The rule by which this beats a lower kind.
    #[inline]
    pub const fn rank_rule(self) -> Tags {
        [
            Tags::NONE,
            rules::RANK_123,
            rules::RANK_TRIPLE,
            rules::RANK_ZANZIBAR,
        ][self as usize]
    }
}

impl House {
    /// What each player owes when the highest hand is of this kind.
    #[inline]
    pub fn due(self, highest: Kind) -> u32 {
        self.payouts[highest as usize]
    }
}
