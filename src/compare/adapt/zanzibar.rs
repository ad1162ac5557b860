//! A program's Zanzibar players may stop sooner or later than the scenario's do, so what has to
//! match is each player's final hand.

use super::AdaptTurns;
use crate::games::turn::{Case, zanzibar_case};
use crate::games::zanzibar::{Decision, Move, Roll, Zanzibar};
use crate::games::{Readings, Seat};
use crate::judge::cases::with_spare_dice;

impl AdaptTurns for Zanzibar {
    fn adapt(case: &Case<Self>, readings: Readings) -> Result<Case<Self>, String> {
        let keeps_dice = case
            .decisions
            .iter()
            .any(|decision| matches!(decision, Decision::Keep(_)));
        match round_like(case, case.first, rolls_by_seat(case, readings)) {
            Some(round) if !keeps_dice => Ok(with_spare_dice(round)),
            _ => Err("replay cannot tell a program which dice to keep".to_owned()),
        }
    }

    /// Everyone rolls their final hand at once, and a further roll only repeats it.
    fn with_forced_result(case: &Case<Self>, readings: Readings, first: Seat) -> Case<Self> {
        let single_rolls = final_hands(case, readings)
            .into_iter()
            .map(|hand| vec![hand]);
        match round_like(case, first, single_rolls.collect()) {
            Some(round) => with_spare_dice(round),
            None => case.clone(),
        }
    }

    fn is_as_meant(meant: &Case<Self>, played: &Case<Self>, readings: Readings) -> bool {
        let sorted_hands = |case| {
            final_hands(case, readings)
                .into_iter()
                .map(|hand| hand.sorted())
        };
        sorted_hands(meant).eq(sorted_hands(played))
    }
}

/// The moves of a round, or none if its dice or decisions run out.
fn moves(case: &Case<Zanzibar>, readings: Readings) -> impl Iterator<Item = Move> {
    let steps = case
        .play(readings)
        .into_iter()
        .flat_map(|played| played.moves);
    steps.map(|step| step.event)
}

pub fn rolls_by_seat(case: &Case<Zanzibar>, readings: Readings) -> Vec<Vec<Roll>> {
    let mut rolls = vec![Vec::new(); case.tokens.len()];
    for played in moves(case, readings) {
        if let Move::Roll { player, roll, .. } = played {
            rolls[player].push(roll);
        }
    }
    rolls
}

/// The hand that counts, by seat.
fn final_hands(case: &Case<Zanzibar>, readings: Readings) -> Vec<Roll> {
    let placeholder = Roll([1; 3]);
    let mut hands = vec![placeholder; case.tokens.len()];
    for played in moves(case, readings) {
        if let Move::Stand { player, hand, .. } = played {
            hands[player] = hand;
        }
    }
    hands
}

/// A round with the chips and settings of `like`, in which each seat makes the given rolls.
/// `None` if someone would not roll, or would roll more often than is allowed.
pub fn round_like(
    like: &Case<Zanzibar>,
    leader: Seat,
    rolls_by_seat: Vec<Vec<Roll>>,
) -> Option<Case<Zanzibar>> {
    let mut in_order = rolls_by_seat;
    in_order.rotate_left(leader);
    for (index, rolls) in in_order.iter().enumerate() {
        let earlier_counts = in_order[..index].iter().map(Vec::len);
        let limit = like.house.roll_limit_from.limit(earlier_counts);
        if !(1..=limit).contains(&rolls.len()) {
            return None;
        }
    }
    Some(zanzibar_case(like.house, &like.tokens, leader, &in_order))
}
