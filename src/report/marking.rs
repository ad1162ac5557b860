//! What the class page's script needs in order to take marks and write the marks file.

use serde_json::{Value, json};

use super::details::Details;
use super::record::Record;
use crate::classroom::headings::{COMMENT, SCORE, VERSION};
use crate::classroom::marks::MarksFile;
use crate::classroom::rubric::{Rubric, rounded};
use crate::classroom::sheet::inert;

/// The whole marks file, so that saving keeps the rows and columns that the page does not show.
/// It is safe inside a `script` element.
pub fn of_class(file: &MarksFile, rubric: &Rubric, id: &str) -> String {
    let sheet = &file.sheet;
    let points = rubric
        .markable()
        .map(|(name, worth)| (name, Some(rounded(worth))));
    let others = [
        (SCORE, Some(rubric.max_score())),
        (COMMENT, None),
        (VERSION, None),
    ];
    let field = |(name, most): (&str, Option<f64>)| json!({"name": name, "most": most, "column": sheet.column(&inert(name))});
    let data = json!({
        "id": id,
        "delimiter": char::from(sheet.delimiter),
        "above": sheet.above,
        "header": sheet.header,
        "rows": Value::from_iter(sheet.rows.iter().map(|row| row.cells.clone())),
        "fields": Value::from_iter(points.chain(others).map(field)),
        "weights": Value::from_iter(rubric.weights.iter().map(|&(rule, worth)| (rule.id, worth))),
        "rubricRows": Value::from_iter(rubric.rows.iter().map(|(row, _)| row.as_str())),
    });
    data.to_string().replace('<', "\\u003c")
}

pub fn of_student(file: &MarksFile, place: usize, record: &Record, details: &Details) -> String {
    let (typed, unmarked) = (&file.rows[place], &details.unmarked);
    let rules = unmarked.rules.iter().map(|line| (&line.rule, line.points));
    let data = json!({
        "key": typed.owner,
        "row": typed.row,
        "version": record.version,
        "isOutdated": record.marks_outdated,
        "isFinal": record.points.is_final,
        "score": record.points.standing(),
        "costs": details.costs,
        "earned": Value::from_iter(rules),
        "screenRemarks": record.screen_remarks,
        "toReview": unmarked.to_review,
    });
    data.to_string()
}
