//! Makes someone's program play turns.
//!
//! A program is something that plays turns, as an engine is. [`Player`] is all that the rest of the
//! crate knows of the two ways of talking to one.

pub mod console;
pub mod observed;
pub mod problem;
pub mod protocol;

use crate::games::Game;
use crate::games::turn::{Case, Outcome};
use crate::intake::Source;
use crate::runner::{Program, Tracing};
use console::live::{Recording, SeededDice};
use observed::{Demonstration, Exam, Observed, Playthrough, Recalled, Traced, Turns};

/// Whether play may go on after the turn at this place, which was played so and ended so.
pub type Holds<'a, G> = &'a dyn Fn(usize, &Case<G>, &Outcome) -> bool;

pub trait Player<G: Game> {
    /// Puts an exam's cases to the program, as nearly as it lets them be played.
    fn take<'e>(&mut self, exam: &'e Exam<G>) -> Observed<'e, G>;

    /// Shows a turn of the exam going wrong as anyone could see it: by real play from the start.
    fn demonstrate(
        &mut self,
        turns: &Turns<G>,
        index: usize,
        is_wrong: &dyn Fn(&Case<G>, &Outcome) -> bool,
    ) -> Demonstration<G>;

    /// The files that the steps of a traced turn point into.
    fn sources(&self) -> &[Source];

    /// Plays each case by itself, with a record of its lines. Leaves out those that it cannot play,
    /// and all of them if the program's language has no such record.
    fn trace(&mut self, cases: &[Case<G>], tracing: Tracing) -> Vec<Traced<G>>;

    /// Plays these turns in a row, for as long as each `holds`. The error is the place of one that
    /// the program cannot be given, and the reason.
    fn play(
        &mut self,
        turns: &[Case<G>],
        holds: Holds<G>,
    ) -> Result<Playthrough<G>, (usize, String)>;

    /// The turns of a game that a person played at the console, for as long as each `holds`.
    /// `None` if not even its start could be followed.
    fn recall(&mut self, _recording: &Recording, _holds: Holds<G>) -> Option<Recalled<G>> {
        None
    }

    /// What gives it the rolls of a seed at the console. `None` if its dice are not known.
    fn seeded_dice(&self, _seed: u64) -> Option<SeededDice> {
        None
    }

    /// Whether another build of the program is known to do just the same in the last exam.
    fn plays_alike(&mut self, _other: &Program) -> bool {
        false
    }
}
