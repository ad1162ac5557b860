//! The ids by which files and messages name rules and readings.

use crate::games::{GameInfo, Reading, Readings, Tags};

/// The ids of the rules among these tags, and then those of the readings.
pub fn ids_of(info: &GameInfo, tags: Tags) -> Vec<&'static str> {
    let rule_ids = info.rules_in(tags).map(|rule| rule.id);
    let readings = info
        .readings
        .iter()
        .filter(|reading| tags.contains(reading.tag));
    rule_ids.chain(readings.map(|reading| reading.id)).collect()
}

/// A reading, with a value that is not its default.
pub struct UnusualReading {
    pub reading: &'static Reading,
    /// The value's id.
    pub value: &'static str,
    /// The value in plain words, as an answer to the reading's question.
    pub meaning: &'static str,
}

pub fn unusual_readings(
    info: &GameInfo,
    readings: Readings,
) -> impl Iterator<Item = UnusualReading> + use<> {
    // A reading's first value is its default.
    let chosen = info.readings.iter().zip(readings.0);
    chosen
        .filter(|&(_, index)| index != 0)
        .map(|(reading, index)| {
            let (value, meaning) = reading.values[usize::from(index)];
            UnusualReading {
                reading,
                value,
                meaning,
            }
        })
}
