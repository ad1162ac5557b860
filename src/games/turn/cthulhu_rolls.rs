//! A turn of Cthulhu Dice seen roll by roll, as a console program shows it, and what each roll
//! should have done.

use arrayvec::ArrayVec;

use super::position::{Totals, totals};
use crate::games::cthulhu::{Cthulhu, Effect, Phase};
use crate::games::{Game, HouseRules, Readings, Seat, Seats, Setup, Tags};

/// What a program did in one turn.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RollByRoll {
    pub victim: Seat,
    /// False if the rolls would have done the same to another victim.
    pub is_victim_shown: bool,
    /// The attack, and any counterattack.
    pub rolls: ArrayVec<SeenRoll, 2>,
    /// The players who were mad earlier in this game, and hold tokens again.
    pub revived: Seats,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SeenRoll {
    /// How many Eyes came before the result.
    pub eyes: usize,
    pub result: RollResult,
    /// The totals after the roll.
    pub tokens: Totals,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RollResult {
    Rolled(Effect),
    /// Someone was asked to choose, after an Eye.
    Chosen(Effect),
    /// Play went on after an Eye, with no choice and no other roll.
    Dropped,
}

impl RollResult {
    pub fn effect(self) -> Option<Effect> {
        match self {
            Self::Rolled(effect) | Self::Chosen(effect) => Some(effect),
            Self::Dropped => None,
        }
    }
}

/// The two players of a turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct CasterAndVictim {
    pub caster: Seat,
    pub victim: Seat,
}

impl CasterAndVictim {
    pub fn roller(self, phase: Phase) -> Seat {
        match phase {
            Phase::Attack => self.caster,
            Phase::Counter => self.victim,
        }
    }

    /// The totals after one face, and the rules that decide them. A total below zero counts as zero.
    pub fn after(
        self,
        house: HouseRules,
        before: &Totals,
        effect: Effect,
        phase: Phase,
    ) -> (Totals, Tags) {
        let mut game = Cthulhu::new(&Setup {
            tokens: before.iter().map(|&held| held.max(0) as u32).collect(),
            humans: Seats::NONE,
            first: self.caster,
            readings: Readings::default(),
            house,
        });
        let tags = game.apply_one_face(effect, phase, self.victim);
        (totals(game.tokens()), tags)
    }
}
