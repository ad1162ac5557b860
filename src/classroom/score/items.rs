//! The points for each item of the rubric: a rule, a scenario or a row.

use serde::{Deserialize, Serialize};

use crate::base::text::visible;
use crate::classroom::marks::Marks;
use crate::classroom::rubric::scenario::RubricScenario;
use crate::games::{DIE, Rule, SETUP, Tags};
use crate::judge::findings::{Findings, Gap, Problem, ProblemKind, ScenarioResult, ScenarioState};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RuleState {
    Kept,
    Broken,
    Unchecked,
    /// The program stopped, or could not be graded, before this rule came up.
    NotReached,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct RulePoints {
    pub rule: String,
    pub state: RuleState,
    /// Why the rule is neither kept nor broken.
    pub why: Option<Gap>,
    /// How many turns tested the rule.
    pub turns: usize,
    /// None until the teacher gives points for a rule that could not be checked.
    pub points: Option<f64>,
    pub max_points: f64,
    /// Whether the teacher gave the points.
    pub overridden: bool,
    /// Whether the rule was found broken, and the teacher gave all its points even so.
    pub overruled: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ScenarioPoints {
    pub path: String,
    pub state: ScenarioState,
    /// None until the teacher gives points for a scenario that could not be played.
    pub points: Option<f64>,
    pub max_points: f64,
    /// Whether the teacher gave the points.
    pub overridden: bool,
    /// Whether the scenario failed, and the teacher gave all its points even so.
    pub overruled: bool,
    /// Why the scenario failed or was skipped.
    pub reason: String,
    /// What the program printed.
    pub output: String,
}

/// A row of the rubric, which only the teacher can mark.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct RowPoints {
    pub row: String,
    /// None until it is marked.
    pub points: Option<f64>,
    pub max_points: f64,
}

impl RuleState {
    pub fn words(self) -> &'static str {
        match self {
            Self::Kept => "kept",
            Self::Broken => "broken",
            Self::Unchecked => "unchecked",
            Self::NotReached => "not reached",
        }
    }
}

/// What the findings say about one rule.
struct RuleEvidence {
    state: RuleState,
    why: Option<Gap>,
    turns: usize,
}

impl RuleEvidence {
    fn of(rule: &Rule, findings: &Findings) -> Self {
        if let Some(fault) = findings.faults.iter().find(|fault| fault.rule == rule) {
            return Self::tested(RuleState::Broken, fault.tried);
        }
        if let Some(&(_, turns)) = findings.kept.iter().find(|(kept, _)| *kept == rule) {
            return Self::tested(RuleState::Kept, turns);
        }
        if let Some(unchecked) = findings.unchecked.iter().find(|other| other.rule == rule) {
            return match unchecked.gap {
                Gap::NotReached => Self::untested(RuleState::NotReached, Gap::NotReached),
                gap => Self::untested(RuleState::Unchecked, gap),
            };
        }
        // The findings do not mention the rule, so what matters is who cut the grading short.
        match &findings.problem {
            Some(problem) if problem.is_own() => {
                Self::untested(RuleState::NotReached, Gap::NotReached)
            }
            Some(_) => Self::untested(RuleState::NotReached, Gap::CouldNotCheck),
            None => Self::untested(RuleState::Unchecked, Gap::CouldNotCheck),
        }
    }

    fn tested(state: RuleState, turns: usize) -> Self {
        Self {
            state,
            why: None,
            turns,
        }
    }

    fn untested(state: RuleState, why: Gap) -> Self {
        Self {
            state,
            why: Some(why),
            turns: 0,
        }
    }
}

impl RulePoints {
    pub(super) fn of(rule: &Rule, worth: f64, findings: &Findings, marks: &Marks) -> Self {
        let RuleEvidence { state, why, turns } = RuleEvidence::of(rule, findings);
        let earned = if state == RuleState::Broken || never_played(findings) {
            Some(0.0)
        } else {
            match why {
                // A mistake costs its own rule, and not also the rules that it hides.
                None | Some(Gap::DoesNotApply | Gap::Hidden) => Some(worth),
                Some(Gap::NotReached) => Some(0.0),
                Some(Gap::CouldNotCheck) => None,
            }
        };
        let given = marks.points.get(rule.id).copied();
        Self {
            rule: rule.id.to_owned(),
            state,
            why,
            turns,
            points: given.or(earned),
            max_points: worth,
            overridden: given.is_some(),
            overruled: state == RuleState::Broken && given.is_some_and(|given| given >= worth),
        }
    }
}

impl ScenarioPoints {
    /// `result` is None if the grading stopped before it came to the scenario.
    pub(super) fn of(
        scenario: &RubricScenario,
        result: Option<&ScenarioResult>,
        findings: &Findings,
        marks: &Marks,
    ) -> Self {
        let state = match result {
            Some(result) => result.state,
            None if broke_down(findings) => ScenarioState::Failed,
            None => ScenarioState::Skipped,
        };
        let earned = match state {
            ScenarioState::Passed => Some(scenario.worth),
            ScenarioState::Failed => Some(0.0),
            ScenarioState::Skipped => None,
        };
        let given = marks.points.get(&scenario.name).copied();
        let has_full_mark = given.is_some_and(|given| given >= scenario.worth);
        let reason = result.map_or("the program could not be played", |result| &result.reason);
        let output = result.map_or("", |result| result.output.trim_end());
        Self {
            path: scenario.name.clone(),
            state,
            points: given.or(earned),
            max_points: scenario.worth,
            overridden: given.is_some(),
            overruled: state == ScenarioState::Failed && has_full_mark,
            reason: visible(reason),
            output: visible(output),
        }
    }
}

impl RowPoints {
    pub(super) fn of(row: &str, worth: f64, marks: &Marks) -> Self {
        Self {
            row: row.to_owned(),
            points: marks.points.get(row).copied(),
            max_points: worth,
        }
    }
}

/// Whether the program did not build, crashed, hung or the like, through its own fault.
pub fn broke_down(findings: &Findings) -> bool {
    findings.problem.as_ref().is_some_and(Problem::is_own)
}

/// Whether the program broke down before it played any turn that may have kept a rule.
///
/// Such a program earns nothing. Otherwise it would be paid for rules that were never checked, for
/// its source code, or for knowing the die while it answers at random.
fn never_played(findings: &Findings) -> bool {
    let Some(problem) = &findings.problem else {
        return false;
    };
    if problem.kind == ProblemKind::Build {
        return true;
    }
    let kept = findings.kept.iter().map(|&(rule, _)| rule);
    let perhaps_kept = findings
        .unchecked
        .iter()
        .filter(|unchecked| unchecked.gap == Gap::CouldNotCheck)
        .map(|unchecked| unchecked.rule);
    problem.is_own() && !kept.chain(perhaps_kept).any(takes_a_turn_to_keep)
}

/// False for the set-up and the die, and for the rules about source code, which have no tag.
fn takes_a_turn_to_keep(rule: &Rule) -> bool {
    rule.tag != Tags::NONE && !(SETUP | DIE).contains(rule.tag)
}
