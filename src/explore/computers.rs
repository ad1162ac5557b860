//! One all-computer game from a seed, as fast as the engine goes.

use std::convert::Infallible;

use crate::dice::{FaceIndex, Stream};
use crate::games::{Answer, Event, Game, Host, Seats, Tags};
use crate::scenario::driver::MOST_TURNS;

pub struct Ending {
    pub turns: u32,
    /// `None` if the game was cut off at [`MOST_TURNS`]. No seats means that Cthulhu won.
    pub winners: Option<Seats>,
}

/// Plays from `start`, and gives `hear` the tags of each event after the start. If it ignores
/// them, they are never worked out.
#[inline(always)]
pub fn play<G: Game>(start: &G, seed: u64, hear: impl FnMut(Tags)) -> Ending {
    let mut game = start.clone();
    let mut host = Computers {
        stream: Stream::new(seed),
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

struct Computers<F> {
    stream: Stream,
    hear: F,
}

impl<G: Game, F: FnMut(Tags)> Host<G> for Computers<F> {
    type Halt = Infallible;
    const SEATS_HUMANS: bool = false;

    #[inline(always)]
    fn roll(&mut self) -> Result<FaceIndex, Infallible> {
        Ok(self.stream.roll(G::INFO.die))
    }

    fn decide(&mut self, _: &G::Question) -> Result<Answer<G>, Infallible> {
        unreachable!("engines ask only humans")
    }

    #[inline(always)]
    fn event(&mut self, _: Event<G::Move>, tags: Tags, _: &[u32]) {
        (self.hear)(tags);
    }
}
