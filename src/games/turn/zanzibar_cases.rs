//! Makes a case of Zanzibar from the rolls that it should have.

use super::case::Case;
use crate::games::zanzibar::{Decision, Roll, Zanzibar};
use crate::games::{HouseRules, Seat};

/// The round in which each player, from `leader` on, makes the given rolls and then stops. All are
/// human. A player who is given more rolls than the limit allows skips the earliest.
pub fn zanzibar_case(
    house: HouseRules,
    chips: &[u32],
    leader: Seat,
    rolls: &[Vec<Roll>],
) -> Case<Zanzibar> {
    let mut decisions = Vec::new();
    let mut dice = Vec::new();
    for (place, given) in rolls.iter().enumerate() {
        let earlier_counts = rolls[..place].iter().map(Vec::len);
        let limit = house.roll_limit_from.limit(earlier_counts);
        let made = &given[given.len().saturating_sub(limit)..];
        dice.extend(made.iter().flat_map(|roll| roll.faces()));
        for _ in 1..made.len() {
            decisions.push(Decision::Roll);
        }
        // A player who has reached the limit is not asked.
        if made.len() < limit {
            decisions.push(Decision::Stop);
        }
    }
    Case {
        house,
        tokens: chips.iter().copied().collect(),
        first: leader,
        humans: (0..chips.len()).collect(),
        dice,
        decisions,
    }
}
