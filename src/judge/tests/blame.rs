//! The tally of checks, on made-up counts.

use crate::games::Tags;
use crate::games::cthulhu::rules::{COUNTERATTACK, CTHULHU, ELDER_SIGN, TENTACLE, YELLOW_SIGN};
use crate::judge::blame::CheckTally;
use crate::judge::checks::{Situations, TurnCheck};

fn check_of(rules: &[Tags]) -> TurnCheck {
    TurnCheck {
        depends_on: rules.iter().map(|&rule| Situations::of(rule, 0)).collect(),
        ..TurnCheck::default()
    }
}

/// Each row is a check, how often it failed, and how often it passed.
fn tally(rows: &[(TurnCheck, usize, usize)]) -> CheckTally {
    let mut tally = CheckTally::default();
    for &(check, failures, passes) in rows {
        for number in 0..failures + passes {
            let failed = number < failures;
            tally.add_turn(vec![TurnCheck { failed, ..check }]);
        }
    }
    tally
}

fn no_rules(_: Tags) -> Tags {
    Tags::NONE
}

fn blamed_with(
    tally: &CheckTally,
    related: fn(Tags) -> Tags,
    twins: fn(Tags) -> Tags,
) -> Vec<Tags> {
    let blame = tally.blame(related, twins);
    blame.broken.iter().map(|blamed| blamed.rule).collect()
}

fn blamed(rows: &[(TurnCheck, usize, usize)]) -> Vec<Tags> {
    blamed_with(&tally(rows), no_rules, no_rules)
}

#[test]
fn the_rule_that_always_fails_is_blamed_and_not_its_companion() {
    let rows = [
        (check_of(&[YELLOW_SIGN, ELDER_SIGN]), 10, 0),
        (check_of(&[YELLOW_SIGN, TENTACLE]), 0, 30),
    ];
    assert_eq!(blamed(&rows), [ELDER_SIGN]);
}

#[test]
fn a_rule_that_applies_everywhere_does_not_take_the_blame_for_two_mistakes() {
    let rows = [
        (check_of(&[COUNTERATTACK, TENTACLE]), 30, 0),
        (check_of(&[COUNTERATTACK, CTHULHU]), 20, 0),
        (check_of(&[COUNTERATTACK, YELLOW_SIGN]), 0, 30),
    ];
    assert_eq!(blamed(&rows), [TENTACLE, CTHULHU]);
}

#[test]
fn an_earlier_stage_is_blamed_first_and_sets_aside_what_it_touches() {
    let later = TurnCheck {
        stage: 1,
        may_depend_on: Situations::of(TENTACLE, 0),
        ..check_of(&[CTHULHU])
    };
    assert_eq!(
        blamed(&[(later, 100, 0), (check_of(&[TENTACLE]), 5, 0)]),
        [TENTACLE]
    );
    assert_eq!(
        blamed(&[(later, 100, 0), (check_of(&[TENTACLE]), 0, 5)]),
        [CTHULHU]
    );
}

#[test]
fn a_few_stray_failures_are_put_down_to_a_named_mistake() {
    let mistake = (check_of(&[TENTACLE]), 50, 0);
    let stray = check_of(&[CTHULHU]);
    assert_eq!(blamed(&[mistake, (stray, 6, 400)]), [TENTACLE]);
    assert_eq!(blamed(&[mistake, (stray, 7, 400)]), [TENTACLE, CTHULHU]);
    assert_eq!(blamed(&[mistake, (stray, 6, 200)]), [TENTACLE, CTHULHU]);
    assert_eq!(blamed(&[(stray, 1, 400)]), [CTHULHU]);

    let single_step = TurnCheck {
        is_single_step: true,
        ..stray
    };
    assert_eq!(
        blamed(&[mistake, (single_step, 1, 400)]),
        [TENTACLE, CTHULHU]
    );
}

#[test]
fn a_fourth_rule_is_named_only_if_it_clearly_fails_and_is_unrelated() {
    let with_fourth = |failures, passes| {
        tally(&[
            (check_of(&[YELLOW_SIGN]), 90, 0),
            (check_of(&[TENTACLE]), 80, 0),
            (check_of(&[ELDER_SIGN]), 70, 0),
            (check_of(&[CTHULHU]), failures, passes),
        ])
    };
    assert_eq!(
        blamed_with(&with_fourth(12, 8), no_rules, no_rules).len(),
        4
    );
    assert_eq!(
        blamed_with(&with_fourth(11, 9), no_rules, no_rules).len(),
        3
    );
    assert_eq!(
        blamed_with(&with_fourth(20, 0), |_| TENTACLE, no_rules).len(),
        3
    );
}

#[test]
fn only_the_likelier_of_two_twins_is_named() {
    let tally = tally(&[
        (check_of(&[YELLOW_SIGN]), 10, 0),
        (check_of(&[TENTACLE]), 20, 0),
    ]);
    assert_eq!(
        blamed_with(&tally, no_rules, |_| YELLOW_SIGN | TENTACLE),
        [TENTACLE]
    );
}
