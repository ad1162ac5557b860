//! The situations of Zanzibar's rules.

use crate::games::zanzibar::{Kind, Roll, rules};
use crate::judge::judging::facets::Facets;

pub const FOURTH_ROLL_WANTED: Facets = Facets::of(rules::THREE_ROLLS, 0);
pub const THIRD_ROLL: Facets = Facets::of(rules::THREE_ROLLS, 1);
pub const REROLL: Facets = Facets::of(rules::THREE_ROLLS, 2);
pub const STOPS_EARLY: Facets = Facets::of(rules::THREE_ROLLS, 3);
pub const EXTRA_ROLL_WANTED: Facets = Facets::of(rules::ROLL_LIMIT, 0);
pub const LATER_REROLL: Facets = Facets::of(rules::ROLL_LIMIT, 1);
pub const REROLL_AFTER_EARLY_STOP: Facets = Facets::of(rules::ROLL_LIMIT, 2);
pub const STOP_BELOW_LIMIT: Facets = Facets::of(rules::ROLL_LIMIT, 3);
pub const FOLLOWS: Facets = Facets::of(rules::ROLL_LIMIT, 4);
pub const RECEIVES: Facets = Facets::of(rules::LOWEST_RECEIVES, 0);
pub const RECEIVES_FROM_SEVERAL: Facets = Facets::of(rules::LOWEST_RECEIVES, 1);
pub const RECEIVES_WITH_OTHER_LEADER: Facets = Facets::of(rules::LOWEST_RECEIVES, 2);
pub const RECEIVES_IN_TIE: Facets = Facets::of(rules::LOWEST_RECEIVES, 3);
pub const ALL_PAY_ALIKE: Facets = Facets::of(rules::LOWEST_RECEIVES, 4);
pub const RUNS_OUT: Facets = Facets::of(rules::ZERO_WINS, 0);
pub const PAYS_SHORT: Facets = Facets::of(rules::ZERO_WINS, 1);
pub const NOBODY_OUT: Facets = Facets::of(rules::ZERO_WINS, 2);
pub const RUNS_OUT_SHORT: Facets = Facets::of(rules::ZERO_WINS, 3);
/// The situation of any rule in which a hand is taken for another kind.
pub const MISTAKEN: usize = 4;
/// A 1-2-3 that beats what it should not is one mistake, whichever kinds those are.
const LOW_RUN_LOSES: Facets = Facets::of(rules::RANK_123, 3);

/// The situation in which two hands are compared.
pub fn comparison(a: Roll, b: Roll) -> Facets {
    let (low, high) = (a.kind().min(b.kind()), a.kind().max(b.kind()));
    match (low, high) {
        (_, Kind::Points) => {
            let shows = |pips: u8| a.0.contains(&pips) || b.0.contains(&pips);
            Facets::of(rules::POINTS, 0)
                | Facets::of(rules::POINTS, 1).when(shows(1))
                | Facets::of(rules::POINTS, 2).when(shows(6))
        }
        (Kind::Triple, Kind::Triple) => Facets::of(rules::TRIPLE_ORDER, 0).when(a != b),
        _ if low == high => Facets::NONE,
        _ => {
            Facets::of(high.rank_rule(), 0)
                | Facets::of(high.rank_rule(), 1 + low as usize)
                | LOW_RUN_LOSES.when(low == Kind::OneTwoThree)
        }
    }
}
