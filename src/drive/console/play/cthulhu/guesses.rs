//! What a turn of a person's game may have been. Its dice are known, and the person's choices are not.

use super::table::CthulhuTable;
use crate::drive::console::play::table::{RecordedDie, TurnGuess, TurnGuesser};
use crate::games::cthulhu::{Cthulhu, Effect, HUMAN, legal_victims};
use crate::games::turn::{PlannedRoll, Position, computers_victim, cthulhu_case};
use crate::games::{Readings, Seat};

struct PossibleRoll {
    cast: PlannedRoll,
    dice_taken: usize,
}

impl TurnGuesser for CthulhuTable {
    fn guess_turn(
        &self,
        at: &Position,
        dice: &[RecordedDie],
        _: &str,
        readings: Readings,
    ) -> Vec<TurnGuess<Cthulhu>> {
        let victims: Vec<Seat> = match at.first {
            HUMAN => legal_victims(&at.tokens, HUMAN).collect(),
            _ => vec![computers_victim(self.house, at, readings)],
        };
        let mut guesses = Vec::new();
        for attack in possible_rolls(dice) {
            for counter in possible_rolls(&dice[attack.dice_taken..]) {
                for &victim in &victims {
                    guesses.push(TurnGuess {
                        case: cthulhu_case(self.house, at, victim, &[attack.cast, counter.cast]),
                        recorded_dice: None,
                    });
                }
            }
        }
        guesses
    }
}

/// Each roll that these dice may start with. An Eye may be rolled again or made into any face,
/// whoever rolled it, since the program may have that wrong.
fn possible_rolls(dice: &[RecordedDie]) -> Vec<PossibleRoll> {
    let is_eye = |die: &&RecordedDie| Effect::of(die.face).is_none();
    let eyes = dice.iter().take_while(is_eye).count();
    let recorded_effect = dice.get(eyes).and_then(|die| Effect::of(die.face));
    // Past the end of the recording, any face will do.
    let effect = recorded_effect.unwrap_or(Effect::ElderSign);
    let mut rolls = vec![PossibleRoll {
        cast: PlannedRoll { eyes, effect },
        dice_taken: (eyes + 1).min(dice.len()),
    }];
    if eyes > 0 {
        rolls.extend(Effect::ALL.map(|effect| PossibleRoll {
            cast: PlannedRoll { eyes: 1, effect },
            dice_taken: 1,
        }));
    }
    rolls
}
