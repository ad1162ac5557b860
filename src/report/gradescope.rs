//! Gradescope's `results.json` for one submission.

use serde_json::{Value, json};

use super::feedback::outcome;
use super::prose::OVERRULED;
use super::record::Record;
use super::{Report, Settings};
use crate::classroom::score::{RulePoints, ScenarioPoints, State};
use crate::judge::findings::ScenarioState;

const HELD: &str = "NEEDS REVIEW: the points are held back until the teacher has looked at this submission. \
    Any number shown counts only what has been checked so far, and is not the grade.";

/// Gradescope demands a score, so one that is not final is written too, but marked as such and kept
/// from the student until the teacher publishes the grades.
pub fn results(record: &Record, report: &Report<'_>) -> Vec<u8> {
    let mut lines = vec![outcome(record)];
    // The rubric's rows hold nothing back, since they are marked in Gradescope itself.
    let is_held = !record.points.to_review.is_empty();
    if is_held {
        lines.push(HELD.to_owned());
    }
    lines.extend(record.diagnosis.iter().cloned());
    lines.extend(record.notes());
    let mut tests = Vec::new();
    if let Some(problem) = &record.problem {
        let is_own = problem.is_own();
        let start = if is_own { "The" } else { "Needs review: the" };
        let name = format!("{start} program {}", problem.title());
        let mut test = test(
            &name,
            problem.explanation(report.settings.rubric.shows_lines),
        );
        if is_own {
            test["status"] = json!("failed");
        }
        tests.push(test);
    }
    // Broken rules come first, the likeliest cause at the top.
    let mut rules: Vec<&RulePoints> = record.points.rules.iter().collect();
    rules.retain(|line| line.points.is_some() || line.state == State::Broken);
    rules.sort_by_key(|line| {
        record
            .faults
            .iter()
            .position(|fault| fault.rule == line.rule)
            .unwrap_or(usize::MAX)
    });
    tests.extend(
        rules
            .into_iter()
            .map(|line| rule_test(line, record, report.settings)),
    );
    tests.extend(record.points.scenarios.iter().map(scenario_test));
    for deduction in &record.points.deductions {
        let mut test = test(&format!("Deduction: {}", deduction.reason), String::new());
        test["score"] = json!(-deduction.points);
        test["max_score"] = json!(0);
        test["status"] = json!("failed");
        tests.push(test);
    }
    for row in &record.points.rows {
        let waiting = format!("Waiting for the teacher's mark, out of {}.", row.max_points);
        let mut test = test(&row.row, row.points.map_or(waiting, |_| String::new()));
        if let Some(points) = row.points {
            test["score"] = json!(points);
            test["max_score"] = json!(row.max_points);
        }
        tests.push(test);
    }
    let mut results = json!({
        "score": record.points.score_so_far,
        "output": lines.join("\n"),
        "output_format": "text",
        // The terminal's report has the warnings and remarks that are for the teacher.
        "stdout_visibility": "hidden",
    });
    if is_held {
        // Gradescope shows students no total while any test is hidden from them.
        let mut held = test("NEEDS REVIEW", HELD.to_owned());
        held["visibility"] = json!("after_published");
        tests.push(held);
    }
    results["tests"] = json!(tests);
    format!("{results:#}\n").into_bytes()
}

fn test(name: &str, output: String) -> Value {
    json!({"name": name, "output": output, "output_format": "text", "visibility": "visible"})
}

fn rule_test(line: &RulePoints, record: &Record, settings: &Settings) -> Value {
    let mut output = settings.rule_text(&line.rule) + "\n";
    match record.faults.iter().find(|fault| fault.rule == line.rule) {
        Some(fault) if fault.overruled => output += &format!("The finding was {OVERRULED}."),
        Some(fault) => {
            output += &(fault.explanation(settings.rubric.shows_lines)
                + &fault.inline_scenario()
                + &fault.advice_to_student())
        }
        None if line.state == State::Unchecked => {
            let reason = record
                .unchecked_reasons
                .get(&line.rule)
                .and_then(Value::as_str);
            output += &format!("Unchecked: {}.", reason.unwrap_or_default());
        }
        None if line.state == State::NotReached => {
            output += "Not reached: the program stopped first."
        }
        None => {}
    }
    // A rule that waits for the teacher has neither passed nor failed.
    if line.state != State::Broken && record.points.to_review.contains(&line.rule) {
        return test(&format!("{} (needs review)", line.rule), output);
    }
    let mut test = test(&line.rule, output);
    let mut passed = line.overruled || matches!(line.state, State::Kept | State::Unchecked);
    if let Some(points) = line.points {
        test["score"] = json!(points);
        test["max_score"] = json!(line.max_points);
        passed &= points >= line.max_points;
    }
    test["status"] = json!(if passed { "passed" } else { "failed" });
    test
}

fn scenario_test(line: &ScenarioPoints) -> Value {
    let Some(points) = line.points else {
        return test(&format!("{} (needs review)", line.path), line.evidence());
    };
    let output = match line.state {
        _ if line.overruled => format!("The finding was {OVERRULED}."),
        ScenarioState::Passed => String::new(),
        _ => line.evidence(),
    };
    let passed =
        points >= line.max_points && (line.overruled || line.state != ScenarioState::Failed);
    let mut test = test(&line.path, output);
    test["score"] = json!(points);
    test["max_score"] = json!(line.max_points);
    test["status"] = json!(if passed { "passed" } else { "failed" });
    test
}
