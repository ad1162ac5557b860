//! Sets of situations. A situation is one way in which a rule comes up, such as the Elder Sign on a
//! counterattack. Blame goes by situations, since a mistake often breaks a rule in only one of them.

use crate::base::bit_set::bit_set;
use crate::games::Tags;

/// With five bits for each rule, the 23 rules of Cthulhu Dice fit in a `u128`.
const MOST_PER_RULE: usize = 5;

bit_set! {
    /// One bit for each situation, in the order of the rules. Each game's `situations.rs` names the bits.
    pub struct Situations(u128);
}

impl Situations {
    /// The rule's situation of this number.
    pub const fn of(rule: Tags, number: usize) -> Self {
        assert!(number < MOST_PER_RULE);
        Self::only(rule.place() * MOST_PER_RULE + number)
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
        Tags::rule(self.lowest_member() / MOST_PER_RULE)
    }

    /// Each situation as a set of its own, the first rule's first.
    pub fn iter(self) -> impl Iterator<Item = Self> {
        self.members().map(Self::only)
    }
}
