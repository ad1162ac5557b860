//! Judging a turn of Cthulhu Dice.

mod checks;
mod rolls;
mod situations;

use super::Referee;
use super::facets::Trial;
use crate::drive::observed::Turns;
use crate::games::cthulhu::rules::{self, AiTie, MadCaster, MadVictim};
use crate::games::cthulhu::{Cthulhu, Decision, EYE, Effect, INFO, Move, legal_victims};
use crate::games::turn::{Case, Outcome, Played, Totals};
use crate::games::{GameId, Names, Pinned, Readings, Seat, Seats, Tags};

pub use crate::games::cthulhu::HUMAN;

impl Referee for Cthulhu {
    const ID: GameId = GameId::Cthulhu;

    fn candidates(_: &Turns<Self>, pinned: Pinned) -> Vec<Readings> {
        all_readings(pinned)
    }

    fn misfit(case: &Case<Self>, actual: &Outcome, readings: Readings, _: Pinned) -> usize {
        if let Some(casting) = &actual.casting {
            return rolls::trials(case, actual, casting, readings)
                .iter()
                .filter(|trial| trial.failed)
                .count();
        }
        case.outcome(readings).map_or(1, |expected| {
            let is_next_unseen = actual.next.is_none() && actual.rolls.is_some();
            let ends_alike = expected.winner == actual.winner
                && (expected.next.is_none() || is_next_unseen || expected.next == actual.next);
            usize::from(expected.tokens != actual.tokens) + usize::from(!ends_alike)
        })
    }

    fn checks(
        _: &Turns<Self>,
        readings: Readings,
        _: Pinned,
    ) -> impl Fn(&Case<Self>, &Outcome) -> Vec<Trial> {
        move |case, actual| match &actual.casting {
            Some(casting) => rolls::trials(case, actual, casting, readings),
            None => checks::trials(case, actual, readings),
        }
    }

    fn related(rule: Tags) -> Tags {
        let faces = rules::YELLOW_SIGN
            | rules::YELLOW_SIGN_COUNTER
            | rules::TENTACLE
            | rules::TENTACLE_COUNTER;
        let families = [
            faces | rules::NOTHING_TO_LOSE,
            rules::ELDER_SIGN | rules::ELDER_SIGN_REVIVES,
        ];
        families
            .into_iter()
            .filter(|family| family.contains(rule))
            .collect()
    }

    fn twin(rule: Tags) -> Tags {
        let twins = [
            rules::YELLOW_SIGN | rules::YELLOW_SIGN_COUNTER,
            rules::TENTACLE | rules::TENTACLE_COUNTER,
        ];
        twins
            .into_iter()
            .filter(|pair| pair.contains(rule))
            .collect()
    }

    fn is_near(_: &Case<Self>, expected: &Outcome, actual: &Outcome) -> bool {
        // Totals that a face was seen to move, one roll at a time, are no other variables.
        expected.tokens == actual.tokens || actual.casting.is_some()
    }

    fn guess(
        case: &Case<Self>,
        actual: &Outcome,
        readings: Readings,
        rule: Tags,
        names: &Names,
    ) -> Option<String> {
        if let Some(casting) = &actual.casting {
            return rolls::instead(case, actual, casting, readings, rule, names);
        }
        let played = case.play(readings)?;
        // What an Eye turns into depends on who the victim is.
        let has_eye = case.dice[..played.dice_used].contains(&EYE);
        if has_eye || !(rules::AI_TARGET | rules::AI_TIE | rules::VICTIM_SANE).contains(rule) {
            return None;
        }
        // Another victim may roll back where this one does not, so the spare dice count too.
        let effects: Vec<Effect> = (case.dice.iter())
            .map_while(|&face| Effect::of(face))
            .collect();
        let explains = |&victim: &Seat| {
            variant(case, &effects, case.first, victim, readings).as_ref() == Some(&actual.tokens)
        };
        let victims: Vec<Seat> = legal_victims(&case.tokens, case.first)
            .filter(explains)
            .collect();
        match victims[..] {
            [victim] if victim != gist(&played).0 => {
                Some(format!("it seems to have attacked {}", &names[victim]))
            }
            _ => None,
        }
    }

    fn settle(
        _: &Turns<Self>,
        readings: Readings,
        _: Pinned,
    ) -> (Vec<(&'static str, &'static str)>, Readings) {
        (readings.named(&INFO).collect(), readings)
    }
}

pub fn all_readings(pinned: Pinned) -> Vec<Readings> {
    pinned.combinations(&INFO, &[AiTie::PLACE, MadVictim::PLACE, MadCaster::PLACE])
}

/// The victim, and the effects of the attack and of any counterattack.
pub fn gist(played: &Played<Cthulhu>) -> (Seat, Vec<Effect>) {
    let (mut target, mut effects) = (0, Vec::with_capacity(2));
    for step in &played.steps {
        match step.event {
            Move::Attack { victim, .. } => target = victim,
            Move::Roll { face, .. } => effects.extend(Effect::of(face)),
            Move::Choose { effect, .. } => effects.push(effect),
            _ => {}
        }
    }
    (target, effects)
}

/// The totals if the same effects had fallen between two other players.
pub fn variant(
    case: &Case<Cthulhu>,
    effects: &[Effect],
    caster: Seat,
    victim: Seat,
    readings: Readings,
) -> Option<Totals> {
    let forced: Case<Cthulhu> = Case {
        house: case.house,
        tokens: case.tokens.clone(),
        first: caster,
        humans: Seats::only(caster),
        dice: effects.iter().map(|effect| effect.face()).collect(),
        decisions: vec![Decision::Attack(victim)],
    };
    forced.outcome(readings).map(|outcome| outcome.tokens)
}

pub fn another_caster_explains(
    case: &Case<Cthulhu>,
    played: &Played<Cthulhu>,
    readings: Readings,
    fits: impl Fn(&Totals) -> bool,
) -> bool {
    let effects = gist(played).1;
    (0..case.tokens.len())
        .filter(|&caster| caster != case.first)
        .any(|caster| {
            legal_victims(&case.tokens, caster).any(|victim| {
                variant(case, &effects, caster, victim, readings).is_some_and(|end| fits(&end))
            })
        })
}
