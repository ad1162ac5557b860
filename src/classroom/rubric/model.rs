//! A rubric that has been read and checked.

use super::scenario::RubricScenario;
use crate::classroom::points::rounded;
use crate::games::Rule;
use crate::judge::assignment::Assignment;
use crate::judge::imports::covers;

/// The share of the rules' points that a crash costs, unless the rubric sets `crash_cost`. It is
/// small because the program also loses the rules that it never reached.
pub const CRASH_SHARE: f64 = 0.1;

pub struct Rubric {
    pub assignment: Assignment,
    /// Every rule that is judged, in the game's order, with its points.
    pub weights: Vec<RuleWeight>,
    /// The weights as they were written, if `rules_total` has scaled them.
    pub unscaled_weights: Option<Vec<RuleWeight>>,
    pub rows: Vec<RubricRow>,
    pub scenarios: Vec<RubricScenario>,
    pub crash_cost: f64,
    /// None allows every import.
    pub allowed_imports: Option<Vec<String>>,
    pub import_cost: f64,
    /// Whether students are told which lines to look near.
    pub shows_lines: bool,
}

#[derive(Clone, Copy)]
pub struct RuleWeight {
    pub rule: &'static Rule,
    pub worth: f64,
}

impl RuleWeight {
    /// A worth that `rules_total` has scaled can have endless decimals.
    pub fn shown_worth(&self) -> f64 {
        rounded(self.worth)
    }
}

/// Something that the teacher marks in person, such as "Readable UI".
pub struct RubricRow {
    pub name: String,
    pub worth: f64,
}

impl Rubric {
    /// The rubric that applies when the teacher gives none: one point for each rule.
    pub fn standard(assignment: Assignment) -> Self {
        let weights: Vec<_> = assignment
            .rules()
            .map(|rule| RuleWeight { rule, worth: 1.0 })
            .collect();
        Self {
            assignment,
            crash_cost: rounded(weights.len() as f64 * CRASH_SHARE),
            weights,
            unscaled_weights: None,
            rows: Vec::new(),
            scenarios: Vec::new(),
            allowed_imports: None,
            import_cost: 0.0,
            shows_lines: true,
        }
    }

    /// The name and the worth of each rule, scenario and row. The teacher may give points for any.
    pub fn markable(&self) -> impl Iterator<Item = (&str, f64)> {
        let rules = self
            .weights
            .iter()
            .map(|weight| (weight.rule.id, weight.worth));
        let scenarios = self
            .scenarios
            .iter()
            .map(|scenario| (scenario.name.as_str(), scenario.worth));
        let rows = self.rows.iter().map(|row| (row.name.as_str(), row.worth));
        rules.chain(scenarios).chain(rows)
    }

    pub fn rules_total(&self) -> f64 {
        self.weights.iter().map(|weight| weight.worth).sum()
    }

    pub fn max_score(&self) -> f64 {
        rounded(self.markable().map(|(_, worth)| worth).sum())
    }

    /// Those of `imports` that the rubric does not allow.
    pub fn disallowed(&self, imports: &[String]) -> Vec<String> {
        let Some(allowed) = &self.allowed_imports else {
            return Vec::new();
        };
        imports
            .iter()
            .filter(|import| !allowed.iter().any(|name| covers(name, import)))
            .cloned()
            .collect()
    }
}
