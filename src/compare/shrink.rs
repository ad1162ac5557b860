//! Cuts a game on which a program goes wrong, for as long as it still does.

use super::bridge::Bridged;
use super::learned::Learned;
use super::{Comparison, Wrong};
use crate::games::turn::Case;
use crate::games::{Readings, Rule, Seats, Tags};
use crate::scenario::{Scenario, of_turns};

/// Decisions, dice, players, and then the distance from the usual start.
type Size = (usize, usize, usize, u32, usize);

fn size<G: Bridged>(case: &Case<G>, readings: Readings) -> Option<Size> {
    let played = case.play(readings)?;
    let away = |held: &u32| held.abs_diff(case.house.starting_tokens);
    let distance = case.tokens.iter().map(away).sum();
    (G::INFO.check_start(&case.setup(readings)).is_ok()).then_some((
        played.decisions_used,
        played.dice_used,
        case.tokens.len(),
        distance,
        case.first,
    ))
}

/// The same turn from totals nearer to the deal.
fn nearer<G: Bridged>(case: &Case<G>) -> Vec<Case<G>> {
    let (dealt, seats) = (case.house.starting_tokens, 0..case.tokens.len());
    let with = |change: &dyn Fn(usize, u32) -> u32| Case {
        tokens: case
            .tokens
            .iter()
            .enumerate()
            .map(|(seat, &held)| change(seat, held))
            .collect(),
        ..case.clone()
    };
    let one = |seat: usize| with(&|other, held| if other == seat { dealt } else { held });
    [with(&|_, _| dealt)]
        .into_iter()
        .chain(seats.map(one))
        .collect()
}

impl<G: Bridged> Learned<'_, G> {
    /// The smallest game that goes wrong by the same rule, or the whole game if that goes right.
    pub fn shrink(&mut self, original: &Scenario, named: Tags) -> Comparison {
        let whole = self.play(original, named);
        let (Some(wrong), readings) = (
            whole.comparison.wrong(),
            whole.comparison.scenario.setup.readings,
        ) else {
            return whole.comparison;
        };
        let mut cases = whole.cases;
        // A turn that was never finished is not among those played.
        let meant = super::script::whole_turns::<G>(&whole.comparison.scenario);
        let unfinished = meant.iter().take(wrong.turn).skip(cases.len());
        cases.extend(unfinished.filter_map(|case| G::bridge(case, readings).ok()));
        let source = original.seed.map(|seed| format!(" Cut from seed {seed}."));
        let mut still_wrong = |cases: &[Case<G>]| {
            let mut small = written(cases, readings, wrong.rules.first().copied())?;
            let about = small
                .about
                .take()
                .unwrap_or_else(|| "A program went wrong here.".to_owned());
            small.about = Some(about + source.as_deref().unwrap_or_default());
            let mut comparison = self.play(&small, Tags::NONE).comparison;
            comparison.scenario = small;
            let is_alike =
                |other: &Wrong| other.turn > 0 && other.rules.first() == wrong.rules.first();
            comparison
                .wrong()
                .is_some_and(is_alike)
                .then_some(comparison)
        };
        // Some mistakes show only after the turns that led up to them.
        let lengths = (0..)
            .map(|power| 1 << power)
            .take_while(|&length| length < cases.len());
        let ending = (lengths.chain([cases.len()]))
            .find_map(|length| Some((length, still_wrong(&cases[cases.len() - length..])?)));
        let Some((length, mut smallest)) = ending else {
            let mut comparison = whole.comparison;
            comparison.scenario = cut_short(&comparison);
            return comparison;
        };
        let mut turn = cases.pop().filter(|_| length == 1);
        while let Some(case) = turn.take() {
            let most = size(&case, readings);
            let mut others: Vec<(Size, Case<G>)> = (G::simpler(&case, readings).into_iter())
                .chain(nearer(&case))
                .filter_map(|other| Some((size(&other, readings)?, other)))
                .filter(|other| Some(other.0) < most)
                .collect();
            others.sort_by_key(|other| other.0);
            for (_, other) in others {
                if let Some(comparison) = still_wrong(std::slice::from_ref(&other)) {
                    (smallest, turn) = (comparison, Some(other));
                    break;
                }
            }
        }
        smallest
    }
}

/// These turns as a scenario that expects what the rules give, and names no reading that it can do without.
pub(super) fn written<G: Bridged>(
    cases: &[Case<G>],
    mut readings: Readings,
    rule: Option<&Rule>,
) -> Option<Scenario> {
    let course = |readings: Readings| -> Vec<_> {
        let ends = cases.iter().map(|case| case.play(readings));
        ends.map(|played| {
            played.map(|it| {
                (
                    it.dice_used,
                    it.outcome.tokens,
                    it.outcome.winner,
                    it.outcome.next.filter(|_| cases.len() > 1),
                )
            })
        })
        .collect()
    };
    for place in 0..G::INFO.readings.len() {
        if course(readings.with(place, 0)) == course(readings) {
            readings.0[place] = 0;
        }
    }
    let mut small = of_turns(
        G::ID,
        cases,
        readings,
        rule.map_or(Tags::NONE, |rule| rule.tag),
    )?;
    if small.decisions.is_empty()
        && cases.iter().all(|case| {
            Case::<G> {
                humans: Seats::NONE,
                ..case.clone()
            }
            .outcome(readings)
                == case.outcome(readings)
        })
    {
        small.setup.humans = Seats::NONE;
    }
    small.about = rule.map(|rule| rule.text_in(G::INFO, &small.setup));
    let run = crate::scenario::driver::run(&small, &mut ());
    (G::INFO.check_start(&small.setup).is_ok()
        && run.halt.is_none()
        && small.unmet(&run).is_empty())
    .then_some(small)
}

/// The game itself, as far as its wrong turn.
fn cut_short(comparison: &Comparison) -> Scenario {
    let turns = comparison.wrong().map_or(0, |wrong| wrong.turn);
    crate::scenario::explore::shrink::first_turns(&comparison.scenario, turns as u32)
}
