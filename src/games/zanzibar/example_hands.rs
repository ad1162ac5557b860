//! Hands from which the grader makes up rounds.

use super::roll::{HandKind, Roll};

/// Points hands so low that any player would roll again. Each is lower than the one before it, so
/// that none tie.
pub const POOR_HANDS: [Roll; 14] = [
    Roll([6, 5, 5]),
    Roll([6, 5, 3]),
    Roll([6, 4, 3]),
    Roll([6, 3, 3]),
    Roll([6, 3, 2]),
    Roll([6, 2, 2]),
    Roll([5, 5, 4]),
    Roll([5, 5, 3]),
    Roll([5, 4, 3]),
    Roll([4, 4, 3]),
    Roll([4, 4, 2]),
    Roll([4, 3, 2]),
    Roll([3, 3, 2]),
    Roll([2, 2, 3]),
];

impl HandKind {
    /// A hand of this kind that beats every poor hand.
    pub const fn example(self) -> Roll {
        match self {
            Self::Points => Roll([1, 1, 6]),
            Self::OneTwoThree => Roll([1, 2, 3]),
            Self::Triple => Roll([1, 1, 1]),
            Self::Zanzibar => Roll([4, 5, 6]),
        }
    }
}
