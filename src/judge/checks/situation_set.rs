//! Sets of situations. A situation is one way in which a rule comes up, such as the Elder Sign on a
//! counterattack. Blame goes by situations, since a mistake often breaks a rule in only one of them.

use std::ops::{BitOr, BitOrAssign};

use crate::games::Tags;

/// With five bits for each rule, the 23 rules of Cthulhu Dice fit in a `u128`.
const MOST_PER_RULE: usize = 5;

/// One bit for each situation, in the order of the rules. Each game's `situations.rs` names the bits.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Situations(u128);

impl Situations {
    /// The rule's situation of this number.
    pub const fn of(rule: Tags, number: usize) -> Self {
        assert!(number < MOST_PER_RULE);
        Self(1 << (rule.place() * MOST_PER_RULE + number))
    }

    /// Every situation of a rule. A rule about the source has none, and nor has a pinned reading.
    pub const fn all_of(rule: Tags) -> Self {
        let of_first_rule: u128 = (1 << MOST_PER_RULE) - 1;
        match of_first_rule.checked_shl((rule.place() * MOST_PER_RULE) as u32) {
            Some(bits) => Self(bits),
            None => Self::NONE,
        }
    }

    /// The rule of the first situation in the set.
    pub const fn rule(self) -> Tags {
        Tags::rule(self.0.trailing_zeros() as usize / MOST_PER_RULE)
    }
}

// The rest of this file is an ordinary bit set.

impl Situations {
    pub const NONE: Self = Self(0);

    /// These situations if the condition holds, and otherwise none.
    pub const fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }

    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Each situation as a set of its own, the first rule's first.
    pub fn iter(self) -> impl Iterator<Item = Self> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let lowest = left & left.wrapping_neg();
            left ^= lowest;
            (lowest != 0).then_some(Self(lowest))
        })
    }
}

impl BitOr for Situations {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Situations {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl FromIterator<Situations> for Situations {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}
