//! What the class page's script needs in order to take marks and write the marks file.

use serde_json::{Value, json};

use crate::classroom::headings::STAMP;
use crate::classroom::marks::{MarkField, MergedMarks};
use crate::classroom::rubric::Rubric;
use crate::report::details::Details;
use crate::report::record::Record;

/// The whole marks file, so that saving keeps the rows and columns that the page does not show.
/// It is safe inside a `script` element.
pub fn of_class(file: &MergedMarks, rubric: &Rubric, id: &str) -> String {
    let sheet = &file.sheet;
    let field = |field: &MarkField| {
        json!({
            "name": field.name,
            "tag": field.tag,
            "worth": field.worth,
            "most": field.max_points(),
            "column": field.column_in(sheet),
        })
    };
    let data = json!({
        "id": id,
        "delimiter": char::from(sheet.delimiter),
        "above": sheet.above,
        "header": sheet.header,
        "rows": Value::from_iter(sheet.rows.iter().map(|row| row.cells.clone())),
        "stampColumn": sheet.column(STAMP),
        "fields": Value::from_iter(MarkField::all(rubric).iter().map(field)),
        "rubricRows": Value::from_iter(rubric.rows.iter().map(|row| row.name.as_str())),
    });
    data.to_string().replace('<', "\\u003c")
}

/// One student's marks, and what each rule earns without them. The script adds the two up as marks are typed.
pub fn of_student(file: &MergedMarks, place: usize, record: &Record, details: &Details) -> String {
    let (key, registers) = &file.accounts[place];
    let unmarked = &details.unmarked;
    let rules = unmarked.rules.iter().map(|line| (&line.rule, line.points));
    let scenarios = unmarked
        .scenarios
        .iter()
        .map(|line| (&line.path, line.points));
    let data = json!({
        "key": key,
        "registers": registers,
        "row": file.rows[place].row,
        "version": record.version,
        "isOutdated": record.marks_outdated,
        "verdict": record.points.verdict,
        "status": record.status,
        "isFinal": record.points.is_final,
        "score": record.points.shown_score(),
        "costs": details.costs,
        "rulesEarned": Value::from_iter(rules),
        "scenariosEarned": Value::from_iter(scenarios),
        "failedChecks": Value::from_iter(record.failed_checks().map(|check| check.name)),
        "breaksDown": record.problem.as_ref().is_some_and(|problem| problem.is_own()),
        "screenRemarks": record.screen_remarks,
        "toReview": unmarked.to_review,
    });
    data.to_string()
}
