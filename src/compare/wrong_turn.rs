//! Tells whether a turn went wrong, and puts a wrong turn down to the rule that `grade` would name.

use super::adapt::AdaptTurns;
use super::comparison::{ComparisonEnd, Wrong};
use super::learned::LearnedProgram;
use crate::drive::evidence::Evidence;
use crate::drive::playthrough::Playthrough;
use crate::drive::turns::{ObservedTurn, ObservedTurns};
use crate::games::turn::{Case, Outcome};
use crate::games::{Names, PinnedReadings, Readings, Tags};
use crate::judge::faults::output_of;
use crate::judge::findings::Fault;
use crate::judge::lines::named_in;

/// Whether a turn went as the rules say, and passed play to the right seat.
pub fn is_allowed<G: AdaptTurns>(
    case: &Case<G>,
    actual: &Outcome,
    readings: Readings,
    pinned: PinnedReadings,
) -> bool {
    G::allows(case, actual, readings, pinned)
        && !passes_to_wrong_seat(case, actual, readings, pinned)
}

/// This is known only where the totals are the engine's, and both sides say who is next.
fn passes_to_wrong_seat<G: AdaptTurns>(
    case: &Case<G>,
    actual: &Outcome,
    readings: Readings,
    pinned: PinnedReadings,
) -> bool {
    let Some(expected) = case.outcome(readings) else {
        return false;
    };
    if expected.tokens != actual.tokens {
        return false;
    }
    let next = |outcome: Outcome| G::judged_part(outcome, pinned).next;
    match (next(expected), next(actual.clone())) {
        (Some(expected), Some(actual)) => expected != actual,
        _ => false,
    }
}

impl<G: AdaptTurns> LearnedProgram<'_, G> {
    /// The end of a game in which the program did not get through `case`, as after a crash.
    pub fn unfinished_turn(
        &self,
        game: &Playthrough<G>,
        case: &Case<G>,
        readings: Readings,
    ) -> ComparisonEnd {
        let mut wrong = self.wrong_so_far(game, case, readings);
        wrong.turn += 1;
        if let Some(problem) = &game.problem {
            wrong.evidence.actual = problem.message.clone();
            wrong.lines = named_in(&problem.output, self.judged.player.sources());
            wrong.evidence.output = problem.output.clone();
        }
        ComparisonEnd::Wrong(Box::new(wrong))
    }

    /// The end of a game whose last turn, `case`, came to an outcome that the rules do not allow.
    pub fn wrong_outcome(
        &self,
        game: &Playthrough<G>,
        case: &Case<G>,
        actual: &Outcome,
        readings: Readings,
    ) -> ComparisonEnd {
        let suspects = SuspectRules::of(case, actual, readings, self.pinned);
        if self.homework.skipped.intersects(suspects.deciding) && self.findings().faults.is_empty()
        {
            return ComparisonEnd::skipped(
                "the program goes wrong only by a rule that the rubric skips",
            );
        }
        let names = game.names_at(case);
        let mut wrong = self.wrong_so_far(game, case, readings);
        wrong.evidence.actual = self.describe(actual.clone(), &names);
        match self.likeliest_fault(&suspects) {
            Some(fault) => {
                if let Some(guess) =
                    G::describe_mistake(case, actual, readings, fault.rule.tag, &names)
                {
                    wrong.evidence.actual += &format!(" ({guess})");
                }
                wrong.rules = vec![fault.rule];
                wrong.lines = fault.lines.clone();
            }
            None => wrong.rules = G::INFO.rules_in(suspects.deciding).take(1).collect(),
        }
        ComparisonEnd::Wrong(Box::new(wrong))
    }

    /// What should have happened in `case`. What did happen, and why, is left blank.
    fn wrong_so_far(&self, game: &Playthrough<G>, case: &Case<G>, readings: Readings) -> Wrong {
        let names = game.names_at(case);
        let expected = case
            .outcome(readings)
            .map(|outcome| self.describe(outcome, &names));
        Wrong {
            turn: game.turns.len(),
            evidence: Evidence {
                case: case.story(readings, &names),
                expected: expected.unwrap_or_default(),
                actual: String::new(),
                output: output_of(game),
            },
            rules: Vec::new(),
            lines: Vec::new(),
        }
    }

    fn describe(&self, outcome: Outcome, names: &Names) -> String {
        G::judged_part(outcome, self.pinned).describe::<G>(names)
    }

    /// The exam's fault that best explains a wrong turn.
    fn likeliest_fault(&self, suspects: &SuspectRules) -> Option<&Fault> {
        let faults = || self.findings().faults.iter();
        // A fault with a scenario is one that the exam saw in a turn's outcome.
        let seen_in_a_turn = |rules: Tags| {
            faults().find(|fault| fault.scenario.is_some() && rules.contains(fault.rule.tag))
        };
        seen_in_a_turn(suspects.deciding)
            .or_else(|| seen_in_a_turn(suspects.involved))
            .or_else(|| faults().find(|fault| suspects.involved.intersects(fault.rule.tag)))
            // `grade` puts a turn that fits none of its faults down to one of them all the same.
            .or_else(|| faults().find(|fault| fault.rule.tag != Tags::NONE))
    }
}

/// The rules that may be to blame for a wrong turn.
struct SuspectRules {
    /// The rules that decide the part of the turn that went wrong.
    deciding: Tags,
    /// The deciding rules, and any others that play a part there.
    involved: Tags,
}

impl SuspectRules {
    fn of<G: AdaptTurns>(
        case: &Case<G>,
        actual: &Outcome,
        readings: Readings,
        pinned: PinnedReadings,
    ) -> Self {
        let only_this_turn = ObservedTurns::Played(vec![Some(ObservedTurn {
            case: case.clone(),
            outcome: actual.clone(),
            depth: None,
            names: Names::numbered(case.tokens.len()).into(),
        })]);
        let checks_of = G::checks(&only_this_turn, readings, pinned);
        let mut deciding = Tags::NONE;
        let mut touched = Tags::NONE;
        for check in checks_of(case, actual) {
            if check.failed {
                deciding |= check.depends_on.iter().map(|facet| facet.rule()).collect();
                touched |= check
                    .may_depend_on
                    .iter()
                    .map(|facet| facet.rule())
                    .collect();
            }
        }
        Self {
            deciding,
            involved: deciding | touched,
        }
    }
}
