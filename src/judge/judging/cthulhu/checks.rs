//! The checks on a turn of Cthulhu Dice whose whole outcome is known: totals, winner, next caster.

use super::situations::{
    CASTER_IS_MAD, COUNTERS, HUMAN_COUNTERS, PLAYS_ON, moves_trial, next_trial, winner_trial,
};
use super::{another_caster_explains, gist};
use crate::games::Readings;
use crate::games::cthulhu::rules::{self, MadCaster};
use crate::games::cthulhu::{Cthulhu, EYE, Effect, Move};
use crate::games::turn::{Case, Outcome, Played, Step, Totals, totals};
use crate::judge::judging::facets::{Facets, Trial};

const COUNTER_LEFT_OUT: Facets = Facets::of(rules::COUNTERATTACK, 4);
const HUMAN_HAS_NO_CHOICE: Facets = Facets::of(rules::EYE_HUMAN, 3);
/// The situation in which a face takes a player's last token.
const LAST_TOKEN: usize = 3;

pub fn trials(case: &Case<Cthulhu>, actual: &Outcome, readings: Readings) -> Vec<Trial> {
    let Some(played) = case.play(readings) else {
        return Vec::new();
    };
    let expected = &played.outcome;
    let mut moves = Trial {
        // An Eye only adds to what can go wrong, so turns without one are blamed first.
        stage: case.dice[..played.dice_used].contains(&EYE).into(),
        failed: expected.tokens != actual.tokens,
        ..moves_trial(case, &played, readings)
    };
    add_rarer_situations(&mut moves, case, &played);
    weigh_counterattack(&mut moves, &played, actual);
    if moves.failed {
        if !another_caster_explains(case, &played, readings, |tokens| *tokens == actual.tokens) {
            moves.rule_out(Facets::all_of(rules::TURN_ORDER));
        }
        if follows_other_sparing(case, actual, readings) {
            moves.touches |= moves.turns_on;
            moves.turns_on = CASTER_IS_MAD;
        }
        // What follows a failed check says nothing new.
        return vec![moves];
    }
    let after_attack = played
        .steps
        .iter()
        .find(|step| step.tags.contains(rules::END_OF_TURN));
    let winner = Trial {
        stage: 2,
        failed: expected.winner != actual.winner,
        ..winner_trial(&expected.tokens, after_attack.map(|step| &step.tokens))
    };
    // At the console, a turn does not always show who casts next.
    let is_next_seen = actual.next.is_some() || actual.rolls.is_none();
    let next = expected
        .next
        .filter(|_| !winner.failed && is_next_seen)
        .map(|next| Trial {
            stage: 3,
            failed: actual.next != Some(next),
            ..next_trial(&expected.tokens, next)
        });
    [moves, winner].into_iter().chain(next).collect()
}

/// Whether a program that spares mad casters did so here by the other of the two readings. They part
/// only after an Elder Sign or Cthulhu, which would otherwise take the blame.
fn follows_other_sparing(case: &Case<Cthulhu>, actual: &Outcome, readings: Readings) -> bool {
    let other = match MadCaster::of(readings) {
        MadCaster::Countered => return false,
        MadCaster::Spared => MadCaster::SparedFromStart,
        MadCaster::SparedFromStart => MadCaster::Spared,
    };
    case.outcome(readings.with(MadCaster::PLACE, other as u8))
        .is_some_and(|outcome| outcome.tokens == actual.tokens)
}

/// Nearly every turn has a counterattack, so it would soak up the mistakes of several faces. It is
/// blamed only where leaving it out, or aiming it at others, gives the program's totals.
fn weigh_counterattack(trial: &mut Trial, played: &Played<Cthulhu>, actual: &Outcome) {
    let is_counter = |step: &&Step<Cthulhu>| matches!(step.event, Move::Counterattack { .. });
    let Some(attack) = played.steps.iter().find(is_counter) else {
        return;
    };
    let changes = |end: &Totals| {
        let mut changes: Totals = end
            .iter()
            .zip(&attack.tokens)
            .map(|(a, b)| a.saturating_sub(*b))
            .collect();
        changes.sort_unstable();
        changes
    };
    let is_left_out = trial.failed && actual.tokens == attack.tokens;
    match actual.rolls.as_deref() {
        Some([_, 0]) if is_left_out => {
            // An Eye that does nothing makes the count of rolls come out short too.
            let has_eye = trial.stage > 0;
            let left_out = COUNTER_LEFT_OUT.when(!has_eye && !trial.turns_on.intersects(PLAYS_ON));
            trial.touches |= COUNTER_LEFT_OUT;
            if !left_out.is_empty() {
                trial.touches |= trial.turns_on;
                trial.turns_on = left_out;
            }
        }
        // Where rolls cannot be seen, one slip is known by its totals: no answer to an Elder Sign.
        None if attack.tokens != played.outcome.tokens => {
            let is_unstruck = gist(played).1[0] == Effect::ElderSign;
            trial.turns_on |= COUNTER_LEFT_OUT.when(is_unstruck && (is_left_out || !trial.failed));
        }
        _ => {}
    }
    if !is_left_out && changes(&actual.tokens) != changes(&played.outcome.tokens) {
        trial.turns_on = trial.turns_on.without(COUNTERS | HUMAN_COUNTERS);
    }
}

/// Situations that it takes thousands of turns to tell from their neighbours.
fn add_rarer_situations(trial: &mut Trial, case: &Case<Cthulhu>, played: &Played<Cthulhu>) {
    let takers = [
        rules::YELLOW_SIGN,
        rules::YELLOW_SIGN_COUNTER,
        rules::TENTACLE,
        rules::TENTACLE_COUNTER,
        rules::CTHULHU,
    ];
    let mut before = totals(&case.tokens);
    for step in &played.steps {
        let drives_mad = (before.iter().zip(&step.tokens)).any(|(&was, &is)| was > 0 && is == 0);
        for rule in takers {
            trial.turns_on |=
                Facets::of(rule, LAST_TOKEN).when(drives_mad && step.tags.contains(rule));
        }
        if let Move::Roll { player, face } = step.event {
            trial.turns_on |= HUMAN_HAS_NO_CHOICE.when(face != EYE && case.humans.contains(player));
        }
        before.clone_from(&step.tokens);
    }
}
