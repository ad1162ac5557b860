//! The readings that the teacher required, and those that a program can be said to follow.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::base::text::capitalised;
use crate::games::cthulhu::{self, rules};
use crate::judge::assignment::Assignment;
use crate::judge::findings::Findings;

/// A pinned reading.
#[derive(Debug, Serialize, Deserialize)]
pub struct Required {
    pub reading: String,
    pub value: String,
    /// The open question and its required answer.
    pub meaning: String,
}

pub fn required(set: &Assignment) -> Vec<Required> {
    let pins = set.info().readings.iter().zip(set.pinned.0);
    pins.filter_map(|(reading, pin)| {
        let (value, answer) = reading.values[usize::from(pin?)];
        Some(Required {
            reading: reading.id.to_owned(),
            value: value.to_owned(),
            meaning: format!("{} {}.", reading.question, capitalised(answer)),
        })
    })
    .collect()
}

/// A program is judged by a pinned value whatever it does, so only a pass shows that it follows it.
/// Nor does a program that picks the wrong victims show how it settles a tie between them.
pub fn followed(findings: &Findings, required: &[Required], passes: bool) -> Map<String, Value> {
    let of_victims = || cthulhu::INFO.rules_in(rules::AI_TIE | rules::AI_TARGET);
    let picks_wrongly =
        (findings.faults.iter()).any(|fault| of_victims().any(|rule| rule == fault.rule));
    let is_in_doubt = |id: &str| {
        (id == rules::READINGS[rules::AiTie::PLACE].id && picks_wrongly)
            || (!passes && required.iter().any(|pin| pin.reading == id))
    };
    (findings.readings.iter())
        .filter(|(id, _)| !is_in_doubt(id))
        .map(|&(id, value)| (id.to_owned(), value.into()))
        .collect()
}
