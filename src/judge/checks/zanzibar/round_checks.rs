//! The checks on one round.
//!
//! The chips are checked in stages. Simple rounds test the ranking and the payment. Each later stage
//! adds one thing: more players, the last chips, or more rolls. A stage is blamed only for rounds
//! whose hands the program gets right in simple rounds, and other rounds are set aside.

use super::hand_record::Matchup;
use super::payment::Payment;
use super::roll_search::RollSearch;
use super::roll_situations::RollSituations;
use super::round::{EngineRound, first_over_limit, out_of_chips, roll_limit};
use super::scoring::{ProgramScoring, Ranking};
use super::simple_rounds::is_simple;
use super::situations::{
    ALL_PAY_ALIKE, FOLLOWER_REROLLS, FOURTH_ROLL_WANTED, NOBODY_OUT, PAYS_LAST_CHIPS, RECEIVES,
    RECEIVES_FROM_SEVERAL, RECEIVES_IN_OTHER_SEATING, RECEIVES_IN_TIE, REROLL,
    ROLL_PAST_LIMIT_WANTED, RUNS_OUT, RUNS_OUT_SHORT, THIRD_ROLL, comparison, rate_in_other_round,
    rate_in_simple_round, unasked_roll, wrong_kind,
};
use crate::games::turn::Outcome;
use crate::games::zanzibar::MOST_ROLLS;
use crate::games::zanzibar::rules::{self, ShortPay};
use crate::games::{PinnedReadings, Tags};
use crate::judge::checks::{Situations, TurnCheck};

/// The stages, in the order in which they are blamed.
#[derive(Clone, Copy)]
enum RoundStage {
    /// Mistakes that all the simple rounds together have shown.
    KnownMistakes,
    Ranking,
    EvenPayment,
    Rate,
    Seating,
    LastChips,
    LeadersRolls,
    FollowersRolls,
    CountedRolls,
    Winner,
}

impl RoundStage {
    fn check(self, depends_on: Situations, failed: bool) -> TurnCheck {
        TurnCheck {
            stage: self as u8,
            depends_on,
            failed,
            ..TurnCheck::default()
        }
    }
}

pub fn checks(
    round: &EngineRound,
    actual: &Outcome,
    pinned: PinnedReadings,
    scoring: &ProgramScoring,
) -> Vec<TurnCheck> {
    let mut checker = RoundChecker {
        round,
        actual,
        pinned,
        scoring,
        has_wrong_chips: !round.allows_chips(actual, pinned),
        checks: Vec::new(),
    };
    checker.check_winner();
    checker.check_counted_rolls();
    if !actual.lacks_totals {
        checker.check_chips();
    }
    checker.checks
}

struct RoundChecker<'a> {
    round: &'a EngineRound<'a>,
    actual: &'a Outcome,
    pinned: PinnedReadings,
    scoring: &'a ProgramScoring,
    /// Whether the rules forbid the program's totals. Otherwise no check on the chips can be blamed.
    has_wrong_chips: bool,
    checks: Vec<TurnCheck>,
}

impl RoundChecker<'_> {
    /// Notes that a known mistake keeps this round from testing these rules. The check counts neither
    /// for them nor against them, but a rule that has only such checks is reported as hidden.
    fn set_aside(&mut self, rules: Tags) {
        self.checks.push(TurnCheck {
            evidence_for: rules,
            failed: true,
            ..TurnCheck::default()
        });
    }

    fn set_round_aside(&mut self) {
        self.set_aside(self.round.played.tags);
    }

    /// Checks that the game ends when it should, going by the program's own totals.
    fn check_winner(&mut self) {
        if self.actual.winner.is_none() {
            return;
        }
        let is_someone_out = !out_of_chips(self.actual).is_empty();
        let situations = if is_someone_out {
            RUNS_OUT | RUNS_OUT_SHORT.when(self.round.played.tags.contains(ShortPay::TAG))
        } else {
            NOBODY_OUT
        };
        let failed = !self.round.allows_winner(self.actual, self.pinned);
        self.checks.push(TurnCheck {
            evidence_for: rules::ZERO_WINS.when(is_someone_out),
            ..RoundStage::Winner.check(situations, failed)
        });
    }

    /// Where the rolls were seen, as at the console, the limits are checked by counting.
    fn check_counted_rolls(&mut self) {
        let Some(rolls) = &self.actual.rolls else {
            return;
        };
        if let Some(place) = self.actual.refused_roll {
            let situation = if place == 0 {
                THIRD_ROLL
            } else {
                FOLLOWER_REROLLS
            };
            self.checks.push(TurnCheck {
                stage: RoundStage::CountedRolls as u8,
                depends_on: situation,
                evidence_for: situation.rule(),
                failed: true,
                is_single_step: true,
                ..TurnCheck::default()
            });
        }

        let over_limit = first_over_limit(self.round.case, self.actual);
        // A program that misjudges these hands may see a tie in them. Its roll-off would then look
        // like extra rolls by the last player.
        if over_limit == Some(rolls.len() - 1) && self.scoring.misjudges_a_roll_of(self.round) {
            return;
        }
        let limit = match over_limit {
            Some(place) => roll_limit(self.round.case, &rolls[..place]),
            None => usize::from(rolls[0]),
        };
        let situation = if limit >= usize::from(MOST_ROLLS) {
            FOURTH_ROLL_WANTED
        } else {
            ROLL_PAST_LIMIT_WANTED
        };
        self.checks.push(TurnCheck {
            evidence_for: situation.rule(),
            ..RoundStage::CountedRolls.check(situation, over_limit.is_some())
        });
    }

    fn check_chips(&mut self) {
        let round = self.round;
        if let Some(rule) = self.scoring.unasked_rolls {
            let check = RoundStage::LeadersRolls.check(unasked_roll(rule), self.has_wrong_chips);
            self.checks.push(check);
            self.set_round_aside();
        } else if self.scoring.direction.misdirects(round) {
            let check =
                RoundStage::KnownMistakes.check(RECEIVES_IN_OTHER_SEATING, self.has_wrong_chips);
            self.checks.push(check);
        } else if is_simple(round, self.actual, self.scoring.smallest_table) {
            self.check_simple_round();
        } else if self.scoring.misjudges_a_roll_of(round) {
            self.set_round_aside();
        } else if round.has_one_hand_each(self.actual) {
            self.check_seating_or_last_chips();
        } else {
            self.check_round_with_rerolls();
        }
    }

    fn check_simple_round(&mut self) {
        let round = self.round;
        let hands = round.hands.iter();
        let wrong_kinds: Situations = hands
            .filter_map(|&hand| self.scoring.rule_of_wrong_kind(hand))
            .map(wrong_kind)
            .collect();
        if !wrong_kinds.is_empty() {
            self.checks
                .push(RoundStage::KnownMistakes.check(wrong_kinds, self.has_wrong_chips));
            self.set_round_aside();
            return;
        }

        let payment = Payment::of(round, self.actual);
        let Ranking { matchup, is_right } = self.scoring.ranking_in(round, &payment);
        let ranking_rules = self.ranking_rules_shown_by(matchup);
        if round.is_tied() {
            self.checks.push(TurnCheck {
                may_depend_on: self.untested_comparisons().when(round.players() > 2),
                evidence_for: ranking_rules,
                ..RoundStage::Seating.check(RECEIVES_IN_TIE, self.has_wrong_chips)
            });
            return;
        }

        let is_reversed = self.scoring.direction.is_reversed();
        if is_reversed {
            self.checks.push(TurnCheck {
                evidence_for: rules::LOWEST_RECEIVES,
                ..RoundStage::KnownMistakes.check(RECEIVES, self.has_wrong_chips)
            });
        }
        // If the program's rate for this kind is nothing, the chips cannot show its ranking.
        if payment.receiver.is_none() && self.scoring.direction.never_pays(round.highest) {
            self.check_amounts(&payment);
            return;
        }
        let situations = comparison(matchup.lower, matchup.higher) | RECEIVES.when(!is_reversed);
        self.checks.push(TurnCheck {
            evidence_for: ranking_rules | rules::LOWEST_RECEIVES,
            ..RoundStage::Ranking.check(situations, self.has_wrong_chips && !is_right)
        });
        if is_right {
            self.check_amounts(&payment);
        } else {
            self.set_aside(round.highest.pay_rule());
        }
    }

    /// The rules that a right ranking of this matchup is evidence for.
    fn ranking_rules_shown_by(&self, matchup: Matchup) -> Tags {
        let situations = comparison(matchup.lower, matchup.higher);
        let mut shown: Tags = situations.iter().map(Situations::rule).collect();
        // A 1-2-3 that loses as it should does not show that it beats a points hand.
        let higher_kind = matchup.lower.kind().max(matchup.higher.kind());
        if higher_kind.rank_rule() != rules::RANK_123 {
            shown = shown.without(rules::RANK_123);
        }
        let has_shuffled_run = self.round.hands.iter().any(|hand| hand.is_shuffled_run());
        shown | rules::ANY_ORDER.when(has_shuffled_run)
    }

    /// Checks that everyone pays alike in a simple round, and at the right rate.
    fn check_amounts(&mut self, payment: &Payment) {
        let round = self.round;
        let is_uneven = self.has_wrong_chips && !payment.is_even;
        self.checks
            .push(RoundStage::EvenPayment.check(ALL_PAY_ALIKE, is_uneven));

        let is_wrong_rate = payment.rate != round.due();
        let other_causes = self.comparisons_with_highest() | ALL_PAY_ALIKE.when(!payment.is_even);
        let situation = rate_in_simple_round(round.highest);
        self.checks.push(TurnCheck {
            may_depend_on: other_causes.when(is_wrong_rate),
            evidence_for: round.highest.pay_rule(),
            ..RoundStage::Rate.check(situation, self.has_wrong_chips && is_wrong_rate)
        });
    }

    /// At a table of three or more, a program can pay the right player and still take a hand of
    /// another kind for the highest.
    fn comparisons_with_highest(&self) -> Situations {
        let round = self.round;
        let hands = || round.hands.iter().copied();
        match hands().find(|hand| hand.kind() == round.highest) {
            Some(highest) if round.players() > 2 => hands()
                .filter(|hand| hand.kind() != round.highest)
                .map(|hand| comparison(highest, hand))
                .collect(),
            _ => Situations::NONE,
        }
    }

    /// Unless the program has played every pair of hands, it may have an unknown mistake in any
    /// comparison of this round's rolls, or in reading any roll whose dice are out of order.
    fn untested_comparisons(&self) -> Situations {
        let mut situations = Situations::NONE;
        if self.scoring.has_seen_every_duel() {
            return situations;
        }
        for roll in self.round.rolls() {
            for other in self.round.rolls().filter(|&other| other != roll) {
                situations |= comparison(roll, other);
            }
            if !roll.0.is_sorted() {
                situations |= wrong_kind(rules::RANK_TRIPLE) | wrong_kind(rules::ANY_ORDER);
            }
        }
        situations
    }

    /// The situations in which a program may lose track of who sits where.
    fn seating_situations(&self) -> Situations {
        RECEIVES_FROM_SEVERAL.when(self.round.players() > 2)
            | RECEIVES_IN_OTHER_SEATING.when(self.round.case.first != 0)
            | RECEIVES_IN_TIE.when(self.round.is_tied())
    }

    /// Whether someone runs out of chips, by the rules or by the program's totals.
    fn may_take_last_chips(&self) -> bool {
        !out_of_chips(&self.round.played.outcome).is_empty()
            || !out_of_chips(self.actual).is_empty()
    }

    /// Checks a round of one hand each that is at a larger table, or near the end of a game.
    fn check_seating_or_last_chips(&mut self) {
        let round = self.round;
        let payment = Payment::of(round, self.actual);
        let has_right_receiver = payment
            .receiver
            .is_some_and(|seat| round.lowest.contains(seat));
        let only_rate_can_be_wrong = has_right_receiver && payment.is_even;

        let payment_may_be_the_cause =
            only_rate_can_be_wrong || self.may_take_last_chips() || payment.receiver.is_none();
        if payment_may_be_the_cause && !self.scoring.pays_rightly(round.highest) {
            self.set_round_aside();
            return;
        }

        let seating = self.seating_situations() | RECEIVES;
        let rate = rate_in_other_round(round.highest);
        let ends_the_game = !out_of_chips(&round.played.outcome).is_empty();
        let check = if ends_the_game {
            TurnCheck {
                may_depend_on: seating | ALL_PAY_ALIKE | rate | self.untested_comparisons(),
                ..RoundStage::LastChips.check(PAYS_LAST_CHIPS, self.has_wrong_chips)
            }
        } else {
            // No mistake in ranking can make an uneven payment to the right player.
            let ranking_may_be_the_cause = !has_right_receiver || payment.is_even;
            let situations = seating | rate.when(only_rate_can_be_wrong && !round.is_tied());
            TurnCheck {
                may_depend_on: self.untested_comparisons().when(ranking_may_be_the_cause),
                evidence_for: rules::LOWEST_RECEIVES,
                ..RoundStage::Seating.check(situations, self.has_wrong_chips)
            }
        };
        self.checks.push(check);
    }

    /// Checks a round in which someone rolls again, or asks to.
    fn check_round_with_rerolls(&mut self) {
        let round = self.round;
        let are_rolls_seen = self.actual.rolls.is_some();
        let takes_last_chips = self.may_take_last_chips();
        // Where a program's payments are wrong, its duels can stand in for the rules. That works
        // only for two players with chips to spare.
        let has_all_duels = !are_rolls_seen && self.scoring.has_seen_every_duel();
        let can_go_by_duels = has_all_duels && round.players() <= 2 && !takes_last_chips;
        if !self.scoring.pays_rightly(round.highest) && !can_go_by_duels {
            self.set_round_aside();
            return;
        }

        let other_causes = self.seating_situations()
            | self.untested_comparisons()
            | PAYS_LAST_CHIPS.when(takes_last_chips)
            | RECEIVES.when(!has_all_duels);
        if are_rolls_seen {
            // The rolls are counted elsewhere. All that is left to go wrong is which roll counts.
            self.checks.push(TurnCheck {
                may_depend_on: other_causes,
                ..RoundStage::LeadersRolls.check(REROLL, self.has_wrong_chips)
            });
        } else {
            self.check_unseen_rolls(other_causes);
        }
    }

    /// The leader's rolls are at fault only if no number of rolls by the followers gives the outcome.
    fn check_unseen_rolls(&mut self, other_causes: Situations) {
        let round = self.round;
        let rolling = RollSituations::of(round);
        let search = RollSearch {
            round,
            actual: self.actual,
            pinned: self.pinned,
            scoring: self.scoring,
        };
        let right_counts: Vec<_> = rolling.counts.iter().map(|&count| count..=count).collect();
        // A loop that is off by one makes a fourth roll.
        let mut free_followers = vec![1..=usize::from(MOST_ROLLS) + 1; right_counts.len()];
        free_followers[0] = right_counts[0].clone();

        let is_only_paid_wrongly =
            || !self.scoring.pays_rightly(round.highest) && search.explains(&right_counts);
        let rolls_are_wrong = self.has_wrong_chips && !is_only_paid_wrongly();
        let leaders_rolls_are_wrong = rolls_are_wrong && !search.explains(&free_followers);

        let if_exercised = |rule: Tags| rule.when(round.played.tags.contains(rule));
        self.checks.push(TurnCheck {
            may_depend_on: other_causes,
            evidence_for: if_exercised(rules::THREE_ROLLS),
            ..RoundStage::LeadersRolls.check(rolling.of_leader, leaders_rolls_are_wrong)
        });
        self.checks.push(TurnCheck {
            may_depend_on: other_causes | rolling.of_leader | rolling.affecting_followers,
            evidence_for: if_exercised(rules::ROLL_LIMIT),
            ..RoundStage::FollowersRolls.check(rolling.of_followers, rolls_are_wrong)
        });
    }
}
