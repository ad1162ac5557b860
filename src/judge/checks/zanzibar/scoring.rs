//! Learns from a program's simple rounds how it ranks and pays hands. A mistake that is known from
//! those rounds is then not blamed on whatever else happens in a longer round.

use std::collections::{BTreeMap, BTreeSet};

use super::direction::PaymentDirection;
use super::hand_record::{HandRecord, Matchup};
use super::payment::Payment;
use super::round::{EngineRound, gains};
use super::simple_rounds::{HAND_PAIRS, SimpleRounds};
use super::unasked_rolls::rule_broken_by_unasked_rolls;
use super::wrong_kinds::{WrongKinds, find_wrong_kinds};
use crate::drive::turns::ObservedTurns;
use crate::games::turn::{Outcome, Totals};
use crate::games::zanzibar::{HandKind, Roll, Zanzibar};
use crate::games::{HouseRules, Readings, Tags};

#[derive(Default)]
pub struct ProgramScoring {
    pub smallest_table: usize,
    pub direction: PaymentDirection,
    pub record: HandRecord,
    /// The rule that a protocol program breaks by rolling again after it was told to stop.
    pub unasked_rolls: Option<Tags>,
    wrong_kinds: WrongKinds,
    /// The kinds of highest hand for which the program pays a wrong rate, or nothing.
    wrong_rates: BTreeSet<HandKind>,
    /// What two players gained, by the leader's sorted hand and then the other's.
    duels: BTreeMap<(Roll, Roll), Totals>,
}

/// Two hands of a round, and whether the program put them in order.
pub struct Ranking {
    pub matchup: Matchup,
    pub is_right: bool,
}

impl ProgramScoring {
    pub fn learn(turns: &ObservedTurns<Zanzibar>, readings: Readings) -> Self {
        let rounds = SimpleRounds::of(turns, readings);
        let mut scoring = Self {
            smallest_table: rounds.smallest_table,
            direction: PaymentDirection::learn(&rounds),
            ..Self::default()
        };
        let mut house = None;
        rounds.for_each(|round, actual| {
            house = Some(round.case.house);
            if !scoring.direction.misdirects(round) {
                scoring.record_duel(round, actual);
                scoring.record_hands(round, actual);
            }
        });
        // If the chips go the wrong way half the time, they say nothing about any one hand.
        if let Some(house) = house
            && scoring.direction.favours_lowest_hand()
        {
            scoring.find_wrong_kinds_and_rates(house);
        }
        if scoring.has_seen_every_duel() && matches!(turns, ObservedTurns::Answered(..)) {
            scoring.unasked_rolls = rule_broken_by_unasked_rolls(turns, readings);
        }
        scoring
    }

    fn record_duel(&mut self, round: &EngineRound, actual: &Outcome) {
        if let [leader, follower] = round.hands[..]
            && round.case.first == 0
            && leader.0.is_sorted()
            && follower.0.is_sorted()
        {
            let duel = self.duels.entry((leader, follower));
            duel.or_insert_with(|| gains(round.case, actual));
        }
    }

    fn record_hands(&mut self, round: &EngineRound, actual: &Outcome) {
        if round.is_tied() {
            return;
        }
        let payment = Payment::of(round, actual);
        if payment.receiver.is_none() && self.direction.never_pays(round.highest) {
            self.wrong_rates.insert(round.highest);
            return;
        }
        let Ranking { matchup, is_right } = self.ranking_in(round, &payment);
        let taken_for_highest = if is_right {
            self.record.ranked_rightly.insert(matchup);
            Some(round.hands[round.highest_seat()])
        } else {
            self.record.ranked_wrongly.insert(matchup);
            // Of two players, the payer holds the hand that the program takes for the higher.
            (payment.receiver.is_some() && round.players() == 2).then_some(matchup.lower)
        };
        if let Some(hand) = taken_for_highest {
            self.record
                .rates
                .entry(hand)
                .or_default()
                .insert(payment.rate);
        }
    }

    fn find_wrong_kinds_and_rates(&mut self, house: HouseRules) {
        self.wrong_kinds = find_wrong_kinds(&self.record, house, self.smallest_table);
        for (roll, rates) in &self.record.rates {
            let is_paid_wrongly = rates.iter().any(|&rate| rate != house.due(roll.kind()));
            if is_paid_wrongly && !self.wrong_kinds.contains_key(roll) {
                self.wrong_rates.insert(roll.kind());
            }
        }
    }

    /// The comparison that decided who received in a round. A program that pays the highest hand as a
    /// rule is held to that, so that its ranking can still be checked.
    pub fn ranking_in(&self, round: &EngineRound, payment: &Payment) -> Ranking {
        let mut seats = round.seats_by_strength();
        if self.direction.is_reversed() {
            seats.reverse();
        }
        let should_receive = seats[0];
        let is_right = payment
            .receiver
            .is_some_and(|seat| round.strength_at(seat) == round.strength_at(should_receive));
        let rival = match payment.receiver {
            Some(receiver) if !is_right => receiver,
            _ => seats[1],
        };
        let matchup = Matchup {
            lower: round.hands[should_receive],
            higher: round.hands[rival],
        };
        Ranking { matchup, is_right }
    }

    /// Whether the program played every pair of hands, so that no mistake in ranking is unknown.
    pub fn has_seen_every_duel(&self) -> bool {
        self.duels.len() == HAND_PAIRS
    }

    /// What the leader and the other player gained when these two hands met, if they did.
    pub fn gains_in_duel(&self, leader: Roll, follower: Roll) -> Option<&Totals> {
        self.duels.get(&(leader.sorted(), follower.sorted()))
    }

    /// If the program takes this roll for another kind of hand, the rule that it breaks by that.
    pub fn rule_of_wrong_kind(&self, roll: Roll) -> Option<Tags> {
        if let Some(&rule) = self.wrong_kinds.get(&roll) {
            return Some(rule);
        }
        // A points hand that was never paid for is assumed to fare like its other orders.
        if roll.kind() != HandKind::Points || self.record.rates.contains_key(&roll) {
            return None;
        }
        let mut wrong_kinds = self.wrong_kinds.iter();
        let (_, &rule) = wrong_kinds.find(|(other, _)| other.sorted() == roll.sorted())?;
        Some(rule)
    }

    /// Whether the program is known to misjudge one of this round's rolls, or a pair of them.
    pub fn misjudges_a_roll_of(&self, round: &EngineRound) -> bool {
        round.rolls().any(|roll| {
            self.rule_of_wrong_kind(roll).is_some()
                || round.rolls().any(|other| self.record.misranks(roll, other))
        })
    }

    /// Whether simple rounds are paid as they should be when the highest hand is of this kind.
    pub fn pays_rightly(&self, kind: HandKind) -> bool {
        !self.direction.is_reversed()
            && !self.direction.is_often_uneven()
            && !self.wrong_rates.contains(&kind)
    }
}
