//! The CSV for a gradebook. The `score` column holds a number only when that number is final.

use super::Report;
use super::record::{NEEDS_REVIEW, Record};
use crate::base::text::join;
use crate::classroom::roster::Member;
use crate::classroom::rubric::Rubric;
use crate::classroom::sheet::{inert, to_csv};

const UNFINISHED: &str = "unfinished";
const WAITING: &str = "waiting";
/// The last column, so that the others stay where programs expect them.
const OVERRULED: &str = "overruled";
const HEADINGS: [&str; 13] = [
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

pub fn csv(report: &Report<'_>) -> Vec<u8> {
    let rubric = &report.settings.rubric;
    let rows = rubric
        .rows
        .iter()
        .map(|(row, worth)| format!("{row} (out of {worth})"));
    let header = HEADINGS
        .map(str::to_owned)
        .into_iter()
        .chain(rows)
        .chain(rubric.weights.iter().map(|(rule, _)| rule.id.to_owned()))
        .chain(rubric.scenarios.iter().map(|test| test.name.clone()))
        .chain([OVERRULED.to_owned()])
        .collect();
    let lines =
        (report.members.iter().enumerate()).map(|(place, member)| match report.record(place) {
            Some(record) => cells(&record),
            None => unfinished_cells(member, rubric),
        });
    let lines = std::iter::once(header).chain(lines);
    to_csv(
        lines.map(|cells: Vec<String>| cells.iter().map(|cell| inert(cell)).collect()),
        b',',
    )
}

/// The row of a submission whose grading was interrupted, or never began.
fn unfinished_cells(member: &Member, rubric: &Rubric) -> Vec<String> {
    let submission = &member.submission;
    let student = submission.student.as_ref();
    let fixed = HEADINGS.map(|heading| match heading {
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
    let rows = rubric.markable().map(|_| String::new());
    fixed
        .into_iter()
        .chain(rows)
        .chain([String::new()])
        .collect()
}

fn cells(record: &Record) -> Vec<String> {
    let (points, student) = (&record.points, record.student.as_ref());
    let score = match points.standing() {
        None => NEEDS_REVIEW.to_owned(),
        Some(_) if !points.is_final => WAITING.to_owned(),
        Some(score) => score.to_string(),
    };
    let lapses = |is_overruled: bool| {
        let lapses = record
            .lapses()
            .filter(|&(_, overruled)| overruled == is_overruled);
        join(lapses.map(|(name, _)| name), " ")
    };
    let fixed: [String; HEADINGS.len()] = [
        record.name.clone(),
        student
            .map(|student| student.id.clone())
            .unwrap_or_default(),
        record.status.clone(),
        score,
        points.max_score.to_string(),
        points.score_so_far.to_string(),
        lapses(false),
        record
            .problem
            .as_ref()
            .map(|problem| problem.message.replace('\n', " "))
            .unwrap_or_default(),
        record.unchecked.join(" "),
        points.disallowed_imports.join(" "),
        if record.is_late() { "late" } else { "" }.to_owned(),
        record
            .comment
            .as_deref()
            .unwrap_or_default()
            .replace('\n', " "),
        record.path.clone(),
    ];
    let unmarked = if points.waiting.is_empty() {
        ""
    } else {
        WAITING
    };
    let rows = points.rows.iter().map(|row| {
        row.points
            .map_or(unmarked.to_owned(), |given| given.to_string())
    });
    let rules = points.rules.iter().map(|line| line.points);
    let checks = rules.chain(points.scenarios.iter().map(|line| line.points));
    let checks = checks.map(|given| given.map_or_else(String::new, |given| given.to_string()));
    fixed
        .into_iter()
        .chain(rows)
        .chain(checks)
        .chain([lapses(true)])
        .collect()
}
