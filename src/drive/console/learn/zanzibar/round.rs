//! One round as it was rolled: plain data, with the players in their order of play and no seats yet.

use super::kept::{Rerolls, hand_after};
use crate::drive::console::learn::only;
use crate::games::turn::Totals;
use crate::games::zanzibar::Roll;
use crate::games::zanzibar::rules::Triples;
use crate::games::{RollLimitFrom, Seat, Seats};

#[derive(Debug, Clone)]
pub struct Throw {
    /// The dice that were rolled, which may be fewer than three.
    pub dice: Vec<u8>,
    /// The length of the screen at its first die and its last.
    pub start: usize,
    pub end: usize,
}

#[derive(Debug, Clone, Default)]
pub struct Roller {
    pub throws: Vec<Throw>,
    pub was_asked: bool,
    /// Whether they were asked, and the answer was to stop.
    pub was_stopped: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Round {
    pub rollers: Vec<Roller>,
    pub limit_from: RollLimitFrom,
    pub before: Totals,
    pub after: Totals,
    /// Whether dice that nobody planned were rolled after everyone's own.
    pub had_roll_off: bool,
    /// Whether some roll came from a place that no cue covers, or a player may have been made to
    /// stop before rolling.
    pub is_unsure: bool,
}

impl Roller {
    pub fn hands(&self) -> impl Iterator<Item = Roll> + Clone {
        self.throws
            .iter()
            .filter_map(|throw| Some(Roll(throw.dice[..].try_into().ok()?)))
    }
}

impl Round {
    pub fn has_all_rolled(&self) -> bool {
        let last = self.rollers.get(self.before.len() - 1);
        last.is_some_and(|last| last.hands().next().is_some())
    }

    /// How often the player at this place may roll.
    pub fn limit(&self, place: usize) -> usize {
        self.limit_from
            .limit(self.rollers.iter().take(place).map(|it| it.throws.len()))
    }

    pub fn gains(&self) -> Vec<i32> {
        self.after
            .iter()
            .zip(&self.before)
            .map(|(now, then)| now - then)
            .collect()
    }

    /// The places that hold the lowest or the highest hand, by each way of counting several rolls.
    fn extremes(&self, is_lowest: bool) -> [Vec<usize>; 2] {
        [false, true].map(|counts_last| {
            let strength = |roller: &Roller| {
                let all = roller.hands().map(|roll| roll.strength(Triples::Equal));
                if counts_last { all.last() } else { all.max() }
            };
            let all = self.rollers.iter().map(strength);
            let extreme = if is_lowest { all.min() } else { all.max() };
            (0..self.rollers.len())
                .filter(|&place| Some(strength(&self.rollers[place])) == extreme)
                .collect()
        })
    }

    /// Whether the lowest or the highest hand is shared, under some reading.
    pub fn is_tied(&self) -> bool {
        [true, false]
            .iter()
            .flat_map(|&it| self.extremes(it))
            .any(|places| places.len() > 1)
    }

    /// The place of the one lowest hand and of the one highest, however several rolls are counted.
    pub fn clear_extremes(hands: &[Vec<Roll>]) -> Option<[usize; 2]> {
        let [by_best, by_last] = [false, true].map(|counts_last| {
            let strength = |place: usize| {
                let mut all = hands[place]
                    .iter()
                    .map(|roll| roll.strength(Triples::Equal));
                if counts_last {
                    all.next_back()
                } else {
                    all.max()
                }
            };
            let all = (0..hands.len()).map(strength);
            let alone_with =
                |extreme| only((0..hands.len()).filter(|&place| Some(strength(place)) == extreme));
            Some([alone_with(all.clone().min())?, alone_with(all.max())?])
        });
        by_best.filter(|_| by_best == by_last)
    }

    /// The seats that could be lowest, if the places have these.
    pub fn lowest(&self, seats: &[Seat]) -> Seats {
        self.extremes(true)
            .iter()
            .flatten()
            .map(|&place| seats[place])
            .collect()
    }

    /// Each player's hands within the limit. `None` if one that counts is not known.
    pub fn hands(&self, screen: &str, rerolls: Rerolls) -> Option<Vec<Vec<Roll>>> {
        let throws = self.rollers.iter().flat_map(|roller| &roller.throws);
        let starts: Vec<usize> = throws.map(|throw| throw.start).collect();
        let of = |(place, roller): (usize, &Roller)| {
            let mut own: Vec<Roll> = Vec::new();
            for Throw { dice, end, .. } in &roller.throws {
                let next = starts
                    .iter()
                    .copied()
                    .find(|start| start > end)
                    .unwrap_or(screen.len());
                own.push(match own.last() {
                    Some(&old) if matches!(rerolls, Rerolls::Shown | Rerolls::Partial) => {
                        hand_after(old, dice, &screen[*end..next])?
                    }
                    _ => Roll(dice[..].try_into().ok()?),
                });
            }
            let beyond = own.split_off(self.limit(place).min(own.len()));
            let last = own.last().map(|last| last.sorted());
            beyond
                .iter()
                .all(|roll| Some(roll.sorted()) == last)
                .then_some(own)
        };
        self.rollers.iter().enumerate().map(of).collect()
    }
}
