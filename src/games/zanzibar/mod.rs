//! Zanzibar.

mod engine;
mod hand;
mod question;
pub mod rules;
mod showdown;
mod wording;

pub use engine::Zanzibar;
pub use hand::{Kind, POOR_HANDS, Roll};
pub use question::{Ask, Decision};

use super::{GameInfo, House, RollLimitFrom, Seat, Seats, Setting};
use crate::games::dice::Die;

const MOST_PLAYERS: usize = 100;
pub const MOST_ROLLS: u8 = 3;

const DIE: Die = Die {
    faces: &["1", "2", "3", "4", "5", "6"],
    per_roll: 3,
    // Two points hands, two triples, and both runs out of order.
    samples: &[
        &[1, 1, 2],
        &[0, 3, 4],
        &[0, 0, 0],
        &[1, 1, 1],
        &[2, 1, 0],
        &[5, 4, 3],
    ],
};

pub const INFO: GameInfo = GameInfo {
    id: "zanzibar",
    title: "Zanzibar",
    token: "chip",
    turn: "round",
    opens: "leads",
    players: 2..=MOST_PLAYERS,
    default_players: 2,
    house: House {
        starting_tokens: 20,
        max_tokens: None,
        sides: [1; 6],
        payouts: [1, 2, 3, 4],
        roll_limit_from: RollLimitFrom::Leader,
    },
    settings: &[
        Setting::StartingTokens,
        Setting::Payouts,
        Setting::RollLimitFrom,
    ],
    die: &DIE,
    rules: rules::RULES,
    readings: rules::READINGS,
    in_every_turn: rules::SETUP.or(rules::DIE).or(rules::LOWEST_RECEIVES),
    unplayable,
    restate: rules::restate,
};

impl RollLimitFrom {
    /// How often a player may roll, after the earlier players of the round have made these rolls.
    pub fn limit(self, earlier: impl IntoIterator<Item = usize>) -> usize {
        let counted = match self {
            Self::Leader => 1,
            Self::Previous => MOST_PLAYERS,
        };
        earlier
            .into_iter()
            .take(counted)
            .fold(MOST_ROLLS.into(), usize::min)
    }
}

fn unplayable(chips: &[u32]) -> Option<String> {
    let seat = chips.iter().position(|&held| held == 0)?;
    Some(format!(
        "Player {} has no chips (0), so the game is already over",
        seat + 1
    ))
}

/// Which of the three dice stay on the table.
pub type Kept = [bool; 3];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Lead {
        player: Seat,
    },
    Roll {
        player: Seat,
        roll: Roll,
        kept: Kept,
    },
    /// The player is done after `rolls` rolls, by choice unless `at_limit`, and `hand` counts.
    Stand {
        player: Seat,
        hand: Roll,
        rolls: u8,
        at_limit: bool,
    },
    /// `highest` is the earliest roller of the highest hand.
    Compare {
        highest: Seat,
        high: Roll,
        lowest: Seats,
        low: Roll,
    },
    /// `short` players held less than `each`.
    Pay {
        receiver: Seat,
        each: u32,
        received: u32,
        short: u32,
    },
    NoPayment,
}
