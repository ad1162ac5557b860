use super::*;
use crate::games::GameId;
use crate::judge::assignment::Assignment;
use crate::judge::findings::{Fault, Problem};

const GAME: GameId = GameId::Zanzibar;
const RULES: &[Rule] = crate::games::zanzibar::rules::RULES;

/// Every rule is kept, but for those at `places`.
fn with_gap(gap: Gap, places: std::ops::Range<usize>) -> Findings {
    let mut findings = Findings {
        kept: RULES.iter().map(|rule| (rule, 9)).collect(),
        ..Findings::default()
    };
    for rule in &RULES[places] {
        findings.leave_unchecked(rule, gap, "");
    }
    findings
}

fn broken(mut findings: Findings) -> Findings {
    let rule = &RULES[15];
    findings.record(
        rule,
        Some(Fault {
            failed: 500,
            tried: 500,
            ..Fault::of(rule)
        }),
    );
    findings
}

fn stopped(kind: ProblemKind, findings: Findings) -> Findings {
    Findings {
        problem: Some(Problem::new(kind, "", "")),
        ..findings
    }
}

fn marked(findings: &Findings, given: &[(&str, f64)]) -> (Verdict, Option<f64>, f64, bool) {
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
    (
        score.verdict,
        score.score,
        score.score_so_far,
        score.is_final,
    )
}

fn scored(findings: &Findings) -> (Verdict, Option<f64>, f64, bool) {
    marked(findings, &[])
}

#[test]
fn a_mistake_costs_its_rule_once() {
    assert_eq!(
        scored(&broken(with_gap(Gap::Hidden, 0..0))),
        (Verdict::Fail, Some(17.0), 17.0, true)
    );
}

#[test]
fn a_rule_that_does_not_apply_costs_nothing() {
    assert_eq!(
        scored(&with_gap(Gap::DoesNotApply, 3..4)),
        (Verdict::Pass, Some(18.0), 18.0, true)
    );
}

#[test]
fn a_rule_that_could_not_be_checked_is_the_teachers_to_decide() {
    let findings = with_gap(Gap::CouldNotCheck, 3..4);
    assert_eq!(scored(&findings), (Verdict::Ungraded, None, 17.0, false));
    assert_eq!(
        marked(&findings, &[("roll_limit", 1.0)]),
        (Verdict::Ungraded, None, 18.0, true)
    );
    assert_eq!(
        scored(&broken(findings)),
        (Verdict::Fail, Some(16.0), 16.0, false)
    );
}

#[test]
fn a_rule_with_no_evidence_is_not_kept() {
    let mut findings = with_gap(Gap::Hidden, 0..0);
    findings.kept.pop();
    assert_eq!(scored(&findings), (Verdict::Ungraded, None, 17.0, false));
}

#[test]
fn hidden_rules_keep_their_points_but_past_a_quarter_wait_for_a_look() {
    assert_eq!(
        scored(&broken(with_gap(Gap::Hidden, 3..7))),
        (Verdict::Fail, Some(17.0), 17.0, true)
    );
    let findings = broken(with_gap(Gap::Hidden, 3..8));
    assert_eq!(scored(&findings), (Verdict::Fail, Some(17.0), 17.0, false));
    assert_eq!(
        marked(&findings, &[("points", 0.0)]),
        (Verdict::Fail, Some(16.0), 16.0, true)
    );
}

#[test]
fn a_rule_that_is_never_reached_earns_nothing() {
    assert_eq!(
        scored(&broken(with_gap(Gap::NotReached, 3..8))),
        (Verdict::Fail, Some(12.0), 12.0, true)
    );
}

#[test]
fn a_hang_costs_a_tenth_and_the_rules_not_reached() {
    let mut findings = stopped(ProblemKind::Hang, with_gap(Gap::Hidden, 0..0));
    assert_eq!(scored(&findings).1, Some(16.2));
    findings.kept.truncate(5);
    assert_eq!(scored(&findings).1, Some(3.2));
    findings.kept.truncate(1);
    assert_eq!(scored(&findings).1, Some(0.0));
}

#[test]
fn a_program_that_never_played_earns_nothing() {
    for (kind, gaps) in [(ProblemKind::Answers, 2..16), (ProblemKind::Build, 0..0)] {
        let findings = stopped(kind, with_gap(Gap::DoesNotApply, gaps));
        assert_eq!(scored(&findings), (Verdict::Fail, Some(0.0), 0.0, true));
    }
}

#[test]
fn a_program_that_could_not_be_read_has_no_score() {
    let findings = stopped(ProblemKind::CannotRead, Findings::default());
    assert_eq!(scored(&findings), (Verdict::Ungraded, None, 0.0, false));
}

#[test]
fn a_problem_of_the_graders_waits_for_the_teacher_even_with_every_rule_kept() {
    let findings = stopped(ProblemKind::CannotRun, with_gap(Gap::Hidden, 0..0));
    assert_eq!(scored(&findings), (Verdict::Ungraded, None, 18.0, false));
    let all: Vec<_> = RULES.iter().map(|rule| (rule.id, 1.0)).collect();
    assert!(marked(&findings, &all).3);
    assert_eq!(
        scored(&broken(findings)),
        (Verdict::Fail, Some(17.0), 17.0, false)
    );
}

#[test]
fn a_rule_that_only_a_skipped_mistake_hid_waits_for_the_teacher() {
    let game = crate::games::GameId::Zanzibar;
    let rules = game.info().rules;
    let mut findings = Findings {
        faults: vec![crate::judge::findings::Fault::of(&rules[0])],
        kept: rules[2..].iter().map(|rule| (rule, 1)).collect(),
        ..Findings::default()
    };
    findings.leave_unchecked(&rules[1], Gap::Hidden, "hidden");
    findings.forget(|rule| *rule == rules[0]);
    let mut assignment = crate::judge::assignment::Assignment::standard(game);
    assignment.skip(&[rules[0].id.to_owned()]).unwrap();
    let score = Score::of(&findings, &Rubric::standard(assignment), &Marks::default());
    assert_eq!(score.to_review, [rules[1].id]);
}
