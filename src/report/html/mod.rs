//! The class page: one file, with its style and script inside.

mod script_data;

use std::io::{self, Write};

use askama::Template;

use super::class::Report;
use super::details::Details;
use super::notes;
use super::prose::OVERRULED;
use super::record::{FaultRecord, OUTDATED, Record, Status};
use crate::base::text::path_text;
use crate::classroom::paths::resolved_path;
use crate::classroom::roster::Member;
use crate::classroom::score::{RulePoints, RuleState, ScenarioPoints};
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

/// A student's line in the table.
struct TableLine<'a> {
    member: &'a Member,
    record: Record,
    has_identical_source: bool,
}

/// A student's own screen.
struct Panel<'a> {
    member: &'a Member,
    record: Record,
    details: Details,
    /// What the script needs in order to mark this student.
    json: String,
}

/// A rule's or a scenario's cell in the table. The sign alone is enough for those who see no colour.
struct GridCell {
    css_class: &'static str,
    sign: &'static str,
}

impl GridCell {
    const KEPT: Self = Self {
        css_class: "kept",
        sign: "✓",
    };
    const BROKEN: Self = Self {
        css_class: "broken",
        sign: "✗",
    };
    const OVERRULED: Self = Self {
        css_class: "overruled",
        sign: "○",
    };
    const UNCHECKED: Self = Self {
        css_class: "unchecked",
        sign: "?",
    };
    const NOT_REACHED: Self = Self {
        css_class: "unreached",
        sign: "–",
    };
}

/// `id` tells this class from others in the browser's storage.
pub fn write(report: &Report<'_>, id: &str, out: &mut dyn Write) -> io::Result<()> {
    let marks = report
        .marks
        .ok_or_else(|| io::Error::other("the page needs a marks file"))?;
    Page {
        report,
        info: report.settings.info(),
        warnings: report.warnings(),
        marks_path: path_text(&resolved_path(&marks.path)),
        marks_json: script_data::of_class(marks, &report.settings.rubric, id),
    }
    .write_into(out)
}

impl Page<'_> {
    fn table_lines(&self) -> impl Iterator<Item = TableLine<'_>> {
        let report = self.report;
        report
            .members
            .iter()
            .enumerate()
            .filter_map(|(place, member)| {
                Some(TableLine {
                    member,
                    record: report.record(place)?,
                    has_identical_source: report.identical_group(place).is_some(),
                })
            })
    }

    fn panels(&self) -> impl Iterator<Item = Panel<'_>> {
        let report = self.report;
        report
            .members
            .iter()
            .enumerate()
            .filter_map(|(place, member)| {
                let record = report.record(place)?;
                let details = report.results.details(place)?;
                let json = script_data::of_student(report.marks?, place, &record, &details);
                Some(Panel {
                    member,
                    record,
                    details,
                    json,
                })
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
    fn css_class(&self) -> &'static str {
        match self.status {
            Status::Pass => "pass",
            Status::Fail => "fail",
            Status::NeedsReview => "review",
            Status::Reviewed => "reviewed",
        }
    }

    fn is_waiting(&self) -> bool {
        self.points.shown_score().is_some() && !self.points.is_final
    }

    /// The teacher's notes, less those on outdated and unsettled marks. The form shows those itself, and
    /// takes them away as the marks are mended.
    fn warnings_for_panel(&self) -> Vec<String> {
        let mut in_form: Vec<String> = self
            .points
            .unsettled
            .iter()
            .map(notes::unsettled_mark)
            .collect();
        in_form.push(OUTDATED.to_owned());
        let mut warnings = notes::for_teacher(self);
        warnings.retain(|warning| !in_form.contains(warning));
        warnings
    }
}

impl FaultRecord {
    /// The output before the wrong turn, and that turn's own.
    fn output_parts(&self) -> (&str, &str) {
        let lines = self.evidence.output.split_inclusive('\n').rev();
        let deciding: usize = lines.take(self.deciding_lines).map(str::len).sum();
        self.evidence
            .output
            .split_at(self.evidence.output.len() - deciding)
    }
}

impl ScenarioPoints {
    fn cell(&self) -> GridCell {
        match self.state {
            _ if self.overruled => GridCell::OVERRULED,
            ScenarioState::Passed => GridCell::KEPT,
            ScenarioState::Failed => GridCell::BROKEN,
            ScenarioState::Skipped => GridCell::UNCHECKED,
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

    fn cell(&self) -> GridCell {
        match self.state {
            _ if self.overruled => GridCell::OVERRULED,
            RuleState::Kept => GridCell::KEPT,
            RuleState::Broken => GridCell::BROKEN,
            RuleState::Unchecked => GridCell::UNCHECKED,
            RuleState::NotReached => GridCell::NOT_REACHED,
        }
    }
}

#[cfg(test)]
mod tests;
