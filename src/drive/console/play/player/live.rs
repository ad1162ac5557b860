//! What a console program that has been learned does for a game that a person plays.

use super::console_player::ConsolePlayer;
use crate::drive::console::live::{LivePlayer, Recording, SeededDice};
use crate::drive::console::play::recording;
use crate::drive::console::play::table::ConsoleTable;
use crate::drive::player_traits::ShouldContinue;
use crate::drive::playthrough::FollowedRecording;
use crate::games::dice::{DiceStream, DieSides};

impl<T: ConsoleTable> LivePlayer<T::Game> for ConsolePlayer<'_, T> {
    fn seeded_dice(&self, seed: u64) -> Option<SeededDice> {
        let smallest = self.drivers.first()?;
        Some(SeededDice {
            dice: smallest.table.dice().clone(),
            sides: DieSides::new(self.operator.house.sides),
            stream: DiceStream::new(seed),
        })
    }

    fn follow_recording(
        &mut self,
        recording: &Recording,
        should_continue: ShouldContinue<T::Game>,
    ) -> Option<FollowedRecording<T::Game>> {
        recording::follow(
            &mut self.drivers,
            &mut self.operator,
            recording,
            should_continue,
        )
    }
}
