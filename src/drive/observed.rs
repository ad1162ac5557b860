// BRIDGE: this whole file holds the old names of what is now in `drive`.
#![allow(unused_imports)] // BRIDGE

pub use super::exam::CaseMaker as Sweep; // BRIDGE
pub use super::exam::Cases; // BRIDGE
pub use super::exam::Exam; // BRIDGE
pub use super::exam::GameLimits as Reach; // BRIDGE
pub use super::exam::OpeningTotals as Opening; // BRIDGE
pub use super::exam::Plan; // BRIDGE
pub use super::observation::Basis; // BRIDGE
pub use super::observation::Breach; // BRIDGE
pub use super::observation::DieShares as Sides; // BRIDGE
pub use super::observation::LearnedFact as Lesson; // BRIDGE
pub use super::observation::Observation as Observed; // BRIDGE
pub use super::observation::ProgramNotes as Seen; // BRIDGE
pub use super::observation::SHARE_TOLERANCE; // BRIDGE
pub use super::observation::StartingTotals as Start; // BRIDGE
pub use super::player_traits::ShouldContinue as Holds;
pub use super::playthrough::Demonstration; // BRIDGE
pub use super::playthrough::FollowedRecording as Recalled; // BRIDGE
pub use super::playthrough::Playthrough; // BRIDGE
pub use super::playthrough::TracedTurn as Traced; // BRIDGE
pub use super::turns::ObservedTurn as Turn; // BRIDGE
pub use super::turns::ObservedTurns as Turns; // BRIDGE // BRIDGE

use super::ProgramPlayer;
use super::console::live::{Recording, SeededDice};
use super::console::{Console, Table};
use super::protocol::{Protocol, Spoken};
use crate::games::Game;
use crate::games::turn::{Case, Outcome};
use crate::intake::Source;
use crate::runner::{Program, Tracing};

// BRIDGE: callers should use `ProgramPlayer`.
pub trait Player<G: Game> {
    fn take<'e>(&mut self, exam: &'e Exam<G>) -> Observed<'e, G>;
    fn demonstrate(
        &mut self,
        turns: &Turns<G>,
        index: usize,
        is_wrong: &dyn Fn(&Case<G>, &Outcome) -> bool,
    ) -> Demonstration<G>;
    fn sources(&self) -> &[Source];
    fn trace(&mut self, cases: &[Case<G>], tracing: Tracing) -> Vec<Traced<G>>;
    fn play(
        &mut self,
        turns: &[Case<G>],
        holds: Holds<G>,
    ) -> Result<Playthrough<G>, (usize, String)>;
    fn recall(&mut self, _: &Recording, _: Holds<G>) -> Option<Recalled<G>> {
        None
    }
    fn seeded_dice(&self, _: u64) -> Option<SeededDice> {
        None
    }
    fn plays_alike(&mut self, _: &Program) -> bool {
        false
    }
}

macro_rules! forward_to_program_player {
    ($game:ty) => {
        fn take<'e>(&mut self, exam: &'e Exam<$game>) -> Observed<'e, $game> {
            (self as &mut dyn ProgramPlayer<$game>).take_exam(exam)
        }

        fn demonstrate(
            &mut self,
            turns: &Turns<$game>,
            index: usize,
            is_wrong: &dyn Fn(&Case<$game>, &Outcome) -> bool,
        ) -> Demonstration<$game> {
            (self as &mut dyn ProgramPlayer<$game>).demonstrate(turns, index, is_wrong)
        }

        fn sources(&self) -> &[Source] {
            super::player_traits::LineTracer::<$game>::sources(self)
        }

        fn trace(&mut self, cases: &[Case<$game>], tracing: Tracing) -> Vec<Traced<$game>> {
            (self as &mut dyn ProgramPlayer<$game>).trace(cases, tracing)
        }

        fn play(
            &mut self,
            turns: &[Case<$game>],
            holds: Holds<$game>,
        ) -> Result<Playthrough<$game>, (usize, String)> {
            let played = (self as &mut dyn ProgramPlayer<$game>).play_turns(turns, holds);
            played.map_err(|unplayable| (unplayable.index, unplayable.reason))
        }

        fn recall(
            &mut self,
            recording: &Recording,
            holds: Holds<$game>,
        ) -> Option<Recalled<$game>> {
            (self as &mut dyn ProgramPlayer<$game>).follow_recording(recording, holds)
        }

        fn seeded_dice(&self, seed: u64) -> Option<SeededDice> {
            (self as &dyn ProgramPlayer<$game>).seeded_dice(seed)
        }

        fn plays_alike(&mut self, other: &Program) -> bool {
            (self as &mut dyn ProgramPlayer<$game>).plays_alike(other)
        }
    };
}

impl<G: Spoken> Player<G> for Protocol<'_> {
    forward_to_program_player!(G);
}

impl<T: Table> Player<T::Game> for Console<'_, T> {
    forward_to_program_player!(T::Game);
}
