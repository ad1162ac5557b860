//! JUnit XML: a suite for each submission, and in it a test for each rule and scenario.

use std::path::Path;

use super::class::Report;
use super::prose::{OVERRULED, SuspectLines};
use super::record::{FaultRecord, Record, Status};
use crate::base::error::Error;
use crate::classroom::score::{RulePoints, ScenarioPoints, State, Verdict};
use crate::judge::findings::ScenarioState;
use crate::scenario::report::junit::{self, Case, Outcome, Suite};

/// The test that says whether the program ran at all.
const RUNS: &str = "runs";

pub fn write(report: &Report<'_>, path: &Path) -> Result<(), Error> {
    let finished = report.entries().map(|(member, record)| Suite {
        name: member.label.clone(),
        cases: tests(&record),
    });
    // An interrupted run must not look like a clean one.
    let unfinished = report.unfinished.iter().map(|&place| Suite {
        name: report.members[place].label.clone(),
        cases: vec![test(RUNS, Outcome::Error, "grading was interrupted")],
    });
    junit::write(path, finished.chain(unfinished))
}

fn test(name: &str, outcome: Outcome, message: &str) -> Case {
    Case {
        name: name.to_owned(),
        outcome,
        message: message.to_owned(),
        details: String::new(),
    }
}

fn needs_review(name: &str, reason: &str) -> Case {
    test(
        name,
        Outcome::Error,
        &format!("{}: {reason}", Status::NeedsReview),
    )
}

fn tests(record: &Record) -> Vec<Case> {
    let points = &record.points;
    let mut tests = vec![runs_test(record)];
    tests.extend(record.counted_faults().map(fault_test));
    tests.extend(
        points
            .rules
            .iter()
            .filter_map(|rule| rule_test(rule, record)),
    );
    tests.extend(points.scenarios.iter().map(scenario_test));
    tests
}

fn runs_test(record: &Record) -> Case {
    let Some(problem) = &record.problem else {
        return test(RUNS, Outcome::Passed, "");
    };
    let mut test = if record.points.verdict == Verdict::Ungraded {
        test(
            RUNS,
            Outcome::Error,
            &format!("{}: {}", record.status, problem.message),
        )
    } else {
        test(RUNS, Outcome::Failed, &problem.message)
    };
    test.details = problem.explanation(SuspectLines::Shown);
    test
}

fn fault_test(fault: &FaultRecord) -> Case {
    let explanation = fault.explanation(SuspectLines::Shown);
    Case {
        details: format!(
            "{explanation}{}Reproduce: {}",
            fault.inline_scenario(),
            fault.command
        ),
        ..test(&fault.rule, Outcome::Failed, &fault.text)
    }
}

/// `None` for a broken rule that still counts, since its fault has a test already.
fn rule_test(rule: &RulePoints, record: &Record) -> Option<Case> {
    let id = &rule.rule;
    let reason = record.unchecked_reason(id);
    Some(match rule.state {
        State::Broken if rule.overruled => test(id, Outcome::Skipped, OVERRULED),
        State::Broken => return None,
        State::Kept => test(id, Outcome::Passed, ""),
        State::Unchecked if record.points.to_review.contains(id) => needs_review(id, reason),
        State::Unchecked => test(id, Outcome::Skipped, &format!("unchecked: {reason}")),
        State::NotReached => test(id, Outcome::Skipped, rule.state.words()),
    })
}

fn scenario_test(scenario: &ScenarioPoints) -> Case {
    let path = &scenario.path;
    match scenario.state {
        ScenarioState::Passed => test(path, Outcome::Passed, ""),
        ScenarioState::Failed if !scenario.overruled => Case {
            details: scenario.evidence(),
            ..test(path, Outcome::Failed, &scenario.reason)
        },
        _ if scenario.points.is_some() => test(path, Outcome::Skipped, scenario.state_words()),
        _ => needs_review(path, &scenario.reason),
    }
}
