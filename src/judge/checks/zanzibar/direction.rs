//! Which way a program moves chips in its simple rounds, whatever the hands are.

use std::collections::{BTreeMap, BTreeSet};

use super::payment::Payment;
use super::round::EngineRound;
use super::simple_rounds::SimpleRounds;
use crate::games::Seat;
use crate::games::zanzibar::HandKind;

/// Chips go the wrong way as a rule if they do so more than this many times as often as the right
/// way. The margin keeps a mistake in ranking from passing for a reversed payment.
const REVERSED_RATIO: usize = 4;
/// Payments are uneven as a rule if more than one in this many is uneven. That is low enough to catch
/// a mistake in only some kinds of payment.
const UNEVEN_ONE_IN: usize = 4;
/// Hands are taken to decide who receives if the highest hand receives less than this share, in
/// percent, as often as the lowest. A receiver who is picked regardless of the hands gives about 100.
const HANDS_DECIDE_PERCENT: usize = 80;

#[derive(Default)]
pub struct PaymentDirection {
    /// Rounds in which the lowest hand received, and rounds in which the highest did.
    to_lowest: usize,
    to_highest: usize,
    /// Of the rounds without a tie, how many moved chips, and how many were uneven.
    payments: usize,
    uneven_payments: usize,
    /// The kinds of highest hand for which chips ever move.
    paying_kinds: BTreeSet<HandKind>,
    /// The highest hands for which the right sum always goes the wrong way, though it goes the right
    /// way when another seat holds that kind. That is a mistake in one copy of a payment, and not in
    /// the ranking.
    misdirected: BTreeSet<HighestHand>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct HighestHand {
    kind: HandKind,
    seat: Seat,
}

impl HighestHand {
    fn of(round: &EngineRound) -> Self {
        Self {
            kind: round.highest,
            seat: round.highest_seat(),
        }
    }
}

/// Of the payments of the right sum, how many went away from the highest hand, and how many to it.
#[derive(Default)]
struct Ways {
    right: usize,
    wrong: usize,
}

impl PaymentDirection {
    pub fn learn(rounds: &SimpleRounds) -> Self {
        let mut direction = Self::default();
        let mut ways: BTreeMap<HighestHand, Ways> = BTreeMap::new();
        rounds.for_each(|round, actual| {
            let payment = Payment::of(round, actual);
            direction.count(round, &payment);
            count_way(&mut ways, round, &payment);
        });
        direction.misdirected = misdirected_hands(&ways);
        direction
    }

    fn count(&mut self, round: &EngineRound, payment: &Payment) {
        if payment.receiver.is_some() {
            self.paying_kinds.insert(round.highest);
        }
        if round.is_tied() {
            return;
        }
        self.uneven_payments += usize::from(!payment.is_even);
        let Some(receiver) = payment.receiver else {
            return;
        };
        self.payments += 1;
        // Which of two triples is the higher depends on the program's reading.
        if round
            .hands
            .iter()
            .any(|hand| hand.kind() != HandKind::Triple)
        {
            self.to_lowest += usize::from(round.lowest.contains(receiver));
            self.to_highest += usize::from(receiver == round.highest_seat());
        }
    }

    /// Whether the chips mostly go to the highest hand.
    pub fn is_reversed(&self) -> bool {
        self.to_highest > REVERSED_RATIO * self.to_lowest
    }

    pub fn is_often_uneven(&self) -> bool {
        UNEVEN_ONE_IN * self.uneven_payments > self.payments
    }

    pub fn favours_lowest_hand(&self) -> bool {
        100 * self.to_highest < HANDS_DECIDE_PERCENT * self.to_lowest
    }

    /// Whether no chips ever move when the highest hand is of this kind.
    pub fn never_pays(&self, kind: HandKind) -> bool {
        !self.paying_kinds.contains(&kind)
    }

    /// Whether this round's payment is one that the program always makes the wrong way.
    pub fn misdirects(&self, round: &EngineRound) -> bool {
        !self.misdirected.is_empty() && self.misdirected.contains(&HighestHand::of(round))
    }
}

fn count_way(ways: &mut BTreeMap<HighestHand, Ways>, round: &EngineRound, payment: &Payment) {
    // Among triples alone, no hand is the highest under every reading.
    let is_ranking_clear = round.highest == HandKind::Points
        || round.hands.iter().any(|hand| hand.kind() < round.highest);
    if let Some(receiver) = payment.receiver
        && is_ranking_clear
        && !round.is_tied()
        && payment.rate == round.due()
    {
        let highest = HighestHand::of(round);
        let ways = ways.entry(highest).or_default();
        if receiver == highest.seat {
            ways.wrong += 1;
        } else {
            ways.right += 1;
        }
    }
}

fn misdirected_hands(ways: &BTreeMap<HighestHand, Ways>) -> BTreeSet<HighestHand> {
    let always_right = |ways: &Ways| ways.right > 0 && ways.wrong == 0;
    // A single wrong round could as well be a mistake in ranking.
    let always_wrong = |ways: &Ways| ways.right == 0 && ways.wrong > 1;
    let is_right_for_some_seat = |kind| {
        ways.iter()
            .any(|(hand, ways)| hand.kind == kind && always_right(ways))
    };
    ways.iter()
        .filter(|(hand, ways)| always_wrong(ways) && is_right_for_some_seat(hand.kind))
        .map(|(&hand, _)| hand)
        .collect()
}
