//! What a recorded turn may have been. Its dice are known, and the human's choices are not.

use super::CthulhuTable;
use crate::drive::console::play::rewatch::RecordedDie;
use crate::drive::console::play::table::Guess;
use crate::games::cthulhu::casting::{Cast, case_of, computers_victim};
use crate::games::cthulhu::{Cthulhu, Effect, HUMAN, legal_victims};
use crate::games::turn::Position;
use crate::games::{Readings, Seat};

/// Each roll that these dice may start with, and how many of them it takes. An Eye may be rolled
/// again or made into any face, whoever rolled it, since the program may have that wrong.
fn first_rolls(dice: &[RecordedDie]) -> Vec<(Cast, usize)> {
    let eyes = dice
        .iter()
        .take_while(|die| Effect::of(die.face).is_none())
        .count();
    // Past the end of the recording, any face will do.
    let effect = dice
        .get(eyes)
        .and_then(|die| Effect::of(die.face))
        .unwrap_or(Effect::ElderSign);
    let chosen = Effect::ALL.map(|effect| (Cast { eyes: 1, effect }, 1));
    let rolled = (Cast { eyes, effect }, (eyes + 1).min(dice.len()));
    [rolled]
        .into_iter()
        .chain(chosen.into_iter().filter(|_| eyes > 0))
        .collect()
}

impl CthulhuTable {
    pub(super) fn guess_turns(
        &self,
        at: &Position,
        dice: &[RecordedDie],
        readings: Readings,
    ) -> Vec<Guess<Cthulhu>> {
        let victims: Vec<Seat> = match at.first {
            HUMAN => legal_victims(&at.tokens, HUMAN).collect(),
            _ => vec![computers_victim(self.house, at, readings)],
        };
        let mut guesses = Vec::new();
        for (attack, taken) in first_rolls(dice) {
            for (counter, _) in first_rolls(&dice[taken..]) {
                guesses.extend(victims.iter().map(|&victim| Guess {
                    case: case_of(self.house, at, victim, &[attack, counter]),
                    dice: None,
                }));
            }
        }
        guesses
    }
}
