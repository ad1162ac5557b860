//! Judging a round of Zanzibar: who receives, then how much, then who has won.

mod faces;
mod layers;
mod plain;
mod readings;
mod round;
mod situations;
mod stands;
mod unasked;

pub use round::{Round, top_payout};

use super::Referee;
use super::facets::Trial;
use crate::base::text::plural;
use crate::drive::observed::Turns;
use crate::games::Names;
use crate::games::turn::{Case, Outcome, chief_gainer};
use crate::games::zanzibar::rules::{self, Leader};
use crate::games::zanzibar::{INFO, Kind, MOST_ROLLS, Zanzibar};
use crate::games::{GameId, Pinned, Readings, Tags};
use crate::judge::findings::{Fault, Findings, Gap, OwnNumber};

use plain::Plain;

impl Referee for Zanzibar {
    const ID: GameId = GameId::Zanzibar;

    fn candidates(turns: &Turns<Self>, pinned: Pinned) -> Vec<Readings> {
        readings::candidates(turns, pinned)
    }

    fn misfit(case: &Case<Self>, actual: &Outcome, readings: Readings, pinned: Pinned) -> usize {
        Round::of(case, readings).map_or(1, |round| {
            let wrong_chips = !round.allows_chips(actual, pinned);
            let gainer = chief_gainer(&round::gains(case, actual));
            let wrong_way = wrong_chips && gainer.is_none_or(|seat| !round.lowest.contains(seat));
            let wrong_winner = !round.allows_winner(actual, pinned);
            usize::from(wrong_chips)
                + usize::from(wrong_way)
                + usize::from(wrong_winner)
                + usize::from(Round::over_limit(case, actual).is_some())
                + usize::from(actual.refused_roll.is_some())
        })
    }

    fn checks(
        turns: &Turns<Self>,
        readings: Readings,
        pinned: Pinned,
    ) -> impl Fn(&Case<Self>, &Outcome) -> Vec<Trial> {
        let plain = Plain::of(turns, readings);
        move |case, actual| {
            Round::of(case, readings)
                .map(|round| layers::trials(&round, actual, pinned, &plain))
                .unwrap_or_default()
        }
    }

    fn related(rule: Tags) -> Tags {
        let pay = rules::PAY_POINTS | rules::PAY_123 | rules::PAY_TRIPLE | rules::PAY_ZANZIBAR;
        let rank = rules::RANK_123
            | rules::RANK_TRIPLE
            | rules::RANK_ZANZIBAR
            | rules::TRIPLE_ORDER
            | rules::POINTS;
        (pay | rank).when((pay | rank).contains(rule))
    }

    fn is_near(case: &Case<Self>, expected: &Outcome, actual: &Outcome) -> bool {
        let (due, gains) = (round::gains(case, expected), round::gains(case, actual));
        let seats = || {
            due.iter()
                .zip(&gains)
                .map(|(due, gain)| (due.abs(), gain.abs()))
        };
        let balanced = gains.iter().sum::<i32>() == 0;
        // A payment can also be made on one side only.
        let half_right = seats().any(|(due, gain)| gain == due)
            && seats().all(|(due, gain)| gain <= 2 * due + 1);
        half_right
            || balanced
                && gains.iter().any(|&gain| {
                    gain != 0
                        && gain.unsigned_abs()
                            <= 2 * top_payout(case.house) * (gains.len() as u32 - 1)
                })
    }

    fn settle(
        turns: &Turns<Self>,
        readings: Readings,
        pinned: Pinned,
    ) -> (Vec<(&'static str, &'static str)>, Readings) {
        readings::settle(turns, readings, pinned)
    }

    fn guess(
        case: &Case<Self>,
        actual: &Outcome,
        _: Readings,
        rule: Tags,
        names: &Names,
    ) -> Option<String> {
        let place = Round::over_limit(case, actual).or(actual.refused_roll);
        let place = place.filter(|_| (rules::THREE_ROLLS | rules::ROLL_LIMIT).contains(rule))?;
        let rolls = actual.rolls.as_ref()?;
        let name = &names[(case.first + place) % case.tokens.len()];
        let limit = Round::limit(case, &rolls[..place]);
        Some(match usize::from(rolls[place]) {
            made if made > limit => {
                format!("{name} rolled {made} times, where the limit was {limit}")
            }
            made => format!(
                "{name} wanted another roll after {}, and did not get it, though the limit was {limit}",
                plural(made, "roll")
            ),
        })
    }

    fn in_doubt_of_faces(turns: &Turns<Self>, readings: Readings, pinned: Pinned) -> Tags {
        let of_hands = Self::related(rules::POINTS)
            | rules::ANY_ORDER
            | rules::LOWEST_RECEIVES
            | rules::ZERO_WINS;
        of_hands.when(faces::have_a_rival(turns, readings, pinned))
    }

    fn add_findings(
        findings: &mut Findings,
        turns: &Turns<Self>,
        readings: Readings,
        pinned: Pinned,
        quote: &mut dyn FnMut(usize) -> String,
    ) {
        if let Some(fault) = readings::ranked_triples_fault(turns, readings, pinned, quote) {
            findings.record(fault.rule, Some(fault));
        }
        findings
            .faults
            .extend(readings::leader_fault(turns, readings, pinned, quote));
        if !findings.faults.is_empty() {
            findings.own_numbers.extend(own_payouts(turns, readings));
        }
        let mut shared = turns
            .iter()
            .filter(|(.., actual)| round::out_of_chips(actual).len() > 1)
            .peekable();
        if pinned.has(rules::TiedFinish::PLACE)
            && shared.peek().is_some()
            && shared.all(|(.., actual)| actual.winner.is_none())
        {
            let reason = "replay could not tell who is named when several players run out together";
            findings.leave_unchecked(INFO.rule_of(rules::ZERO_WINS), Gap::CouldNotCheck, reason);
        }
        // A console program was offered poor hands, and every roll that it would take.
        let leaders: Vec<(usize, u8)> = turns
            .iter()
            .filter_map(|(index, _, actual)| Some((index, actual.rolls.as_ref()?[0])))
            .collect();
        let Some(&(index, most)) = leaders.iter().rev().max_by_key(|rolls| rolls.1) else {
            return;
        };
        // It may be the next roll on which it breaks down.
        if most < MOST_ROLLS && findings.problem.is_none() {
            let rule = INFO.rule_of(rules::THREE_ROLLS);
            let fault = Fault {
                case: "The leader has a poor hand, and says yes to every roll that is offered."
                    .to_owned(),
                expected: "the leader can roll three times".to_owned(),
                actual: format!(
                    "no leader ever rolls more than {}",
                    if most == 1 { "once" } else { "twice" }
                ),
                failed: leaders.len(),
                tried: leaders.len(),
                output: quote(index),
                ..Fault::of(rule)
            };
            findings.record(rule, Some(fault));
        } else if leaders.iter().all(|rolls| rolls.1 >= MOST_ROLLS) {
            findings.leave_unchecked(
                INFO.rule_of(rules::ROLL_LIMIT),
                Gap::DoesNotApply,
                "the leader always rolls three times",
            );
        }
    }

    fn judged_part(outcome: Outcome, pinned: Pinned) -> Outcome {
        Outcome {
            next: outcome.next.filter(|_| pinned.has(Leader::PLACE)),
            ..outcome
        }
    }
}

fn own_payouts(turns: &Turns<Zanzibar>, readings: Readings) -> Vec<OwnNumber> {
    let plain = Plain::of(turns, readings);
    let own = |(place, kind)| {
        let due = turns.iter().next()?.1.house.due(kind);
        let rate = plain
            .usual_rate(kind)
            .filter(|&rate| rate != due && rate > 0)?;
        Some(OwnNumber::Payout(place, rate))
    };
    Kind::ALL.into_iter().enumerate().filter_map(own).collect()
}
