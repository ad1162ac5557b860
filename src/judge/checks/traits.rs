//! The parts of judging that differ from game to game, with one trait for each job.

use super::judged_turns::JudgedTurns;
use super::turn_check::TurnCheck;
use crate::drive::turns::ObservedTurns;
use crate::games::turn::{Case, Outcome};
use crate::games::{Game, Names, PinnedReadings, Readings, Tags};
use crate::judge::findings::Findings;

/// Compares one turn of a program with the engine's.
pub trait ChecksTurns: Game {
    /// How many parts of this outcome the rules do not allow. Parts are counted, and not whole turns,
    /// so that a mistake in one part of every turn does not hide which readings fit the other parts.
    fn count_errors(
        case: &Case<Self>,
        actual: &Outcome,
        readings: Readings,
        pinned: PinnedReadings,
    ) -> usize;

    fn allows(
        case: &Case<Self>,
        actual: &Outcome,
        readings: Readings,
        pinned: PinnedReadings,
    ) -> bool {
        Self::count_errors(case, actual, readings, pinned) == 0
    }

    /// Studies all of a program's turns, and gives a function that checks any one turn. A turn that
    /// the rules allow has no failed check that could be blamed on a rule.
    fn checks(
        turns: &ObservedTurns<Self>,
        readings: Readings,
        pinned: PinnedReadings,
    ) -> impl Fn(&Case<Self>, &Outcome) -> Vec<TurnCheck>;

    /// Whether `actual` shows some grasp of the game, in a turn in which the engine moves tokens.
    fn resembles(case: &Case<Self>, expected: &Outcome, actual: &Outcome) -> bool;
}

impl<G: ChecksTurns> JudgedTurns<'_, G> {
    pub fn allows(&self, case: &Case<G>, actual: &Outcome) -> bool {
        G::allows(case, actual, self.readings, self.pinned)
    }
}

/// Works out which readings of the homework a program follows.
pub trait FindsReadings: Game {
    /// The combinations of readings that a program may be judged by, the likelier first.
    fn candidate_readings(turns: &ObservedTurns<Self>, pinned: PinnedReadings) -> Vec<Readings>;

    /// Adds the program's free choices, which never fail it, to the readings that it is judged by.
    fn settle_readings(judged: JudgedTurns<Self>) -> SettledReadings;
}

pub struct SettledReadings {
    /// A value for every reading, for the engine to play by.
    pub values: Readings,
    /// The id and the value of each reading that the program's turns show.
    pub reported: Vec<(&'static str, &'static str)>,
}

/// Says which rules one mistake tends to break together, so that the mistake is charged once.
pub trait RelatesRules: Game {
    /// The rules that often fail along with this rule. Once several rules are named, a rule that is
    /// related to one of them is taken for a side effect.
    fn related_rules(rule: Tags) -> Tags;

    /// The rules that most programs carry out with the same code as this rule. Of such twins, only
    /// one is ever charged.
    fn twin_rules(_rule: Tags) -> Tags {
        Tags::NONE
    }
}

/// Words a wrong turn for a report.
pub trait DescribesMistakes: Game {
    /// What the program seems to have done in place of what `rule` asks, if the totals do not say.
    fn describe_mistake(
        case: &Case<Self>,
        actual: &Outcome,
        readings: Readings,
        rule: Tags,
        names: &Names,
    ) -> Option<String>;

    /// The outcome without the parts that are not judged, which a report should not show.
    fn judged_part(outcome: Outcome, _pinned: PinnedReadings) -> Outcome {
        outcome
    }
}

/// Plays the exam's turn at this index again, and gives what the program printed.
pub type QuoteTurn<'a> = dyn FnMut(usize) -> String + 'a;

/// Checks what only all of a program's turns together can show.
pub trait ChecksWholeExam: Game {
    fn check_whole_exam(_: &mut Findings, _: JudgedTurns<Self>, _: &mut QuoteTurn) {}

    /// The rules whose faults might go away if the program's random numbers stood for other faces.
    fn rules_excused_by_other_faces(_: JudgedTurns<Self>) -> Tags {
        Tags::NONE
    }
}
