//! Makes someone's program play turns.
//!
//! There are two ways to talk to a program: by the [`protocol`], if it has a test mode, and at its
//! [`console`]. The rest of the crate sees either one as a [`ProgramPlayer`]. An [`exam::Exam`] goes in,
//! and an [`observation::Observation`] comes out.

pub mod console;
pub mod evidence;
pub mod exam;
pub mod observation;
pub mod player_traits;
pub mod playthrough;
pub mod problem;
pub mod protocol;
pub mod turns;

use crate::games::Game;
use console::live::{LivePlayer, Recording, SeededDice};
use player_traits::{ExamTaker, LineTracer, ShouldContinue, TurnPlayer};
use playthrough::FollowedRecording;
use protocol::ProtocolPlayer;

/// All that can be asked of a program. A `dyn ProgramPlayer` has the methods of these four traits, with no
/// need to import them.
pub trait ProgramPlayer<G: Game>:
    ExamTaker<G> + LineTracer<G> + TurnPlayer<G> + LivePlayer<G>
{
}

impl<G: Game, P> ProgramPlayer<G> for P where
    P: ExamTaker<G> + LineTracer<G> + TurnPlayer<G> + LivePlayer<G>
{
}

/// A protocol program has no game that a person could play.
impl<G: Game> LivePlayer<G> for ProtocolPlayer<'_> {
    fn seeded_dice(&self, _: u64) -> Option<SeededDice> {
        None
    }

    fn follow_recording(
        &mut self,
        _: &Recording,
        _: ShouldContinue<G>,
    ) -> Option<FollowedRecording<G>> {
        None
    }
}
