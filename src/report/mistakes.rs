//! What a class got wrong, and what it chose where the assignment leaves a choice.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Settings;
use super::record::Record;
use crate::base::text::capitalised;
use crate::games::{GameInfo, Reading};

const IMPORTS: &str = "imports";

/// A broken rule, a failed scenario, a way of breaking down, or imports that are not allowed.
pub struct Mistake {
    pub name: String,
    pub text: String,
    pub makers: Vec<Maker>,
}

pub struct Maker {
    /// Among the members.
    pub place: usize,
    pub is_overruled: bool,
}

impl Mistake {
    /// How many it counts against.
    pub fn count(&self) -> usize {
        self.makers
            .iter()
            .filter(|maker| !maker.is_overruled)
            .count()
    }
}

#[derive(Default)]
pub struct Mistakes(Vec<Mistake>);

impl Mistakes {
    pub fn add(&mut self, place: usize, record: &Record, settings: &Settings) {
        let mut add = |name: &str, text: String, is_overruled: bool| {
            let maker = Maker {
                place,
                is_overruled,
            };
            match self.0.iter_mut().find(|mistake| mistake.name == name) {
                Some(mistake) => mistake.makers.push(maker),
                None => self.0.push(Mistake {
                    name: name.to_owned(),
                    text,
                    makers: vec![maker],
                }),
            }
        };
        for fault in &record.faults {
            add(
                &fault.rule,
                settings.rule_text(&fault.rule),
                fault.overruled,
            );
        }
        // A program that never got to play did not get the scenarios wrong.
        for line in record
            .points
            .failed_scenarios()
            .filter(|_| record.cases > 0)
        {
            add(
                &line.path,
                "The program fails this scenario of the rubric.".to_owned(),
                line.overruled,
            );
        }
        if let Some(problem) = record.problem.as_ref().filter(|problem| problem.is_own()) {
            add(
                problem.title(),
                format!("The program {}.", problem.title()),
                false,
            );
        }
        if !record.points.disallowed_imports.is_empty() {
            add(
                IMPORTS,
                "The program imports what the rubric does not allow.".to_owned(),
                false,
            );
        }
    }

    /// The commonest first, and equally common ones in the order of the rules.
    pub fn ranked(mut self, info: &GameInfo) -> Vec<Mistake> {
        let place = |name: &str| {
            info.rules
                .iter()
                .position(|rule| rule.id == name)
                .unwrap_or(usize::MAX)
        };
        self.0
            .sort_by_key(|mistake| (Reverse(mistake.count()), place(&mistake.name)));
        self.0
    }
}

/// How many programs follow each value of each reading.
#[derive(Default)]
pub struct Choices(BTreeMap<(String, String), usize>);

pub struct Answer {
    pub meaning: String,
    pub count: usize,
}

impl Choices {
    pub fn add(&mut self, record: &Record) {
        for (reading, value) in &record.readings {
            let value = value.as_str().unwrap_or_default().to_owned();
            *self.0.entry((reading.clone(), value)).or_default() += 1;
        }
    }

    /// The commonest first.
    pub fn answers_to(&self, reading: &Reading) -> Vec<Answer> {
        let answer = |((_, value), &count): (&(String, String), &usize)| {
            let listed = reading.values.iter().find(|(id, _)| id == value);
            Answer {
                meaning: capitalised(listed.map_or("a way of its own", |(_, meaning)| meaning)),
                count,
            }
        };
        let mut answers: Vec<Answer> = self
            .0
            .iter()
            .filter(|((id, _), _)| id == reading.id)
            .map(answer)
            .collect();
        answers.sort_by_key(|answer| Reverse(answer.count));
        answers
    }
}
