//! The text to hand to one student. It is made from that student's record alone.

use super::prose::{OVERRULED, in_order_of_fixing};
use super::record::{FaultRecord, Record, Status};
use super::settings::ReportSettings;
use super::{commands, notes};
use crate::base::text::{indented, one_line};
use crate::classroom::score::{RulePoints, RuleState};
use crate::judge::findings::{Gap, ProblemKind, ScenarioState};

/// How the student gets the scenario that shows each fault.
#[derive(Clone, Copy)]
pub enum Scenarios {
    AsFiles,
    InTheText,
}

/// The result in a sentence or two.
pub fn result(record: &Record) -> String {
    let score = record.score_words();
    match record.status {
        Status::Pass => {
            format!("Result: pass, {score}. The program keeps every rule that applies to it.")
        }
        Status::Fail => format!("Result: fail, {score}."),
        Status::Reviewed => format!("Result: reviewed by the teacher, {score}."),
        Status::NeedsReview => {
            "Result: needs review. The program could not be graded automatically, so the teacher \
             has to look at it. This is not a zero."
                .to_owned()
        }
    }
}

pub fn text(record: &Record, settings: &ReportSettings, scenarios: Scenarios) -> String {
    let sections = [
        format!(
            "{}: feedback on {}",
            settings.info().title,
            one_line(&record.name)
        ),
        result(record),
        notes::rulings(record).join("\n"),
        what_went_wrong(record, settings, scenarios),
        record.scenario_blocks(ScenarioState::Skipped).concat(),
        other_notes(record, settings),
        notes::choices(record, settings).unwrap_or_default(),
        points_table(record, settings),
        how_to_check(record, settings),
    ];
    let mut sections: Vec<&str> = sections.iter().map(|section| section.trim_end()).collect();
    sections.retain(|section| !section.is_empty());
    sections.join("\n\n") + "\n"
}

fn what_went_wrong(record: &Record, settings: &ReportSettings, scenarios: Scenarios) -> String {
    let mut text = String::new();
    let mut things_to_fix = Vec::new();
    let breakdown = breakdown(record, settings);
    if record.has_breakdown_to_fix() {
        things_to_fix.push(breakdown + "\n");
    } else if !breakdown.is_empty() {
        text += &(breakdown + "\n");
    }
    for fault in record.faults_in_order_of_fixing(settings.info()) {
        things_to_fix.push(broken_rule(fault, settings, scenarios) + "\n");
    }
    things_to_fix.extend(record.scenario_blocks(ScenarioState::Failed));
    text += &in_order_of_fixing(&things_to_fix);
    if record
        .counted_faults()
        .any(|fault| fault.transcript.is_some())
    {
        text += &format!(
            "In these games, numbers in a row are the players' {}s, in seat order. A name in [brackets] is \
             the rule in use, and the table of points says what each rule is.",
            settings.info().token
        );
    }
    text
}

fn breakdown(record: &Record, settings: &ReportSettings) -> String {
    let mut text = record.diagnosis_and_problem(settings.lines_for_students());
    let kind = record.problem.as_ref().map(|problem| problem.kind);
    if matches!(kind, Some(ProblemKind::Crash | ProblemKind::Hang)) {
        let program = commands::program_in_own_folder(&record.files_run);
        let command = commands::find_as_student(program, settings);
        text += &format!("To find a game that shows it: {command}\n");
    }
    text
}

fn broken_rule(fault: &FaultRecord, settings: &ReportSettings, scenarios: Scenarios) -> String {
    let mut body = fault.explanation(settings.lines_for_students());
    match scenarios {
        Scenarios::InTheText => body += &fault.inline_scenario(),
        Scenarios::AsFiles if fault.scenario.is_some() => {
            body += &format!(
                "This game is in {}.yaml, beside this file. Copy it to your program's folder.\n",
                fault.rule
            );
        }
        Scenarios::AsFiles => {}
    }
    body += &fault.advice_to_student();
    format!(
        "Broken rule {}: {}\n{}",
        fault.rule,
        fault.text,
        indented(&body, "  ")
    )
}

fn other_notes(record: &Record, settings: &ReportSettings) -> String {
    let mut lines = Vec::new();
    if let Some(file) = record.files_run.first() {
        lines.push(format!("The file that was run: {file}"));
    }
    lines.extend(notes::on_score(record, settings));
    lines.join("\n")
}

fn how_to_check(record: &Record, settings: &ReportSettings) -> String {
    let command = commands::grade_as_student("YOUR_PROGRAM", settings);
    let mut text = format!("To check the program yourself: {command}\n");
    if !record.points.scenarios.is_empty() {
        text += "That leaves out the teacher's scenarios. If you were given the rubric, add --rubric rubric.yaml.";
    }
    text
}

/// Empty for a program that was neither scored nor played.
fn points_table(record: &Record, settings: &ReportSettings) -> String {
    let points = &record.points;
    if points.score.is_none() && record.cases == 0 {
        return String::new();
    }
    let mut table = "Points\n".to_owned();
    for rule in &points.rules {
        table += &points_row(&rule.rule, rule.points, rule.max_points, &rule_state(rule));
        table += &format!("      {}\n", settings.rule_text(&rule.rule));
    }
    for scenario in &points.scenarios {
        table += &points_row(
            &scenario.path,
            scenario.points,
            scenario.max_points,
            scenario.state_words(),
        );
    }
    for row in &points.rows {
        let state = match row.points {
            Some(_) => "marked by the teacher",
            None if points.waiting.is_empty() => "not marked",
            None => "waiting for the teacher",
        };
        table += &points_row(&row.row, row.points, row.max_points, state);
    }
    table
}

fn points_row(name: &str, given: Option<f64>, most: f64, state: &str) -> String {
    let given = given.map_or("-".to_owned(), |given| given.to_string());
    format!("  {name:<22} {given:>5} / {most:<5} {state}\n")
}

fn rule_state(rule: &RulePoints) -> String {
    if rule.overruled {
        return OVERRULED.to_owned();
    }
    if rule.overridden {
        return format!("{}; points set by the teacher", rule.state.words());
    }
    let earns_nothing = rule.points == Some(0.0) && rule.max_points > 0.0;
    let words = match (rule.state, rule.why) {
        (RuleState::Kept, _) if earns_nothing => "kept, but no turn was played correctly",
        (RuleState::Unchecked, _) if earns_nothing => "unchecked, and no turn was played correctly",
        (RuleState::Kept, _) if rule.turns > 1 => return format!("kept in {} turns", rule.turns),
        (_, Some(Gap::DoesNotApply)) => "unchecked: does not apply",
        (_, Some(Gap::Hidden)) => "unchecked: hidden by another mistake",
        (_, Some(Gap::CouldNotCheck)) => "unchecked: for the teacher to decide",
        (state, _) => state.words(),
    };
    words.to_owned()
}
