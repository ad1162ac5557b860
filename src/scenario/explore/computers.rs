//! One all-computer game from a seed, as fast as the engine goes.

use std::convert::Infallible;

use crate::games::dice::{FaceIndex, Sides, Stream};
use crate::games::{Answer, Event, Game, Host, Seats, Setup, Tags};
use crate::scenario::driver::MOST_TURNS;

pub struct Ending {
    pub turns: u32,
    /// `None` if the game was cut off at [`MOST_TURNS`]. No seats means that Cthulhu won.
    pub winners: Option<Seats>,
}

/// What every game of a run has in common.
pub struct Start<G> {
    game: G,
    sides: Sides,
}

impl<G: Game> Start<G> {
    pub fn new(setup: &Setup) -> Self {
        Self {
            game: G::new(setup),
            sides: Sides::new(setup.house.sides),
        }
    }

    /// Plays a game, and gives `hear` the tags of each event after the start. If it ignores them,
    /// they are never worked out.
    #[inline(always)]
    pub fn play(&self, seed: u64, hear: impl FnMut(Tags)) -> Ending {
        let mut game = self.game.clone();
        let mut host = Computers {
            stream: Stream::new(seed),
            sides: &self.sides,
            hear,
        };
        let mut turns = 0;
        loop {
            turns += 1;
            let Ok(winners) = game.turn(&mut host);
            if winners.is_some() || turns == MOST_TURNS {
                return Ending { turns, winners };
            }
        }
    }
}

struct Computers<'a, F> {
    stream: Stream,
    sides: &'a Sides,
    hear: F,
}

impl<G: Game, F: FnMut(Tags)> Host<G> for Computers<'_, F> {
    type Halt = Infallible;
    const SEATS_HUMANS: bool = false;

    #[inline(always)]
    fn roll(&mut self) -> Result<FaceIndex, Infallible> {
        // No setting changes a die with one side a face, so it needs no table.
        Ok(
            if const { matches!(G::INFO.house.sides, [1, 1, 1, 1, 1, 1]) } {
                self.stream.below(6) as FaceIndex
            } else {
                self.stream.roll(self.sides)
            },
        )
    }

    fn decide(&mut self, _: &G::Question) -> Result<Answer<G>, Infallible> {
        unreachable!("engines ask only humans")
    }

    #[inline(always)]
    fn event(&mut self, _: Event<G::Move>, tags: Tags, _: &[u32]) {
        (self.hear)(tags);
    }
}
