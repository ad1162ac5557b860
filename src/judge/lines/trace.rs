//! The record of the lines that one turn ran, and ways to cut that record.

use crate::drive::playthrough::TracedTurn;
use crate::games::{Game, Readings};
use crate::runner::{SourceLocation, TraceStep};

pub struct TurnTrace {
    /// What ran between the last die before the turn and the turn's own first die or decision.
    pub lead_in: Vec<TraceStep>,
    /// What ran from there to the same point of the next turn.
    pub steps: Vec<TraceStep>,
    /// For each seat, whether its total came out wrong.
    pub is_total_wrong: Vec<bool>,
    /// The most that any player lost.
    pub largest_loss: i32,
    /// How many rolls all players made together. Zero if the rolls were not seen.
    pub rolls: usize,
    pub human_goes_first: bool,
}

impl TurnTrace {
    pub fn of<G: Game>(turn: TracedTurn<G>, readings: Readings) -> Self {
        let case = &turn.case;
        let actual = &turn.outcome;
        let expected = case
            .outcome(readings)
            .map(|end| end.tokens)
            .unwrap_or_default();
        let expected_and_actual = expected.iter().zip(&actual.tokens);
        let before_and_after = case.tokens.iter().zip(&actual.tokens);
        let losses = before_and_after.map(|(&before, &after)| before as i32 - after);
        let rolls_by_player = actual.rolls.iter().flatten();
        Self {
            is_total_wrong: expected_and_actual
                .map(|(expected, actual)| expected != actual)
                .collect(),
            largest_loss: losses.max().unwrap_or(0),
            rolls: rolls_by_player.map(|&rolls| usize::from(rolls)).sum(),
            human_goes_first: case.humans.contains(case.first),
            lead_in: turn.lead_in,
            steps: turn.steps,
        }
    }

    pub fn players(&self) -> usize {
        self.is_total_wrong.len()
    }

    /// The lead-in, and then the turn's own steps.
    pub fn all_steps(&self) -> impl Iterator<Item = &TraceStep> {
        self.lead_in.iter().chain(&self.steps)
    }

    pub fn steps_before_last_die(&self) -> &[TraceStep] {
        &self.steps[..self.steps.iter().rposition(is_die).unwrap_or(0)]
    }
}

pub fn is_die(step: &TraceStep) -> bool {
    matches!(step, TraceStep::Drew(_))
}

/// Whether the step changed a player's total, or Cthulhu's.
pub fn is_write(step: &TraceStep) -> bool {
    matches!(step, TraceStep::Wrote(_))
}

pub fn lines(steps: &[TraceStep]) -> impl DoubleEndedIterator<Item = SourceLocation> {
    steps.iter().filter_map(|step| match *step {
        TraceStep::Line { place, .. } => Some(place),
        _ => None,
    })
}

pub fn times_run(steps: &[TraceStep], place: SourceLocation) -> usize {
    lines(steps).filter(|&line| line == place).count()
}

/// For each wanted step, the line that ran last before it.
pub fn lines_before(
    steps: &[TraceStep],
    is_wanted: impl Fn(&TraceStep) -> bool,
) -> Vec<SourceLocation> {
    (0..steps.len())
        .filter(|&index| is_wanted(&steps[index]))
        .filter_map(|index| lines(&steps[..index]).next_back())
        .collect()
}

/// The steps before the first wanted step. All of them, if no step is wanted.
pub fn before_first(steps: &[TraceStep], is_wanted: impl Fn(&TraceStep) -> bool) -> &[TraceStep] {
    &steps[..steps.iter().position(is_wanted).unwrap_or(steps.len())]
}

/// The steps from the first wanted step on. None of them, if no step is wanted.
pub fn from_first(steps: &[TraceStep], is_wanted: impl Fn(&TraceStep) -> bool) -> &[TraceStep] {
    &steps[before_first(steps, is_wanted).len()..]
}

/// The steps from the last wanted step on. All of them, if no step is wanted.
pub fn from_last(steps: &[TraceStep], is_wanted: impl Fn(&TraceStep) -> bool) -> &[TraceStep] {
    &steps[steps.iter().rposition(is_wanted).unwrap_or(0)..]
}
