//! What a class chose where the assignment leaves a choice.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::readings::answer;
use super::record::Record;
use crate::games::Reading;

/// For each reading's id, how many programs follow each value.
#[derive(Default)]
pub struct ChoiceCounts(BTreeMap<String, BTreeMap<String, usize>>);

pub struct AnswerCount {
    pub meaning: String,
    pub count: usize,
}

impl ChoiceCounts {
    pub fn add(&mut self, record: &Record) {
        for (reading, value) in &record.readings {
            let counts = self.0.entry(reading.clone()).or_default();
            let value = value.as_str().unwrap_or_default();
            *counts.entry(value.to_owned()).or_default() += 1;
        }
    }

    /// The commonest answer comes first.
    pub fn answers_to(&self, reading: &Reading) -> Vec<AnswerCount> {
        let mut answers = Vec::new();
        for (value, &count) in self.0.get(reading.id).into_iter().flatten() {
            let meaning = answer(reading, value);
            answers.push(AnswerCount { meaning, count });
        }
        answers.sort_by_key(|answer| Reverse(answer.count));
        answers
    }
}
