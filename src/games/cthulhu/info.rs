//! Cthulhu Dice as the homework sets it.

use super::die::DIE;
use super::rules;
use crate::games::{GameInfo, HouseRules, RollLimitFrom, Seat, Setting};

pub const MOST_PLAYERS: usize = 6;

/// The one seat that the homework gives to a human.
pub const HUMAN: Seat = 0;

pub const INFO: GameInfo = GameInfo {
    id: "cthulhu",
    title: "Cthulhu Dice",
    token: "token",
    turn: "turn",
    opens: "casts",
    players: 2..=MOST_PLAYERS,
    default_players: 4,
    house: HouseRules {
        starting_tokens: 3,
        max_tokens: Some(18),
        sides: [5, 4, 1, 1, 1, 0],
        payouts: [0; 4],
        roll_limit_from: RollLimitFrom::Leader,
    },
    settings: &[Setting::StartingTokens, Setting::MaxTokens, Setting::Sides],
    die: &DIE,
    rules: rules::RULES,
    readings: rules::READINGS,
    in_every_turn: rules::SETUP
        .or(rules::DIE)
        .or(rules::TURN_ORDER)
        .or(rules::VICTIM_SANE)
        .or(rules::COUNTERATTACK),
    unplayable,
    restate_rule: rules::restate,
};

fn unplayable(tokens: &[u32]) -> Option<String> {
    let sane = tokens.iter().filter(|&&held| held > 0).count();
    (sane < 2).then(|| "fewer than two players are sane, so the game is already over".to_owned())
}
