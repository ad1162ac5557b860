//! Recognises a protocol program that rolls again after it was told to stop.
//!
//! Such a program reads on into a case's spare dice. Its rolls cannot be seen, so its rounds would
//! look like wrong rankings. It is recognised by some fixed number of rolls explaining those rounds.

use super::round::{gains, rolls_in};
use super::simple_rounds::HAND_PAIRS;
use crate::drive::turns::ObservedTurns;
use crate::games::turn::{Totals, chief_gainer};
use crate::games::zanzibar::rules::{self, CountedRoll, Triples};
use crate::games::zanzibar::{MOST_ROLLS, Roll, Zanzibar};
use crate::games::{HouseRules, Readings, Tags};

/// One duel in this many is sampled. The step has no factor in common with the 56 hands, so every
/// hand comes up in both seats.
const SAMPLE_STEP: usize = 11;
/// If one roll each explains more than this share of the duels, the rest are mistakes in ranking.
const ONE_ROLL_EXPLAINS: f64 = 0.85;
/// Other numbers of rolls must explain more than this share. Many are tried, so the bar is higher,
/// but it leaves room for a small second mistake.
const MORE_ROLLS_EXPLAIN: f64 = 0.9;

/// A round for two in which both players were told to stop after one roll.
struct SampledDuel {
    house: HouseRules,
    /// The two rolls, and then the spare ones.
    rolls: Vec<Roll>,
    gains: Totals,
}

/// A guess at how the program rolls, whatever it is told.
#[derive(Clone, Copy)]
struct FixedRolls {
    by_leader: usize,
    by_follower: usize,
    counted: CountedRoll,
}

/// `three_rolls` if the leader rolls unasked, and `roll_limit` if only the other player does.
pub fn rule_broken_by_unasked_rolls(
    turns: &ObservedTurns<Zanzibar>,
    readings: Readings,
) -> Option<Tags> {
    let duels = turns.iter().take(HAND_PAIRS).step_by(SAMPLE_STEP);
    let sample: Vec<SampledDuel> = duels
        .map(|(_, case, actual)| SampledDuel {
            house: case.house,
            rolls: rolls_in(&case.dice).collect(),
            gains: gains(&case, actual),
        })
        .collect();
    let triples = Triples::of(readings);
    let share_explained = |by_leader, by_follower, counted| {
        let guess = FixedRolls {
            by_leader,
            by_follower,
            counted,
        };
        let explained = sample.iter().filter(|duel| guess.explains(duel, triples));
        explained.count() as f64 / sample.len() as f64
    };
    if share_explained(1, 1, CountedRoll::Last) > ONE_ROLL_EXPLAINS {
        return None;
    }

    // A loop that is off by one makes a fourth roll.
    let roll_counts = 1..=usize::from(MOST_ROLLS) + 1;
    for by_leader in roll_counts.clone() {
        for by_follower in roll_counts.clone() {
            for counted in [CountedRoll::Best, CountedRoll::Last] {
                if share_explained(by_leader, by_follower, counted) > MORE_ROLLS_EXPLAIN {
                    return Some(match by_leader {
                        1 => rules::ROLL_LIMIT,
                        _ => rules::THREE_ROLLS,
                    });
                }
            }
        }
    }
    None
}

impl FixedRolls {
    fn explains(self, duel: &SampledDuel, triples: Triples) -> bool {
        let strength_of = |rolls: &[Roll]| {
            let mut strengths = rolls.iter().map(|roll| roll.strength(triples));
            match self.counted {
                CountedRoll::Best => strengths.max(),
                CountedRoll::Last => strengths.next_back(),
            }
        };
        let (leaders_rolls, later_rolls) = duel.rolls.split_at(self.by_leader);
        let leader = strength_of(leaders_rolls);
        let follower = strength_of(&later_rolls[..self.by_follower]);
        // A tie may end in any way.
        if leader == follower {
            return true;
        }
        let lower_seat = if leader < follower { 0 } else { 1 };
        let due = leader.max(follower).map(|best| duel.house.due(best.kind()));
        chief_gainer(&duel.gains) == Some(lower_seat) && Some(duel.gains[0].unsigned_abs()) == due
    }
}
