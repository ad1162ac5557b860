//! Keeps each human's own rolls, to show them again once other turns have pushed them off the
//! screen. A pause would do the same, but would take a line from piped answers.

use crate::base::text::capitalised;
use crate::games::{Event, Seat};
use crate::scenario::entry::{Entry, Step};

#[derive(Default)]
pub struct Recap {
    rolls: Vec<Roll>,
    /// Whether the latest roll's result is still to come.
    awaits_result: bool,
}

pub struct Roll {
    seat: Seat,
    /// The roll and its result, without totals, which would be out of date.
    pub sentences: Vec<String>,
    /// How many rows had been printed before it was last shown.
    pub row: usize,
}

impl Recap {
    /// Notes an event that is about to be printed after `row` rows.
    pub fn event(&mut self, entry: &Entry<'_>, row: usize) {
        let Event::Move(Step::Move(step)) = entry.event else {
            return;
        };
        let scenario = entry.scenario;
        let sentence = || step.sentence(&scenario.names, &scenario.setup);
        let human = (step.roller()).filter(|&seat| scenario.setup.humans.contains(seat));
        if let Some(seat) = human {
            let turn = capitalised(scenario.game.info().turn);
            let sentences = vec![format!("{turn} {}: {}.", entry.turn, sentence())];
            self.rolls.push(Roll {
                seat,
                sentences,
                row,
            });
        } else if let Some(roll) = self.rolls.last_mut().filter(|_| self.awaits_result) {
            roll.sentences.push(sentence() + ".");
        }
        self.awaits_result = human.is_some();
    }

    /// A human who has answered has seen their rolls so far. With no seat, everyone has.
    pub fn forget(&mut self, seat: Option<Seat>) {
        (self.rolls).retain(|roll| seat.is_some_and(|seat| seat != roll.seat));
        self.awaits_result = false;
    }

    /// This human's rolls since their last answer, earliest first.
    pub fn of(&mut self, seat: Seat) -> impl Iterator<Item = &mut Roll> {
        self.rolls.iter_mut().filter(move |roll| roll.seat == seat)
    }
}
