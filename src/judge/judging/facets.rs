//! The situations in which a rule applies. Blame is worked out on these, since a mistake often
//! breaks a rule in one situation only, such as on the counterattack.

use std::ops::{BitOr, BitOrAssign};

use crate::games::Tags;

const PER_RULE: usize = 5;

/// A set of situations, each belonging to one rule.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Facets(u128);

impl Facets {
    pub const NONE: Self = Self(0);

    pub const fn of(rule: Tags, situation: usize) -> Self {
        assert!(situation < PER_RULE);
        Self(1 << (rule.place() * PER_RULE + situation))
    }

    /// Every situation of a rule. A source rule has none, and nor has a pinned reading.
    pub const fn all_of(rule: Tags) -> Self {
        match u128::checked_shl((1 << PER_RULE) - 1, (rule.place() * PER_RULE) as u32) {
            Some(all) => Self(all),
            None => Self::NONE,
        }
    }

    /// The rule of the first situation here.
    pub const fn rule(self) -> Tags {
        Tags::rule(self.0.trailing_zeros() as usize / PER_RULE)
    }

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

    /// Each situation as a set of its own.
    pub fn iter(self) -> impl Iterator<Item = Self> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let lowest = left & left.wrapping_neg();
            left ^= lowest;
            (lowest != 0).then_some(Self(lowest))
        })
    }
}

impl BitOr for Facets {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Facets {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl FromIterator<Facets> for Facets {
    fn from_iter<I: IntoIterator<Item = Self>>(facets: I) -> Self {
        facets.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

/// One check on one turn: of its totals, say, or of its winner.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Trial {
    /// Checks of an earlier stage are blamed first, as their mistakes may spoil later ones.
    pub stage: u8,
    /// Where a mistake would be expected to show in this check.
    pub turns_on: Facets,
    /// Where else a mistake might show in it.
    pub touches: Facets,
    /// The rules that passing it is evidence for.
    pub shows: Tags,
    pub failed: bool,
    /// Whether it looks at one step alone, so that a failure cannot come of another mistake.
    pub is_exact: bool,
}

impl Trial {
    pub fn involves(&self, facets: Facets) -> bool {
        (self.turns_on | self.touches).intersects(facets)
    }

    pub fn rule_out(&mut self, facets: Facets) {
        self.turns_on = self.turns_on.without(facets);
        self.touches = self.touches.without(facets);
    }
}
