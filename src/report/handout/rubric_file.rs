//! The students' copy of a rubric. It is written anew, so that none of the teacher's comments goes with it.

use serde_json::{Map, Value, json};

use crate::base::error::Error;
use crate::classroom::points::rounded;
use crate::classroom::rubric::Rubric;
use crate::classroom::rubric::scenario::RubricScenario;
use crate::judge::assignment::Assignment;

fn points_by_name<'a>(entries: impl Iterator<Item = (&'a str, f64)>) -> Value {
    // A whole number reads better without its ".0".
    let number = |points: f64| {
        if points.fract() == 0.0 {
            json!(points as u64)
        } else {
            json!(points)
        }
    };
    Value::from_iter(entries.map(|(name, points)| (name, number(points))))
}

pub fn text(rubric: &Rubric, scenarios: &[&RubricScenario]) -> Result<String, Error> {
    let assignment = &rubric.assignment;
    let weights = rubric.unscaled_weights.as_ref().unwrap_or(&rubric.weights);
    let choices = assignment.choices();
    let has_own_functions = assignment.functions != Assignment::standard(assignment.game).functions;
    let all = json!({
        "game": assignment.info().id,
        "players": assignment.homework.players,
        "readings": Value::from_iter(choices.iter().filter_map(|choice| choice.split_once('='))),
        "functions": has_own_functions.then_some(&assignment.functions),
        "skip": (!assignment.skipped.is_empty()).then(|| Vec::from_iter(assignment.skipped.iter().map(|rule| rule.id))),
        "rules": points_by_name(weights.iter().map(|weight| (weight.rule.id, weight.worth))),
        "rules_total": rubric.unscaled_weights.as_ref().map(|_| rounded(rubric.rules_total())),
        "scenarios": points_by_name(scenarios.iter().map(|test| (test.name.as_str(), test.worth))),
        "rows": points_by_name(rubric.rows.iter().map(|row| (row.name.as_str(), row.worth))),
        "crash_cost": rubric.crash_cost,
        "allowed_imports": rubric.allowed_imports,
        "import_cost": rubric.allowed_imports.as_ref().map(|_| rubric.import_cost),
        "show_lines": (!rubric.shows_lines).then_some(false),
    });
    let mut keys: Map<String, Value> = all.as_object().cloned().unwrap_or_default();
    keys.retain(|_, value| !value.is_null() && *value != json!({}));
    serde_yaml::to_string(&keys).map_err(|error| Error::new(error.to_string()))
}
