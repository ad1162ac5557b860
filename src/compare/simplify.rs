//! The simpler turns that shrinking tries in place of one on which a program went wrong.

use super::adapt::AdaptTurns;
use super::adapt::zanzibar::{rolls_by_seat, round_like};
use crate::games::cthulhu::Cthulhu;
use crate::games::turn::{Case, cthulhu_case_with_humans, victim_and_rolls};
use crate::games::zanzibar::Zanzibar;
use crate::games::{Game, Readings, Seat, Seats};

pub trait SimplifyTurns: AdaptTurns {
    /// Turns that are like this one, with fewer players, dice or decisions.
    fn variants(case: &Case<Self>, readings: Readings) -> Vec<Case<Self>>;
}

/// The playable turns that are one step simpler than this one, the simplest first.
pub fn simpler_turns<G: SimplifyTurns>(case: &Case<G>, readings: Readings) -> Vec<Case<G>> {
    let Some(own_size) = TurnSize::of(case, readings) else {
        return Vec::new();
    };
    let mut simpler = Vec::new();
    for other in G::variants(case, readings)
        .into_iter()
        .chain(nearer_to_the_deal(case))
    {
        if let Some(size) = TurnSize::of(&other, readings)
            && size < own_size
        {
            simpler.push((size, other));
        }
    }
    simpler.sort_by_key(|&(size, _)| size);
    simpler.into_iter().map(|(_, other)| other).collect()
}

/// How much there is to read in a turn. The fields are compared in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct TurnSize {
    decisions: usize,
    dice: usize,
    players: usize,
    distance_from_the_deal: u32,
    first: Seat,
}

impl TurnSize {
    /// `None` if no scenario could hold the turn.
    fn of<G: Game>(case: &Case<G>, readings: Readings) -> Option<Self> {
        let played = case.play(readings)?;
        G::INFO.check_start(&case.setup(readings)).ok()?;
        let dealt = case.house.starting_tokens;
        Some(Self {
            decisions: played.decisions_used,
            dice: played.dice_used,
            players: case.tokens.len(),
            distance_from_the_deal: case.tokens.iter().map(|held| held.abs_diff(dealt)).sum(),
            first: case.first,
        })
    }
}

/// The same turn with everyone holding what was dealt, and then with each one seat doing so.
fn nearer_to_the_deal<G: Game>(case: &Case<G>) -> Vec<Case<G>> {
    let dealt = case.house.starting_tokens;
    let mut all_as_dealt = case.clone();
    all_as_dealt.tokens.fill(dealt);
    let mut nearer = vec![all_as_dealt];
    for seat in 0..case.tokens.len() {
        let mut one_as_dealt = case.clone();
        one_as_dealt.tokens[seat] = dealt;
        nearer.push(one_as_dealt);
    }
    nearer
}

impl SimplifyTurns for Cthulhu {
    fn variants(case: &Case<Self>, readings: Readings) -> Vec<Case<Self>> {
        let (victim, rolls) = victim_and_rolls(case, readings).unwrap_or_default();
        let position = case.position();
        let without_humans =
            cthulhu_case_with_humans(case.house, &position, Seats::NONE, victim, &rolls);
        let mut variants = vec![without_humans];
        for (index, roll) in rolls.iter().enumerate() {
            for eyes in 0..roll.eyes {
                let mut fewer_eyes = rolls.clone();
                fewer_eyes[index].eyes = eyes;
                variants.push(cthulhu_case_with_humans(
                    case.house,
                    &position,
                    case.humans,
                    victim,
                    &fewer_eyes,
                ));
            }
        }
        variants
    }
}

impl SimplifyTurns for Zanzibar {
    fn variants(case: &Case<Self>, readings: Readings) -> Vec<Case<Self>> {
        let rolls = rolls_by_seat(case, readings);
        let players = case.tokens.len();
        let one_roll_each = Self::with_forced_result(case, readings, case.first);
        let mut variants = vec![one_roll_each];

        // One player fewer.
        if players > 2 {
            for seat in 0..players {
                let mut smaller = case.clone();
                smaller.tokens.remove(seat);
                let mut other_rolls = rolls.clone();
                other_rolls.remove(seat);
                let leader = (case.first - usize::from(seat < case.first)) % (players - 1);
                variants.extend(round_like(&smaller, leader, other_rolls));
            }
        }

        // One roll fewer.
        for seat in 0..players {
            for index in 0..rolls[seat].len() {
                let mut fewer_rolls = rolls.clone();
                fewer_rolls[seat].remove(index);
                variants.extend(round_like(case, case.first, fewer_rolls));
            }
        }

        // The same rolls in the same order, with seat 1 leading.
        let mut from_leader = rolls;
        from_leader.rotate_left(case.first);
        variants.extend(round_like(case, 0, from_leader));
        variants
    }
}
