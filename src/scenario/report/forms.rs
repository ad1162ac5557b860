//! One checked scenario as text, a GitHub annotation, a JUnit case and JSON.
//!
//! The forms are the same whether the scenario was played on the engine or on a program. Each of
//! those says only what it found, as [`CheckDetails`].

use std::path::Path;

use anstyle::{AnsiColor, Style};
use serde_json::{Value, json};

use super::annotation::annotation;
use super::junit::{JunitCase, JunitOutcome};
use crate::base::error::Error;
use crate::base::output::{BAD, FAINT, GOOD, NOTICE};
use crate::base::text::{join, path_text, visible};
use crate::scenario::snapshot::check::CheckVerdict;

/// What a check found, apart from any error. All of it is safe to print.
#[derive(Default)]
pub struct CheckDetails<'a> {
    /// Each failure in one line, or else why the scenario was skipped.
    pub problems: Vec<String>,
    /// The line of the scenario that the first problem is about, if it is about one.
    pub line: Option<usize>,
    /// The failures at length, in indented lines.
    pub explanation: String,
    /// The command that shows the failure again.
    pub reproduce: String,
    /// Indented lines on what else the user can do.
    pub advice: String,
    pub snapshot: Option<&'a Path>,
    pub diff: Option<&'a str>,
    /// The JSON key `wrong`, which only a check on a program has.
    pub wrong: Option<Value>,
}

impl CheckDetails<'_> {
    fn text(&self) -> String {
        format!(
            "{}  reproduce: {}\n{}",
            self.explanation, self.reproduce, self.advice
        )
    }
}

/// One checked scenario.
pub trait ScenarioReport {
    fn path(&self) -> &Path;

    fn verdict(&self) -> CheckVerdict;

    fn error(&self) -> Option<&Error>;

    /// This costs more than the others, so only JSON asks for it when the scenario has passed.
    fn details(&self) -> CheckDetails<'_>;

    /// For a terminal. The error itself belongs on standard error, and is not here.
    fn text(&self) -> String {
        let path = path_text(self.path());
        let failure = |word: &str| {
            let details = coloured_diff(&self.details().text());
            format!("{BAD}{word}{BAD:#} {path}\n{details}\n")
        };
        match self.verdict() {
            CheckVerdict::Passed => format!("{GOOD}ok{GOOD:#} {path}\n"),
            CheckVerdict::Updated => {
                let snapshot = self.details().snapshot.unwrap_or(self.path());
                format!("{NOTICE}updated{NOTICE:#} {}\n", path_text(snapshot))
            }
            CheckVerdict::Skipped => {
                let reason = self.details().problems.join("; ");
                format!("{NOTICE}skipped{NOTICE:#} {path}: {reason}\n")
            }
            CheckVerdict::Failed => failure("FAIL"),
            CheckVerdict::Error => failure("ERROR"),
        }
    }

    fn annotation(&self) -> String {
        let details = self.details();
        let in_scenario = (self.path(), details.line.unwrap_or(1));
        let (file, line) = self.error().and_then(Error::place).unwrap_or(in_scenario);
        let title = format!("replay: {}", path_text(self.path()));
        annotation(
            "error",
            file,
            line,
            &title,
            &full_text(self.error(), &details),
        )
    }

    fn junit(&self) -> JunitCase {
        let mut case = JunitCase {
            name: path_text(self.path()),
            outcome: junit_outcome(self.verdict()),
            message: String::new(),
            details: String::new(),
        };
        if case.outcome != JunitOutcome::Passed {
            let details = self.details();
            case.message = summary(self.error(), &details);
            if case.outcome != JunitOutcome::Skipped {
                case.details = full_text(self.error(), &details);
            }
        }
        case
    }

    fn json(&self) -> Value {
        let details = self.details();
        let error = self.error().map(error_text);
        let problems: Vec<String> = error.into_iter().chain(details.problems).collect();
        let mut object = json!({
            "path": self.path().to_string_lossy(),
            "snapshot": details.snapshot.map(Path::to_string_lossy),
            "status": self.verdict().word(),
            "problems": problems,
            "diff": details.diff,
            "reproduce": details.reproduce,
        });
        if let Some(wrong) = details.wrong {
            object["wrong"] = wrong;
        }
        object
    }
}

fn junit_outcome(verdict: CheckVerdict) -> JunitOutcome {
    match verdict {
        CheckVerdict::Passed | CheckVerdict::Updated => JunitOutcome::Passed,
        CheckVerdict::Failed => JunitOutcome::Failed,
        CheckVerdict::Skipped => JunitOutcome::Skipped,
        CheckVerdict::Error => JunitOutcome::Error,
    }
}

fn error_text(error: &Error) -> String {
    visible(&error.to_string())
}

/// The error's first line and each problem, on one line.
fn summary(error: Option<&Error>, details: &CheckDetails) -> String {
    let error = error.map(error_text);
    let first_line = error.iter().flat_map(|error| error.lines().next());
    join(
        first_line.chain(details.problems.iter().map(String::as_str)),
        "; ",
    )
}

fn full_text(error: Option<&Error>, details: &CheckDetails) -> String {
    match error {
        Some(error) => format!("{}\n{}", error_text(error), details.text()),
        None => details.text(),
    }
}

/// Colours the lines of a diff by their signs, and dims its legend and its gaps.
pub fn coloured_diff(text: &str) -> String {
    let coloured_line = |line: &str| {
        let style = if line.starts_with('-') {
            AnsiColor::Red.on_default()
        } else if line.starts_with('+') {
            AnsiColor::Green.on_default()
        } else if line.starts_with("  .") || line.starts_with("  (") {
            FAINT
        } else {
            Style::new()
        };
        format!("{style}{line}{style:#}\n")
    };
    text.lines().map(coloured_line).collect()
}
