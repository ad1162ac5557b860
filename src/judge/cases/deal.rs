//! Rounds of Zanzibar drawn at random.

use crate::games::dice::Stream;
use crate::games::turn::{Case, round_of};
use crate::games::zanzibar::rules::{Counted, Triples};
use crate::games::zanzibar::{Decision, INFO, Roll, Zanzibar};
use crate::games::{House, Pinned, Seat};
use crate::judge::judging::zanzibar::{Round, top_payout};

/// Plain hands that all differ, so that a roll-off or a replayed round comes to an end.
const SPARES: [[u8; 3]; 12] = [
    [1, 6, 3],
    [2, 2, 3],
    [6, 4, 2],
    [1, 1, 4],
    [5, 3, 4],
    [6, 6, 2],
    [4, 1, 5],
    [2, 4, 2],
    [6, 1, 1],
    [3, 6, 5],
    [5, 5, 4],
    [1, 6, 6],
];

/// Adds enough for a program that rolls on when it should not, or plays the round again.
pub fn spared(mut case: Case<Zanzibar>, spare: Decision) -> Case<Zanzibar> {
    let players = case.tokens.len();
    let rolls = if spare == Decision::Stop {
        3 * players
    } else {
        5 * players
    };
    case.dice.extend(
        SPARES
            .iter()
            .cycle()
            .take(rolls)
            .flat_map(|&roll| Roll(roll).faces()),
    );
    case.decisions.extend(std::iter::repeat_n(
        spare,
        if spare == Decision::Stop {
            0
        } else {
            3 * players
        },
    ));
    case.decisions
        .extend(std::iter::repeat_n(Decision::Stop, 2 * players));
    case
}

pub struct Deal {
    pub stream: Stream,
    pub house: House,
    /// The size of every table, if it is not to be drawn.
    pub players: Option<usize>,
}

impl Deal {
    fn up_to(&mut self, most: usize) -> usize {
        1 + self.stream.below(most as u32) as usize
    }

    fn shuffled(&mut self, mut roll: Roll) -> Roll {
        roll.0.swap(2, self.up_to(3) - 1);
        roll.0.swap(1, self.up_to(2) - 1);
        roll
    }

    /// Combinations come far more often than from fair dice.
    fn roll(&mut self) -> Roll {
        let run = match self.up_to(12) {
            1 => Roll([4, 5, 6]),
            2 => Roll([1, 2, 3]),
            3 | 4 => return Roll([self.up_to(6) as u8; 3]),
            _ => return Roll([(); 3].map(|()| self.up_to(6) as u8)),
        };
        if self.up_to(2) == 1 {
            run
        } else {
            self.shuffled(run)
        }
    }

    /// A round for up to `players`, with up to `rolls` rolls each, and perhaps too few chips to pay.
    pub fn round(&mut self, players: usize, rolls: usize, near_end: bool) -> Case<Zanzibar> {
        let players = self.players.unwrap_or_else(|| 1 + self.up_to(players - 1));
        let top = top_payout(self.house);
        let (poorest, spread) = if near_end {
            (1, top + 2)
        } else {
            (top + 1, 7 * top + 2)
        };
        let chips: Vec<u32> = (0..players)
            .map(|_| poorest + self.stream.below(spread))
            .collect();
        let limit = self.up_to(rolls).max(self.up_to(rolls));
        let mut all: Vec<Vec<Roll>> = Vec::new();
        for place in 0..players {
            let count = if place == 0 {
                limit
            } else {
                self.up_to(limit).max(self.up_to(limit))
            };
            let copied = (place > 0 && rolls == 1 && self.up_to(8) == 1)
                .then(|| all[self.up_to(place) - 1].clone());
            all.push(copied.unwrap_or_else(|| (0..count).map(|_| self.roll()).collect()));
        }
        let leader: Seat = self.up_to(players) - 1;
        round_of(self.house, &chips, leader, &all)
    }

    /// A round whose spare decisions ask for more rolls than the rules give. It has no tie under
    /// any reading, since settling one might use them.
    pub fn temptation(&mut self) -> Option<Case<Zanzibar>> {
        let case = spared(self.round(3, 3, false), Decision::Roll);
        let readings = Pinned::default().combinations(&INFO, &[Counted::PLACE, Triples::PLACE]);
        readings
            .into_iter()
            .all(|readings| Round::of(&case, readings).is_some_and(|round| !round.is_tied()))
            .then_some(case)
    }
}
