//! The rules that a console game of Zanzibar shows at a glance: the start, the limits on rolls,
//! and dice that never match.

use super::exam::Exam;
use super::rounds::Round;
use crate::games::GameId;
use crate::games::Readings;
use crate::games::zanzibar::{INFO, MOST_ROLLS, Roll};
use crate::grade::findings::{Fault, Findings};
use crate::grade::judging::zanzibar::round_of;
use crate::grade::judging::{case, start};
use crate::text::plural;

const GAME: GameId = GameId::Zanzibar;

/// A broken rule, with the game and round that show it.
pub type Shown = (Fault, (usize, usize));

/// `None` if the start is neither shown nor follows from the first totals.
pub fn check_setup(exam: &Exam) -> Option<Option<Shown>> {
    let sum = |totals: &Vec<i32>| totals.iter().sum::<i32>();
    let known = || {
        exam.rounds()
            .filter_map(|(_, round)| round.before.as_ref().zip(round.after.as_ref()))
    };
    let chips_only_move = known()
        .filter(|(before, after)| sum(before) == sum(after))
        .count()
        * 10
        >= known().count() * 8;
    let firsts = exam.rounds().filter(|((_, place), _)| *place == 0);
    let starts: Vec<_> = firsts
        .filter_map(|(place, round)| {
            Some((
                place,
                round,
                round
                    .before
                    .as_ref()
                    .or(round.after.as_ref().filter(|_| chips_only_move))?,
            ))
        })
        .collect();
    let due = |totals: &[i32]| INFO.house.starting_tokens as i32 * totals.len() as i32;
    let wrong: Vec<_> = starts
        .iter()
        .filter(|(.., totals)| sum(totals) != due(totals))
        .collect();
    starts.first()?;
    let Some(&&(place, round, totals)) = wrong.first().filter(|_| wrong.len() * 2 > starts.len())
    else {
        return Some(None);
    };
    let mut fault = start::check_setup(GAME, totals.len(), totals)?;
    if round.before.is_none() {
        fault.actual = format!(
            "{} chips in all after the first round, not {}",
            sum(totals),
            due(totals)
        );
    }
    Some(Some((
        Fault {
            output: exam.screen(place),
            ..fault
        },
        place,
    )))
}

/// Whether the totals agree that this was one round, and not two that were read as one.
fn is_one_round(round: &Round) -> bool {
    round.has_likely_totals() && round.hands.iter().all(|hand| hand.1.len() < 6)
}

/// Rounds in which the leader, or else a later player, rolled too often.
pub fn overruns(exam: &Exam, by_leader: bool) -> Vec<((usize, usize), &Round)> {
    let counts = |round: &Round| {
        let overrun = round
            .overrun()
            .filter(|&(place, limit)| !round.may_be_rolling_off(place, limit));
        round.sound
            && is_one_round(round)
            && overrun.is_some_and(|(place, _)| (place == 0) == by_leader)
    };
    let mut found: Vec<_> = exam.rounds().filter(|(_, round)| counts(round)).collect();
    found.sort_by_key(|((_, place), round)| {
        (
            *place > 0,
            round.hands.iter().map(|hand| hand.1.len()).sum::<usize>(),
        )
    });
    found
}

pub fn check_limit(
    exam: &Exam,
    findings: &mut Findings,
    by_leader: bool,
    readings: Readings,
) -> Option<Shown> {
    let rule = start::rule(
        GAME,
        if by_leader {
            "three_rolls"
        } else {
            "roll_limit"
        },
    );
    let most = usize::from(MOST_ROLLS);
    let meets_limit = |round: &Round| {
        let led = round.hands[0].1.len();
        if by_leader {
            led >= most
        } else {
            led < most && round.hands[1..].iter().any(|hand| hand.1.len() >= led)
        }
    };
    let tried = exam
        .rounds()
        .filter(|(_, round)| round.sound && meets_limit(round))
        .count();
    let found = overruns(exam, by_leader);
    let Some(&(place, round)) = found.first() else {
        if tried == 0 {
            findings.leave_unchecked(
                rule,
                crate::grade::findings::Gap::DoesNotApply,
                if by_leader {
                    "no leader ever made a third roll"
                } else {
                    "the leader always made all three rolls"
                },
            );
        }
        return None;
    };
    let (culprit, limit) = round.overrun()?;
    let allowed = round.hands[0].1.len().min(most);
    let lawful: Vec<Vec<Roll>> = round
        .hands
        .iter()
        .map(|hand| hand.1[..hand.1.len().min(allowed)].to_vec())
        .collect();
    let lawful = round_of(
        &vec![INFO.house.starting_tokens; lawful.len()],
        round.hands[0].0,
        &lawful,
    );
    let mut scenario = case::scenario(GAME, &[lawful], readings, rule.tag);
    if let Some(scenario) = &mut scenario {
        scenario.about = Some(rule.text.to_owned());
    }
    let name = |place: usize| format!("Player {}", round.hands[place].0 + 1);
    let fault = Fault {
        lines: Vec::new(),
        case: if by_leader {
            format!("{} leads a round.", name(0))
        } else {
            format!(
                "{} leads, and stops after {}.",
                name(0),
                plural(limit, "roll")
            )
        },
        expected: format!("{} makes at most {}", name(culprit), plural(limit, "roll")),
        actual: format!(
            "{} makes {}",
            name(culprit),
            plural(round.hands[culprit].1.len(), "roll")
        ),
        failed: found.len(),
        tried: tried.max(found.len()),
        scenario,
        output: exam.screen(place),
        rule,
    };
    Some((fault, place))
}
