//! Cthulhu Dice's moves as sentences and as JSON. Both are released, and do not change.

use std::fmt::{self, Write};

use serde_json::{Value, json};

use super::die::DIE;
use super::moves::Move;
use crate::games::{Names, Seat, Setup, Wording};

/// What a player is said to roll, by `FaceIndex`.
const FACE_PHRASES: [&str; 5] = [
    "a Yellow Sign",
    "a Tentacle",
    "an Elder Sign",
    "Cthulhu",
    "the Eye",
];

impl Wording for Move {
    fn write(&self, out: &mut String, names: &Names, setup: &Setup) -> fmt::Result {
        let name = |seat: Seat| &names[seat];
        match *self {
            Self::Attack {
                caster,
                victim,
                mad,
            } => {
                let state = if mad { ", who is mad," } else { "" };
                write!(out, "{}{state} attacks {}", name(caster), name(victim))
            }
            Self::Counterattack { victim, caster } => {
                write!(out, "{} counterattacks {}", name(victim), name(caster))
            }
            Self::NoCounterattack { victim, excused } => {
                let why = if excused == victim {
                    "is mad"
                } else {
                    "spares the mad caster"
                };
                write!(out, "{} {why} and does not counterattack", name(victim))
            }
            Self::Roll { player, face } => {
                let face = FACE_PHRASES[usize::from(face)];
                write!(out, "{} rolls {face}", name(player))
            }
            Self::Choose { player, effect } => {
                let face = FACE_PHRASES[usize::from(effect.face())];
                write!(out, "{} chooses {face}", name(player))
            }
            Self::Lose { player, left } => {
                let fate = if left == 0 { " and goes mad" } else { "" };
                write!(out, "{} loses a token to Cthulhu{fate}", name(player))
            }
            Self::Take {
                caster,
                victim,
                left,
                to_cthulhu,
            } => {
                out.write_str(name(caster))?;
                if to_cthulhu {
                    out.write_str(" is mad, so Cthulhu")?;
                }
                let fate = if left == 0 { ", who goes mad" } else { "" };
                write!(out, " takes a token from {}{fate}", name(victim))
            }
            Self::NothingToLose { player } => write!(out, "{} has no token to lose", name(player)),
            Self::Gain { player, revived } => {
                let fate = if revived { " and is sane again" } else { "" };
                write!(out, "{} gains a token from Cthulhu{fate}", name(player))
            }
            Self::NothingToGain { player } => {
                let all = setup.house.max_tokens.unwrap_or_default();
                write!(
                    out,
                    "{} gains nothing: the players hold all {all} tokens",
                    name(player)
                )
            }
            Self::AllLose { moved: 0 } => out.write_str("Nobody has a token to lose"),
            Self::AllLose { .. } => out.write_str("Every sane player loses a token to Cthulhu"),
        }
    }

    fn json(&self) -> Value {
        match *self {
            Self::Attack { caster, victim, .. } => {
                json!({"event": "attack", "player": caster + 1, "victim": victim + 1})
            }
            Self::Counterattack { victim, caster } => {
                json!({"event": "counterattack", "player": victim + 1, "caster": caster + 1})
            }
            Self::NoCounterattack { victim, .. } => {
                json!({"event": "no_counterattack", "player": victim + 1})
            }
            Self::Roll { player, face } => {
                json!({"event": "roll", "player": player + 1, "dice": [DIE.word(face)]})
            }
            Self::Choose { player, effect } => {
                json!({"event": "choose", "player": player + 1, "face": DIE.word(effect.face())})
            }
            Self::Lose { player, .. } => json!({"event": "lose", "player": player + 1}),
            Self::Take {
                victim,
                to_cthulhu: true,
                ..
            } => json!({"event": "lose", "player": victim + 1}),
            Self::Take { caster, victim, .. } => {
                json!({"event": "take", "player": caster + 1, "from": victim + 1})
            }
            Self::NothingToLose { player } => {
                json!({"event": "nothing_to_lose", "player": player + 1})
            }
            Self::Gain { player, .. } => json!({"event": "gain", "player": player + 1}),
            Self::NothingToGain { player } => {
                json!({"event": "nothing_to_gain", "player": player + 1})
            }
            Self::AllLose { .. } => json!({"event": "all_lose"}),
        }
    }

    fn opens_turn(&self) -> bool {
        matches!(self, Self::Attack { .. })
    }

    fn roller(&self) -> Option<Seat> {
        match *self {
            Self::Roll { player, .. } | Self::Choose { player, .. } => Some(player),
            _ => None,
        }
    }

    fn shows_totals(&self) -> bool {
        !matches!(
            self,
            Self::Attack { .. }
                | Self::Counterattack { .. }
                | Self::NoCounterattack { .. }
                | Self::Roll { .. }
                | Self::Choose { .. }
        )
    }
}
