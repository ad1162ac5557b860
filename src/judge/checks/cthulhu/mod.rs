//! Checks a turn of Cthulhu Dice.
//!
//! A console program usually shows the totals after each roll, and is checked [`roll_by_roll`]. A
//! protocol program gives only the end of each turn, and is checked by the [`whole_turn`].

mod roll_by_roll;
mod shared;
mod situations;
mod totals_check;
mod what_if;
mod whole_turn;
mod wording;

use super::{
    ChecksTurns, ChecksWholeExam, FindsReadings, JudgedTurns, RelatesRules, SettledReadings,
    TurnCheck,
};
use crate::drive::turns::ObservedTurns;
use crate::games::cthulhu::rules::{self, AiTie, MadCaster, MadVictim};
use crate::games::cthulhu::{Cthulhu, INFO};
use crate::games::turn::{Case, Outcome};
use crate::games::{PinnedReadings, Readings, Tags};

/// Every combination of readings that the teacher allows, the defaults first.
pub fn all_readings(pinned: PinnedReadings) -> Vec<Readings> {
    pinned.combinations(&INFO, &[AiTie::PLACE, MadVictim::PLACE, MadCaster::PLACE])
}

impl ChecksTurns for Cthulhu {
    fn count_errors(
        case: &Case<Self>,
        actual: &Outcome,
        readings: Readings,
        _: PinnedReadings,
    ) -> usize {
        match &actual.roll_by_roll {
            Some(casting) => {
                let checks = roll_by_roll::checks(case, actual, casting, readings);
                checks.iter().filter(|check| check.failed).count()
            }
            None => whole_turn::count_errors(case, actual, readings),
        }
    }

    fn checks(
        _: &ObservedTurns<Self>,
        readings: Readings,
        _: PinnedReadings,
    ) -> impl Fn(&Case<Self>, &Outcome) -> Vec<TurnCheck> {
        move |case, actual| match &actual.roll_by_roll {
            Some(casting) => roll_by_roll::checks(case, actual, casting, readings),
            None => whole_turn::checks(case, actual, readings),
        }
    }

    fn resembles(_: &Case<Self>, expected: &Outcome, actual: &Outcome) -> bool {
        // Variables that were seen to change with each roll are surely the players' totals.
        expected.tokens == actual.tokens || actual.roll_by_roll.is_some()
    }
}

impl FindsReadings for Cthulhu {
    fn candidate_readings(_: &ObservedTurns<Self>, pinned: PinnedReadings) -> Vec<Readings> {
        all_readings(pinned)
    }

    /// Cthulhu Dice has no free choices, so there is nothing to add.
    fn settle_readings(judged: JudgedTurns<Self>) -> SettledReadings {
        SettledReadings {
            values: judged.readings,
            reported: judged.readings.named(&INFO).collect(),
        }
    }
}

const YELLOW_SIGN_RULES: Tags = rules::YELLOW_SIGN.or(rules::YELLOW_SIGN_COUNTER);
const TENTACLE_RULES: Tags = rules::TENTACLE.or(rules::TENTACLE_COUNTER);

impl RelatesRules for Cthulhu {
    fn related_rules(rule: Tags) -> Tags {
        let losing_a_token = YELLOW_SIGN_RULES | TENTACLE_RULES | rules::NOTHING_TO_LOSE;
        let gaining_a_token = rules::ELDER_SIGN | rules::ELDER_SIGN_REVIVES;
        group_of(rule, [losing_a_token, gaining_a_token])
    }

    fn twin_rules(rule: Tags) -> Tags {
        group_of(rule, [YELLOW_SIGN_RULES, TENTACLE_RULES])
    }
}

fn group_of(rule: Tags, groups: [Tags; 2]) -> Tags {
    let group = groups.into_iter().find(|group| group.contains(rule));
    group.unwrap_or(Tags::NONE)
}

impl ChecksWholeExam for Cthulhu {}
