//! Works out which readings of Zanzibar a program follows.
//!
//! Some readings are binding: a program must keep to one of their values in every round. The others
//! are free unless the teacher pins them, and are only reported.

use super::round::{EngineRound, out_of_chips, receivers};
use super::triples::ranked_pairs;
use crate::drive::turns::ObservedTurns;
use crate::games::turn::Outcome;
use crate::games::zanzibar::rules::{
    CountedRoll, Leader, ShortPay, TiedFinish, TiedLowest, Triples,
};
use crate::games::zanzibar::{INFO, Zanzibar};
use crate::games::{PinnedReadings, Readings, Tags};
use crate::judge::checks::{FindsReadings, JudgedTurns, SettledReadings};

const BINDING: [usize; 3] = [CountedRoll::PLACE, Triples::PLACE, ShortPay::PLACE];

/// What a program's rounds show about one reading.
enum ShownValue {
    /// The reading's question never came up.
    Nothing,
    Value(u8),
    /// The program follows none of the listed values.
    OwnWay,
}

impl FindsReadings for Zanzibar {
    fn candidate_readings(turns: &ObservedTurns<Self>, pinned: PinnedReadings) -> Vec<Readings> {
        let mut candidates = pinned.combinations(&INFO, &BINDING);
        if !pinned.has(Triples::PLACE) && !ranked_pairs(turns).is_empty() {
            candidates.retain(|&readings| Triples::of(readings) != Triples::Equal);
        }
        candidates
    }

    fn settle_readings(mut judged: JudgedTurns<Self>) -> SettledReadings {
        let exercised: Tags = judged
            .turns
            .iter()
            .filter_map(|(_, case, _)| case.play(judged.readings))
            .map(|played| played.tags)
            .collect();
        let mut reported = Vec::new();
        for (place, reading) in INFO.readings.iter().enumerate() {
            let is_free = !judged.pinned.has(place) && !BINDING.contains(&place);
            let shown = if is_free {
                value_of_free_reading(judged, place)
            } else if exercised.contains(reading.tag) {
                ShownValue::Value(judged.readings.0[place])
            } else {
                ShownValue::Nothing
            };
            match shown {
                ShownValue::Nothing => {}
                ShownValue::OwnWay => reported.push((reading.id, "its own way")),
                ShownValue::Value(value) => {
                    // Later readings are worked out under the values that are settled so far.
                    judged.readings = judged.readings.with(place, value);
                    let (value_id, _) = reading.values[usize::from(value)];
                    reported.push((reading.id, value_id));
                }
            }
        }
        SettledReadings {
            values: judged.readings,
            reported,
        }
    }
}

/// The first value of the reading at this place that all rounds agree with.
fn value_of_free_reading(judged: JudgedTurns<Zanzibar>, place: usize) -> ShownValue {
    for value in 0..INFO.readings[place].values.len() as u8 {
        let with_value = JudgedTurns {
            readings: judged.readings.with(place, value),
            ..judged
        };
        match all_rounds_agree(with_value, place) {
            Some(true) => return ShownValue::Value(value),
            None if value == 0 => return ShownValue::Nothing,
            _ => {}
        }
    }
    ShownValue::OwnWay
}

/// Whether the rounds that depend on a free reading all agree with its value. `None` if no round
/// depends on it. Rounds with a mistake in them are not asked.
fn all_rounds_agree(judged: JudgedTurns<Zanzibar>, place: usize) -> Option<bool> {
    let mut verdict = None;
    for (_, case, actual) in judged.turns.iter() {
        if let Some(round) = EngineRound::of(&case, judged.readings)
            && round.allows_chips(actual, judged.pinned)
        {
            match round_agrees(&round, actual, place) {
                Some(false) => return Some(false),
                Some(true) => verdict = Some(true),
                None => {}
            }
        }
    }
    verdict
}

/// Whether one round agrees with the value of a free reading. `None` if the round does not tell.
pub fn round_agrees(round: &EngineRound, actual: &Outcome, place: usize) -> Option<bool> {
    let expected = &round.played.outcome;
    let has_same_totals = round.has_same_totals(actual);
    let shared_finish_was_called_off = out_of_chips(expected).len() > 1 && !has_same_totals;
    match place {
        TiedLowest::PLACE => {
            let tells = round.is_tied() && !shared_finish_was_called_off;
            tells.then(|| receivers(round.case, actual) == receivers(round.case, expected))
        }
        // No listed value calls a round off.
        TiedFinish::PLACE if shared_finish_was_called_off && !round.is_tied() => Some(false),
        TiedFinish::PLACE => {
            let tells =
                has_same_totals && actual.winner.is_some() && out_of_chips(actual).len() > 1;
            tells.then(|| actual.winner == expected.winner)
        }
        Leader::PLACE => {
            let names_next = actual.next.is_some() && expected.next.is_some();
            let tells = has_same_totals && names_next && !round.has_equal_hands();
            tells.then(|| actual.next == expected.next)
        }
        _ => None,
    }
}
