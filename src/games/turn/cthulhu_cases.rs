//! Makes a case of Cthulhu Dice from its victim and rolls, and gets those back from a case.

use super::case::Case;
use super::position::Position;
use crate::games::cthulhu::{Cthulhu, Decision, EYE, Effect, HUMAN, Move};
use crate::games::{HouseRules, Readings, Seat, Seats};

/// A roll as it is meant to go: so many Eyes, and then a face that is rolled or chosen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PlannedRoll {
    pub eyes: usize,
    pub effect: Effect,
}

/// The case in which the attack and the counterattack have these rolls, at the homework's table.
pub fn cthulhu_case(
    house: HouseRules,
    from: &Position,
    victim: Seat,
    rolls: &[PlannedRoll],
) -> Case<Cthulhu> {
    cthulhu_case_with_humans(house, from, Seats::only(HUMAN), victim, rolls)
}

/// As [`cthulhu_case`], with these humans. After an Eye, a human chooses the face that a computer
/// would have rolled next. A computer caster still picks its own victim.
pub fn cthulhu_case_with_humans(
    house: HouseRules,
    from: &Position,
    humans: Seats,
    victim: Seat,
    rolls: &[PlannedRoll],
) -> Case<Cthulhu> {
    let caster = from.first;
    let mut dice = Vec::new();
    let mut decisions = Vec::new();
    if humans.contains(caster) {
        decisions.push(Decision::Attack(victim));
    }
    for (roll, roller) in rolls.iter().zip([caster, victim]) {
        if humans.contains(roller) && roll.eyes > 0 {
            dice.push(EYE);
            decisions.push(Decision::Choose(roll.effect));
        } else {
            dice.extend(std::iter::repeat_n(EYE, roll.eyes));
            dice.push(roll.effect.face());
        }
    }
    Case {
        house,
        tokens: from.tokens.clone(),
        first: caster,
        humans,
        dice,
        decisions,
    }
}

/// `None` if the case's dice or decisions run out.
pub fn victim_and_rolls(
    case: &Case<Cthulhu>,
    readings: Readings,
) -> Option<(Seat, Vec<PlannedRoll>)> {
    let mut attacked = 0;
    let mut rolls = Vec::new();
    let mut eyes = 0;
    for step in case.play(readings)?.moves {
        if let Some(effect) = step.event.effect() {
            rolls.push(PlannedRoll { eyes, effect });
            eyes = 0;
            continue;
        }
        match step.event {
            Move::Attack { victim, .. } => attacked = victim,
            Move::Roll { .. } => eyes += 1,
            _ => {}
        }
    }
    Some((attacked, rolls))
}

/// Whom a computer attacks from this position. The engine is asked, by playing it a turn.
pub fn computers_victim(house: HouseRules, from: &Position, readings: Readings) -> Seat {
    let any_victim = 0;
    let any_roll = PlannedRoll {
        eyes: 0,
        effect: Effect::ElderSign,
    };
    let case = cthulhu_case_with_humans(house, from, Seats::NONE, any_victim, &[any_roll; 2]);
    victim_and_rolls(&case, readings).map_or(any_victim, |(victim, _)| victim)
}
