//! A program's Cthulhu Dice has one human, in seat 1. Where the scenario has a computer there, that
//! human makes the computer's choices. Where it has a human elsewhere, a computer rolls again after
//! an Eye and gets the face that the human chose.

use super::AdaptTurns;
use crate::games::Readings;
use crate::games::cthulhu::{Cthulhu, Decision, Effect};
use crate::games::turn::{Case, cthulhu_case, victim_and_rolls};

/// Enough for another attack and counterattack.
const SPARE_DICE: usize = 2;

impl AdaptTurns for Cthulhu {
    fn adapt(case: &Case<Self>, readings: Readings) -> Result<Case<Self>, String> {
        let (victim, rolls) = victim_and_rolls(case, readings).unwrap_or_default();
        let mut adapted = cthulhu_case(case.house, &case.position(), victim, &rolls);
        add_spares(&mut adapted);
        match victim_and_rolls(&adapted, readings) {
            Some((attacked, _)) if attacked == victim => Ok(adapted),
            _ => Err(format!(
                "Player {} is a computer in the program, and would attack someone else",
                case.first + 1
            )),
        }
    }
}

/// Adds dice and a decision for a program that rolls or asks where it should not.
fn add_spares(case: &mut Case<Cthulhu>) {
    let sides = case.house.sides;
    let faces = Effect::ALL.map(Effect::face).into_iter();
    let possible_faces = faces.filter(|&face| sides[usize::from(face)] > 0);
    case.dice.extend(possible_faces.cycle().take(SPARE_DICE));
    case.decisions.push(Decision::Choose(Effect::ElderSign));
}
