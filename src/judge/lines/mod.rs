//! Names the source lines that a fault is likeliest to be on. The lines are guesses, and change no score.
//!
//! For each fault, [`sample`] picks a few failing and passing turns, and the program plays those again
//! with a record of its lines. [`rank`] then scores each line in two ways: by how much more often it
//! runs in the failing turns ([`frequencies`]), and by what is known of the broken rule ([`clues`]).

mod call_stack;
mod clues;
mod frequencies;
mod messages;
mod rank;
mod sample;
mod source_text;
mod topic;
mod trace;

pub use messages::{add_lines_from_messages, named_in};

use super::checks::{JudgedTurns, SAMPLED_TURNS, Situations};
use super::findings::Findings;
use super::game::JudgedGame;
use crate::drive::ProgramPlayer;
use crate::drive::observation::StartingTotals;
use crate::games::Tags;
use crate::games::turn::{Case, Outcome};
use crate::runner::Tracing;
use rank::TraceEvidence;
use sample::{CheckedTurn, TraceSample};
use source_text::quote_line;
use topic::RuleTopic;
use trace::TurnTrace;

/// Gives each fault its lines. A program without a fault is not run again.
pub(super) fn add_traced_lines<G: JudgedGame>(
    findings: &mut Findings,
    player: &mut dyn ProgramPlayer<G>,
    judged: JudgedTurns<G>,
    starts: &[StartingTotals],
) {
    if findings.faults.is_empty() {
        return;
    }
    let turns = checked_turns(judged);
    let all_broken: Tags = findings.faults.iter().map(|fault| fault.rule.tag).collect();
    let first_total = starts
        .first()
        .and_then(|start| start.totals.first().copied());

    for fault in &mut findings.faults {
        let topic = RuleTopic::of(G::ID, fault.rule.tag);
        let sample = TraceSample::pick(&turns, fault.rule.tag, topic, all_broken);
        // A turn that is played again may go otherwise, and then no longer belongs to its group.
        let mut trace = |cases: &[Case<G>], tracing, wanted: TurnResult| -> Vec<TurnTrace> {
            let mut traced = player.trace(cases, tracing);
            if sample.fault_shows_in_outcomes {
                traced.retain(|turn| TurnResult::of(&turn.case, &turn.outcome, judged) == wanted);
            }
            let traced = traced.into_iter();
            traced
                .map(|turn| TurnTrace::of(turn, judged.readings))
                .collect()
        };
        let failing = trace(&sample.failing, Tracing::Writes, TurnResult::Failing);
        if failing.is_empty() {
            continue;
        }
        let similar = trace(&sample.similar, Tracing::Lines, TurnResult::Passing);
        let assorted = trace(&sample.assorted, Tracing::Lines, TurnResult::Passing);

        let sources = player.sources();
        let evidence = TraceEvidence {
            topic,
            first_total,
            failing,
            similar,
            assorted,
        };
        let places = evidence.likeliest_lines(sources).into_iter();
        fault.lines = places
            .filter_map(|place| quote_line(sources, place))
            .collect();
    }
}

#[derive(PartialEq, Eq)]
enum TurnResult {
    Failing,
    Passing,
}

impl TurnResult {
    fn of<G: JudgedGame>(case: &Case<G>, actual: &Outcome, judged: JudgedTurns<G>) -> Self {
        if judged.allows(case, actual) {
            Self::Passing
        } else {
            Self::Failing
        }
    }
}

fn checked_turns<'a, G: JudgedGame>(judged: JudgedTurns<'a, G>) -> Vec<CheckedTurn<'a, G>> {
    let checks_of = G::checks(judged.turns, judged.readings, judged.pinned);
    let failed_situations = |case: &Case<G>, actual: &Outcome| -> Situations {
        let checks = checks_of(case, actual).into_iter();
        checks
            .filter(|check| check.failed)
            .map(|check| check.depends_on)
            .collect()
    };
    let mut turns = Vec::new();
    for (_, case, actual) in judged.turns.iter().take(SAMPLED_TURNS) {
        let played = case.play(judged.readings);
        let has_failed = !judged.allows(&case, actual);
        turns.push(CheckedTurn {
            rules: played.map_or(Tags::NONE, |played| played.tags),
            failed_in: has_failed.then(|| failed_situations(&case, actual)),
            case,
        });
    }
    turns
}
