//! What is found when a program's turns cannot be taken at face value, and of its start and its die.

use super::cthulhu::{Mistake, Shows, student};
use super::fake_player::{FakePlayer, broken, die_with, gap_of, is_kept};
use crate::games::cthulhu::{Cthulhu, rules};
use crate::games::turn::{Case, Outcome, totals};
use crate::games::{Game, PinnedReadings};
use crate::judge::findings::{Gap, OwnNumber, ProblemKind};

#[test]
fn a_doubt_about_a_broken_rule_leaves_it_unchecked() {
    let mut player = student(
        &[Mistake::NoCap, Mistake::CthulhuNeverWins],
        Shows::EndOfTurn,
    );
    player
        .notes
        .doubts
        .push((rules::ELDER_SIGN_CAP, "a doubt".to_owned()));
    let findings = player.judge();
    assert_eq!(broken(&findings), ["cthulhu_wins"]);
    assert_eq!(
        gap_of(&findings, "elder_sign_cap"),
        Some(Gap::CouldNotCheck)
    );
}

#[test]
fn a_doubt_about_a_kept_rule_changes_nothing() {
    let mut player = student(&[], Shows::EndOfTurn);
    player
        .notes
        .doubts
        .push((rules::ELDER_SIGN_CAP, "a doubt".to_owned()));
    assert!(is_kept(&player.judge(), "elder_sign_cap"));
}

#[test]
fn a_mistake_that_does_not_happen_again_is_no_fault() {
    let mut player = student(&[Mistake::NoCap], Shows::EndOfTurn);
    player.repeats_itself = false;
    let findings = player.judge();
    assert_eq!(broken(&findings), [""; 0]);
    assert_eq!(
        gap_of(&findings, "elder_sign_cap"),
        Some(Gap::CouldNotCheck)
    );
}

#[test]
fn a_mistake_in_a_skipped_rule_is_no_fault() {
    let mut player = student(&[Mistake::TentacleStealsForRoller], Shows::EndOfTurn);
    let findings = player.judge_with(PinnedReadings::default(), rules::TENTACLE_COUNTER);
    assert_eq!(broken(&findings), [""; 0]);
    assert!(!findings.mentions(Cthulhu::INFO.rule_of(rules::TENTACLE_COUNTER)));
    assert!(is_kept(&findings, "tentacle"));
}

#[test]
fn answers_that_ignore_the_dice_name_no_rule() {
    let unchanged = |case: &Case<Cthulhu>| Some(Outcome::new(totals(&case.tokens), None, None));
    let findings = FakePlayer::new(unchanged).judge();
    assert_eq!(broken(&findings), [""; 0]);
    assert_eq!(findings.problem.unwrap().kind, ProblemKind::Answers);
}

#[test]
fn a_program_that_stops_at_once_does_not_reach_the_ending() {
    let mut player = FakePlayer::<Cthulhu>::new(|_| None);
    player.notes.stops_after = Some(1);
    let findings = player.judge();
    assert_eq!(gap_of(&findings, "yellow_sign"), Some(Gap::CouldNotCheck));
    assert_eq!(gap_of(&findings, "last_sane_wins"), Some(Gap::NotReached));
}

#[test]
fn a_wrong_start_and_a_wrong_die_give_the_numbers_that_the_program_uses() {
    let mut player = student(&[], Shows::EndOfTurn);
    player.notes.starts[0].totals.fill(4);
    player.notes.dice = vec![die_with(&[1; 5])];
    let findings = player.judge();
    assert_eq!(broken(&findings), ["setup", "die"]);
    assert_eq!(
        findings.own_numbers,
        [OwnNumber::StartingTokens(4), OwnNumber::Sides(vec![1; 5])]
    );
}

#[test]
fn a_second_die_may_leave_out_the_eye() {
    let mut player = student(&[], Shows::EndOfTurn);
    let without_eye = die_with(&[5, 4, 1, 1, 0]);
    player.notes.dice.push(without_eye.clone());
    assert_eq!(broken(&player.judge()), [""; 0]);
    player.notes.dice = vec![without_eye];
    assert_eq!(broken(&player.judge()), ["die"]);
}
