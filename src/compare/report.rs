//! What to report of one scenario of a suite that was played on a program.

use std::path::Path;

use serde_json::Value;

use super::comparison::{Comparison, ComparisonEnd};
use super::print;
use crate::base::error::Error;
use crate::base::text::{indented, one_line, visible};
use crate::scenario::UnmetExpectation;
use crate::scenario::command::path_argument;
use crate::scenario::report::forms::{CheckDetails, ScenarioReport};
use crate::scenario::snapshot::check::CheckVerdict;

pub struct ProgramReport<'a> {
    pub path: &'a Path,
    /// The game, with the parts of `expect` that did not hold.
    pub result: Result<(Comparison, Vec<UnmetExpectation>), Error>,
    /// `--program` and the flags that go with it.
    pub flags: &'a str,
}

impl ProgramReport<'_> {
    /// Why the scenario could not be played, if it could not.
    pub fn reason_for_skipping(&self) -> Option<String> {
        let (game, _) = self.result.as_ref().ok()?;
        match &game.end {
            ComparisonEnd::Skipped(reason) => Some(one_line(reason)),
            _ => None,
        }
    }
}

impl ScenarioReport for ProgramReport<'_> {
    fn path(&self) -> &Path {
        self.path
    }

    fn verdict(&self) -> CheckVerdict {
        let Ok((game, unmet)) = &self.result else {
            return CheckVerdict::Error;
        };
        match game.end {
            ComparisonEnd::Right { .. } if unmet.is_empty() => CheckVerdict::Passed,
            ComparisonEnd::Right { .. } | ComparisonEnd::Wrong(_) => CheckVerdict::Failed,
            ComparisonEnd::Skipped(_) => CheckVerdict::Skipped,
        }
    }

    fn error(&self) -> Option<&Error> {
        self.result.as_ref().err()
    }

    fn details(&self) -> CheckDetails<'_> {
        let mut details = CheckDetails {
            reproduce: format!("replay show {} {}", path_argument(self.path), self.flags),
            wrong: Some(Value::Null),
            ..CheckDetails::default()
        };
        let Ok((game, unmet)) = &self.result else {
            return details;
        };
        let mut explanation = String::new();
        match &game.end {
            ComparisonEnd::Right { .. } => {
                details.problems = unmet.iter().map(|unmet| unmet.message.clone()).collect();
                details.line = unmet.first().map(|unmet| unmet.line);
                explanation = details.problems.join("\n");
            }
            ComparisonEnd::Wrong(wrong) => {
                details.problems = vec![game.headline(wrong)];
                details.wrong = Some(print::wrong_json(wrong));
                let output = indented(&wrong.evidence.output, "  | ");
                explanation = format!("{}From the program:\n{output}", game.explanation(wrong));
            }
            ComparisonEnd::Skipped(reason) => details.problems = vec![one_line(reason)],
        }
        details.explanation = indented(&visible(&explanation), "  ");
        details
    }
}
