//! The one demand on a program that is in no game's list of rules.

use crate::games::Rule;
use crate::games::zanzibar::rules::Leader;

/// No rule of Zanzibar says who leads the next round. If the teacher pins the reading `leader`, a
/// program that follows another value gets a fault under this name.
pub static PINNED_LEADER: Rule = Rule {
    id: "leader",
    tag: Leader::TAG,
    text: "The next round is led by the player that this class's reading of `leader` names.",
    exercised: "The end of a round that does not end the game.",
};
