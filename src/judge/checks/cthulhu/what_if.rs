//! Plays a turn's faces again between other players, to see whether that gives a program's totals.

use crate::games::cthulhu::{Cthulhu, Decision, EYE, Effect, Move, legal_victims};
use crate::games::turn::{Case, CasterAndVictim, PlayedTurn, Totals};
use crate::games::{Readings, Seat, Seats};

pub struct TurnSummary {
    pub victim: Seat,
    /// The effect of the attack, and of the counterattack if there is one.
    pub effects: Vec<Effect>,
}

impl TurnSummary {
    pub fn of(played: &PlayedTurn<Cthulhu>) -> Self {
        let mut summary = Self {
            victim: 0,
            effects: Vec::with_capacity(2),
        };
        for step in &played.moves {
            match step.event {
                Move::Attack { victim, .. } => summary.victim = victim,
                Move::Roll { face, .. } => summary.effects.extend(Effect::of(face)),
                Move::Choose { effect, .. } => summary.effects.push(effect),
                _ => {}
            }
        }
        summary
    }
}

pub fn rolls_an_eye(case: &Case<Cthulhu>, played: &PlayedTurn<Cthulhu>) -> bool {
    case.dice[..played.dice_used].contains(&EYE)
}

/// Whether these effects, falling between this pair at the case's position, end in these totals.
pub fn gives_totals(
    case: &Case<Cthulhu>,
    effects: &[Effect],
    pair: CasterAndVictim,
    readings: Readings,
    totals: &Totals,
) -> bool {
    // The caster is made human so that the victim can be dictated.
    let forced: Case<Cthulhu> = Case {
        house: case.house,
        tokens: case.tokens.clone(),
        first: pair.caster,
        humans: Seats::only(pair.caster),
        dice: effects.iter().map(|effect| effect.face()).collect(),
        decisions: vec![Decision::Attack(pair.victim)],
    };
    let outcome = forced.outcome(readings);
    outcome.is_some_and(|outcome| outcome.tokens == *totals)
}

/// Whether the turn would end in these totals if someone else had cast.
pub fn another_caster_gives(
    case: &Case<Cthulhu>,
    played: &PlayedTurn<Cthulhu>,
    readings: Readings,
    totals: &Totals,
) -> bool {
    let effects = TurnSummary::of(played).effects;
    let mut other_casters = (0..case.tokens.len()).filter(|&seat| seat != case.first);
    other_casters.any(|caster| {
        legal_victims(&case.tokens, caster).any(|victim| {
            gives_totals(
                case,
                &effects,
                CasterAndVictim { caster, victim },
                readings,
                totals,
            )
        })
    })
}
