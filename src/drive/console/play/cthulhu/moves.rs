//! The turns by which a game of Cthulhu Dice is taken to a position.

use super::table::CthulhuTable;
use crate::drive::console::play::table::RouteSource;
use crate::games::Seat;
use crate::games::cthulhu::{Cthulhu, Effect, HUMAN, legal_victims};
use crate::games::turn::{Case, PlannedRoll, Position, cthulhu_case};

const LEAST_HARMFUL_FIRST: [Effect; 4] = [
    Effect::ElderSign,
    Effect::YellowSign,
    Effect::Tentacle,
    Effect::Cthulhu,
];

impl RouteSource for CthulhuTable {
    /// Every victim with every two faces. An Eye would lead nowhere new.
    fn moves(&self, from: &Position) -> Vec<Case<Cthulhu>> {
        let casts: Vec<PlannedRoll> = LEAST_HARMFUL_FIRST
            .into_iter()
            .filter(|effect| self.dice.has(effect.face()))
            .map(|effect| PlannedRoll { eyes: 0, effect })
            .collect();
        let victims: Vec<Seat> = match from.first {
            HUMAN => legal_victims(&from.tokens, HUMAN)
                .filter(|&victim| self.can_name(victim))
                .collect(),
            // With no Eye, the case is the same whomever the computer picks.
            _ => vec![HUMAN],
        };
        let mut moves = Vec::new();
        for &victim in &victims {
            for &attack in &casts {
                for &counter in &casts {
                    moves.push(cthulhu_case(self.house, from, victim, &[attack, counter]));
                }
            }
        }
        moves
    }

    /// A computer has picked its victim before anything stops the program.
    fn can_write_for(&self, opener: Seat) -> bool {
        opener == HUMAN && self.victims.is_some()
    }
}
