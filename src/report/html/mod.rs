//! The class page: one file, with its style and script inside.

use std::io::{self, Write};

use askama::Template;

use super::details::Details;
use super::prose::OVERRULED;
use super::record::{Fault, NEEDS_REVIEW, OUTDATED, Record};
use super::{Report, marking};
use crate::base::text::path_text;
use crate::classroom::roster::{Member, real};
use crate::classroom::score::{RulePoints, ScenarioPoints, State};
use crate::games::GameInfo;
use crate::judge::findings::{Gap, ScenarioState};

/// More warnings than this are folded away, or they would push the class off the screen.
const WARNINGS_SHOWN: usize = 2;

#[derive(Template)]
#[template(path = "class.html", config = "src/report/askama.toml")]
struct Page<'a> {
    report: &'a Report<'a>,
    info: &'static GameInfo,
    warnings: Vec<String>,
    marks_path: String,
    marks_json: String,
}

/// `id` tells this class from others in the browser's storage.
pub fn write(report: &Report<'_>, id: &str, out: &mut dyn Write) -> io::Result<()> {
    let marks = (report.marks).ok_or_else(|| io::Error::other("the page needs a marks file"))?;
    Page {
        report,
        info: report.settings.info(),
        warnings: report.warnings(),
        marks_path: path_text(&real(&marks.path)),
        marks_json: marking::of_class(marks, &report.settings.rubric, id),
    }
    .write_into(out)
}

impl Page<'_> {
    /// Each finished member, with whether another has the same source.
    fn rows(&self) -> impl Iterator<Item = (&Member, Record, bool)> {
        let report = self.report;
        (report.members.iter().enumerate()).filter_map(|(place, member)| {
            Some((member, report.record(place)?, report.twins(place).is_some()))
        })
    }

    /// Each finished member, with the JSON for marking it.
    fn panels(&self) -> impl Iterator<Item = (&Member, Record, Details, String)> {
        let report = self.report;
        (report.members.iter().enumerate()).filter_map(|(place, member)| {
            let (record, details) = (report.record(place)?, report.results.details(place)?);
            let json = marking::of_student(report.marks?, place, &record, &details);
            Some((member, record, details, json))
        })
    }

    fn rule_text(&self, rule: &str) -> String {
        self.report.settings.rule_text(rule)
    }

    fn percent(&self, count: usize) -> usize {
        (count * 100).div_ceil(self.report.finished().max(1))
    }

    fn has_mistakes(&self) -> bool {
        self.report
            .mistakes
            .iter()
            .any(|mistake| mistake.count() > 0)
    }

    fn broken_by(&self, name: &str) -> usize {
        let mistake = self
            .report
            .mistakes
            .iter()
            .find(|mistake| mistake.name == name);
        mistake.map_or(0, |mistake| mistake.count())
    }
}

impl Record {
    fn class(&self) -> &str {
        if self.status == NEEDS_REVIEW {
            "review"
        } else {
            &self.status
        }
    }

    fn is_waiting(&self) -> bool {
        self.points.standing().is_some() && !self.points.is_final
    }

    /// The form says that marks are outdated or unsettled, and only while they are.
    fn cautions(&self) -> Vec<String> {
        let mut notes = self.teachers_notes();
        notes.retain(|note| {
            note != OUTDATED
                && self
                    .points
                    .unsettled
                    .iter()
                    .all(|mark| mark.sentence() != *note)
        });
        notes
    }
}

impl Fault {
    /// The output before the wrong turn, and that turn's own.
    fn output_parts(&self) -> (&str, &str) {
        let lines = self.output.split_inclusive('\n').rev();
        let deciding: usize = lines.take(self.deciding_lines).map(str::len).sum();
        self.output.split_at(self.output.len() - deciding)
    }
}

impl ScenarioPoints {
    fn cell(&self) -> (&'static str, &'static str) {
        match self.state {
            _ if self.overruled => ("overruled", "○"),
            ScenarioState::Passed => ("kept", "✓"),
            ScenarioState::Failed => ("broken", "✗"),
            ScenarioState::Skipped => ("unchecked", "?"),
        }
    }
}

impl RulePoints {
    fn state_words(&self) -> &'static str {
        match self.why {
            _ if self.overruled => OVERRULED,
            Some(Gap::DoesNotApply) => "does not apply",
            Some(Gap::Hidden) => "hidden by another mistake",
            Some(Gap::CouldNotCheck) => "could not be checked",
            _ => self.state.words(),
        }
    }

    /// The style and the sign of its cell. The sign alone is enough for those who see no colour.
    fn cell(&self) -> (&'static str, &'static str) {
        match self.state {
            _ if self.overruled => ("overruled", "○"),
            State::Kept => ("kept", "✓"),
            State::Broken => ("broken", "✗"),
            State::Unchecked => ("unchecked", "?"),
            State::NotReached => ("unreached", "–"),
        }
    }
}

#[cfg(test)]
mod tests;
