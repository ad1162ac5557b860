//! Three dice, and the kind of hand that they make.

use std::fmt;

use super::rules;
use crate::games::Tags;
use crate::games::dice::FaceIndex;

/// Three numbers from 1 to 6, in the order in which the dice fell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Roll(pub [u8; 3]);

/// Which of the three dice stay on the table.
pub type KeptDice = [bool; 3];
pub const NONE_KEPT: KeptDice = [false; 3];
pub const ALL_KEPT: KeptDice = [true; 3];

/// How many different rolls there are.
pub const ROLL_COUNT: usize = 6 * 6 * 6;

impl Roll {
    /// Every roll, from 1-1-1 to 6-6-6.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..ROLL_COUNT).map(Self::from_index)
    }

    /// The roll's place in [`Self::all`]: its dice are the digits of a number in base 6.
    #[inline]
    pub(super) fn index(self) -> usize {
        let [a, b, c] = self.faces().map(usize::from);
        a * 36 + b * 6 + c
    }

    pub(super) const fn from_index(index: usize) -> Self {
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

    pub const fn kind(self) -> HandKind {
        // A set of numbers has bit `n` for the number `n`, so the order of the dice drops out.
        const ONE_TWO_THREE: u8 = (1 << 1) | (1 << 2) | (1 << 3);
        const FOUR_FIVE_SIX: u8 = (1 << 4) | (1 << 5) | (1 << 6);
        let [a, b, c] = self.0;
        let numbers_shown: u8 = (1 << a) | (1 << b) | (1 << c);
        match numbers_shown {
            FOUR_FIVE_SIX => HandKind::Zanzibar,
            ONE_TWO_THREE => HandKind::OneTwoThree,
            _ if numbers_shown.is_power_of_two() => HandKind::Triple,
            _ => HandKind::Points,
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
        let [a, b, c] = self.0;
        worth(a) + worth(b) + worth(c)
    }

    /// Whether this is 1-2-3 or 4-5-6 in another order.
    #[inline]
    pub fn is_shuffled_run(self) -> bool {
        matches!(self.kind(), HandKind::OneTwoThree | HandKind::Zanzibar) && !self.0.is_sorted()
    }

    /// The numbers on the dice that stay.
    pub fn kept_pips(self, kept: KeptDice) -> impl Iterator<Item = u8> {
        let dice = self.0.into_iter().zip(kept);
        dice.filter_map(|(pips, stays)| stays.then_some(pips))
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
        let ascii = [a, b'-', b, b'-', c];
        f.write_str(str::from_utf8(&ascii).map_err(|_| fmt::Error)?)
    }
}

/// The kinds of hand, lowest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum HandKind {
    Points,
    OneTwoThree,
    Triple,
    Zanzibar,
}

impl HandKind {
    pub const ALL: [Self; 4] = [
        Self::Points,
        Self::OneTwoThree,
        Self::Triple,
        Self::Zanzibar,
    ];

    /// The rule that says what is paid when the highest hand is of this kind.
    #[inline]
    pub const fn pay_rule(self) -> Tags {
        const BY_KIND: [Tags; 4] = [
            rules::PAY_POINTS,
            rules::PAY_123,
            rules::PAY_TRIPLE,
            rules::PAY_ZANZIBAR,
        ];
        BY_KIND[self as usize]
    }

    /// The rule by which this kind beats a lower one.
    #[inline]
    pub const fn rank_rule(self) -> Tags {
        const BY_KIND: [Tags; 4] = [
            Tags::NONE,
            rules::RANK_123,
            rules::RANK_TRIPLE,
            rules::RANK_ZANZIBAR,
        ];
        BY_KIND[self as usize]
    }
}
