//! What can happen in a turn of Cthulhu Dice.

use super::die::Effect;
use crate::games::Seat;
use crate::games::dice::FaceIndex;

/// The two halves of a turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Phase {
    Attack,
    Counter,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    /// `mad` says whether the caster is mad.
    Attack {
        caster: Seat,
        victim: Seat,
        mad: bool,
    },
    Counterattack {
        victim: Seat,
        caster: Seat,
    },
    /// A reading drops the counterattack because `excused`, the victim or the caster, is mad.
    NoCounterattack {
        victim: Seat,
        excused: Seat,
    },
    Roll {
        player: Seat,
        face: FaceIndex,
    },
    /// A human chooses what their Eye becomes.
    Choose {
        player: Seat,
        effect: Effect,
    },
    /// A token goes to Cthulhu, leaving the player with `left`.
    Lose {
        player: Seat,
        left: u32,
    },
    /// A Tentacle leaves the victim with `left`. The token goes to Cthulhu if the caster is mad.
    Take {
        caster: Seat,
        victim: Seat,
        left: u32,
        to_cthulhu: bool,
    },
    NothingToLose {
        player: Seat,
    },
    /// An Elder Sign gives a token. `revived` says whether the player was mad.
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

impl Move {
    /// The effect that this move rolls or chooses, if any.
    pub fn effect(self) -> Option<Effect> {
        match self {
            Self::Roll { face, .. } => Effect::of(face),
            Self::Choose { effect, .. } => Some(effect),
            _ => None,
        }
    }
}
