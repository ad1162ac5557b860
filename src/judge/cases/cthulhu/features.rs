//! The features of a turn of Cthulhu Dice that a console plan tries to cover.
//!
//! Beginners often paste a block of code for each seat or each face, so a mistake may be confined to
//! one copy. Features therefore tell the seats apart.

use std::cmp::Ordering;

use crate::games::cthulhu::{Cthulhu, EYE, Effect, HUMAN, Move, rules};
use crate::games::turn::{Case, Outcome, PlayedTurn, totals};
use crate::games::{Seat, Tags, Winner};

#[derive(PartialEq, Eq, Hash)]
pub enum TurnFeature {
    Face {
        roller: Seat,
        opponent: Seat,
        is_counter: bool,
        rules: Tags,
        takes_last_token: bool,
    },
    Eye {
        roller: Seat,
        is_counter: bool,
        /// How many Eyes this roller has had in a row.
        eyes: usize,
        chosen: Option<Effect>,
    },
    EyeAgainst {
        roller: Seat,
        opponent: Seat,
        is_counter: bool,
    },
    /// A computer player picks a victim.
    ComputersChoice {
        caster: Seat,
        /// How each total compares with each other total, and with zero.
        comparisons: Vec<Ordering>,
    },
    Ending {
        caster: Seat,
        winner: Option<Winner>,
        /// Whether the attack alone left fewer than two players sane.
        looked_over_after_attack: bool,
    },
}

pub fn features_of(case: &Case<Cthulhu>, played: &PlayedTurn<Cthulhu>) -> Vec<TurnFeature> {
    let caster = case.first;
    let mut features = Vec::new();
    let mut before = totals(&case.tokens);
    let mut roller = caster;
    let mut opponent = caster;
    let mut is_counter = false;
    let mut eyes = 0;
    for step in &played.moves {
        match step.event {
            Move::Attack { victim, .. } => opponent = victim,
            Move::Counterattack { .. } => {
                std::mem::swap(&mut roller, &mut opponent);
                is_counter = true;
                eyes = 0;
            }
            Move::Roll { face: EYE, .. } => {
                eyes += 1;
                features.push(TurnFeature::Eye {
                    roller,
                    is_counter,
                    eyes,
                    chosen: None,
                });
                features.push(TurnFeature::EyeAgainst {
                    roller,
                    opponent,
                    is_counter,
                });
            }
            Move::Choose { effect, .. } => features.push(TurnFeature::Eye {
                roller,
                is_counter,
                eyes,
                chosen: Some(effect),
            }),
            Move::Roll { .. } | Move::NoCounterattack { .. } => {}
            // A face after an Eye does not test its own rule, since a mistake may be the Eye's.
            _ if eyes > 0 => {}
            result => {
                let mut seats = before.iter().zip(&step.tokens);
                features.push(TurnFeature::Face {
                    roller,
                    opponent,
                    is_counter,
                    rules: step.tags,
                    takes_last_token: seats.any(|(&was, &is)| was > 0 && is == 0),
                });
                let shows_victim =
                    !is_counter && matches!(result, Move::Lose { .. } | Move::Take { .. });
                if caster != HUMAN && shows_victim {
                    features.push(computers_choice(caster, &before));
                }
            }
        }
        before.clone_from(&step.tokens);
    }

    let looked_over_after_attack = played.tags.contains(rules::END_OF_TURN);
    if played.outcome.next.is_none() || looked_over_after_attack {
        features.push(TurnFeature::Ending {
            caster,
            winner: played.outcome.winner,
            looked_over_after_attack,
        });
    }
    features
}

/// The choice that a turn with this outcome sets up for the next caster, if that is a computer player.
pub fn next_computers_choice(outcome: &Outcome) -> Option<TurnFeature> {
    let caster = outcome.next.filter(|&next| next != HUMAN)?;
    Some(computers_choice(caster, &outcome.tokens))
}

fn computers_choice(caster: Seat, tokens: &[i32]) -> TurnFeature {
    let mut comparisons = Vec::new();
    for (seat, held) in tokens.iter().enumerate() {
        comparisons.push(held.cmp(&0));
        comparisons.extend(tokens[..seat].iter().map(|other| held.cmp(other)));
    }
    TurnFeature::ComputersChoice {
        caster,
        comparisons,
    }
}
