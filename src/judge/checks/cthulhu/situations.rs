//! The situations of the rules of Cthulhu Dice.
//!
//! A rule's situation 0 is mostly the rule as a whole, and the others are narrower. For the rules of
//! faces and Eyes, 1 and 2 are the attack and the counterattack: see [`in_phase`].

use crate::games::Tags;
use crate::games::cthulhu::{Effect, Phase, rules};
use crate::judge::checks::Situations;

/// The right player casts.
pub const CASTS: Situations = Situations::of(rules::TURN_ORDER, 0);
pub const FIRST_SEAT_CASTS: Situations = Situations::of(rules::TURN_ORDER, 1);
pub const LAST_SEAT_CASTS: Situations = Situations::of(rules::TURN_ORDER, 2);
pub const NAMES_NEXT_CASTER: Situations = Situations::of(rules::TURN_ORDER, 3);
pub const FIRST_OR_LAST_SEAT_IS_NEXT: Situations = Situations::of(rules::TURN_ORDER, 4);
/// A game that stops while everyone is sane has failed to pass the turn on. Only the checks of single
/// rolls use this situation, and they do not use [`CASTS`], so the two share a bit.
pub const ENDS_WITH_ALL_SANE: Situations = CASTS;

pub const MAD_PLAYER_CASTS: Situations = Situations::of(rules::MAD_ATTACKS, 0);
pub const MAD_HUMAN_CASTS: Situations = Situations::of(rules::MAD_ATTACKS, 1);
pub const MAD_PLAYER_IS_NEXT: Situations = Situations::of(rules::MAD_ATTACKS, 2);

pub const HUMAN_PICKS: Situations = Situations::of(rules::VICTIM_SANE, 0);
pub const COMPUTER_PASSES_OVER_MAD: Situations = Situations::of(rules::VICTIM_SANE, 1);

pub const COMPUTER_PICKS: Situations = Situations::of(rules::AI_TARGET, 0);
/// The caster holds more than any opponent, and must not pick itself.
pub const CASTER_IS_RICHEST: Situations = Situations::of(rules::AI_TARGET, 1);
pub const COMPUTER_PICKS_HUMAN: Situations = Situations::of(rules::AI_TARGET, 2);
pub const COMPUTER_PICKS_LAST_SEAT: Situations = Situations::of(rules::AI_TARGET, 3);

pub const TIE: Situations = Situations::of(rules::AI_TIE, 0);
/// The richest opponents sit both before and after the caster.
pub const TIE_ACROSS_CASTER: Situations = Situations::of(rules::AI_TIE, 1);

pub const VICTIM_COUNTERS: Situations = Situations::of(rules::COUNTERATTACK, 0);
pub const VICTIM_WENT_MAD: Situations = Situations::of(rules::COUNTERATTACK, 1);
pub const CASTER_IS_MAD: Situations = Situations::of(rules::COUNTERATTACK, 2);
pub const HUMAN_COUNTERS: Situations = Situations::of(rules::COUNTERATTACK, 3);
/// There is a sign that the program made no counterattack at all.
pub const COUNTER_LEFT_OUT: Situations = Situations::of(rules::COUNTERATTACK, 4);

pub const NOTHING_TO_LOSE: Situations = Situations::of(rules::NOTHING_TO_LOSE, 0);

pub const AT_CAP: Situations = Situations::of(rules::ELDER_SIGN_CAP, 0);
pub const JUST_UNDER_CAP: Situations = Situations::of(rules::ELDER_SIGN_CAP, 1);
/// The players hold at least what was dealt, which some programs take for the cap.
pub const PAST_STARTING_TOTAL: Situations = Situations::of(rules::ELDER_SIGN_CAP, 2);

/// A player who was mad earlier in the game is sane again, but the program may still take them for
/// mad: when a roll changes their total, or when it picks a victim, a caster or a winner.
pub const ROLL_AFFECTS_REVIVED: Situations = Situations::of(rules::ELDER_SIGN_REVIVES, 3);
pub const REVIVED_AT_TABLE: Situations = Situations::of(rules::ELDER_SIGN_REVIVES, 4);

/// A human rolls another face than the Eye, and must not be offered a choice.
pub const HUMAN_HAS_NO_CHOICE: Situations = Situations::of(rules::EYE_HUMAN, 3);
pub const SECOND_EYE: Situations = Situations::of(rules::EYE_AI, 3);

/// The attack leaves fewer than two players sane, and the turn must go on.
pub const TURN_GOES_ON: Situations = Situations::of(rules::END_OF_TURN, 0);
/// The counterattack then changes who is sane.
pub const COUNTER_CHANGES_ENDING: Situations = Situations::of(rules::END_OF_TURN, 1);

pub const NONE_SANE: Situations = Situations::of(rules::CTHULHU_WINS, 0);
pub const ONE_SANE: Situations = Situations::of(rules::LAST_SANE_WINS, 0);
pub const TWO_SANE: Situations = Situations::of(rules::LAST_SANE_WINS, 1);
/// The human is mad, and the game must go on among the computer players.
pub const HUMAN_IS_MAD: Situations = Situations::of(rules::LAST_SANE_WINS, 2);
pub const MORE_SANE: Situations = Situations::of(rules::LAST_SANE_WINS, 3);

pub const fn whole_rule(rule: Tags) -> Situations {
    Situations::of(rule, 0)
}

/// The rule of a face or an Eye as a whole, together with its situation in this half of the turn.
pub fn in_phase(rule: Tags, phase: Phase) -> Situations {
    let number = match phase {
        Phase::Attack => 1,
        Phase::Counter => 2,
    };
    whole_rule(rule) | Situations::of(rule, number)
}

/// The face that an Eye became takes effect. The checks of single rolls do not tell Eyes apart by
/// phase, so this reuses the attack's bit.
pub const fn face_after_eye(eye_rule: Tags) -> Situations {
    Situations::of(eye_rule, 1)
}

/// The face of this rule takes a player's last token.
pub const fn takes_last_token(face_rule: Tags) -> Situations {
    Situations::of(face_rule, 3)
}

/// This face falls on a player who has no token.
pub fn nothing_to_lose_to(effect: Effect) -> Situations {
    NOTHING_TO_LOSE | Situations::of(rules::NOTHING_TO_LOSE, 1 + effect as usize)
}
