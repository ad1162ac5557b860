//! Words a wrong round of Zanzibar for a report.

use super::round::{first_over_limit, roll_limit};
use crate::base::text::plural;
use crate::games::turn::{Case, Outcome};
use crate::games::zanzibar::Zanzibar;
use crate::games::zanzibar::rules::{self, Leader};
use crate::games::{Names, PinnedReadings, Readings, Tags};
use crate::judge::checks::DescribesMistakes;

impl DescribesMistakes for Zanzibar {
    /// Says who rolled too often, or was denied a roll. Other mistakes show in the totals.
    fn describe_mistake(
        case: &Case<Self>,
        actual: &Outcome,
        _: Readings,
        rule: Tags,
        names: &Names,
    ) -> Option<String> {
        if !(rules::THREE_ROLLS | rules::ROLL_LIMIT).contains(rule) {
            return None;
        }
        let place = first_over_limit(case, actual).or(actual.refused_roll)?;
        let rolls = actual.rolls.as_ref()?;
        let name = &names[(case.first + place) % case.tokens.len()];
        let made = usize::from(rolls[place]);
        let limit = roll_limit(case, &rolls[..place]);
        Some(if made > limit {
            format!("{name} rolled {made} times, where the limit was {limit}")
        } else {
            format!(
                "{name} wanted another roll after {}, and did not get it, though the limit was {limit}",
                plural(made, "roll")
            )
        })
    }

    /// Who leads next is judged only if the teacher has pinned it.
    fn judged_part(outcome: Outcome, pinned: PinnedReadings) -> Outcome {
        Outcome {
            next: outcome.next.filter(|_| pinned.has(Leader::PLACE)),
            ..outcome
        }
    }
}
