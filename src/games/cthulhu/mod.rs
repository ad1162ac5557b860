//! Cthulhu Dice.

pub mod casting;
mod engine;
mod question;
pub mod rules;
mod wording;

pub use engine::{Cthulhu, Phase};
pub use question::{Ask, Decision};

use super::{GameInfo, House, RollLimitFrom, Seat, Seats, Setting};
use crate::games::dice::{Die, FaceIndex};

const MOST_PLAYERS: usize = 6;

const DIE: Die = Die {
    faces: &["yellow_sign", "tentacle", "elder_sign", "cthulhu", "eye"],
    per_roll: 1,
    samples: &[&[0], &[1], &[2], &[3], &[EYE]],
};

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
    house: House {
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
    restate: rules::restate,
};

/// Whom this caster may attack.
pub fn legal_victims(tokens: &[u32], caster: Seat) -> impl Iterator<Item = Seat> + Clone + use<> {
    let sane: Seats = (0..tokens.len()).filter(|&seat| tokens[seat] > 0).collect();
    question::victims(sane, caster)
}

fn unplayable(tokens: &[u32]) -> Option<String> {
    let sane = tokens.iter().filter(|&&held| held > 0).count();
    (sane < 2).then(|| "fewer than two players are sane, so the game is already over".to_owned())
}

/// A face that does something: any but the Eye.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Effect {
    YellowSign,
    Tentacle,
    ElderSign,
    Cthulhu,
}

pub const EYE: FaceIndex = 4;

impl Effect {
    pub const ALL: [Self; 4] = [
        Self::YellowSign,
        Self::Tentacle,
        Self::ElderSign,
        Self::Cthulhu,
    ];

    #[inline]
    pub fn of(face: FaceIndex) -> Option<Self> {
        match face {
            0 => Some(Self::YellowSign),
            1 => Some(Self::Tentacle),
            2 => Some(Self::ElderSign),
            3 => Some(Self::Cthulhu),
            _ => None,
        }
    }

    pub const fn face(self) -> FaceIndex {
        self as FaceIndex
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Attack {
        caster: Seat,
        victim: Seat,
        mad: bool,
    },
    Counterattack {
        victim: Seat,
        caster: Seat,
    },
    /// `excused` is the mad player on whose account a reading drops the counterattack.
    NoCounterattack {
        victim: Seat,
        excused: Seat,
    },
    Roll {
        player: Seat,
        face: FaceIndex,
    },
    Choose {
        player: Seat,
        effect: Effect,
    },
    /// A token goes to Cthulhu, leaving the player with `left`.
    Lose {
        player: Seat,
        left: u32,
    },
    /// A Tentacle's token goes to the caster, or to Cthulhu if the caster is mad.
    Take {
        caster: Seat,
        victim: Seat,
        left: u32,
        to_cthulhu: bool,
    },
    NothingToLose {
        player: Seat,
    },
    Gain {
        player: Seat,
        revived: bool,
    },
    NothingToGain {
        player: Seat,
    },
    /// The Cthulhu face. `moved` is how many players had a token to lose.
    AllLose {
        moved: u32,
    },
}
