//! The table in `docs/scores.md`, tried on findings for Zanzibar's 18 rules at one point each.

use super::{Score, Verdict};
use crate::classroom::marks::Marks;
use crate::classroom::rubric::Rubric;
use crate::games::{GameId, Rule};
use crate::judge::assignment::Assignment;
use crate::judge::findings::{Fault, Findings, Gap, Problem, ProblemKind};

const GAME: GameId = GameId::Zanzibar;
const RULES: &[Rule] = crate::games::zanzibar::rules::RULES;

#[derive(Debug, PartialEq)]
struct Summary {
    verdict: Verdict,
    score: Option<f64>,
    score_so_far: f64,
    is_final: bool,
}

impl Summary {
    fn final_score(verdict: Verdict, points: f64) -> Self {
        Self {
            verdict,
            score: Some(points),
            score_so_far: points,
            is_final: true,
        }
    }

    fn fail_that_waits(points: f64) -> Self {
        Self {
            is_final: false,
            ..Self::final_score(Verdict::Fail, points)
        }
    }

    fn needs_review(score_so_far: f64) -> Self {
        Self {
            verdict: Verdict::Ungraded,
            score: None,
            score_so_far,
            is_final: false,
        }
    }
}

fn all_kept() -> Findings {
    Findings {
        kept: RULES.iter().map(|rule| (rule, 9)).collect(),
        ..Findings::default()
    }
}

/// Every rule is kept, except for those at `indexes`.
fn with_gap(gap: Gap, indexes: std::ops::Range<usize>) -> Findings {
    let mut findings = all_kept();
    for rule in &RULES[indexes] {
        findings.leave_unchecked(rule, gap, "");
    }
    findings
}

fn with_one_broken(mut findings: Findings) -> Findings {
    let rule = &RULES[15];
    findings.record_broken(Fault {
        failed: 500,
        tried: 500,
        ..Fault::of(rule)
    });
    findings
}

fn with_problem(kind: ProblemKind, findings: Findings) -> Findings {
    Findings {
        problem: Some(Problem::new(kind, "", "")),
        ..findings
    }
}

fn marked(findings: &Findings, given: &[(&str, f64)]) -> Summary {
    let points = given
        .iter()
        .map(|&(id, points)| (id.to_owned(), points))
        .collect();
    let marks = Marks {
        points,
        ..Marks::default()
    };
    let score = Score::of(
        findings,
        &Rubric::standard(Assignment::standard(GAME)),
        &marks,
    );
    Summary {
        verdict: score.verdict,
        score: score.score,
        score_so_far: score.score_so_far,
        is_final: score.is_final,
    }
}

fn scored(findings: &Findings) -> Summary {
    marked(findings, &[])
}

#[test]
fn a_mistake_costs_its_rule_once() {
    assert_eq!(
        scored(&with_one_broken(all_kept())),
        Summary::final_score(Verdict::Fail, 17.0)
    );
}

#[test]
fn a_rule_that_does_not_apply_costs_nothing() {
    assert_eq!(
        scored(&with_gap(Gap::DoesNotApply, 3..4)),
        Summary::final_score(Verdict::Pass, 18.0)
    );
}

#[test]
fn a_rule_that_could_not_be_checked_is_the_teachers_to_decide() {
    let findings = with_gap(Gap::CouldNotCheck, 3..4);
    assert_eq!(scored(&findings), Summary::needs_review(17.0));
    assert_eq!(
        marked(&findings, &[("roll_limit", 1.0)]),
        Summary {
            is_final: true,
            ..Summary::needs_review(18.0)
        }
    );
    assert_eq!(
        scored(&with_one_broken(findings)),
        Summary::fail_that_waits(16.0)
    );
}

#[test]
fn a_rule_with_no_evidence_is_not_kept() {
    let mut findings = all_kept();
    findings.kept.pop();
    assert_eq!(scored(&findings), Summary::needs_review(17.0));
}

#[test]
fn hidden_rules_keep_their_points_but_past_a_quarter_wait_for_a_look() {
    assert_eq!(
        scored(&with_one_broken(with_gap(Gap::Hidden, 3..7))),
        Summary::final_score(Verdict::Fail, 17.0)
    );
    let findings = with_one_broken(with_gap(Gap::Hidden, 3..8));
    assert_eq!(scored(&findings), Summary::fail_that_waits(17.0));
    assert_eq!(
        marked(&findings, &[("points", 0.0)]),
        Summary::final_score(Verdict::Fail, 16.0)
    );
}

#[test]
fn a_rule_that_is_never_reached_earns_nothing() {
    assert_eq!(
        scored(&with_one_broken(with_gap(Gap::NotReached, 3..8))),
        Summary::final_score(Verdict::Fail, 12.0)
    );
}

#[test]
fn a_hang_costs_a_tenth_and_the_rules_not_reached() {
    let mut findings = with_problem(ProblemKind::Hang, all_kept());
    assert_eq!(scored(&findings).score, Some(16.2));
    findings.kept.truncate(5);
    assert_eq!(scored(&findings).score, Some(3.2));
    findings.kept.truncate(1);
    assert_eq!(scored(&findings).score, Some(0.0));
}

#[test]
fn a_program_that_never_played_earns_nothing() {
    for (kind, gaps) in [(ProblemKind::Answers, 2..16), (ProblemKind::Build, 0..0)] {
        let findings = with_problem(kind, with_gap(Gap::DoesNotApply, gaps));
        assert_eq!(scored(&findings), Summary::final_score(Verdict::Fail, 0.0));
    }
}

#[test]
fn a_program_that_could_not_be_read_has_no_score() {
    let findings = with_problem(ProblemKind::CannotRead, Findings::default());
    assert_eq!(scored(&findings), Summary::needs_review(0.0));
}

#[test]
fn a_problem_of_the_graders_waits_for_the_teacher_even_with_every_rule_kept() {
    let findings = with_problem(ProblemKind::CannotRun, all_kept());
    assert_eq!(scored(&findings), Summary::needs_review(18.0));
    let all: Vec<_> = RULES.iter().map(|rule| (rule.id, 1.0)).collect();
    assert!(marked(&findings, &all).is_final);
    assert_eq!(
        scored(&with_one_broken(findings)),
        Summary::fail_that_waits(17.0)
    );
}

#[test]
fn a_rule_that_only_a_skipped_mistake_hid_waits_for_the_teacher() {
    let mut findings = Findings {
        faults: vec![Fault::of(&RULES[0])],
        kept: RULES[2..].iter().map(|rule| (rule, 1)).collect(),
        ..Findings::default()
    };
    findings.leave_unchecked(&RULES[1], Gap::Hidden, "hidden");
    findings.forget(|rule| *rule == RULES[0]);
    let mut assignment = Assignment::standard(GAME);
    assignment.skip(&[RULES[0].id.to_owned()]).unwrap();
    let score = Score::of(&findings, &Rubric::standard(assignment), &Marks::default());
    assert_eq!(score.to_review, [RULES[1].id]);
}
