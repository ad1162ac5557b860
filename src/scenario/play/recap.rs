//! Keeps each human's own rolls, to show them again once other turns have pushed them off the
//! screen. A pause would do the same, but would take a line from piped answers.

use crate::base::text::capitalised;
use crate::games::{Event, Seat};
use crate::scenario::entry::{MoveOrRefusal, TranscriptEntry};

#[derive(Default)]
pub struct Recap {
    rolls: Vec<KeptRoll>,
    /// Whether the latest move was a human's roll, so that the next move is its result.
    awaits_result: bool,
}

pub struct KeptRoll {
    seat: Seat,
    /// The roll and its result, without totals, which would be out of date.
    pub sentences: Vec<String>,
    /// How many rows had been printed before the roll was last shown.
    pub row: usize,
}

impl Recap {
    /// Notes an event that is about to be printed after `row` rows.
    pub fn note_event(&mut self, entry: &TranscriptEntry<'_>, row: usize) {
        let Event::Move(MoveOrRefusal::Move(played)) = entry.event else {
            return;
        };
        let scenario = entry.scenario;
        let sentence = || played.sentence(&scenario.names, &scenario.setup);
        let human_roller = played
            .roller()
            .filter(|&seat| scenario.setup.humans.contains(seat));
        if let Some(seat) = human_roller {
            let turn = capitalised(scenario.game.info().turn);
            let sentences = vec![format!("{turn} {}: {}.", entry.turn, sentence())];
            self.rolls.push(KeptRoll {
                seat,
                sentences,
                row,
            });
        } else if self.awaits_result
            && let Some(roll) = self.rolls.last_mut()
        {
            roll.sentences.push(sentence() + ".");
        }
        self.awaits_result = human_roller.is_some();
    }

    /// A human who has answered has seen their rolls so far.
    pub fn forget_rolls_of(&mut self, seat: Seat) {
        self.rolls.retain(|roll| roll.seat != seat);
        self.awaits_result = false;
    }

    /// This human's rolls since their last answer, earliest first.
    pub fn rolls_of(&mut self, seat: Seat) -> impl Iterator<Item = &mut KeptRoll> {
        self.rolls.iter_mut().filter(move |roll| roll.seat == seat)
    }
}
