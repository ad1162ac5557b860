//! Points from findings, a rubric and the teacher's marks. A rule is scored once, however many
//! cases it spoiled.

use serde::{Deserialize, Serialize};

use super::findings::{Findings, ProblemKind, Verdict};
use super::marks::Marks;
use super::rubric::{Rubric, rounded};
use crate::games::{Rule, Tags};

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
    /// None while the submission needs review.
    pub points: Option<f64>,
    pub max_points: f64,
    pub overridden: bool,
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
    /// None for an ungraded submission, even one that the teacher has scored.
    pub score: Option<f64>,
    pub max_score: f64,
    /// The teacher's own total, which replaces the sum.
    pub score_override: Option<f64>,
    /// The rows whose marks the score still lacks.
    pub waiting: Vec<String>,
    pub rules: Vec<RulePoints>,
    pub rows: Vec<RowPoints>,
    pub deductions: Vec<Deduction>,
    pub disallowed_imports: Vec<String>,
}

impl State {
    fn of(rule: &Rule, findings: &Findings) -> Self {
        if findings.faults.iter().any(|fault| fault.rule == rule) {
            Self::Broken
        } else if findings.unchecked.iter().any(|(other, _)| *other == rule) {
            Self::Unchecked
        } else if findings.kept.iter().any(|(other, _)| *other == rule) {
            Self::Kept
        } else if findings.problem.is_some() {
            Self::NotReached
        } else {
            Self::Unchecked
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Kept => "kept",
            Self::Broken => "broken",
            Self::Unchecked => "unchecked",
            Self::NotReached => "not reached",
        }
    }
}

/// Whether a program stopped without playing a turn that keeps any rule. It must not earn points
/// for unchecked rules, for its source, or for knowing the die while it answers at random.
fn never_played(findings: &Findings) -> bool {
    let is_of_turns = |rule: &Rule| rule.tag != Tags::NONE && !["setup", "die"].contains(&rule.id);
    findings.problem.as_ref().is_some_and(|problem| {
        problem.kind == ProblemKind::Build
            || !findings.kept.iter().any(|(rule, _)| is_of_turns(rule))
    })
}

impl Score {
    pub fn of(findings: &Findings, rubric: &Rubric, marks: &Marks) -> Self {
        let graded = findings.verdict() != Verdict::Ungraded;
        let played = !never_played(findings);
        let mut for_rules = 0.0;
        let mut rules = Vec::new();
        for &(rule, worth) in &rubric.weights {
            let state = State::of(rule, findings);
            let earned = played && matches!(state, State::Kept | State::Unchecked);
            let given = marks.points.get(rule.id).copied();
            let points = given.unwrap_or(if earned { worth } else { 0.0 });
            for_rules += points;
            rules.push(RulePoints {
                rule: rule.id.to_owned(),
                state,
                points: graded.then_some(rounded(points)),
                max_points: rounded(worth),
                overridden: given.is_some(),
            });
        }

        let disallowed_imports = rubric.disallowed(findings.imports.as_deref().unwrap_or_default());
        let mut deductions = Vec::new();
        let mut deduct = |reason: String, cost: f64| {
            let points = cost.min(for_rules);
            for_rules -= points;
            if graded && points > 0.0 {
                let points = rounded(points);
                deductions.push(Deduction { reason, points });
            }
        };
        if findings.problem.is_some() {
            deduct("did not run to the end".to_owned(), rubric.crash_cost);
        }
        if !disallowed_imports.is_empty() {
            deduct(
                "imports that are not allowed".to_owned(),
                rubric.import_cost,
            );
        }

        let rows: Vec<RowPoints> = (rubric.rows.iter())
            .map(|(row, worth)| RowPoints {
                row: row.clone(),
                points: marks.points.get(row).copied(),
                max_points: *worth,
            })
            .collect();
        let for_rows: f64 = rows.iter().filter_map(|row| row.points).sum();
        let unmarked = (rows.iter()).filter(|row| row.points.is_none() && marks.score.is_none());
        Self {
            score: graded.then(|| rounded(marks.score.unwrap_or(for_rules + for_rows))),
            max_score: rubric.max_score(),
            score_override: marks.score,
            waiting: unmarked.map(|row| row.row.clone()).collect(),
            rules,
            rows,
            deductions,
            disallowed_imports,
        }
    }

    /// The points so far, by the teacher's word or by the sum.
    pub fn standing(&self) -> Option<f64> {
        self.score_override.or(self.score)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GameId;
    use crate::grade::findings::{Fault, Problem};

    const GAME: GameId = GameId::Zanzibar;

    fn keeping_all() -> Findings {
        let kept = GAME.info().rules.iter().map(|rule| (rule, 9)).collect();
        Findings {
            kept,
            ..Findings::default()
        }
    }

    fn stopped(kind: ProblemKind, findings: Findings) -> Findings {
        Findings {
            problem: Some(Problem::new(kind, "", "")),
            ..findings
        }
    }

    fn score(findings: &Findings) -> Option<f64> {
        Score::of(findings, &Rubric::standard(GAME), &Marks::default()).score
    }

    #[test]
    fn a_mistake_costs_its_rule_once() {
        let mut findings = keeping_all();
        let (rule, _) = findings.kept.remove(4);
        findings.faults.push(Fault {
            rule,
            case: String::new(),
            expected: String::new(),
            actual: String::new(),
            failed: 500,
            tried: 500,
            scenario: None,
            output: String::new(),
        });
        assert_eq!(score(&findings), Some(17.0));
    }

    #[test]
    fn unchecked_rules_lose_nothing() {
        let mut findings = keeping_all();
        let (rule, _) = findings.kept.remove(0);
        findings.unchecked.push((rule, String::new()));
        assert_eq!(score(&findings), Some(18.0));
    }

    #[test]
    fn a_hang_costs_a_tenth_and_the_rules_not_reached() {
        let mut findings = stopped(ProblemKind::Hang, keeping_all());
        assert_eq!(score(&findings), Some(16.2));
        findings.kept.truncate(5);
        assert_eq!(score(&findings), Some(3.2));
        findings.kept.truncate(1);
        assert_eq!(score(&findings), Some(0.0));
    }

    #[test]
    fn a_program_that_never_played_earns_nothing() {
        let mut findings = stopped(ProblemKind::Answers, keeping_all());
        findings.kept.drain(2..16);
        assert_eq!(score(&findings), Some(0.0));
        assert_eq!(
            score(&stopped(ProblemKind::Build, keeping_all())),
            Some(0.0)
        );
    }

    #[test]
    fn an_ungraded_program_has_no_score() {
        assert_eq!(
            score(&stopped(ProblemKind::CannotRead, keeping_all())),
            None
        );
    }
}
