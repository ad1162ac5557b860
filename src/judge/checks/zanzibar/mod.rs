//! Checks a round of Zanzibar.
//!
//! A round's totals depend on the rolling, the ranking and the payment all at once, so one round
//! cannot say which of them went wrong. [`scoring`] therefore first learns how the program ranks and
//! pays hands, from its simplest rounds. [`round_checks`] then checks each round in that light.

mod allowed;
mod direction;
mod face_order;
mod hand_record;
mod payment;
mod readings;
mod roll_search;
mod roll_situations;
mod round;
mod round_checks;
mod scoring;
mod simple_rounds;
mod situations;
mod triples;
mod unasked_rolls;
mod whole_exam;
mod wording;
mod wrong_kinds;

pub use round::{EngineRound, top_payout};

use super::{ChecksTurns, RelatesRules, TurnCheck};
use crate::drive::turns::ObservedTurns;
use crate::games::turn::{Case, Outcome, chief_gainer};
use crate::games::zanzibar::Zanzibar;
use crate::games::{PinnedReadings, Readings, Tags};
use round::{first_over_limit, gains};
use scoring::ProgramScoring;
use situations::RANK_AND_PAY_RULES;

impl ChecksTurns for Zanzibar {
    fn count_errors(
        case: &Case<Self>,
        actual: &Outcome,
        readings: Readings,
        pinned: PinnedReadings,
    ) -> usize {
        let Some(round) = EngineRound::of(case, readings) else {
            return 1;
        };
        let wrong_chips = !round.allows_chips(actual, pinned);
        let receiver = chief_gainer(&gains(case, actual));
        let wrong_receiver =
            wrong_chips && receiver.is_none_or(|seat| !round.lowest.contains(seat));
        let wrong_winner = !round.allows_winner(actual, pinned);
        let too_many_rolls = first_over_limit(case, actual).is_some();
        let too_few_rolls = actual.refused_roll.is_some();
        let errors = [
            wrong_chips,
            wrong_receiver,
            wrong_winner,
            too_many_rolls,
            too_few_rolls,
        ];
        errors.into_iter().map(usize::from).sum()
    }

    fn checks(
        turns: &ObservedTurns<Self>,
        readings: Readings,
        pinned: PinnedReadings,
    ) -> impl Fn(&Case<Self>, &Outcome) -> Vec<TurnCheck> {
        let scoring = ProgramScoring::learn(turns, readings);
        move |case, actual| match EngineRound::of(case, readings) {
            Some(round) => round_checks::checks(&round, actual, pinned, &scoring),
            None => Vec::new(),
        }
    }

    /// A round resembles the game if its chips move by about the right amounts, whoever gets them.
    /// "About" is up to twice as many, which covers a wrong rate and a payment that is made twice.
    fn resembles(case: &Case<Self>, expected: &Outcome, actual: &Outcome) -> bool {
        let due = gains(case, expected);
        let gains = gains(case, actual);

        // A program may make only one side of a payment.
        let seats = || due.iter().zip(&gains);
        let one_amount_is_right = seats().any(|(due, gain)| gain.abs() == due.abs());
        let none_is_far_off = seats().all(|(due, gain)| gain.abs() <= 2 * due.abs() + 1);
        if one_amount_is_right && none_is_far_off {
            return true;
        }

        let is_like_a_payment = |gain: &i32| {
            let payers = gains.len() as u32 - 1;
            (1..=2 * top_payout(case.house) * payers).contains(&gain.unsigned_abs())
        };
        gains.iter().sum::<i32>() == 0 && gains.iter().any(is_like_a_payment)
    }
}

impl RelatesRules for Zanzibar {
    /// A hand that is taken for another kind is both ranked and paid wrongly.
    fn related_rules(rule: Tags) -> Tags {
        RANK_AND_PAY_RULES.when(RANK_AND_PAY_RULES.contains(rule))
    }
}
