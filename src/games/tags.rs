//! The set of rules and readings that an event exercises.

use crate::base::bit_set::bit_set;

/// The bits below this one are for rules, and the rest are for readings.
const FIRST_READING_BIT: usize = 32;
const RULE_BITS: u64 = (1 << FIRST_READING_BIT) - 1;

bit_set! {
    /// Some of one game's rules and readings, each by its place in the game's list of them.
    pub struct Tags(u64);
}

impl Tags {
    pub const fn rule(place: usize) -> Self {
        Self::only(place)
    }

    pub const fn reading(place: usize) -> Self {
        Self::only(FIRST_READING_BIT + place)
    }

    /// Whether all of `other` is here.
    #[inline]
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// The place of the first rule here. With no rule, this is past the end of any list of rules.
    pub const fn place(self) -> usize {
        self.lowest_member()
    }

    /// The place of each rule here.
    #[inline]
    pub fn rule_places(self) -> impl Iterator<Item = usize> {
        Self(self.0 & RULE_BITS).members()
    }
}
