//! Words a wrong round of Zanzibar for a report.

use super::round::{first_over_limit, gains, roll_limit};
use crate::base::text::plural;
use crate::games::turn::{Case, Outcome};
use crate::games::zanzibar::Zanzibar;
use crate::games::zanzibar::rules::{self, Leader};
use crate::games::{Names, PinnedReadings, Readings, Tags};
use crate::judge::checks::DescribesMistakes;

impl DescribesMistakes for Zanzibar {
    /// Says who rolled too often, was denied a roll, or paid the wrong amount.
    fn describe_mistake(
        case: &Case<Self>,
        actual: &Outcome,
        readings: Readings,
        rule: Tags,
        names: &Names,
    ) -> Option<String> {
        if !(rules::THREE_ROLLS | rules::ROLL_LIMIT).contains(rule) {
            return wrong_amount(case, actual, readings, names);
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

/// A combination that pays like a points hand is charged to its rank rule, so the report has to point out
/// when only the amount is wrong.
fn wrong_amount(
    case: &Case<Zanzibar>,
    actual: &Outcome,
    readings: Readings,
    names: &Names,
) -> Option<String> {
    let expected = case.outcome(readings)?;
    // What a player who runs out has to pay is a reading, and going below zero is one way to follow it.
    if expected.tokens.contains(&0) {
        return None;
    }
    let due = gains(case, &expected);
    let made = gains(case, actual);
    let goes_the_right_way = |seat: usize| due[seat].signum() == made[seat].signum();
    if due.len() != made.len() || !(0..due.len()).all(goes_the_right_way) {
        return None;
    }
    let payer = (0..due.len()).find(|&seat| due[seat] < 0 && made[seat] != due[seat])?;
    Some(format!(
        "the chips went to the right player, but {} paid {} and should have paid {}",
        &names[payer], -made[payer], -due[payer]
    ))
}
