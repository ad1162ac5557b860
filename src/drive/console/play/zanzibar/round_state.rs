//! A round of Zanzibar while it is rolled, once it has been rolled, and once it has its seats.

use std::rc::Rc;

use crate::drive::console::learn::dice::LearnedDie;
use crate::drive::console::learn::zanzibar::cues::RollStart;
use crate::drive::console::learn::zanzibar::decisions::{
    AnswersSinceDie, DecisionKind, RollChoice,
};
use crate::drive::console::learn::zanzibar::round::{RolledRound, Roller, Throw};
use crate::drive::console::play::followed::AfterTurn;
use crate::drive::console::play::game_end::GameEndWatcher;
use crate::games::zanzibar::Roll;
use crate::games::zanzibar::rules::{CountedRoll, Triples};
use crate::games::{Readings, Seat};

/// A computer that rolls until it is content would never stop on a poor hand. After this many rolls,
/// well past any limit, it gets each triple in turn.
const ROLLS_BEFORE_TRIPLES: usize = 8;

/// What a die is within its round: a further die of a roll, or the start of something new.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DieInRound {
    SameRoll,
    NewRoll,
    NewPlayer,
}

pub struct RoundInProgress<'a> {
    /// The rolls to give each place.
    pub plan: &'a [Vec<Roll>],
    pub round: RolledRound,
    pub watcher: GameEndWatcher,
    /// The decisions that have been answered since the last die.
    pub exchange: AnswersSinceDie,
    pub last_roll_start: Option<RollStart>,
    /// The dice of the present roll, for as long as no other stop has come between them.
    pub dice_in_a_row: Vec<DrawnDie>,
    pub roll_off_draws: usize,
}

pub struct DrawnDie {
    pub stack: u64,
    pub die: Rc<LearnedDie>,
}

impl RoundInProgress<'_> {
    /// Once chips have moved, the next die or decision belongs to the next round.
    pub fn is_paid(&self) -> bool {
        self.watcher.totals != self.round.before
    }

    /// Whether the last answer asked for the same player to roll again.
    pub fn was_reroll_asked_for(&self) -> bool {
        matches!(
            self.exchange.last,
            Some((
                _,
                RollChoice::Roll,
                DecisionKind::AfterRoll | DecisionKind::ForEachDie
            ))
        )
    }

    pub fn was_told_to_stop(&self) -> bool {
        matches!(self.exchange.last, Some((_, RollChoice::Stop, _)))
    }

    /// Adds the player and the roll that a die starts. The die itself is not yet added.
    pub fn start_die(&mut self, role: DieInRound, screen_length: usize) {
        let last_answer = std::mem::take(&mut self.exchange).last;
        let rollers = &mut self.round.rollers;
        if role == DieInRound::NewPlayer {
            // A question that is put before each roll, or before them all, was this player's.
            let was_asked = matches!(
                last_answer,
                Some((_, RollChoice::Roll, DecisionKind::BeforeRoll) | (_, _, DecisionKind::Count))
            );
            rollers.push(Roller {
                was_asked,
                ..Roller::default()
            });
        }
        if role != DieInRound::SameRoll {
            let place = rollers.len() - 1;
            rollers[place].throws.push(Throw {
                dice: Vec::new(),
                start: screen_length,
                end: screen_length,
            });
            self.dice_in_a_row.clear();
        }
    }

    /// The hand for a place's first roll, second roll and so on, counting from 1. A player who rolls
    /// more often than was planned gets the last hand again, so that their result stays the same.
    pub fn hand_for(&self, place: usize, roll_number: usize) -> Roll {
        if roll_number > ROLLS_BEFORE_TRIPLES {
            let pips = (roll_number % 6) as u8 + 1;
            return Roll([pips; 3]);
        }
        let planned = &self.plan[place];
        planned[roll_number.min(planned.len()) - 1]
    }
}

pub struct FinishedRound {
    pub round: RolledRound,
    /// How the game ended, or `None` if another round has begun.
    pub game_end: Option<AfterTurn>,
}

pub struct SeatedRound {
    pub rolled: FinishedRound,
    /// Each place's hand after each of its rolls. `None` if not everyone rolled, or the screen does
    /// not show which dice were kept.
    pub hands: Option<Vec<Vec<Roll>>>,
    /// The seat at each place.
    pub order: Vec<Seat>,
    /// Whether the order was read or measured, and not only predicted.
    pub is_order_known: bool,
}

/// The hand that counts for each place.
pub fn counted_hands(hands: &[Vec<Roll>], readings: Readings) -> Vec<Roll> {
    let strength = |roll: &&Roll| roll.strength(Triples::of(readings));
    let counted = hands
        .iter()
        .filter_map(|rolls| match CountedRoll::of(readings) {
            CountedRoll::Best => rolls.iter().max_by_key(strength),
            CountedRoll::Last => rolls.last(),
        });
    counted.copied().collect()
}
