//! The one place that turns findings into each rule's state, the verdict and the score. The table
//! in `docs/scores.md` says the same in words.

use serde::{Deserialize, Serialize};

use super::marks::{Marks, Unsettled};
use super::own_test::Test;
use super::rubric::{Rubric, rounded};
use crate::base::text::visible;
use crate::games::{DIE, Rule, SETUP, Tags};
use crate::judge::findings::{Findings, Gap, ProblemKind, ScenarioState};

/// Past this share of the rules' points, what is hidden could change the grade too much to pay
/// for it unseen.
const MOST_HIDDEN: f64 = 0.25;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Pass,
    Fail,
    Ungraded,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    Kept,
    Broken,
    Unchecked,
    /// The program stopped, or could not be graded, before this rule came up.
    NotReached,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct RulePoints {
    pub rule: String,
    pub state: State,
    /// Why it is neither kept nor broken.
    pub why: Option<Gap>,
    /// The turns that put the rule to the program.
    pub turns: usize,
    /// None while they are the teacher's to decide.
    pub points: Option<f64>,
    pub max_points: f64,
    pub overridden: bool,
    /// Whether it was found broken, and the teacher has given all its points all the same.
    pub overruled: bool,
}

/// One of the teacher's own scenarios.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ScenarioPoints {
    pub path: String,
    pub state: ScenarioState,
    /// None while they are the teacher's to decide.
    pub points: Option<f64>,
    pub max_points: f64,
    pub overridden: bool,
    /// Whether it failed, and the teacher has given all its points all the same.
    pub overruled: bool,
    /// Why it failed or was skipped, and what the program printed.
    pub reason: String,
    pub output: String,
}

/// A row that the teacher marks.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct RowPoints {
    pub row: String,
    /// None while it waits for its mark.
    pub points: Option<f64>,
    pub max_points: f64,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Deduction {
    pub reason: String,
    pub points: f64,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Score {
    pub verdict: Verdict,
    /// None for an ungraded submission, even one that the teacher has scored.
    pub score: Option<f64>,
    /// The points found or given up to now, whatever the verdict.
    pub score_so_far: f64,
    pub max_score: f64,
    /// Whether nothing waits for the teacher.
    #[serde(rename = "final")]
    pub is_final: bool,
    /// The teacher's own total, which replaces the sum.
    pub score_override: Option<f64>,
    /// The rows whose marks the score still lacks.
    pub waiting: Vec<String>,
    /// The rules that the teacher has yet to look at.
    pub to_review: Vec<String>,
    pub rules: Vec<RulePoints>,
    pub scenarios: Vec<ScenarioPoints>,
    pub rows: Vec<RowPoints>,
    /// The marks that cannot count until the teacher has settled them.
    pub unsettled: Vec<Unsettled>,
    pub deductions: Vec<Deduction>,
    pub disallowed_imports: Vec<String>,
}

impl State {
    pub fn words(self) -> &'static str {
        match self {
            Self::Kept => "kept",
            Self::Broken => "broken",
            Self::Unchecked => "unchecked",
            Self::NotReached => "not reached",
        }
    }
}

impl RulePoints {
    fn of(rule: &Rule, worth: f64, findings: &Findings, marks: &Marks) -> Self {
        let fault = findings.faults.iter().find(|fault| fault.rule == rule);
        let kept = findings.kept.iter().find(|kept| kept.0 == rule);
        let listed = findings.unchecked.iter().find(|left| left.rule == rule);
        let stopped = findings.problem.as_ref().map(|problem| problem.is_own());
        let (state, why, turns) = match (fault, kept, listed.map(|left| left.gap), stopped) {
            (Some(fault), ..) => (State::Broken, None, fault.tried),
            (_, Some(&(_, turns)), ..) => (State::Kept, None, turns),
            (.., Some(Gap::NotReached), _) | (.., None, Some(true)) => {
                (State::NotReached, Some(Gap::NotReached), 0)
            }
            (.., None, Some(false)) => (State::NotReached, Some(Gap::CouldNotCheck), 0),
            (.., gap, _) => (State::Unchecked, gap.or(Some(Gap::CouldNotCheck)), 0),
        };
        let earned = match why {
            _ if state == State::Broken || never_played(findings) => Some(0.0),
            None | Some(Gap::DoesNotApply | Gap::Hidden) => Some(worth),
            Some(Gap::NotReached) => Some(0.0),
            Some(Gap::CouldNotCheck) => None,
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
            overruled: state == State::Broken && given.is_some_and(|given| given >= worth),
        }
    }
}

impl ScenarioPoints {
    fn of(place: usize, test: &Test, findings: &Findings, marks: &Marks) -> Self {
        let result = findings.scenarios.get(place);
        let is_programs_fault = findings
            .problem
            .as_ref()
            .is_some_and(|problem| problem.is_own());
        let unplayed = if is_programs_fault {
            ScenarioState::Failed
        } else {
            ScenarioState::Skipped
        };
        let state = result.map_or(unplayed, |result| result.state);
        let earned = match state {
            ScenarioState::Passed => Some(test.worth),
            ScenarioState::Failed => Some(0.0),
            ScenarioState::Skipped => None,
        };
        let given = marks.points.get(&test.name).copied();
        Self {
            path: test.name.clone(),
            state,
            points: given.or(earned),
            max_points: test.worth,
            overridden: given.is_some(),
            overruled: state == ScenarioState::Failed
                && given.is_some_and(|given| given >= test.worth),
            reason: visible(
                result.map_or("the program could not be played", |result| &result.reason),
            ),
            output: visible(result.map_or("", |result| result.output.trim_end())),
        }
    }
}

/// Whether a program stopped without playing a turn that may keep any rule. It must not earn points
/// for unchecked rules, for its source, or for knowing the die while it answers at random.
fn never_played(findings: &Findings) -> bool {
    let is_of_turns = |rule: &Rule| rule.tag != Tags::NONE && !(SETUP | DIE).contains(rule.tag);
    findings.problem.as_ref().is_some_and(|problem| {
        let open = (findings.unchecked.iter()).filter(|left| left.gap == Gap::CouldNotCheck);
        let kept = findings.kept.iter().map(|kept| kept.0);
        let played = kept.chain(open.map(|left| left.rule)).any(is_of_turns);
        problem.kind == ProblemKind::Build || problem.is_own() && !played
    })
}

fn verdict(findings: &Findings, rules: &[RulePoints], scenarios: &[ScenarioPoints]) -> Verdict {
    let problem = findings.problem.as_ref();
    let is_open = |line: &RulePoints| !matches!(line.why, None | Some(Gap::DoesNotApply));
    let has = |state: ScenarioState| scenarios.iter().any(|line| line.state == state);
    if !findings.faults.is_empty()
        || has(ScenarioState::Failed)
        || problem.is_some_and(|problem| problem.is_own())
    {
        Verdict::Fail
    } else if problem.is_some() || rules.iter().any(is_open) || has(ScenarioState::Skipped) {
        Verdict::Ungraded
    } else {
        Verdict::Pass
    }
}

fn to_review(findings: &Findings, rules: &[RulePoints]) -> Vec<String> {
    // A problem of the grader's that left no one rule open casts doubt on all that was seen.
    let is_in_doubt = findings.problem.as_ref().is_some_and(|it| !it.is_own())
        && rules
            .iter()
            .all(|line| line.why != Some(Gap::CouldNotCheck));
    let is_paid_unseen = |line: &&RulePoints| line.why == Some(Gap::Hidden) && !line.overridden;
    let hidden = rules.iter().filter(is_paid_unseen);
    let hidden: f64 = hidden.filter_map(|line| line.points).sum();
    let too_much = hidden > MOST_HIDDEN * rules.iter().map(|line| line.max_points).sum::<f64>();
    (rules.iter())
        .filter(|line| !line.overridden)
        .filter(|line| is_in_doubt || line.points.is_none() || too_much && is_paid_unseen(line))
        .map(|line| line.rule.clone())
        .collect()
}

fn disallowed_imports(findings: &Findings, rubric: &Rubric) -> Vec<String> {
    rubric.disallowed(findings.imports.as_deref().unwrap_or_default())
}

/// What is to come out of the rules' points that were earned, as far as those go. It never touches
/// points that the teacher gave.
pub fn costs(findings: &Findings, rubric: &Rubric) -> impl Iterator<Item = (&'static str, f64)> {
    let stopped = findings.problem.as_ref().is_some_and(|it| it.is_own());
    let imports = !disallowed_imports(findings, rubric).is_empty();
    let costs = [
        stopped.then_some(("did not run to the end", rubric.crash_cost)),
        imports.then_some(("imports that are not allowed", rubric.import_cost)),
    ];
    costs.into_iter().flatten()
}

impl Score {
    pub fn of(findings: &Findings, rubric: &Rubric, marks: &Marks) -> Self {
        let mut rules: Vec<RulePoints> = (rubric.weights.iter())
            .map(|&(rule, worth)| RulePoints::of(rule, worth, findings, marks))
            .collect();
        let tests = rubric.scenarios.iter().enumerate();
        let scenarios: Vec<_> = tests
            .map(|(place, test)| ScenarioPoints::of(place, test, findings, marks))
            .collect();
        let verdict = verdict(findings, &rules, &scenarios);
        let mut to_review = to_review(findings, &rules);
        to_review.extend(
            scenarios
                .iter()
                .filter(|line| line.points.is_none())
                .map(|line| line.path.clone()),
        );
        let sum = |is_given: bool| -> f64 {
            rules
                .iter()
                .filter(|line| line.overridden == is_given)
                .filter_map(|line| line.points)
                .sum()
        };
        let mut for_rules = sum(false);
        let for_others = sum(true) + scenarios.iter().filter_map(|line| line.points).sum::<f64>();
        for line in &mut rules {
            (line.points, line.max_points) = (line.points.map(rounded), rounded(line.max_points));
        }

        let mut deductions = Vec::new();
        for (reason, cost) in costs(findings, rubric) {
            let points = cost.min(for_rules);
            for_rules -= points;
            deductions.extend((points > 0.0).then(|| Deduction {
                reason: reason.to_owned(),
                points: rounded(points),
            }));
        }

        let rows: Vec<RowPoints> = (rubric.rows.iter())
            .map(|(row, worth)| RowPoints {
                row: row.clone(),
                points: marks.points.get(row).copied(),
                max_points: *worth,
            })
            .collect();
        let for_rows: f64 = rows.iter().filter_map(|row| row.points).sum();
        let unmarked = rows.iter().filter(|row| row.points.is_none());
        let mut waiting: Vec<String> = unmarked.map(|row| row.row.clone()).collect();
        if marks.score.is_some() {
            waiting.clear();
            to_review.clear();
        }
        // A whole score makes the other marks moot, unless it is in doubt itself.
        let unsettled = marks.unsettled.iter().filter(|_| marks.score.is_none());
        let unsettled: Vec<Unsettled> = unsettled.cloned().collect();
        for Unsettled { mark, .. } in &unsettled {
            waiting.extend((!waiting.contains(mark)).then(|| mark.clone()));
        }
        let score_so_far = rounded(marks.score.unwrap_or(for_rules + for_others + for_rows));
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

    pub fn is_overruled(&self, rule: &str) -> bool {
        self.rules
            .iter()
            .any(|line| line.rule == rule && line.overruled)
    }

    pub fn failed_scenarios(&self) -> impl Iterator<Item = &ScenarioPoints> {
        self.scenarios
            .iter()
            .filter(|line| line.state == ScenarioState::Failed)
    }

    /// Whether any ground for a fail is left after the teacher's rulings.
    pub fn stands_against(&self, findings: &Findings) -> bool {
        findings
            .problem
            .as_ref()
            .is_some_and(|problem| problem.is_own())
            || findings
                .faults
                .iter()
                .any(|fault| !self.is_overruled(fault.rule.id))
            || self.failed_scenarios().any(|line| !line.overruled)
    }

    /// The points to show: none for an ungraded submission until the teacher has decided it.
    pub fn standing(&self) -> Option<f64> {
        self.score
            .or(self.to_review.is_empty().then_some(self.score_so_far))
    }
}

#[cfg(test)]
mod tests;
