//! JUnit XML: a suite for each submission, and in it a test for each rule and scenario.

use std::path::Path;

use super::class::Report;
use super::prose::{OVERRULED, SuspectLines};
use super::record::{FaultRecord, Record, Status};
use crate::base::error::Error;
use crate::classroom::score::{RulePoints, RuleState, ScenarioPoints, Verdict};
use crate::judge::findings::ScenarioState;
use crate::scenario::report::junit::{self, JunitCase, JunitOutcome, JunitSuite};

/// The test that says whether the program ran at all.
const RUNS: &str = "runs";

pub fn write(report: &Report<'_>, path: &Path) -> Result<(), Error> {
    let finished = report.entries().map(|(member, record)| JunitSuite {
        name: member.label.clone(),
        cases: tests(&record),
    });
    // An interrupted run must not look like a clean one.
    let unfinished = report.unfinished.iter().map(|&place| JunitSuite {
        name: report.members[place].label.clone(),
        cases: vec![test(RUNS, JunitOutcome::Error, "grading was interrupted")],
    });
    junit::write(path, finished.chain(unfinished))
}

fn test(name: &str, outcome: JunitOutcome, message: &str) -> JunitCase {
    JunitCase {
        name: name.to_owned(),
        outcome,
        message: message.to_owned(),
        details: String::new(),
    }
}

fn needs_review(name: &str, reason: &str) -> JunitCase {
    test(
        name,
        JunitOutcome::Error,
        &format!("{}: {reason}", Status::NeedsReview),
    )
}

fn tests(record: &Record) -> Vec<JunitCase> {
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

fn runs_test(record: &Record) -> JunitCase {
    let Some(problem) = &record.problem else {
        return test(RUNS, JunitOutcome::Passed, "");
    };
    let mut test = if record.points.verdict == Verdict::Ungraded {
        test(
            RUNS,
            JunitOutcome::Error,
            &format!("{}: {}", record.status, problem.message),
        )
    } else {
        test(RUNS, JunitOutcome::Failed, &problem.message)
    };
    test.details = problem.explanation(SuspectLines::Shown);
    test
}

fn fault_test(fault: &FaultRecord) -> JunitCase {
    let explanation = fault.explanation(SuspectLines::Shown);
    JunitCase {
        details: format!(
            "{explanation}{}Reproduce: {}",
            fault.inline_scenario(),
            fault.command
        ),
        ..test(&fault.rule, JunitOutcome::Failed, &fault.text)
    }
}

/// `None` for a broken rule that still counts, since its fault has a test already.
fn rule_test(rule: &RulePoints, record: &Record) -> Option<JunitCase> {
    let id = &rule.rule;
    let reason = record.unchecked_reason(id);
    Some(match rule.state {
        RuleState::Broken if rule.overruled => test(id, JunitOutcome::Skipped, OVERRULED),
        RuleState::Broken => return None,
        RuleState::Kept => test(id, JunitOutcome::Passed, ""),
        RuleState::Unchecked if record.points.to_review.contains(id) => needs_review(id, reason),
        RuleState::Unchecked => test(id, JunitOutcome::Skipped, &format!("unchecked: {reason}")),
        RuleState::NotReached => test(id, JunitOutcome::Skipped, rule.state.words()),
    })
}

fn scenario_test(scenario: &ScenarioPoints) -> JunitCase {
    let path = &scenario.path;
    match scenario.state {
        ScenarioState::Passed => test(path, JunitOutcome::Passed, ""),
        ScenarioState::Failed if !scenario.overruled => JunitCase {
            details: scenario.evidence(),
            ..test(path, JunitOutcome::Failed, &scenario.reason)
        },
        _ if scenario.points.is_some() => test(path, JunitOutcome::Skipped, scenario.state_words()),
        _ => needs_review(path, &scenario.reason),
    }
}
