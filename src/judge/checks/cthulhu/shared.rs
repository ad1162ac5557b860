//! What the checks of whole turns and the checks of single rolls have in common.

use super::situations::{
    AT_CAP, COUNTER_CHANGES_ENDING, FIRST_OR_LAST_SEAT_IS_NEXT, HUMAN_IS_MAD, JUST_UNDER_CAP,
    MAD_PLAYER_IS_NEXT, MORE_SANE, NAMES_NEXT_CASTER, NONE_SANE, ONE_SANE, PAST_STARTING_TOTAL,
    TWO_SANE, in_phase, nothing_to_lose_to, whole_rule,
};
use crate::games::cthulhu::{Effect, HUMAN, Phase, rules};
use crate::games::turn::Totals;
use crate::games::{HouseRules, Seat, Seats, Tags};
use crate::judge::checks::{Situations, TurnCheck};

pub fn sane_seats(tokens: &Totals) -> Seats {
    (0..tokens.len()).filter(|&seat| tokens[seat] > 0).collect()
}

/// The rule that says what an Eye does for whoever sits here, at a table with one human.
pub fn eye_rule_of(roller: Seat) -> Tags {
    if roller == HUMAN {
        rules::EYE_HUMAN
    } else {
        rules::EYE_AI
    }
}

/// One face as it takes effect.
pub struct AppliedFace<'a> {
    pub effect: Effect,
    pub phase: Phase,
    /// The rules that decide what the face does here.
    pub deciding_rules: Tags,
    pub totals_before: &'a Totals,
    pub house: HouseRules,
}

impl AppliedFace<'_> {
    /// Adds this face's situations to a check. Where an exception decides what the face does, the
    /// exception is what can be blamed, and the face's own rule is only touched.
    pub fn add_to(&self, check: &mut TurnCheck) {
        if self.deciding_rules.contains(rules::ELDER_SIGN_CAP) {
            check.depends_on |= AT_CAP;
            return;
        }
        let own = self.own_situations();
        let exceptions = self.exceptions();
        check.may_depend_on |= own;
        check.depends_on |= if exceptions.is_empty() {
            own
        } else {
            exceptions
        };
        if self.effect == Effect::ElderSign {
            check.depends_on |= self.situations_below_cap();
        }
    }

    fn own_situations(&self) -> Situations {
        match (self.effect, self.phase) {
            (Effect::YellowSign, Phase::Attack) => whole_rule(rules::YELLOW_SIGN),
            (Effect::YellowSign, Phase::Counter) => whole_rule(rules::YELLOW_SIGN_COUNTER),
            (Effect::Tentacle, Phase::Attack) => whole_rule(rules::TENTACLE),
            (Effect::Tentacle, Phase::Counter) => whole_rule(rules::TENTACLE_COUNTER),
            (Effect::ElderSign, phase) => in_phase(rules::ELDER_SIGN, phase),
            (Effect::Cthulhu, phase) => in_phase(rules::CTHULHU, phase),
        }
    }

    fn exceptions(&self) -> Situations {
        let mut situations = Situations::NONE;
        if self.deciding_rules.contains(rules::NOTHING_TO_LOSE) {
            situations |= nothing_to_lose_to(self.effect);
        }
        for rule in [rules::TENTACLE_MAD_CASTER, rules::ELDER_SIGN_REVIVES] {
            if self.deciding_rules.contains(rule) {
                situations |= in_phase(rule, self.phase);
            }
        }
        situations
    }

    /// The situations in which a program whose cap is too low withholds a token.
    fn situations_below_cap(&self) -> Situations {
        let held = self.totals_before.iter().sum::<i32>() as u32;
        let dealt = self.house.starting_tokens * self.totals_before.len() as u32;
        JUST_UNDER_CAP.when(Some(held + 1) == self.house.max_tokens)
            | PAST_STARTING_TOTAL.when(held >= dealt)
    }
}

/// The situations of the check on whether the game ends with these totals, and on who wins.
pub fn winner_check(tokens: &Totals, after_attack: Option<&Totals>) -> TurnCheck {
    let sane = sane_seats(tokens);
    let how_many_sane = match sane.len() {
        0 => NONE_SANE,
        1 => ONE_SANE,
        2 => TWO_SANE,
        _ => MORE_SANE,
    };
    let counter_changes_ending = after_attack
        .map(sane_seats)
        .is_some_and(|sane_then| sane_then.len() < 2 && sane_then != sane);
    TurnCheck {
        depends_on: how_many_sane
            | HUMAN_IS_MAD.when(sane.len() > 1 && tokens[HUMAN] == 0)
            | COUNTER_CHANGES_ENDING.when(counter_changes_ending),
        evidence_for: rules::LAST_SANE_WINS.when(sane.len() == 1)
            | rules::CTHULHU_WINS.when(sane.is_empty()),
        ..TurnCheck::default()
    }
}

/// The situations of the check that this seat casts next.
pub fn next_caster_check(tokens: &Totals, next: Seat) -> TurnCheck {
    TurnCheck {
        depends_on: NAMES_NEXT_CASTER
            | FIRST_OR_LAST_SEAT_IS_NEXT.when(next == 0 || next == tokens.len() - 1)
            | MAD_PLAYER_IS_NEXT.when(tokens[next] == 0),
        evidence_for: rules::TURN_ORDER,
        ..TurnCheck::default()
    }
}
