//! Reports each checked scenario as it comes, and ends with the summary, the JSON and the JUnit file.

use std::path::Path;

use serde_json::{Value, json};

use super::args::Args;
use crate::base::error::Error;
use crate::base::output::{self, BAD, GOOD, NOTICE};
use crate::base::text::{path_text, plural};
use crate::cli::flags::format::Format;
use crate::cli::status::ExitStatus;
use crate::scenario::report::annotation::{self, annotation};
use crate::scenario::report::forms::ScenarioReport;
use crate::scenario::report::junit;
use crate::scenario::snapshot::check::CheckVerdict;
use crate::scenario::snapshot::paths::short_path;

pub struct CheckReporter<'a> {
    args: &'a Args,
    counts: ScenarioCounts,
    /// The paths of the snapshots that have no scenario and are still there.
    orphans: Vec<String>,
    /// The paths of the snapshots that `--prune` removed.
    removed: Vec<String>,
    json_scenarios: Vec<Value>,
    junit_cases: Vec<junit::JunitCase>,
}

#[derive(Default)]
struct ScenarioCounts {
    passed: usize,
    updated: usize,
    failed: usize,
    skipped: usize,
    errors: usize,
}

impl ScenarioCounts {
    fn add(&mut self, verdict: CheckVerdict) {
        match verdict {
            CheckVerdict::Passed => self.passed += 1,
            CheckVerdict::Updated => self.updated += 1,
            CheckVerdict::Failed => self.failed += 1,
            CheckVerdict::Skipped => self.skipped += 1,
            CheckVerdict::Error => self.errors += 1,
        }
    }

    fn total(&self) -> usize {
        self.passed + self.updated + self.failed + self.skipped + self.errors
    }
}

impl<'a> CheckReporter<'a> {
    pub fn new(args: &'a Args) -> Self {
        Self {
            args,
            counts: ScenarioCounts::default(),
            orphans: Vec::new(),
            removed: Vec::new(),
            json_scenarios: Vec::new(),
            junit_cases: Vec::new(),
        }
    }

    pub fn has_errors(&self) -> bool {
        self.counts.errors > 0
    }

    pub fn add_scenario(&mut self, finding: &dyn ScenarioReport) {
        let verdict = finding.verdict();
        self.counts.add(verdict);
        if let Some(error) = finding.error() {
            output::report(error);
        }
        let is_quiet =
            matches!(verdict, CheckVerdict::Passed | CheckVerdict::Skipped) && !self.args.verbose;
        match self.args.format {
            Format::Json => self.json_scenarios.push(finding.json()),
            Format::Text if is_quiet => {}
            Format::Text => output::print(&finding.text()),
        }
        if matches!(verdict, CheckVerdict::Failed | CheckVerdict::Error) && annotation::wanted() {
            self.print_annotation(&finding.annotation());
        }
        if self.args.junit.is_some() {
            self.junit_cases.push(finding.junit());
        }
    }

    pub fn add_orphan(&mut self, snapshot: &Path) {
        let path = short_path(snapshot);
        let message = has_no_scenario(path);
        if self.args.format == Format::Text {
            output::print(&format!("{NOTICE}orphan{NOTICE:#}: {message}\n"));
        }
        if annotation::wanted() {
            let title = "replay: orphaned snapshot";
            self.print_annotation(&annotation("warning", path, 1, title, &message));
        }
        self.orphans.push(path.to_string_lossy().into_owned());
    }

    pub fn add_removed_orphan(&mut self, snapshot: &Path) {
        let path = short_path(snapshot);
        if self.args.format == Format::Text {
            let message = has_no_scenario(path);
            output::print(&format!("{NOTICE}removed{NOTICE:#}: {message}\n"));
        }
        self.removed.push(path.to_string_lossy().into_owned());
    }

    pub fn finish(self) -> Result<ExitStatus, Error> {
        match self.args.format {
            Format::Text => output::print(&self.summary_line()),
            Format::Json => output::print_json(&json!({
                "passed": self.counts.passed,
                "updated": self.counts.updated,
                "failed": self.counts.failed,
                "skipped": self.counts.skipped,
                "errors": self.counts.errors,
                "orphans": self.orphans,
                "removed": self.removed,
                "scenarios": self.json_scenarios,
            })),
        }
        if let Some(path) = &self.args.junit {
            let suite = junit::JunitSuite {
                name: "scenarios".to_owned(),
                cases: self.junit_cases,
            };
            junit::write(path, [suite])?;
        }
        if self.counts.skipped == self.counts.total() {
            Err(Error::new(
                "none of these scenarios could be played on the program",
            ))
        } else if self.counts.errors > 0 {
            Ok(ExitStatus::BadInput)
        } else if self.counts.failed > 0 {
            Ok(ExitStatus::Failed)
        } else {
            Ok(ExitStatus::Success)
        }
    }

    /// Gives a line such as "3 scenarios: 1 updated, 2 errors".
    fn summary_line(&self) -> String {
        let counts = &self.counts;
        let mut parts = Vec::new();
        for (count, word, style) in [
            (counts.passed, "passed", GOOD),
            (counts.updated, "updated", NOTICE),
            (counts.failed, "failed", BAD),
            (counts.skipped, "skipped", NOTICE),
        ] {
            if count > 0 {
                parts.push(format!("{style}{count} {word}{style:#}"));
            }
        }
        if counts.errors > 0 {
            parts.push(format!("{BAD}{}{BAD:#}", plural(counts.errors, "error")));
        }
        if !self.orphans.is_empty() {
            parts.push(plural(self.orphans.len(), "orphaned snapshot"));
        }
        let total = plural(counts.total(), "scenario");
        format!("{total}: {}\n", parts.join(", "))
    }

    /// GitHub reads annotations from both streams, and JSON must have standard output to itself.
    fn print_annotation(&self, line: &str) {
        match self.args.format {
            Format::Text => output::print(line),
            Format::Json => output::note(line.trim_end()),
        }
    }
}

fn has_no_scenario(snapshot: &Path) -> String {
    format!("{} has no scenario", path_text(snapshot))
}
