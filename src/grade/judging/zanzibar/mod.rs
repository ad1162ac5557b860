//! Judging a round of Zanzibar: who receives, then how much, then who has won.

mod duels;
mod layers;
mod readings;
mod round;
mod situations;

pub use round::Round;

use super::case::{Case, Outcome};
use super::facets::Trial;
use super::{Evidence, Pinned, Referee};
use crate::games::zanzibar::rules::{self, Leader};
use crate::games::zanzibar::{Decision, Roll, Zanzibar, roll_limit};
use crate::games::{GameId, Readings, Seat, Tags};

use duels::Duels;
pub use readings::{leader_fault, ranked_triples_fault};

impl Referee for Zanzibar {
    const ID: GameId = GameId::Zanzibar;

    fn candidates(evidence: &impl Evidence<Self>, pinned: Pinned) -> Vec<Readings> {
        readings::candidates(evidence, pinned)
    }

    fn misfit(case: &Case<Self>, actual: &Outcome, readings: Readings, pinned: Pinned) -> usize {
        Round::of(case, readings).map_or(1, |round| {
            let wrong_chips = !round.allows_chips(actual, pinned);
            let gainer = round::chief_gainer(&round::gains(case, actual));
            let wrong_way = wrong_chips && gainer.is_none_or(|seat| !round.lowest.contains(seat));
            let wrong_winner = !round.allows_winner(actual, pinned);
            usize::from(wrong_chips) + usize::from(wrong_way) + usize::from(wrong_winner)
        })
    }

    fn checks(
        evidence: &impl Evidence<Self>,
        readings: Readings,
        pinned: Pinned,
    ) -> impl Fn(&Case<Self>, &Outcome) -> Vec<Trial> {
        let duels = Duels::of(evidence, readings, pinned);
        move |case, actual| match (Round::of(case, readings), &duels) {
            (Some(round), Some(duels)) => layers::trials(&round, actual, pinned, duels),
            (Some(round), None) => situations::trials(&round, actual, pinned),
            (None, _) => Vec::new(),
        }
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

    fn is_near(case: &Case<Self>, expected: &Outcome, actual: &Outcome) -> bool {
        let (due, gains) = (round::gains(case, expected), round::gains(case, actual));
        let seats = || {
            due.iter()
                .zip(&gains)
                .map(|(due, gain)| (due.abs(), gain.abs()))
        };
        let balanced = gains.iter().sum::<i32>() == 0;
        // A payment can also be made on one side only.
        let half_right = seats().any(|(due, gain)| gain == due)
            && seats().all(|(due, gain)| gain <= 2 * due + 1);
        half_right || balanced && gains.iter().any(|&gain| gain != 0 && gain.abs() <= 8)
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
        let limit = usize::from(roll_limit((place > 0).then_some(rolls[0].len() as u8)));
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
