//! What can be asked of a program, whichever way it talks. Each trait is one job.

use super::exam::Exam;
use super::observation::Observation;
use super::playthrough::{Demonstration, Playthrough, TracedTurn};
use super::turns::ObservedTurns;
use crate::games::Game;
use crate::games::turn::{Case, Outcome};
use crate::intake::Source;
use crate::runner::{Program, Tracing};

/// Takes an exam, and afterwards backs up what was seen in it.
pub trait ExamTaker<G: Game> {
    /// Puts an exam's cases to the program, as nearly as the program lets them be played.
    fn take_exam<'e>(&mut self, exam: &'e Exam<G>) -> Observation<'e, G>;

    /// Shows a turn of the last exam going wrong as anyone could see it: by real play from the start.
    /// A shorter game may be shown in its place, if `is_wrong` finds the same fault there.
    fn demonstrate(
        &mut self,
        turns: &ObservedTurns<G>,
        index: usize,
        is_wrong: &dyn Fn(&Case<G>, &Outcome) -> bool,
    ) -> Demonstration<G>;

    /// Whether another build of the program is known to do just what this one did in the last exam.
    fn plays_alike(&mut self, other: &Program) -> bool;
}

/// Finds out which lines of the source a turn runs.
pub trait LineTracer<G: Game> {
    /// The files that the steps of a traced turn point into.
    fn sources(&self) -> &[Source];

    /// Plays each case, and records the lines that it runs. A case that cannot be played is left out.
    /// The result is empty if the program's language cannot be traced.
    fn trace(&mut self, cases: &[Case<G>], tracing: Tracing) -> Vec<TracedTurn<G>>;
}

/// Plays turns that the caller has chosen, such as those of a scenario.
pub trait TurnPlayer<G: Game> {
    /// Plays these turns in a row, until they run out or `should_continue` says no.
    fn play_turns(
        &mut self,
        turns: &[Case<G>],
        should_continue: ShouldContinue<G>,
    ) -> Result<Playthrough<G>, UnplayableTurn>;
}

/// Is asked after each turn, with its index, the case as it was really played, and its outcome.
pub type ShouldContinue<'a, G> = &'a dyn Fn(usize, &Case<G>, &Outcome) -> bool;

/// A turn that the program cannot be given.
pub struct UnplayableTurn {
    pub index: usize,
    /// A clause for the report, such as "the program does not seat 3 players".
    pub reason: String,
}
