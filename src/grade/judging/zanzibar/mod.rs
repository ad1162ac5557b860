//! Judging a round of Zanzibar: who receives, then how much, then who has won.

mod readings;
mod round;
mod situations;

pub use round::Round;

use super::case::{Case, Outcome};
use super::facets::Trial;
use super::{Evidence, Pinned, Referee};
use crate::games::zanzibar::rules::{self, Leader};
use crate::games::zanzibar::{Decision, MOST_ROLLS, Roll, Zanzibar};
use crate::games::{GameId, Readings, Seat, Tags};

pub use readings::leader_fault;

impl Referee for Zanzibar {
    const ID: GameId = GameId::Zanzibar;

    fn candidates(evidence: &impl Evidence<Self>, pinned: Pinned) -> Vec<Readings> {
        readings::candidates(evidence, pinned)
    }

    fn allows(case: &Case<Self>, actual: &Outcome, readings: Readings, pinned: Pinned) -> bool {
        Round::of(case, readings).is_some_and(|round| {
            round.allows_chips(actual, pinned) && round.allows_winner(actual, pinned)
        })
    }

    fn trials(
        case: &Case<Self>,
        actual: &Outcome,
        readings: Readings,
        pinned: Pinned,
    ) -> Vec<Trial> {
        Round::of(case, readings)
            .map(|round| situations::trials(&round, actual, pinned))
            .unwrap_or_default()
    }

    fn kin(rule: Tags) -> Tags {
        let pay = rules::PAY_POINTS | rules::PAY_123 | rules::PAY_TRIPLE | rules::PAY_ZANZIBAR;
        let rank = rules::RANK_123
            | rules::RANK_TRIPLE
            | rules::RANK_ZANZIBAR
            | rules::TRIPLE_ORDER
            | rules::POINTS;
        (pay | rank).when((pay | rank).contains(rule))
    }

    fn is_near(case: &Case<Self>, _: &Outcome, actual: &Outcome) -> bool {
        let gains = round::gains(case, actual);
        gains.iter().sum::<i32>() == 0 && gains.iter().any(|&gain| gain != 0 && gain.abs() <= 8)
    }

    fn settle(
        evidence: &impl Evidence<Self>,
        readings: Readings,
        pinned: Pinned,
    ) -> (Vec<(&'static str, &'static str)>, Readings) {
        readings::settle(evidence, readings, pinned)
    }

    fn judged_part(outcome: Outcome, pinned: Pinned) -> Outcome {
        Outcome {
            next: outcome.next.filter(|_| pinned.has(Leader::PLACE)),
            ..outcome
        }
    }
}

/// The round in which each player, from `leader` on, makes the given rolls and then stops.
pub fn round_of(chips: &[u32], leader: Seat, rolls: &[Vec<Roll>]) -> Case<Zanzibar> {
    let mut decisions = Vec::new();
    for (place, own) in rolls.iter().enumerate() {
        let limit = if place == 0 {
            usize::from(MOST_ROLLS)
        } else {
            rolls[0].len()
        };
        decisions.extend(own.iter().skip(1).map(|_| Decision::Roll));
        decisions.extend((own.len() < limit).then_some(Decision::Stop));
    }
    Case {
        tokens: chips.iter().copied().collect(),
        first: leader,
        humans: (0..chips.len()).collect(),
        dice: rolls
            .iter()
            .flatten()
            .flat_map(|roll| roll.faces())
            .collect(),
        decisions,
    }
}
