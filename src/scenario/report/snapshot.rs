//! What to report of a scenario that was compared with its snapshot.

use std::fmt::Write;
use std::path::Path;

use serde_json::Value;

use super::forms::{CheckDetails, ScenarioReport};
use crate::base::error::Error;
use crate::base::text::path_text;
use crate::scenario::command::path_argument;
use crate::scenario::snapshot::check::{CheckVerdict, SnapshotCheck};
use crate::scenario::snapshot::paths::short_path;
use crate::scenario::snapshot::suite::SuiteCase;

pub struct SnapshotReport<'a> {
    pub case: &'a SuiteCase,
    pub checked: SnapshotCheck,
    /// The folder that `--snapshots` names.
    pub snapshots: Option<&'a Path>,
    /// `--program` and the flags that go with it, if the snapshot holds what a program printed.
    pub program_flags: Option<&'a str>,
}

impl SnapshotReport<'_> {
    /// The command that checks this scenario alone, against the same snapshot.
    fn command(&self) -> String {
        let mut command = "replay".to_owned();
        if let Some(root) = self.snapshots {
            // Outside a project, a file that is named alone has its snapshot right in that folder.
            let folders = &self.case.folders;
            let folder = match folders.project {
                Some(_) => root,
                None => short_path(&folders.snapshots),
            };
            command += &format!(" --snapshots {}", path_argument(folder));
        }
        command += &format!(" {}", path_argument(&self.case.path));
        if let Some(flags) = self.program_flags {
            command += &format!(" {flags}");
        }
        command
    }

    fn snapshot_problem(&self, snapshot: &Path) -> Option<String> {
        if self.checked.is_snapshot_missing {
            return Some(format!(
                "missing snapshot: there is no {}",
                path_text(snapshot)
            ));
        }
        let diff = self.checked.diff.as_ref()?;
        Some(format!(
            "mismatch with {}: {}",
            path_text(snapshot),
            diff.first_difference
        ))
    }

    fn how_to_accept(&self, command: &str) -> String {
        let mut advice = format!("  accept this transcript: {command} --update\n");
        if let Some(pending) = &self.checked.pending {
            let pending = path_argument(short_path(pending));
            advice += &format!("  or read it first: replay review {pending}\n");
        }
        advice
    }
}

impl ScenarioReport for SnapshotReport<'_> {
    fn path(&self) -> &Path {
        &self.case.path
    }

    fn verdict(&self) -> CheckVerdict {
        self.checked.verdict()
    }

    fn error(&self) -> Option<&Error> {
        self.checked.error.as_ref()
    }

    fn details(&self) -> CheckDetails<'_> {
        let checked = &self.checked;
        let snapshot = short_path(&self.case.snapshot);
        let mut details = CheckDetails {
            line: checked.unmet.first().map(|unmet| unmet.line),
            reproduce: self.command(),
            snapshot: Some(snapshot),
            diff: checked.diff.as_ref().map(|diff| diff.lines.as_str()),
            // A program's output is compared with a snapshot only if no turn went wrong.
            wrong: self.program_flags.map(|_| Value::Null),
            ..CheckDetails::default()
        };
        for unmet in &checked.unmet {
            let _ = writeln!(
                details.explanation,
                "  line {}: {}",
                unmet.line, unmet.message
            );
            details.problems.push(unmet.message.clone());
        }
        if let Some(problem) = self.snapshot_problem(snapshot) {
            let _ = writeln!(details.explanation, "  {problem}");
            details.problems.push(problem);
            if checked.is_transcript_acceptable() {
                details.advice = self.how_to_accept(&details.reproduce);
            }
        }
        if let Some(diff) = details.diff {
            details.explanation += "  (- the snapshot, + this run)\n";
            details.explanation += diff;
        }
        details
    }
}
