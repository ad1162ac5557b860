//! What only all of a program's rounds together can show.

use super::face_order::another_face_order_fits;
use super::readings::round_agrees;
use super::round::{EngineRound, out_of_chips};
use super::scoring::ProgramScoring;
use super::situations::RANK_AND_PAY_RULES;
use super::triples::{RankedPair, TRIPLE_PAIRS, ranked_pairs};
use crate::drive::evidence::Evidence;
use crate::games::turn::{Case, Outcome};
use crate::games::zanzibar::rules::{self, Leader, TiedFinish, Triples};
use crate::games::zanzibar::{HandKind, INFO, MOST_ROLLS, Zanzibar};
use crate::games::{GameId, Tags};
use crate::judge::checks::{ChecksWholeExam, JudgedTurns, QuoteTurn};
use crate::judge::findings::{Fault, Findings, Gap, OwnNumber, PINNED_LEADER};
use crate::scenario::scenario_of_cases;

impl ChecksWholeExam for Zanzibar {
    fn check_whole_exam(findings: &mut Findings, judged: JudgedTurns<Self>, quote: &mut QuoteTurn) {
        if let Some(fault) = pinned_equal_triples_fault(judged, quote) {
            findings.record_broken(fault);
        }
        if let Some(fault) = pinned_leader_fault(judged, quote) {
            findings.record_broken(fault);
        }
        if !findings.faults.is_empty() {
            findings.own_numbers.extend(own_payouts(judged));
        }
        if is_pinned_finish_unseen(judged) {
            let reason = "replay could not tell whom the program names as the winner when several \
                          players run out of chips together";
            findings.leave_unchecked(INFO.rule_of(rules::ZERO_WINS), Gap::CouldNotCheck, reason);
        }
        check_leaders_roll_counts(findings, judged, quote);
    }

    fn rules_excused_by_other_faces(judged: JudgedTurns<Self>) -> Tags {
        let rules_that_depend_on_hands =
            RANK_AND_PAY_RULES | rules::ANY_ORDER | rules::LOWEST_RECEIVES | rules::ZERO_WINS;
        rules_that_depend_on_hands.when(another_face_order_fits(judged))
    }
}

/// A fault if the teacher has pinned `triples: equal`, and the program ranks the triples anyway.
fn pinned_equal_triples_fault(
    judged: JudgedTurns<Zanzibar>,
    quote: &mut QuoteTurn,
) -> Option<Fault> {
    if judged.pinned.0[Triples::PLACE] != Some(Triples::Equal as u8) {
        return None;
    }
    let pairs = ranked_pairs(judged.turns);
    let &RankedPair { higher, lower } = pairs.first()?;
    let readings = judged.readings;
    let shows_the_ranking = |case: &Case<Zanzibar>, actual: &Outcome| {
        EngineRound::of(case, readings).is_some_and(|round| {
            round.hands.contains(&higher)
                && round.hands.contains(&lower)
                && !round.has_same_totals(actual)
        })
    };
    let mut turns = judged.turns.iter();
    let (index, case, actual) = turns.find(|(_, case, actual)| shows_the_ranking(case, actual))?;

    let names = judged.turns.names(index);
    let expected = case.outcome(readings)?.describe::<Zanzibar>(&names);
    let actual = actual.describe::<Zanzibar>(&names);
    Some(Fault {
        evidence: Evidence {
            case: case.story(readings, &names),
            expected: format!("a tie, such as {expected}"),
            actual: format!("{actual}; {higher} always beats {lower}"),
            output: quote(index),
        },
        failed: pairs.len(),
        tried: TRIPLE_PAIRS,
        scenario: scenario_of_cases(
            GameId::Zanzibar,
            &[case.into_owned()],
            readings,
            rules::TRIPLE_ORDER,
        ),
        ..Fault::of(INFO.rule_of(rules::TRIPLE_ORDER))
    })
}

/// A fault if the teacher has pinned `leader`, and the program lets someone else lead.
fn pinned_leader_fault(judged: JudgedTurns<Zanzibar>, quote: &mut QuoteTurn) -> Option<Fault> {
    if !judged.pinned.has(Leader::PLACE) {
        return None;
    }
    let readings = judged.readings;
    let mut tried = 0;
    let mut failures = Vec::new();
    for (index, case, actual) in judged.turns.iter() {
        if let Some(round) = EngineRound::of(&case, readings)
            && let Some(agrees) = round_agrees(&round, actual, Leader::PLACE)
        {
            tried += 1;
            if !agrees {
                failures.push(index);
            }
        }
    }
    let &index = failures.first()?;
    let (case, actual) = judged.turns.get(index)?;
    let names = judged.turns.names(index);
    Some(Fault {
        evidence: Evidence {
            case: case.story(readings, &names),
            expected: case.outcome(readings)?.describe::<Zanzibar>(&names),
            actual: actual.describe::<Zanzibar>(&names),
            output: quote(index),
        },
        failed: failures.len(),
        tried,
        scenario: scenario_of_cases(GameId::Zanzibar, &[case.into_owned()], readings, Tags::NONE),
        ..Fault::of(&PINNED_LEADER)
    })
}

/// The rates that the program steadily pays in place of the teacher's.
fn own_payouts(judged: JudgedTurns<Zanzibar>) -> Vec<OwnNumber> {
    let Some((_, first_case, _)) = judged.turns.iter().next() else {
        return Vec::new();
    };
    let scoring = ProgramScoring::learn(judged.turns, judged.readings);
    let mut payouts = Vec::new();
    for (place, kind) in HandKind::ALL.into_iter().enumerate() {
        if let Some(rate) = scoring.record.usual_rate(kind)
            && rate > 0
            && rate != first_case.house.due(kind)
        {
            payouts.push(OwnNumber::Payout(place, rate));
        }
    }
    payouts
}

/// Whether `tied_finish` is pinned and came up, but the program's winner was never made out.
fn is_pinned_finish_unseen(judged: JudgedTurns<Zanzibar>) -> bool {
    if !judged.pinned.has(TiedFinish::PLACE) {
        return false;
    }
    let outcomes = judged.turns.iter().map(|(_, _, actual)| actual);
    let shared_finishes: Vec<&Outcome> = outcomes
        .filter(|actual| out_of_chips(actual).len() > 1)
        .collect();
    !shared_finishes.is_empty() && shared_finishes.iter().all(|actual| actual.winner.is_none())
}

/// A console program's leaders were given poor hands, and took every roll on offer. So if none of
/// them rolled three times, the program does not allow it.
fn check_leaders_roll_counts(
    findings: &mut Findings,
    judged: JudgedTurns<Zanzibar>,
    quote: &mut QuoteTurn,
) {
    let mut counts = Vec::new();
    let mut most_rolls = 0;
    let mut round_with_most = None;
    for (index, _, actual) in judged.turns.iter() {
        let Some(rolls) = &actual.rolls else {
            continue;
        };
        counts.push(rolls[0]);
        if round_with_most.is_none() || rolls[0] > most_rolls {
            most_rolls = rolls[0];
            round_with_most = Some(index);
        }
    }
    let Some(round_with_most) = round_with_most else {
        return;
    };
    // A program that crashes or hangs may be doing so on the very roll that was never seen.
    if most_rolls < MOST_ROLLS && findings.problem.is_none() {
        let times = if most_rolls == 1 { "once" } else { "twice" };
        findings.record_broken(Fault {
            evidence: Evidence {
                case: "The leader has a poor hand, and says yes to every roll that is offered."
                    .to_owned(),
                expected: "the leader can roll three times".to_owned(),
                actual: format!("no leader ever rolls more than {times}"),
                output: quote(round_with_most),
            },
            failed: counts.len(),
            tried: counts.len(),
            ..Fault::of(INFO.rule_of(rules::THREE_ROLLS))
        });
    } else if counts.iter().all(|&rolls| rolls >= MOST_ROLLS) {
        let reason = "the leader always rolls three times, so the others never have a lower limit";
        findings.leave_unchecked(INFO.rule_of(rules::ROLL_LIMIT), Gap::DoesNotApply, reason);
    }
}
