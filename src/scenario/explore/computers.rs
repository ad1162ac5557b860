//! Plays all-computer games from seeds, as fast as the engine goes.
//!
//! This is the inner loop of `simulate` and `find`, so it does without the scenario driver.

use std::convert::Infallible;

use crate::games::dice::{DiceStream, DieSides, FaceIndex};
use crate::games::{Answer, Event, Game, Host, Seats, Setup, Tags};
use crate::scenario::driver::MOST_TURNS;

pub struct ComputerGameEnd {
    pub turns: u32,
    /// `None` if the game was cut off at [`MOST_TURNS`]. No seats means that Cthulhu won.
    pub winners: Option<Seats>,
}

/// Plays any number of games from one start.
pub struct ComputerGames<G> {
    start: G,
    sides: DieSides,
}

impl<G: Game> ComputerGames<G> {
    pub fn new(setup: &Setup) -> Self {
        Self {
            start: G::new(setup),
            sides: DieSides::new(setup.house.sides),
        }
    }

    /// Plays a game, and gives `on_event` the tags of each event after the start. Tags that
    /// `on_event` ignores are never worked out.
    #[inline(always)]
    pub fn play(&self, seed: u64, on_event: impl FnMut(Tags)) -> ComputerGameEnd {
        let mut game = self.start.clone();
        let mut host = ComputerHost {
            stream: DiceStream::new(seed),
            sides: &self.sides,
            on_event,
        };
        let mut turns = 0;
        loop {
            turns += 1;
            let Ok(winners) = game.turn(&mut host);
            if winners.is_some() || turns == MOST_TURNS {
                return ComputerGameEnd { turns, winners };
            }
        }
    }
}

struct ComputerHost<'a, F> {
    stream: DiceStream,
    sides: &'a DieSides,
    on_event: F,
}

impl<G: Game, F: FnMut(Tags)> Host<G> for ComputerHost<'_, F> {
    type Halt = Infallible;
    const SEATS_HUMANS: bool = false;

    #[inline(always)]
    fn roll(&mut self) -> Result<FaceIndex, Infallible> {
        // No setting changes an ordinary die of six faces, so it needs no table of sides.
        let is_ordinary_die = const { matches!(G::INFO.house.sides, [1, 1, 1, 1, 1, 1]) };
        if is_ordinary_die {
            Ok(self.stream.below(6) as FaceIndex)
        } else {
            Ok(self.stream.roll(self.sides))
        }
    }

    fn decide(&mut self, _: &G::Question) -> Result<Answer<G>, Infallible> {
        unreachable!("engines ask only humans")
    }

    #[inline(always)]
    fn event(&mut self, _: Event<G::Move>, tags: Tags, _: &[u32]) {
        (self.on_event)(tags);
    }
}
