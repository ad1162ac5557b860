//! The set of rules and readings that an event exercises.

use std::ops::{BitOr, BitOrAssign};

/// One bit a rule in the lower half, and one a reading in the upper, by place in the game's lists.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Tags(u64);

impl Tags {
    pub const NONE: Self = Self(0);

    pub const fn rule(index: usize) -> Self {
        Self(1 << index)
    }

    pub const fn reading(index: usize) -> Self {
        Self(1 << (32 + index))
    }

    /// The place of the first rule here.
    pub const fn place(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// These tags if the condition holds, and otherwise none.
    #[inline]
    pub const fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether all of `other` is here.
    #[inline]
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// The place of each rule here in the game's list.
    #[inline]
    pub fn rule_places(self) -> impl Iterator<Item = usize> {
        let mut left = self.0 as u32;
        std::iter::from_fn(move || {
            let place = (left != 0).then(|| left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(place)
        })
    }

    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Tags {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Tags {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl FromIterator<Tags> for Tags {
    fn from_iter<I: IntoIterator<Item = Self>>(tags: I) -> Self {
        tags.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}
