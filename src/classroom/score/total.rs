//! Adds the items up to a score, and decides the verdict and what still waits for the teacher.

use serde::{Deserialize, Serialize};

use super::items::{RowPoints, RulePoints, ScenarioPoints, broke_down};
use crate::classroom::marks::{Marks, UnsettledMark};
use crate::classroom::points::rounded;
use crate::classroom::rubric::{Rubric, RubricRow, RuleWeight};
use crate::judge::findings::{Findings, Gap, ScenarioState};

/// A rule that another mistake hides gets its points untested. Past this share of the rules' points,
/// the teacher is asked to look. A lower share means more reviews, and a higher one means more points
/// that nobody has checked.
const MOST_HIDDEN_SHARE: f64 = 0.25;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Pass,
    Fail,
    /// Reports call this "needs review".
    Ungraded,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Deduction {
    pub reason: String,
    pub points: f64,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Score {
    /// What `replay` found. The teacher's marks never change it.
    pub verdict: Verdict,
    /// None for an ungraded submission, even one that the teacher has scored.
    pub score: Option<f64>,
    /// The points earned or given up to now, whatever the verdict.
    pub score_so_far: f64,
    pub max_score: f64,
    /// Whether nothing waits for the teacher.
    #[serde(rename = "final")]
    pub is_final: bool,
    /// The teacher's own total, which replaces the sum.
    pub score_override: Option<f64>,
    /// The names of the marks that are missing or unsettled.
    pub waiting: Vec<String>,
    /// The rules and scenarios that the teacher has yet to look at.
    pub to_review: Vec<String>,
    pub rules: Vec<RulePoints>,
    pub scenarios: Vec<ScenarioPoints>,
    pub rows: Vec<RowPoints>,
    /// The marks that cannot count until the teacher has settled them.
    pub unsettled: Vec<UnsettledMark>,
    pub deductions: Vec<Deduction>,
    pub disallowed_imports: Vec<String>,
}

impl Score {
    pub fn of(findings: &Findings, rubric: &Rubric, marks: &Marks) -> Self {
        let mut rules = Vec::new();
        for &RuleWeight { rule, worth } in &rubric.weights {
            rules.push(RulePoints::of(rule, worth, findings, marks));
        }
        let mut scenarios = Vec::new();
        for (index, scenario) in rubric.scenarios.iter().enumerate() {
            let result = findings.scenarios.get(index);
            scenarios.push(ScenarioPoints::of(scenario, result, findings, marks));
        }
        let mut rows = Vec::new();
        for RubricRow { name: row, worth } in &rubric.rows {
            rows.push(RowPoints::of(row, *worth, marks));
        }

        let mut earned_for_rules = sum_of_rules(rules.iter().filter(|rule| !rule.overridden));
        let deductions = deduct(&mut earned_for_rules, costs(findings, rubric));
        let given_for_rules = sum_of_rules(rules.iter().filter(|rule| rule.overridden));
        let for_scenarios: f64 = scenarios.iter().filter_map(|item| item.points).sum();
        let for_rows: f64 = rows.iter().filter_map(|row| row.points).sum();
        let sum = earned_for_rules + (given_for_rules + for_scenarios) + for_rows;
        let score_so_far = rounded(marks.score.unwrap_or(sum));

        // Once the teacher has given a whole score, the parts no longer matter.
        let mut waiting = Vec::new();
        let mut to_review = Vec::new();
        let mut unsettled = Vec::new();
        if marks.score.is_none() {
            waiting = waiting_marks(&rows, &marks.unsettled);
            to_review = items_to_review(findings, &rules, &scenarios);
            unsettled.clone_from(&marks.unsettled);
        }

        // Rounding comes last, so that weights such as 10/23 add up to their total.
        for rule in &mut rules {
            rule.points = rule.points.map(rounded);
            rule.max_points = rounded(rule.max_points);
        }
        let verdict = verdict(findings, &rules, &scenarios);
        Self {
            verdict,
            score: (verdict != Verdict::Ungraded).then_some(score_so_far),
            score_so_far,
            max_score: rubric.max_score(),
            is_final: waiting.is_empty() && to_review.is_empty(),
            score_override: marks.score,
            waiting,
            to_review,
            rules,
            scenarios,
            rows,
            unsettled,
            deductions,
            disallowed_imports: disallowed_imports(findings, rubric),
        }
    }

    pub fn is_overruled(&self, rule_id: &str) -> bool {
        self.rules
            .iter()
            .any(|item| item.rule == rule_id && item.overruled)
    }

    pub fn failed_scenarios(&self) -> impl Iterator<Item = &ScenarioPoints> {
        self.scenarios
            .iter()
            .filter(|scenario| scenario.state == ScenarioState::Failed)
    }

    /// Whether any reason to fail the program is left after the teacher's overrulings.
    pub fn still_fails(&self, findings: &Findings) -> bool {
        let mut faults = findings.faults.iter();
        broke_down(findings)
            || faults.any(|fault| !self.is_overruled(fault.rule.id))
            || self.failed_scenarios().any(|scenario| !scenario.overruled)
    }

    /// The score to show. An ungraded submission has none until the teacher has reviewed it.
    pub fn shown_score(&self) -> Option<f64> {
        if self.score.is_none() && self.to_review.is_empty() {
            return Some(self.score_so_far);
        }
        self.score
    }
}

/// The reason and the full size of each deduction that applies.
pub fn costs(findings: &Findings, rubric: &Rubric) -> impl Iterator<Item = (&'static str, f64)> {
    let mut costs = Vec::new();
    if broke_down(findings) {
        costs.push(("did not run to the end", rubric.crash_cost));
    }
    if !disallowed_imports(findings, rubric).is_empty() {
        costs.push(("imports that are not allowed", rubric.import_cost));
    }
    costs.into_iter()
}

/// Takes the costs out of the points that the program earned for rules, as far as those go. Points
/// that the teacher gave are never reduced.
fn deduct(earned: &mut f64, costs: impl Iterator<Item = (&'static str, f64)>) -> Vec<Deduction> {
    let mut deductions = Vec::new();
    for (reason, cost) in costs {
        let points = cost.min(*earned);
        *earned -= points;
        if points > 0.0 {
            deductions.push(Deduction {
                reason: reason.to_owned(),
                points: rounded(points),
            });
        }
    }
    deductions
}

fn sum_of_rules<'a>(rules: impl Iterator<Item = &'a RulePoints>) -> f64 {
    rules.filter_map(|rule| rule.points).sum()
}

fn disallowed_imports(findings: &Findings, rubric: &Rubric) -> Vec<String> {
    rubric.disallowed(findings.imports.as_deref().unwrap_or_default())
}

fn verdict(findings: &Findings, rules: &[RulePoints], scenarios: &[ScenarioPoints]) -> Verdict {
    let has_scenario = |state| scenarios.iter().any(|scenario| scenario.state == state);
    if !findings.faults.is_empty() || has_scenario(ScenarioState::Failed) || broke_down(findings) {
        return Verdict::Fail;
    }
    let has_untested_rule = rules
        .iter()
        .any(|rule| rule.why.is_some_and(|why| why != Gap::DoesNotApply));
    if findings.problem.is_some() || has_untested_rule || has_scenario(ScenarioState::Skipped) {
        return Verdict::Ungraded;
    }
    Verdict::Pass
}

fn waiting_marks(rows: &[RowPoints], unsettled: &[UnsettledMark]) -> Vec<String> {
    let unmarked = rows.iter().filter(|row| row.points.is_none());
    let mut waiting: Vec<String> = unmarked.map(|row| row.row.clone()).collect();
    for UnsettledMark { mark, .. } in unsettled {
        if !waiting.contains(mark) {
            waiting.push(mark.clone());
        }
    }
    waiting
}

fn items_to_review(
    findings: &Findings,
    rules: &[RulePoints],
    scenarios: &[ScenarioPoints],
) -> Vec<String> {
    // If the grader had a problem but no particular rule is the worse for it, all are in doubt.
    let grader_had_problem = findings.problem.is_some() && !broke_down(findings);
    let has_uncheckable_rule = rules
        .iter()
        .any(|rule| rule.why == Some(Gap::CouldNotCheck));
    let all_are_in_doubt = grader_had_problem && !has_uncheckable_rule;

    let is_hidden = |rule: &RulePoints| rule.why == Some(Gap::Hidden);
    let unmarked_rules = || rules.iter().filter(|rule| !rule.overridden);
    let hidden_points = sum_of_rules(unmarked_rules().filter(|rule| is_hidden(rule)));
    let all_points: f64 = rules.iter().map(|rule| rule.max_points).sum();
    let too_much_is_hidden = hidden_points > MOST_HIDDEN_SHARE * all_points;

    let mut names = Vec::new();
    for rule in unmarked_rules() {
        if all_are_in_doubt || rule.points.is_none() || (too_much_is_hidden && is_hidden(rule)) {
            names.push(rule.rule.clone());
        }
    }
    for scenario in scenarios {
        if scenario.points.is_none() {
            names.push(scenario.path.clone());
        }
    }
    names
}
