//! Checks a turn of which only the end was seen: the totals, then the winner, then the next caster.
//! The checks stop at the first that fails, since what follows from a mistake says nothing new.

use super::shared::{next_caster_check, winner_check};
use super::situations::{
    CASTER_IS_MAD, COUNTER_LEFT_OUT, HUMAN_COUNTERS, TURN_GOES_ON, VICTIM_COUNTERS,
};
use super::totals_check::totals_check;
use super::what_if::{TurnSummary, another_caster_gives, rolls_an_eye};
use crate::games::Readings;
use crate::games::cthulhu::rules::{self, MadCaster};
use crate::games::cthulhu::{Cthulhu, Effect, Move};
use crate::games::turn::{Case, Outcome, PlayedTurn, Totals};
use crate::judge::checks::{Situations, TurnCheck};

/// The stages, in the order in which they are blamed.
enum WholeTurnStage {
    Totals,
    /// An Eye only adds to what can go wrong, so turns without one are blamed first.
    TotalsAfterEye,
    Winner,
    NextCaster,
}

/// The totals count as one part of the turn, and the winner with the next caster as another.
pub fn count_errors(case: &Case<Cthulhu>, actual: &Outcome, readings: Readings) -> usize {
    let Some(expected) = case.outcome(readings) else {
        return 1;
    };
    let has_wrong_totals = expected.tokens != actual.tokens;
    let has_wrong_next =
        expected.next.is_some() && shows_next_caster(actual) && expected.next != actual.next;
    let has_wrong_ending = expected.winner != actual.winner || has_wrong_next;
    usize::from(has_wrong_totals) + usize::from(has_wrong_ending)
}

/// A protocol program must name the next caster. At the console, where the rolls are counted, a turn
/// does not always show who is next.
fn shows_next_caster(actual: &Outcome) -> bool {
    actual.next.is_some() || actual.rolls.is_none()
}

pub fn checks(case: &Case<Cthulhu>, actual: &Outcome, readings: Readings) -> Vec<TurnCheck> {
    let Some(played) = case.play(readings) else {
        return Vec::new();
    };
    let expected = &played.outcome;
    let totals = check_totals(case, &played, actual, readings);
    if totals.failed {
        return vec![totals];
    }

    let mut steps = played.moves.iter();
    let decisive_attack = steps.find(|step| step.tags.contains(rules::END_OF_TURN));
    let winner = TurnCheck {
        stage: WholeTurnStage::Winner as u8,
        failed: expected.winner != actual.winner,
        ..winner_check(&expected.tokens, decisive_attack.map(|step| &step.tokens))
    };
    let mut checks = vec![totals, winner];

    if let Some(next) = expected.next
        && !winner.failed
        && shows_next_caster(actual)
    {
        checks.push(TurnCheck {
            stage: WholeTurnStage::NextCaster as u8,
            failed: actual.next != Some(next),
            ..next_caster_check(&expected.tokens, next)
        });
    }
    checks
}

/// Starts from all that the totals depend on, and narrows that down by what the program's totals are.
fn check_totals(
    case: &Case<Cthulhu>,
    played: &PlayedTurn<Cthulhu>,
    actual: &Outcome,
    readings: Readings,
) -> TurnCheck {
    let stage = if rolls_an_eye(case, played) {
        WholeTurnStage::TotalsAfterEye
    } else {
        WholeTurnStage::Totals
    };
    let mut check = TurnCheck {
        stage: stage as u8,
        failed: played.outcome.tokens != actual.tokens,
        ..totals_check(case, played, readings)
    };
    narrow_blame_on_counterattack(&mut check, case, played, actual);
    if check.failed {
        if !another_caster_gives(case, played, readings, &actual.tokens) {
            check.rule_out(Situations::all_of(rules::TURN_ORDER));
        }
        if spares_caster_by_other_reading(case, actual, readings) {
            check.blame_only(CASTER_IS_MAD);
        }
    }
    check
}

/// Whether a program that spares mad casters followed the other of the two sparing readings here.
/// Those readings differ only after an Elder Sign or Cthulhu, which would otherwise take the blame.
fn spares_caster_by_other_reading(
    case: &Case<Cthulhu>,
    actual: &Outcome,
    readings: Readings,
) -> bool {
    let other = match MadCaster::of(readings) {
        MadCaster::Countered => return false,
        MadCaster::Spared => MadCaster::SparedFromStart,
        MadCaster::SparedFromStart => MadCaster::Spared,
    };
    case.outcome(readings.with(MadCaster::PLACE, other as u8))
        .is_some_and(|outcome| outcome.tokens == actual.tokens)
}

/// Nearly every turn has a counterattack, so that rule would take the blame for mistakes in several
/// faces. It may be blamed only if leaving the counterattack out, or aiming it at other players,
/// gives the program's totals.
fn narrow_blame_on_counterattack(
    check: &mut TurnCheck,
    case: &Case<Cthulhu>,
    played: &PlayedTurn<Cthulhu>,
    actual: &Outcome,
) {
    let mut steps = played.moves.iter();
    let Some(counter) = steps.find(|step| matches!(step.event, Move::Counterattack { .. })) else {
        return;
    };
    let after_attack = &counter.tokens;
    let expected = &played.outcome.tokens;
    let seems_left_out = check.failed && actual.tokens == *after_attack;

    match actual.rolls.as_deref() {
        // The victim was seen not to roll.
        Some([_, 0]) if seems_left_out => {
            check.may_depend_on |= COUNTER_LEFT_OUT;
            // An Eye that does nothing, or a game that ends too soon, also leaves a roll missing.
            if !rolls_an_eye(case, played) && !check.depends_on.intersects(TURN_GOES_ON) {
                check.blame_only(COUNTER_LEFT_OUT);
            }
        }
        // The rolls cannot be seen, but one mistake is known by its totals: the victim does not
        // roll back after the caster's Elder Sign.
        None if after_attack != expected => {
            let follows_elder_sign = TurnSummary::of(played).effects[0] == Effect::ElderSign;
            if follows_elder_sign && (seems_left_out || !check.failed) {
                check.depends_on |= COUNTER_LEFT_OUT;
            }
        }
        _ => {}
    }

    let makes_right_changes =
        sorted_changes(after_attack, &actual.tokens) == sorted_changes(after_attack, expected);
    if !seems_left_out && !makes_right_changes {
        check.depends_on = check.depends_on.without(VICTIM_COUNTERS | HUMAN_COUNTERS);
    }
}

/// How much each total changed, sorted so that it does not matter whose total it was.
fn sorted_changes(before: &Totals, after: &Totals) -> Totals {
    let seats = before.iter().zip(after);
    let mut changes: Totals = seats.map(|(&was, &is)| is.saturating_sub(was)).collect();
    changes.sort_unstable();
    changes
}
