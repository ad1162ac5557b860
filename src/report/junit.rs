//! JUnit XML: a suite for each submission, and in it a case for each rule.

use std::path::Path;

use super::Report;
use super::prose::OVERRULED;
use super::record::{NEEDS_REVIEW, Record};
use crate::base::error::Error;
use crate::classroom::score::{State, Verdict};
use crate::judge::findings::ScenarioState;
use crate::scenario::report::junit::{self, Case, Outcome, Suite};

pub fn write(report: &Report<'_>, path: &Path) -> Result<(), Error> {
    let finished = report.entries().map(|(member, record)| Suite {
        name: member.label.clone(),
        cases: cases(&record),
    });
    // An interrupted run must not look like a clean one.
    let unfinished = report.unfinished.iter().map(|&place| Suite {
        name: report.members[place].label.clone(),
        cases: vec![case(
            "runs",
            Outcome::Error,
            "grading was interrupted",
            String::new(),
        )],
    });
    junit::write(path, finished.chain(unfinished))
}

fn case(name: &str, outcome: Outcome, message: &str, details: String) -> Case {
    Case {
        name: name.to_owned(),
        outcome,
        message: message.to_owned(),
        details,
    }
}

fn cases(record: &Record) -> Vec<Case> {
    let mut cases = vec![match &record.problem {
        None => case("runs", Outcome::Passed, "", String::new()),
        Some(problem) if record.points.verdict == Verdict::Ungraded => {
            let message = format!("{}: {}", record.status, problem.message);
            case("runs", Outcome::Error, &message, problem.explanation(true))
        }
        Some(problem) => case(
            "runs",
            Outcome::Failed,
            &problem.message,
            problem.explanation(true),
        ),
    }];
    for fault in record.standing_faults() {
        let details = format!(
            "{}{}Reproduce: {}",
            fault.explanation(true),
            fault.inline_scenario(),
            fault.command
        );
        cases.push(case(&fault.rule, Outcome::Failed, &fault.text, details));
    }
    for line in &record.points.rules {
        let reason = record
            .unchecked_reasons
            .get(&line.rule)
            .and_then(|reason| reason.as_str());
        let (outcome, message) = match line.state {
            State::Broken if line.overruled => (Outcome::Skipped, OVERRULED.to_owned()),
            State::Broken => continue,
            State::Kept => (Outcome::Passed, String::new()),
            State::Unchecked if record.points.to_review.contains(&line.rule) => (
                Outcome::Error,
                format!("{NEEDS_REVIEW}: {}", reason.unwrap_or_default()),
            ),
            State::Unchecked => (
                Outcome::Skipped,
                format!("unchecked: {}", reason.unwrap_or_default()),
            ),
            State::NotReached => (Outcome::Skipped, line.state.words().to_owned()),
        };
        cases.push(case(&line.rule, outcome, &message, String::new()));
    }
    for line in &record.points.scenarios {
        cases.push(match line.state {
            ScenarioState::Passed => case(&line.path, Outcome::Passed, "", String::new()),
            ScenarioState::Failed if !line.overruled => {
                case(&line.path, Outcome::Failed, &line.reason, line.evidence())
            }
            _ if line.points.is_some() => case(
                &line.path,
                Outcome::Skipped,
                line.state_words(),
                String::new(),
            ),
            _ => case(
                &line.path,
                Outcome::Error,
                &format!("{NEEDS_REVIEW}: {}", line.reason),
                String::new(),
            ),
        });
    }
    cases
}
