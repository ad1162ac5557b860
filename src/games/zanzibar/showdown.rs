//! How the hands of a round compare.

use std::hint::select_unpredictable;

use super::roll::{HandKind, Roll};
use super::rules::{self, Triples};
use super::strength::HandStrength;
use crate::games::{Seat, Tags};

/// The roll that counts for a player.
#[derive(Clone, Copy)]
pub struct PlayerHand {
    pub player: Seat,
    pub roll: Roll,
    pub strength: HandStrength,
}

impl PlayerHand {
    /// The dice make the condition unpredictable, so the fields that decide the round are chosen
    /// without a branch. Only events read `roll`, so its branch vanishes when they are ignored.
    #[inline(always)]
    pub fn replace_if(&mut self, condition: bool, other: Self) {
        self.player = select_unpredictable(condition, other.player, self.player);
        self.strength = select_unpredictable(condition, other.strength, self.strength);
        if condition {
            self.roll = other.roll;
        }
    }
}

/// Finds the highest and lowest hands, taking the hands in the order in which they were rolled.
///
/// It holds no list, so what only events need is compiled away for a host that ignores them.
pub struct Showdown {
    /// The earliest of the highest hands.
    pub high: PlayerHand,
    /// The earliest of the lowest hands.
    pub low: PlayerHand,
    /// Who rolled the latest of the lowest hands.
    pub last_lowest: Seat,
    /// The rank rule of every kind of hand so far.
    rank_rules: Tags,
    last_triple: Option<Roll>,
    has_different_triples: bool,
}

impl Showdown {
    #[inline(always)]
    pub fn new(leaders_hand: PlayerHand) -> Self {
        let mut showdown = Self {
            high: leaders_hand,
            low: leaders_hand,
            last_lowest: leaders_hand.player,
            rank_rules: Tags::NONE,
            last_triple: None,
            has_different_triples: false,
        };
        showdown.add(leaders_hand);
        showdown
    }

    #[inline(always)]
    pub fn add(&mut self, hand: PlayerHand) {
        let highest = self.high.strength;
        let lowest = self.low.strength;
        self.last_lowest =
            select_unpredictable(hand.strength <= lowest, hand.player, self.last_lowest);
        self.high.replace_if(hand.strength > highest, hand);
        self.low.replace_if(hand.strength < lowest, hand);

        let kind = hand.strength.kind();
        self.rank_rules |= kind.rank_rule();
        if kind == HandKind::Triple {
            let earlier = self.last_triple.replace(hand.roll);
            self.has_different_triples |= earlier.is_some_and(|triple| triple != hand.roll);
        }
    }

    /// The rules that put the hands in order.
    #[inline(always)]
    pub fn tags(&self) -> Tags {
        // Every kind of hand in the round beat a lower kind, except the lowest.
        let lowest_kind = self.low.strength.kind();
        let rank_rules = self.rank_rules.without(lowest_kind.rank_rule());
        rank_rules | (rules::TRIPLE_ORDER | Triples::TAG).when(self.has_different_triples)
    }
}
