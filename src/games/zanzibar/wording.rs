//! Zanzibar's moves as sentences and as JSON.

use serde_json::{Value, json};

use super::{INFO, Kind, Move, Roll};
use crate::games::{Names, Setup, Wording};

impl Wording for Move {
    fn sentence(&self, names: &Names, _setup: &Setup) -> String {
        match *self {
            Self::Lead { player } => format!("{} leads", &names[player]),
            Self::Roll {
                player,
                roll,
                kept: [false, false, false],
            } => format!("{} rolls {roll}", &names[player]),
            Self::Roll { player, roll, kept } => {
                let faces: Vec<String> = roll.only(kept).map(|pips| pips.to_string()).collect();
                format!(
                    "{} keeps {} and rolls to {roll}",
                    &names[player],
                    faces.join(" and ")
                )
            }
            Self::Stand {
                player,
                hand,
                rolls,
                at_limit,
            } => {
                let stops = if at_limit { "must stop" } else { "stops" };
                let plural = if rolls == 1 { "" } else { "s" };
                format!(
                    "{} {stops} after {rolls} roll{plural}, with {}",
                    &names[player],
                    worth(hand)
                )
            }
            Self::Compare { lowest, low, .. } if lowest.len() == names.0.len() => {
                format!("All hands tie at {}", worth(low))
            }
            Self::Compare {
                highest,
                high,
                lowest,
                low,
            } => {
                let are = if lowest.len() == 1 { "is" } else { "tie for" };
                let (top, bottom) = (&names[highest], names.list(lowest));
                format!(
                    "{top} is highest with {}; {bottom} {are} lowest with {}",
                    worth(high),
                    worth(low)
                )
            }
            Self::Pay {
                receiver,
                each,
                received,
                short,
            } => {
                let short = if short == 0 {
                    String::new()
                } else {
                    format!("; {short} held less")
                };
                format!(
                    "{} receives {} ({each} from each player{short})",
                    &names[receiver],
                    INFO.count(received)
                )
            }
            Self::NoPayment => "No chips move".to_owned(),
        }
    }

    fn json(&self) -> Value {
        match *self {
            Self::Lead { player } => json!({"event": "lead", "player": player + 1}),
            Self::Roll {
                player,
                roll,
                kept: [false, false, false],
            } => {
                json!({"event": "roll", "player": player + 1, "dice": roll.0})
            }
            Self::Roll { player, roll, kept } => {
                let kept: Vec<u8> = roll.only(kept).collect();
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

    fn shows_totals(&self) -> bool {
        matches!(self, Self::Pay { .. } | Self::NoPayment)
    }
}

fn worth(hand: Roll) -> String {
    match hand.kind() {
        Kind::Points => format!("{} points", hand.points()),
        Kind::OneTwoThree => "1-2-3".to_owned(),
        Kind::Triple => format!("three {}s", hand.0[0]),
        Kind::Zanzibar => "Zanzibar".to_owned(),
    }
}
