//! Small sets that fit in one integer.
//!
//! This is a macro because the sets are built in constants, and a type that is generic over its
//! integer cannot have `const` operations. The `bitflags` crate is for flags that have names, while
//! the members of these sets are numbers.

/// Declares a set in which member `n` is bit `n` of an unsigned integer.
///
/// After `bit_set! { pub struct Seats(u128); }`, the set `Seats::only(0) | Seats::only(2)` has the
/// members 0 and 2. The integer is `self.0`, for the type's own methods.
macro_rules! bit_set {
    ($(#[$attribute:meta])* $visibility:vis struct $name:ident($bits:ty);) => {
        $(#[$attribute])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        $visibility struct $name($bits);

        #[allow(dead_code, reason = "no one set needs every operation")]
        impl $name {
            pub const NONE: Self = Self(0);

            #[inline]
            pub const fn only(member: usize) -> Self {
                Self(1 << member)
            }

            /// This set if the condition holds, and otherwise the empty set.
            #[inline]
            pub const fn when(self, condition: bool) -> Self {
                if condition { self } else { Self::NONE }
            }

            /// The same as `|`, which a constant cannot use.
            #[inline]
            pub const fn or(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }

            #[inline]
            pub const fn without(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }

            #[inline]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// The lowest member. For the empty set, this is the number of bits in the integer.
            #[inline]
            const fn lowest_member(self) -> usize {
                self.0.trailing_zeros() as usize
            }

            /// The members, lowest first.
            #[inline]
            fn members(self) -> impl Iterator<Item = usize> + Clone {
                let mut left = self;
                std::iter::from_fn(move || {
                    if left.is_empty() {
                        return None;
                    }
                    let member = left.lowest_member();
                    // This clears the lowest bit that is set.
                    left.0 &= left.0 - 1;
                    Some(member)
                })
            }
        }

        impl std::ops::BitOr for $name {
            type Output = Self;

            #[inline]
            fn bitor(self, other: Self) -> Self {
                self.or(other)
            }
        }

        impl std::ops::BitOrAssign for $name {
            #[inline]
            fn bitor_assign(&mut self, other: Self) {
                *self = self.or(other);
            }
        }

        /// Collects sets into their union.
        impl FromIterator<$name> for $name {
            #[inline]
            fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
                sets.into_iter().fold(Self::NONE, Self::or)
            }
        }
    };
}
pub(crate) use bit_set;

#[cfg(test)]
mod tests {
    bit_set! { struct Set(u128); }

    #[test]
    fn members_come_back_lowest_first() {
        let set: Set = [127, 0, 64].map(Set::only).into_iter().collect();
        assert_eq!(Vec::from_iter(set.members()), [0, 64, 127]);
        assert_eq!(set.len(), 3);
        assert_eq!(set.without(Set::only(0)).lowest_member(), 64);
        assert!(!set.intersects(Set::only(1)));
        assert_eq!(Set::NONE.members().count(), 0);
    }
}
