//! What a class got wrong, and who made each mistake.

use std::cmp::Reverse;

use super::record::Record;
use super::settings::ReportSettings;
use crate::games::GameInfo;

/// A broken rule, a failed scenario, a way of breaking down, or imports that are not allowed.
pub struct Mistake {
    pub name: String,
    pub text: String,
    pub occurrences: Vec<Occurrence>,
}

/// One submission that has a mistake.
pub struct Occurrence {
    /// The submission's place in the roster.
    pub place: usize,
    pub is_overruled: bool,
}

impl Mistake {
    /// How many submissions it counts against.
    pub fn count(&self) -> usize {
        let counts = |occurrence: &&Occurrence| !occurrence.is_overruled;
        self.occurrences.iter().filter(counts).count()
    }
}

#[derive(Default)]
pub struct Mistakes(Vec<Mistake>);

impl Mistakes {
    pub fn add(&mut self, place: usize, record: &Record, settings: &ReportSettings) {
        let occurrence = |is_overruled: bool| Occurrence {
            place,
            is_overruled,
        };
        for fault in &record.faults {
            let text = settings.rule_text(&fault.rule);
            self.add_one(&fault.rule, &text, occurrence(fault.overruled));
        }
        // A program that never got to play did not get the scenarios wrong.
        if record.cases > 0 {
            for scenario in record.points.failed_scenarios() {
                let text = "The program fails this scenario of the rubric.";
                self.add_one(&scenario.path, text, occurrence(scenario.overruled));
            }
        }
        // The teacher cannot overrule the last two kinds.
        let counted = || occurrence(false);
        if let Some(problem) = record.problem.as_ref().filter(|problem| problem.is_own()) {
            let text = format!("The program {}.", problem.title());
            self.add_one(problem.title(), &text, counted());
        }
        if !record.points.disallowed_imports.is_empty() {
            let text = "The program imports what the rubric does not allow.";
            self.add_one("imports", text, counted());
        }
    }

    fn add_one(&mut self, name: &str, text: &str, occurrence: Occurrence) {
        match self.0.iter_mut().find(|mistake| mistake.name == name) {
            Some(mistake) => mistake.occurrences.push(occurrence),
            None => self.0.push(Mistake {
                name: name.to_owned(),
                text: text.to_owned(),
                occurrences: vec![occurrence],
            }),
        }
    }

    /// The commonest first, and equally common ones in the order of the rules.
    pub fn ranked(self, info: &GameInfo) -> Vec<Mistake> {
        let Self(mut mistakes) = self;
        mistakes.sort_by_key(|mistake| {
            let rule_place = info.rules.iter().position(|rule| rule.id == mistake.name);
            (Reverse(mistake.count()), rule_place.unwrap_or(usize::MAX))
        });
        mistakes
    }
}
