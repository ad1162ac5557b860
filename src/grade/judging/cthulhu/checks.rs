//! The checks on a turn of Cthulhu Dice whose whole outcome is known: totals, winner, next caster.

use super::situations::{
    CASTER_IS_MAD, MAD_IS_NEXT, NAMES_NEXT, NAMES_NEXT_AT_END_OF_TABLE, moves_trial, winner_trial,
};
use super::{another_caster_explains, gist};
use crate::games::Readings;
use crate::games::cthulhu::rules::{self, MadCaster};
use crate::games::cthulhu::{Cthulhu, EYE, Effect, Move};
use crate::grade::judging::facets::{Facets, Trial};
use crate::program::turn::{Case, Outcome, Played, totals};

const COUNTERS_UNSTRUCK: Facets = Facets::of(rules::COUNTERATTACK, 4);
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
    add_rarer_situations(&mut moves, case, &played, actual);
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
    let winner = Trial {
        stage: 2,
        failed: expected.winner != actual.winner,
        ..winner_trial(&played)
    };
    let next = expected.next.filter(|_| !winner.failed).map(|next| Trial {
        stage: 3,
        turns_on: NAMES_NEXT
            | NAMES_NEXT_AT_END_OF_TABLE.when(next == 0 || next == case.tokens.len() - 1)
            | MAD_IS_NEXT.when(expected.tokens[next] == 0),
        touches: Facets::NONE,
        shows: rules::TURN_ORDER,
        failed: actual.next != Some(next),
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

/// Situations that it takes thousands of turns to tell from their neighbours.
fn add_rarer_situations(
    trial: &mut Trial,
    case: &Case<Cthulhu>,
    played: &Played<Cthulhu>,
    actual: &Outcome,
) {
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
        match step.event {
            Move::Roll { player, face } if face != EYE && case.humans.contains(player) => {
                trial.turns_on |= HUMAN_HAS_NO_CHOICE;
            }
            Move::Counterattack { .. } if step.tokens != played.outcome.tokens => {
                let unstruck = gist(played).1[0] == Effect::ElderSign;
                let skipped = actual.tokens == step.tokens;
                trial.turns_on |= COUNTERS_UNSTRUCK.when(unstruck && (skipped || !trial.failed));
            }
            _ => {}
        }
        before.clone_from(&step.tokens);
    }
}
