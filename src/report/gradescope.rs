//! Gradescope's `results.json` for one submission.

use serde_json::{Value, json};

use super::class::Report;
use super::prose::OVERRULED;
use super::record::{ProblemRecord, Record};
use super::settings::ReportSettings;
use super::{feedback, notes};
use crate::classroom::score::{RowPoints, RulePoints, RuleState, ScenarioPoints};
use crate::judge::findings::ScenarioState;

const HELD: &str = "NEEDS REVIEW: the points are held back until the teacher has looked at this submission. \
    Any number shown counts only what has been checked so far, and is not the grade.";

/// Gradescope demands a score, so one that is not final is written too, but marked as such and kept
/// from the student until the teacher publishes the grades.
pub fn results(record: &Record, report: &Report<'_>) -> Vec<u8> {
    let settings = report.settings;
    // The rubric's rows hold nothing back, since they are marked in Gradescope itself.
    let is_held = !record.points.to_review.is_empty();
    let mut lines = vec![feedback::result(record)];
    if is_held {
        lines.push(HELD.to_owned());
    }
    lines.extend_from_slice(&record.diagnosis);
    lines.extend(notes::for_student(record, settings));

    let mut tests = tests(record, settings);
    if is_held {
        // Gradescope shows students no total while any test is hidden from them.
        let mut held = unscored_test("NEEDS REVIEW", HELD);
        held["visibility"] = json!("after_published");
        tests.push(held);
    }
    let results = json!({
        "score": record.points.score_so_far,
        "output": lines.join("\n"),
        "output_format": "text",
        // The terminal's report has the warnings and remarks that are for the teacher.
        "stdout_visibility": "hidden",
        "tests": tests,
    });
    format!("{results:#}\n").into_bytes()
}

/// What to fix first is at the top.
fn tests(record: &Record, settings: &ReportSettings) -> Vec<Value> {
    let points = &record.points;
    let faults = record.faults_in_order_of_fixing(settings.info());
    let mut rules: Vec<&RulePoints> = points.rules.iter().collect();
    rules.retain(|rule| rule.points.is_some() || rule.state == RuleState::Broken);
    rules.sort_by_key(|rule| {
        let place = faults.iter().position(|fault| fault.rule == rule.rule);
        place.unwrap_or(usize::MAX)
    });

    let mut tests = Vec::new();
    if let Some(problem) = &record.problem {
        tests.push(problem_test(problem, settings));
    }
    tests.extend(rules.iter().map(|rule| rule_test(rule, record, settings)));
    tests.extend(points.scenarios.iter().map(scenario_test));
    for deduction in &points.deductions {
        let mut test = unscored_test(&format!("Deduction: {}", deduction.reason), "");
        test["score"] = json!(-deduction.points);
        test["max_score"] = json!(0);
        test["status"] = json!("failed");
        tests.push(test);
    }
    tests.extend(points.rows.iter().map(row_test));
    tests
}

fn unscored_test(name: &str, output: &str) -> Value {
    json!({"name": name, "output": output, "output_format": "text", "visibility": "visible"})
}

fn scored_test(name: &str, output: &str, points: f64, max_points: f64) -> Value {
    let mut test = unscored_test(name, output);
    test["score"] = json!(points);
    test["max_score"] = json!(max_points);
    test
}

fn with_status(mut test: Value, has_passed: bool) -> Value {
    test["status"] = json!(if has_passed { "passed" } else { "failed" });
    test
}

fn problem_test(problem: &ProblemRecord, settings: &ReportSettings) -> Value {
    let title = problem.title();
    let output = problem.explanation(settings.lines_for_students());
    if !problem.is_own() {
        return unscored_test(&format!("Needs review: the program {title}"), &output);
    }
    let mut test = unscored_test(&format!("The program {title}"), &output);
    test["status"] = json!("failed");
    test
}

fn rule_test(rule: &RulePoints, record: &Record, settings: &ReportSettings) -> Value {
    let id = &rule.rule;
    let mut output = settings.rule_text(id) + "\n";
    match record.faults.iter().find(|fault| fault.rule == *id) {
        Some(fault) if fault.overruled => output += &format!("The finding was {OVERRULED}."),
        Some(fault) => {
            output += &fault.explanation(settings.lines_for_students());
            output += &fault.inline_scenario();
            output += &fault.advice_to_student();
        }
        None if rule.state == RuleState::Unchecked => {
            output += &format!("Unchecked: {}.", record.unchecked_reason(id));
        }
        None if rule.state == RuleState::NotReached => {
            output += "Not reached: the program stopped first."
        }
        None => {}
    }
    // A rule that waits for the teacher has neither passed nor failed.
    if rule.state != RuleState::Broken && record.points.to_review.contains(id) {
        return unscored_test(&format!("{id} (needs review)"), &output);
    }
    let is_clear = rule.overruled || matches!(rule.state, RuleState::Kept | RuleState::Unchecked);
    match rule.points {
        Some(points) => {
            let test = scored_test(id, &output, points, rule.max_points);
            with_status(test, is_clear && points >= rule.max_points)
        }
        None => with_status(unscored_test(id, &output), is_clear),
    }
}

fn scenario_test(scenario: &ScenarioPoints) -> Value {
    let Some(points) = scenario.points else {
        return unscored_test(
            &format!("{} (needs review)", scenario.path),
            &scenario.evidence(),
        );
    };
    let output = match scenario.state {
        _ if scenario.overruled => format!("The finding was {OVERRULED}."),
        ScenarioState::Passed => String::new(),
        _ => scenario.evidence(),
    };
    let is_clear = scenario.overruled || scenario.state != ScenarioState::Failed;
    let test = scored_test(&scenario.path, &output, points, scenario.max_points);
    with_status(test, is_clear && points >= scenario.max_points)
}

fn row_test(row: &RowPoints) -> Value {
    match row.points {
        Some(points) => scored_test(&row.row, "", points, row.max_points),
        None => {
            let output = format!("Waiting for the teacher's mark, out of {}.", row.max_points);
            unscored_test(&row.row, &output)
        }
    }
}
