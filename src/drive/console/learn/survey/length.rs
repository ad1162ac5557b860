//! Measures how far a game has got, in draws, before anything is known about its turns.

use crate::drive::console::observe::run::{RunRecord, StackId};

/// How long a game must be to show which stops recur.
#[derive(Clone, Copy)]
pub struct SurveyLength {
    /// The draws that three or so turns for each player take.
    pub draws: usize,
    /// Draws at one stack beyond this many in a row are a loop, and bring the game no further.
    pub most_in_a_row: usize,
}

/// A draw or a prompt that was answered.
pub struct AnsweredStop {
    pub stack: StackId,
    pub is_draw: bool,
    /// The draws that had brought the game further, up to and including this stop.
    pub progress: usize,
}

impl SurveyLength {
    pub fn stops(self, game: &RunRecord) -> impl Iterator<Item = AnsweredStop> {
        let mut previous = None;
        let mut in_a_row = 0;
        let mut progress = 0;
        game.answered().filter_map(move |moment| {
            let stack = moment.stack()?;
            if previous != Some(stack) {
                in_a_row = 0;
            }
            previous = Some(stack);
            in_a_row += 1;
            if moment.is_draw() && in_a_row <= self.most_in_a_row {
                progress += 1;
            }
            Some(AnsweredStop {
                stack,
                is_draw: moment.is_draw(),
                progress,
            })
        })
    }

    /// How many draws have brought this game further.
    pub fn progress(self, game: &RunRecord) -> usize {
        self.stops(game).last().map_or(0, |stop| stop.progress)
    }

    /// A game that has got half way is well past its setup, and might have been won by now.
    pub fn is_half_reached(self, progress: usize) -> bool {
        2 * progress >= self.draws
    }

    /// The draws of about one turn for each player, which is a third of the whole length.
    pub fn one_round(self) -> usize {
        self.draws / 3
    }
}
