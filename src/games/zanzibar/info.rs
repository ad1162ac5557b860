//! Zanzibar as the homework sets it, and what its settings mean.

use super::roll::HandKind;
use super::rules;
use crate::games::dice::Die;
use crate::games::{GameInfo, HouseRules, RollLimitFrom, Setting};

pub const MOST_PLAYERS: usize = 100;
/// How often the leader of a round may roll.
pub const MOST_ROLLS: u8 = 3;

const DIE: Die = Die {
    faces: &["1", "2", "3", "4", "5", "6"],
    per_roll: 3,
    // Two points hands, two triples, and both runs out of order. Faces count from 0 here.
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
    house: HouseRules {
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
    restate_rule: rules::restate,
};

fn unplayable(chips: &[u32]) -> Option<String> {
    let seat = chips.iter().position(|&held| held == 0)?;
    Some(format!(
        "Player {} has no chips (0), so the game is already over",
        seat + 1
    ))
}

impl RollLimitFrom {
    /// How often a player may roll, given how often each earlier player of the round did.
    pub fn limit(self, earlier_counts: impl IntoIterator<Item = usize>) -> usize {
        let mut counts = earlier_counts.into_iter();
        let limit = match self {
            Self::Leader => counts.next(),
            // A count may be over its own limit, so the least is taken and not the last.
            Self::Previous => counts.min(),
        };
        let most = usize::from(MOST_ROLLS);
        limit.map_or(most, |limit| limit.min(most))
    }
}

impl HouseRules {
    /// What each player owes when the highest hand is of this kind.
    #[inline]
    pub fn due(self, highest: HandKind) -> u32 {
        self.payouts[highest as usize]
    }
}
