//! How the hands of a round compare.

use std::hint::select_unpredictable;

use super::hand::Strength;
use super::rules::{self, Triples};
use super::{Kind, Roll};
use crate::games::{Seat, Tags};

/// The hand that counts for a player.
#[derive(Clone, Copy)]
pub struct Hand {
    pub player: Seat,
    pub roll: Roll,
    pub strength: Strength,
}

/// Takes the hands in the order in which they were rolled.
///
/// It holds no list, so what only events need is compiled away for a host that ignores them.
pub struct Showdown {
    /// The earliest of the highest hands.
    pub high: Hand,
    /// The earliest of the lowest hands.
    pub low: Hand,
    /// Who rolled the latest of the lowest hands.
    pub last_lowest: Seat,
    /// The rank rule of every kind shown.
    ranks: Tags,
    last_triple: Option<Roll>,
    triples_differ: bool,
}

impl Showdown {
    #[inline(always)]
    pub fn new(leader: Hand) -> Self {
        let mut showdown = Self {
            high: leader,
            low: leader,
            last_lowest: leader.player,
            ranks: Tags::NONE,
            last_triple: None,
            triples_differ: false,
        };
        showdown.add(leader);
        showdown
    }

    #[inline(always)]
    pub fn add(&mut self, hand: Hand) {
        let (high, low) = (self.high.strength, self.low.strength);
        self.last_lowest =
            select_unpredictable(hand.strength <= low, hand.player, self.last_lowest);
        self.high.replace_if(hand.strength > high, hand);
        self.low.replace_if(hand.strength < low, hand);

        let kind = hand.strength.kind();
        self.ranks |= kind.rank_rule();
        if kind == Kind::Triple {
            let earlier = self.last_triple.replace(hand.roll);
            self.triples_differ |= earlier.is_some_and(|triple| triple != hand.roll);
        }
    }

    /// The rules that put the hands in order.
    #[inline(always)]
    pub fn tags(&self) -> Tags {
        let higher = Kind::ALL.into_iter();
        let higher = higher.filter(|&kind| kind > self.low.strength.kind());
        let ranks: Tags = (higher.map(Kind::rank_rule))
            .filter(|&rule| self.ranks.contains(rule))
            .collect();
        ranks | (rules::TRIPLE_ORDER | Triples::TAG).when(self.triples_differ)
    }
}

impl Hand {
    /// Has no branch, which dice would defeat, and goes by field, so that unread ones cost nothing.
    #[inline(always)]
    pub fn replace_if(&mut self, condition: bool, other: Self) {
        self.player = select_unpredictable(condition, other.player, self.player);
        self.strength = select_unpredictable(condition, other.strength, self.strength);
        if condition {
            self.roll = other.roll;
        }
    }
}
