//! The class page: one file, with its style and script inside.

use std::io::{self, Write};

use askama::Template;

use super::Report;
use super::record::Record;
use crate::games::GameInfo;
use crate::grade::score::Verdict;
use crate::grade::score::{RulePoints, State};

#[derive(Template)]
#[template(path = "class.html", config = "src/grade/report/askama.toml")]
struct Page<'a> {
    report: &'a Report<'a>,
    info: &'static GameInfo,
}

pub fn write(report: &Report<'_>, out: &mut dyn Write) -> io::Result<()> {
    Page {
        report,
        info: report.settings.info(),
    }
    .write_into(out)
}

impl Page<'_> {
    fn percent(&self, count: usize) -> usize {
        (count * 100).div_ceil(self.report.finished().max(1))
    }

    fn broken_by(&self, rule: &str) -> usize {
        let mistake = self
            .report
            .mistakes
            .iter()
            .find(|mistake| mistake.rule.id == rule);
        mistake.map_or(0, |mistake| mistake.places.len())
    }
}

impl Record {
    fn class(&self) -> &'static str {
        match self.points.verdict {
            Verdict::Pass => "pass",
            Verdict::Fail => "fail",
            Verdict::Ungraded => "review",
        }
    }

    fn is_waiting(&self) -> bool {
        self.points.standing().is_some() && !self.points.is_final
    }
}

impl RulePoints {
    /// The style and the sign of its cell. The sign alone is enough for those who see no colour.
    fn cell(&self) -> (&'static str, &'static str) {
        match self.state {
            State::Kept => ("kept", "✓"),
            State::Broken => ("broken", "✗"),
            State::Unchecked => ("unchecked", "?"),
            State::NotReached => ("unreached", "–"),
        }
    }
}
