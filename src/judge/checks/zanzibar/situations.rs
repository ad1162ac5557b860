//! The situations of Zanzibar's rules.

use crate::games::Tags;
use crate::games::zanzibar::{HandKind, Roll, rules};
use crate::judge::checks::Situations;

/// The rules on what each kind of hand beats and pays.
pub const RANK_AND_PAY_RULES: Tags = rules::POINTS
    .or(rules::RANK_123)
    .or(rules::RANK_TRIPLE)
    .or(rules::RANK_ZANZIBAR)
    .or(rules::TRIPLE_ORDER)
    .or(rules::PAY_POINTS)
    .or(rules::PAY_123)
    .or(rules::PAY_TRIPLE)
    .or(rules::PAY_ZANZIBAR);

// The leader's rolls.
pub const FOURTH_ROLL_WANTED: Situations = Situations::of(rules::THREE_ROLLS, 0);
pub const THIRD_ROLL: Situations = Situations::of(rules::THREE_ROLLS, 1);
pub const REROLL: Situations = Situations::of(rules::THREE_ROLLS, 2);
pub const STOPS_EARLY: Situations = Situations::of(rules::THREE_ROLLS, 3);

// The rolls of the followers, who are all the players after the leader.
pub const ROLL_PAST_LIMIT_WANTED: Situations = Situations::of(rules::ROLL_LIMIT, 0);
pub const FOLLOWER_REROLLS: Situations = Situations::of(rules::ROLL_LIMIT, 1);
/// An earlier follower stopped below the limit, which must not lower the limit.
pub const REROLL_AFTER_EARLY_STOP: Situations = Situations::of(rules::ROLL_LIMIT, 2);
pub const FOLLOWER_STOPS_EARLY: Situations = Situations::of(rules::ROLL_LIMIT, 3);
pub const FOLLOWER_ROLLS: Situations = Situations::of(rules::ROLL_LIMIT, 4);

pub const RECEIVES: Situations = Situations::of(rules::LOWEST_RECEIVES, 0);
pub const RECEIVES_FROM_SEVERAL: Situations = Situations::of(rules::LOWEST_RECEIVES, 1);
/// The program may mix up seats: another seat than the first leads, or one seat is paid wrongly.
pub const RECEIVES_IN_OTHER_SEATING: Situations = Situations::of(rules::LOWEST_RECEIVES, 2);
pub const RECEIVES_IN_TIE: Situations = Situations::of(rules::LOWEST_RECEIVES, 3);
pub const ALL_PAY_ALIKE: Situations = Situations::of(rules::LOWEST_RECEIVES, 4);

pub const RUNS_OUT: Situations = Situations::of(rules::ZERO_WINS, 0);
/// The payment in a round that takes someone's last chips.
pub const PAYS_LAST_CHIPS: Situations = Situations::of(rules::ZERO_WINS, 1);
pub const NOBODY_OUT: Situations = Situations::of(rules::ZERO_WINS, 2);
/// A player runs out with fewer chips than were due.
pub const RUNS_OUT_SHORT: Situations = Situations::of(rules::ZERO_WINS, 3);

const TWO_POINTS_HANDS: Situations = Situations::of(rules::POINTS, 0);
const POINTS_WITH_A_ONE: Situations = Situations::of(rules::POINTS, 1);
const POINTS_WITH_A_SIX: Situations = Situations::of(rules::POINTS, 2);
const TWO_TRIPLES: Situations = Situations::of(rules::TRIPLE_ORDER, 0);
/// A 1-2-3 that beats higher hands is one mistake, whichever kinds those hands are.
const RUN_123_LOSES: Situations = Situations::of(rules::RANK_123, 3);

/// A player rolls although told to stop. The rule is `three_rolls` or `roll_limit`.
pub fn unasked_roll(rule: Tags) -> Situations {
    Situations::of(rule, 0)
}

/// A roll is taken for another kind of hand, though this rule tells the two kinds apart.
pub fn wrong_kind(rule: Tags) -> Situations {
    Situations::of(rule, 4)
}

pub fn rate_in_simple_round(highest: HandKind) -> Situations {
    Situations::of(highest.pay_rule(), 0)
}

pub fn rate_in_other_round(highest: HandKind) -> Situations {
    Situations::of(highest.pay_rule(), 1)
}

/// The situations in which these two hands are compared.
pub fn comparison(a: Roll, b: Roll) -> Situations {
    let low = a.kind().min(b.kind());
    let high = a.kind().max(b.kind());
    if low != high {
        // The higher kind's rule has one situation as a whole, and then one for each lower kind.
        return Situations::of(high.rank_rule(), 0)
            | Situations::of(high.rank_rule(), 1 + low as usize)
            | RUN_123_LOSES.when(low == HandKind::OneTwoThree);
    }
    match high {
        HandKind::Points => {
            let shows = |pips: u8| a.0.contains(&pips) || b.0.contains(&pips);
            TWO_POINTS_HANDS | POINTS_WITH_A_ONE.when(shows(1)) | POINTS_WITH_A_SIX.when(shows(6))
        }
        HandKind::Triple => TWO_TRIPLES.when(a != b),
        HandKind::OneTwoThree | HandKind::Zanzibar => Situations::NONE,
    }
}
