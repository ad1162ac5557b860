//! How a program ranked and paid each roll in its simple rounds.

use std::collections::{BTreeMap, BTreeSet};

use crate::games::zanzibar::{HandKind, Roll};

/// Two hands of one round. For a program that pays the highest hand, the two trade places.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Matchup {
    /// The hand that should receive the chips.
    pub lower: Roll,
    /// The hand that received the chips in its place, or else the hand next above it.
    pub higher: Roll,
}

#[derive(Default)]
pub struct HandRecord {
    /// The rates that were paid when the program took this roll for the highest hand.
    pub rates: BTreeMap<Roll, BTreeSet<u32>>,
    /// The matchups in which the lower hand received the chips, and those in which it did not.
    pub ranked_rightly: BTreeSet<Matchup>,
    pub ranked_wrongly: BTreeSet<Matchup>,
}

impl HandRecord {
    /// The rate of a roll that was always paid alike.
    pub fn steady_rate(&self, roll: Roll) -> Option<u32> {
        let rates = self.rates.get(&roll).filter(|rates| rates.len() == 1)?;
        rates.first().copied()
    }

    /// The rate of more than half the rolls of this kind. If several rates qualify, the highest
    /// counts, since a payer who runs short gives less.
    pub fn usual_rate(&self, kind: HandKind) -> Option<u32> {
        let rates_by_roll: Vec<&BTreeSet<u32>> = self
            .rates
            .iter()
            .filter(|(roll, _)| roll.kind() == kind)
            .map(|(_, rates)| rates)
            .collect();
        let is_usual = |rate: &u32| {
            let rolls_paid_so = rates_by_roll.iter().filter(|rates| rates.contains(rate));
            2 * rolls_paid_so.count() > rates_by_roll.len()
        };
        let all_rates = rates_by_roll.iter().copied().flatten().copied();
        all_rates.filter(is_usual).max()
    }

    /// Whether these two hands were ranked wrongly, as they are or with their dice sorted.
    pub fn misranks(&self, lower: Roll, higher: Roll) -> bool {
        let sorted = Matchup {
            lower: lower.sorted(),
            higher: higher.sorted(),
        };
        self.ranked_wrongly.contains(&Matchup { lower, higher })
            || self.ranked_wrongly.contains(&sorted)
    }
}
