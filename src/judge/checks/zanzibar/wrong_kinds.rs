//! Finds the rolls that a program takes for another kind of hand.
//!
//! Such a roll is both ranked and paid wrongly, which would look like several broken rules. For
//! example, a program that knows 4-5-6 only in that order scores 6-5-4 as 69 points. That roll then
//! loses to points hands and pays 1 chip, yet the one rule at fault is `any_order`.
//!
//! Unlike the rest of blame, this file looks for particular mistakes, with one method for each. A
//! wrong payment alone is never enough, since that may be just a wrong rate.

use std::collections::{BTreeMap, BTreeSet};

use super::hand_record::{HandRecord, Matchup};
use crate::games::zanzibar::{HandKind, Roll, rules};
use crate::games::{HouseRules, Tags};

/// Each roll that is taken for another kind, with the rule that should have told the two apart.
pub type WrongKinds = BTreeMap<Roll, Tags>;

pub fn find_wrong_kinds(record: &HandRecord, house: HouseRules, players: usize) -> WrongKinds {
    let points_rates = rolls_of(HandKind::Points).filter_map(|roll| record.steady_rate(roll));
    let finder = WrongKindFinder {
        record,
        house,
        players,
        points_rate: points_rates.min(),
    };
    let mut found = WrongKinds::new();
    finder.add_runs_in_unknown_order(&mut found);
    let depends_on_order = !found.is_empty();
    finder.add_combinations_taken_for_points(&mut found);
    finder.add_hands_paid_as_higher_kind(&mut found);
    finder.add_points_hands_that_beat_123(&mut found);

    // A program that forgets to sort its dice misreads unsorted points hands for that same reason.
    if depends_on_order {
        for (roll, rule) in &mut found {
            if roll.kind() == HandKind::Points && !roll.0.is_sorted() {
                *rule = rules::ANY_ORDER;
            }
        }
    }
    found
}

fn rolls_of(kind: HandKind) -> impl Iterator<Item = Roll> {
    Roll::all().filter(move |roll| roll.kind() == kind)
}

struct WrongKindFinder<'a> {
    record: &'a HandRecord,
    house: HouseRules,
    players: usize,
    /// What the program pays for an ordinary points hand.
    points_rate: Option<u32>,
}

impl WrongKindFinder<'_> {
    /// The program knows 1-2-3 or 4-5-6 in some orders of the dice, but not in others.
    fn add_runs_in_unknown_order(&self, found: &mut WrongKinds) {
        for roll in Roll::all().filter(|&roll| self.is_run_in_unknown_order(roll)) {
            found.insert(roll, rules::ANY_ORDER);
        }
    }

    /// The program does not know some combination in any order.
    fn add_combinations_taken_for_points(&self, found: &mut WrongKinds) {
        for kind in [HandKind::OneTwoThree, HandKind::Triple, HandKind::Zanzibar] {
            let is_unknown = rolls_of(kind)
                .any(|roll| self.loses_to_points_hand(roll) && !self.is_run_in_unknown_order(roll));
            if !is_unknown {
                continue;
            }
            // Some rolls show the mistake only by their rate: 1-1-1 as 300 points still beats every
            // points hand.
            for roll in rolls_of(kind) {
                let has_no_rate = self.record.steady_rate(roll).is_none();
                if self.is_paid_as_points(roll) || (has_no_rate && self.loses_to_points_hand(roll))
                {
                    found.entry(roll).or_insert(kind.rank_rule());
                }
            }
        }
    }

    /// The program's test for some combination lets points hands through, as a test of the sum does.
    fn add_hands_paid_as_higher_kind(&self, found: &mut WrongKinds) {
        let is_promoted = |roll| self.higher_kind_paid(roll).is_some() && self.is_misranked(roll);
        if !rolls_of(HandKind::Points).any(is_promoted) {
            return;
        }
        let kinds_with_loose_test: BTreeSet<HandKind> = rolls_of(HandKind::Points)
            .filter_map(|roll| self.higher_kind_paid(roll))
            .collect();
        for roll in Roll::all() {
            // The same loose test may let a lower combination through as well.
            let may_pass_the_test = roll.kind() == HandKind::Points
                || (self.is_misranked(roll) && !self.is_paid_rightly(roll));
            if may_pass_the_test
                && let Some(kind) = self.higher_kind_paid(roll)
                && kinds_with_loose_test.contains(&kind)
            {
                found.insert(roll, kind.rank_rule());
            }
        }
    }

    /// Some points hands beat 1-2-3 while a hand with more points does not, so the program ranks
    /// those hands by something other than their points.
    fn add_points_hands_that_beat_123(&self, found: &mut WrongKinds) {
        let beat_123 = points_hands_against_123(&self.record.ranked_wrongly);
        let lose_to_123 = points_hands_against_123(&self.record.ranked_rightly);
        let is_outscored = |roll: &Roll| {
            lose_to_123
                .iter()
                .any(|loser| loser.points() > roll.points())
        };
        if !beat_123.iter().any(is_outscored) {
            return;
        }
        // If every such hand has a pair, the test for three of a kind is satisfied with two.
        let has_pair = |&Roll([a, b, c]): &Roll| a == b || b == c || a == c;
        let rule = if beat_123.iter().all(has_pair) {
            rules::RANK_TRIPLE
        } else {
            rules::POINTS
        };
        for roll in beat_123 {
            found.entry(roll).or_insert(rule);
        }
    }

    fn is_run_in_unknown_order(&self, roll: Roll) -> bool {
        let is_run = matches!(roll.kind(), HandKind::OneTwoThree | HandKind::Zanzibar);
        if !is_run || !self.is_demoted(roll) {
            return false;
        }
        let mut other_orders = Roll::all().filter(|other| other.sorted() == roll.sorted());
        other_orders.any(|other| {
            self.is_recognised(other)
                && (self.loses_to_points_hand(roll) || self.is_paid_rightly(other))
        })
    }

    /// Whether a combination is ranked or paid as a points hand.
    fn is_demoted(&self, combination: Roll) -> bool {
        let rates_differ = self.house.due(combination.kind()) != self.house.due(HandKind::Points);
        self.loses_to_points_hand(combination)
            || (rates_differ && self.is_paid_as_points(combination))
    }

    /// Whether a combination was seen to count as one.
    fn is_recognised(&self, combination: Roll) -> bool {
        let beats_more_points = self.record.ranked_rightly.iter().any(|matchup| {
            matchup.higher == combination
                && matchup.lower.kind() == HandKind::Points
                && matchup.lower.points() > combination.points()
        });
        // At a larger table few pairs of hands meet, so having been paid for has to do as evidence.
        let was_paid_for = self.players > 2 && self.record.steady_rate(combination).is_some();
        !self.is_demoted(combination) && (beats_more_points || was_paid_for)
    }

    /// Losing to a points hand that is itself taken for a combination says nothing about the loser.
    fn loses_to_points_hand(&self, roll: Roll) -> bool {
        self.record.ranked_wrongly.iter().any(|matchup| {
            matchup.higher == roll
                && matchup.lower.kind() == HandKind::Points
                && self.higher_kind_paid(matchup.lower).is_none()
        })
    }

    fn is_misranked(&self, roll: Roll) -> bool {
        let mut matchups = self.record.ranked_wrongly.iter();
        matchups.any(|matchup| matchup.lower == roll || matchup.higher == roll)
    }

    fn is_paid_rightly(&self, roll: Roll) -> bool {
        self.record.steady_rate(roll) == Some(self.house.due(roll.kind()))
    }

    fn is_paid_as_points(&self, roll: Roll) -> bool {
        self.record.steady_rate(roll) == self.points_rate
    }

    /// The kind above the roll's own whose rate the program pays for the roll, if there is one.
    fn higher_kind_paid(&self, roll: Roll) -> Option<HandKind> {
        if self.is_paid_as_points(roll) {
            return None;
        }
        let rate = self.record.steady_rate(roll)?;
        let mut kinds = HandKind::ALL.into_iter();
        kinds.find(|&kind| kind > roll.kind() && self.house.due(kind) == rate)
    }
}

fn points_hands_against_123(matchups: &BTreeSet<Matchup>) -> Vec<Roll> {
    matchups
        .iter()
        .filter(|matchup| {
            matchup.lower.kind() == HandKind::Points && matchup.higher == Roll([1, 2, 3])
        })
        .map(|matchup| matchup.lower)
        .collect()
}
