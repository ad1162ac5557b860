//! `grades.csv`, for any gradebook. The `score` column holds a number only when that number is final.

use super::class::Report;
use super::record::{Record, Status};
use crate::base::text::join;
use crate::classroom::formulas::guarded_line;
use crate::classroom::roster::Member;
use crate::classroom::rubric::Rubric;
use crate::classroom::sheet::to_csv;

const UNFINISHED: &str = "unfinished";
const WAITING: &str = "waiting";
/// The rubric's rows, rules and scenarios follow these.
const FIRST_HEADINGS: [&str; 13] = [
    "name",
    "id",
    "status",
    "score",
    "max_score",
    "score_so_far",
    "faults",
    "problem",
    "unchecked",
    "disallowed_imports",
    "late",
    "comment",
    "path",
];
/// It comes after the rubric's columns, so that those stay where released programs expect them.
const LAST_HEADING: &str = "overruled";

pub fn csv(report: &Report<'_>) -> Vec<u8> {
    let rubric = &report.settings.rubric;
    let member_rows =
        report
            .members
            .iter()
            .enumerate()
            .map(|(place, member)| match report.record(place) {
                Some(record) => cells(&record),
                None => unfinished_cells(member, rubric),
            });
    let rows = std::iter::once(headings(rubric)).chain(member_rows);
    let without_formulas =
        |cells: Vec<String>| cells.iter().map(|cell| guarded_line(cell)).collect();
    to_csv(rows.map(without_formulas), b',')
}

fn headings(rubric: &Rubric) -> Vec<String> {
    let mut headings = FIRST_HEADINGS.map(str::to_owned).to_vec();
    headings.extend(
        rubric
            .rows
            .iter()
            .map(|row| format!("{} (out of {})", row.name, row.worth)),
    );
    headings.extend(
        rubric
            .weights
            .iter()
            .map(|weight| weight.rule.id.to_owned()),
    );
    headings.extend(
        rubric
            .scenarios
            .iter()
            .map(|scenario| scenario.name.clone()),
    );
    headings.push(LAST_HEADING.to_owned());
    headings
}

/// The row of a submission whose grading was interrupted, or never began.
fn unfinished_cells(member: &Member, rubric: &Rubric) -> Vec<String> {
    let submission = &member.submission;
    let student = submission.student.as_ref();
    let first_cells = FIRST_HEADINGS.map(|heading| match heading {
        "name" => submission.name.clone(),
        "id" => student
            .map(|student| student.id.clone())
            .unwrap_or_default(),
        "status" | "score" => UNFINISHED.to_owned(),
        "max_score" => rubric.max_score().to_string(),
        "problem" => "Grading was interrupted.".to_owned(),
        "late" if student.is_some_and(|student| student.late) => "late".to_owned(),
        "path" => submission.path.to_string_lossy().into_owned(),
        _ => String::new(),
    });
    let mut cells = first_cells.to_vec();
    cells.resize(headings(rubric).len(), String::new());
    cells
}

fn cells(record: &Record) -> Vec<String> {
    let points = &record.points;
    let score = match points.shown_score() {
        None => Status::NeedsReview.to_string(),
        Some(_) if !points.is_final => WAITING.to_owned(),
        Some(score) => score.to_string(),
    };
    let id = record.student.as_ref().map_or("", |student| &student.id);
    let problem = record
        .problem
        .as_ref()
        .map_or("", |problem| &problem.message);
    let comment = record.comment.as_deref().unwrap_or_default();
    let counted = record.failed_checks().filter(|check| !check.is_overruled);
    let overruled = record.failed_checks().filter(|check| check.is_overruled);
    let first_cells: [String; FIRST_HEADINGS.len()] = [
        record.name.clone(),
        id.to_owned(),
        record.status.to_string(),
        score,
        points.max_score.to_string(),
        points.score_so_far.to_string(),
        join(counted.map(|check| check.name), " "),
        problem.replace('\n', " "),
        record.unchecked.join(" "),
        points.disallowed_imports.join(" "),
        if record.is_late() { "late" } else { "" }.to_owned(),
        comment.replace('\n', " "),
        record.path.clone(),
    ];
    let cell = |points: Option<f64>, if_none: &str| {
        points.map_or(if_none.to_owned(), |points| points.to_string())
    };
    // No row waits once the teacher has given the whole score.
    let unmarked_row = if points.waiting.is_empty() {
        ""
    } else {
        WAITING
    };
    let mut cells = first_cells.to_vec();
    cells.extend(points.rows.iter().map(|row| cell(row.points, unmarked_row)));
    cells.extend(points.rules.iter().map(|rule| cell(rule.points, "")));
    cells.extend(
        points
            .scenarios
            .iter()
            .map(|scenario| cell(scenario.points, "")),
    );
    cells.push(join(overruled.map(|check| check.name), " "));
    cells
}
