//! The readings that the teacher required, and those that a program can be said to follow.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::base::text::capitalised;
use crate::games::Reading;
use crate::games::cthulhu::{self, rules};
use crate::judge::assignment::Assignment;
use crate::judge::findings::Findings;

/// A reading that the teacher has pinned to one value.
#[derive(Debug, Serialize, Deserialize)]
pub struct RequiredReading {
    pub reading: String,
    pub value: String,
    /// The open question and its required answer.
    pub meaning: String,
}

/// The answer that a value gives to a reading's question, in plain words.
pub fn answer(reading: &Reading, value: &str) -> String {
    let listed = reading.values.iter().find(|(id, _)| *id == value);
    capitalised(listed.map_or(
        "in a way of its own, which is none of the usual ones",
        |(_, meaning)| meaning,
    ))
}

/// "Is a mad caster counterattacked? Yes."
pub fn question_and_answer(reading: &Reading, value: &str) -> String {
    format!("{} {}.", reading.question, answer(reading, value))
}

pub fn required(assignment: &Assignment) -> Vec<RequiredReading> {
    let mut required = Vec::new();
    for (reading, pin) in assignment.info().readings.iter().zip(assignment.pinned.0) {
        let Some(pin) = pin else { continue };
        let (value, _) = reading.values[usize::from(pin)];
        required.push(RequiredReading {
            reading: reading.id.to_owned(),
            value: value.to_owned(),
            meaning: question_and_answer(reading, value),
        });
    }
    required
}

/// Each reading's id with the value that the program follows, where that is certain.
pub fn followed(
    findings: &Findings,
    required: &[RequiredReading],
    passes: bool,
) -> Map<String, Value> {
    let mut uncertain: Vec<&str> = Vec::new();
    // A program is judged by a pinned value whatever it does, so only a pass shows that it follows it.
    if !passes {
        uncertain.extend(required.iter().map(|pin| pin.reading.as_str()));
    }
    // A program that picks the wrong victims does not show how it settles a tie between them.
    let is_broken = |rule| findings.faults.iter().any(|fault| fault.rule == rule);
    if cthulhu::INFO
        .rules_in(rules::AI_TIE | rules::AI_TARGET)
        .any(is_broken)
    {
        uncertain.push(rules::READINGS[rules::AiTie::PLACE].id);
    }
    let certain = findings
        .readings
        .iter()
        .filter(|(id, _)| !uncertain.contains(id));
    certain
        .map(|&(id, value)| (id.to_owned(), value.into()))
        .collect()
}
