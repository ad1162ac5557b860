//! Zanzibar's moves as sentences and as JSON. Both are released, and do not change.

use std::fmt::{self, Write};

use serde_json::{Value, json};

use super::info::INFO;
use super::moves::Move;
use super::roll::{HandKind, NONE_KEPT, Roll};
use crate::base::text::join;
use crate::games::{Names, Seat, Setup, Wording};

impl Wording for Move {
    fn write(&self, out: &mut String, names: &Names, _setup: &Setup) -> fmt::Result {
        match *self {
            Self::Lead { player } => write!(out, "{} leads", &names[player]),
            Self::Roll {
                player,
                roll,
                kept: NONE_KEPT,
            } => write!(out, "{} rolls {roll}", &names[player]),
            Self::Roll { player, roll, kept } => {
                let faces = join(roll.kept_pips(kept), " and ");
                write!(out, "{} keeps {faces} and rolls to {roll}", &names[player])
            }
            Self::Stand {
                player,
                hand,
                rolls,
                at_limit,
            } => {
                let stops = if at_limit { "must stop" } else { "stops" };
                let plural = if rolls == 1 { "" } else { "s" };
                write!(
                    out,
                    "{} {stops} after {rolls} roll{plural}, with {}",
                    &names[player],
                    hand_name(hand)
                )
            }
            Self::Compare { lowest, low, .. } if lowest.len() == names.players() => {
                write!(out, "All hands tie at {}", hand_name(low))
            }
            Self::Compare {
                highest,
                high,
                lowest,
                low,
            } => {
                let are = if lowest.len() == 1 { "is" } else { "tie for" };
                let highest = &names[highest];
                let lowest = names.list(lowest);
                write!(
                    out,
                    "{highest} is highest with {}; {lowest} {are} lowest with {}",
                    hand_name(high),
                    hand_name(low)
                )
            }
            Self::Pay {
                receiver,
                each,
                received,
                short,
            } => {
                let shortfall = fmt::from_fn(|f| match short {
                    0 => Ok(()),
                    1 => f.write_str("; 1 player had less"),
                    _ => write!(f, "; {short} players had less"),
                });
                write!(
                    out,
                    "{} receives {} ({each} from each player{shortfall})",
                    &names[receiver],
                    INFO.count(received)
                )
            }
            Self::NoPayment => out.write_str("No chips move"),
        }
    }

    fn json(&self) -> Value {
        match *self {
            Self::Lead { player } => json!({"event": "lead", "player": player + 1}),
            Self::Roll {
                player,
                roll,
                kept: NONE_KEPT,
            } => {
                json!({"event": "roll", "player": player + 1, "dice": roll.0})
            }
            Self::Roll { player, roll, kept } => {
                let kept: Vec<u8> = roll.kept_pips(kept).collect();
                json!({"event": "roll", "player": player + 1, "dice": roll.0, "kept": kept})
            }
            Self::Stand {
                player,
                hand,
                rolls,
                ..
            } => {
                json!({"event": "stand", "player": player + 1, "hand": hand.0, "rolls": rolls})
            }
            Self::Compare {
                highest, lowest, ..
            } => {
                json!({"event": "compare", "highest": highest + 1, "lowest": lowest.numbers()})
            }
            Self::Pay {
                receiver,
                each,
                received,
                ..
            } => {
                json!({"event": "pay", "player": receiver + 1, "each": each, "received": received})
            }
            Self::NoPayment => json!({"event": "no_payment"}),
        }
    }

    fn opens_turn(&self) -> bool {
        matches!(self, Self::Lead { .. })
    }

    fn roller(&self) -> Option<Seat> {
        match *self {
            Self::Roll { player, .. } => Some(player),
            _ => None,
        }
    }

    fn shows_totals(&self) -> bool {
        matches!(self, Self::Pay { .. } | Self::NoPayment)
    }
}

/// "65 points", "three 2s". This is no `String`, to save an allocation on most lines of a transcript.
fn hand_name(hand: Roll) -> impl fmt::Display {
    fmt::from_fn(move |f| match hand.kind() {
        HandKind::Points => write!(f, "{} points", hand.points()),
        HandKind::OneTwoThree => f.write_str("1-2-3"),
        HandKind::Triple => write!(f, "three {}s", hand.0[0]),
        HandKind::Zanzibar => f.write_str("Zanzibar"),
    })
}
