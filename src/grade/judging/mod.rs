//! Weighs what a program did against the engine, under every reading. How the program was made
//! to do it, by the protocol or at its console, makes no difference here.

pub mod blame;
pub mod case;
pub mod cthulhu;
pub mod facets;
pub mod start;
pub mod zanzibar;

use std::borrow::Cow;

use super::findings::{Fault, Findings};
pub use crate::games::Pinned;
use crate::games::{Game, GameId, Readings, Tags};
use blame::{Blamed, Tally};
use case::{Case, Outcome};
use facets::{Facets, Trial};

/// More than the default cases, which come first.
const SAMPLED_TURNS: usize = 10_000;

/// Turns that a program played, each with how it said that the turn ended.
pub trait Evidence<G: Game + 'static> {
    fn turns(&self) -> impl Iterator<Item = (usize, Cow<'_, Case<G>>, &Outcome)>;

    /// The program's own words for a turn.
    fn quote(&self, index: usize) -> String;

    /// Whether other turns had to be played first, which makes a turn a worse example.
    fn is_late(&self, _index: usize) -> bool {
        false
    }
}

/// What is particular to one game in judging a turn.
pub trait Referee: Game + 'static {
    const ID: GameId;

    /// The combinations of readings under which the program may be judged, the likelier first.
    fn candidates(evidence: &impl Evidence<Self>, pinned: Pinned) -> Vec<Readings>;

    /// How many parts of this outcome the rules do not allow. Counting parts keeps a mistake that
    /// spoils one part of every turn from hiding the readings.
    fn misfit(case: &Case<Self>, actual: &Outcome, readings: Readings, pinned: Pinned) -> usize;

    fn allows(case: &Case<Self>, actual: &Outcome, readings: Readings, pinned: Pinned) -> bool {
        Self::misfit(case, actual, readings, pinned) == 0
    }

    /// Gives the trials of each turn of this evidence. One fails only in a turn that is not allowed.
    fn checks(
        evidence: &impl Evidence<Self>,
        readings: Readings,
        pinned: Pinned,
    ) -> impl Fn(&Case<Self>, &Outcome) -> Vec<Trial>;

    /// The rules that one slip tends to break together with this one.
    fn kin(rule: Tags) -> Tags;

    /// Whether `actual` shows some grasp of the game, where `expected` moves tokens.
    fn is_near(case: &Case<Self>, expected: &Outcome, actual: &Outcome) -> bool;

    /// Settles the readings that never fail a program. Gives those to report, and all to play by.
    fn settle(
        evidence: &impl Evidence<Self>,
        readings: Readings,
        pinned: Pinned,
    ) -> (Vec<(&'static str, &'static str)>, Readings);

    /// What the program seems to have done instead, where that helps to explain a broken rule.
    fn guess(_: &Case<Self>, _actual: &Outcome, _: Readings, _rule: Tags) -> Option<String> {
        None
    }

    /// Leaves out of a report's outcome what was not judged.
    fn judged_part(outcome: Outcome, _pinned: Pinned) -> Outcome {
        outcome
    }
}

/// The readings that leave the least unexplained, and how much that is.
pub fn best_readings<G: Referee>(evidence: &impl Evidence<G>, pinned: Pinned) -> (Readings, usize) {
    let mut best = (Readings::default(), usize::MAX);
    for readings in G::candidates(evidence, pinned) {
        let mut count = 0;
        let beats_best = evidence.turns().all(|(_, case, actual)| {
            count += G::misfit(&case, actual, readings, pinned);
            count < best.1
        });
        if beats_best {
            best = (readings, count);
        }
    }
    best
}

/// The readings to judge a program by. A mistake can mimic another reading, so one that differs
/// from the best in a single value is preferred if it clears some situations and spoils none.
pub fn fairest_readings<G: Referee>(evidence: &impl Evidence<G>, pinned: Pinned) -> Readings {
    let (best, unexplained) = best_readings(evidence, pinned);
    let spoiled = |readings: Readings| {
        let checks = G::checks(evidence, readings, pinned);
        let turns = evidence.turns().take(SAMPLED_TURNS);
        let tally: Tally = turns
            .flat_map(|(_, case, actual)| checks(&case, actual))
            .collect();
        tally.blame(G::kin).spoiled
    };
    let at_best = if unexplained == 0 {
        Facets::NONE
    } else {
        spoiled(best)
    };
    if at_best.is_empty() || at_best.without(Facets::all_of(at_best.rule())).is_empty() {
        return best;
    }
    let is_neighbour =
        |other: &Readings| other.0.iter().zip(best.0).filter(|&(&a, b)| a != b).count() == 1;
    let neighbours = G::candidates(evidence, pinned)
        .into_iter()
        .filter(is_neighbour);
    neighbours
        .map(|readings| (spoiled(readings), readings))
        .filter(|&(facets, _)| facets != at_best && facets.without(at_best).is_empty())
        .min_by_key(|&(facets, _)| facets.iter().count())
        .map_or(best, |(_, readings)| readings)
}

/// Whether the outcomes have so little to do with the game that naming a rule would mislead.
pub fn is_senseless<G: Referee>(evidence: &impl Evidence<G>, readings: Readings) -> bool {
    let (mut moving, mut near) = (0, 0);
    for (_, case, actual) in evidence.turns().take(2000) {
        if let Some(expected) = case
            .outcome(readings)
            .filter(|end| end.tokens != case::totals(&case.tokens))
        {
            moving += 1;
            near += usize::from(G::is_near(&case, &expected, actual));
        }
    }
    moving >= 20 && near * 25 < moving
}

/// Judges the turns under the given readings, and gives the turn behind each fault. Rules that no
/// turn put to the program are left out.
pub fn weigh<G: Referee>(
    evidence: &impl Evidence<G>,
    readings: Readings,
    pinned: Pinned,
) -> (Findings, Vec<usize>) {
    let checks = G::checks(evidence, readings, pinned);
    let (mut tally, mut cases) = (Tally::default(), 0);
    for (_, case, actual) in evidence.turns() {
        cases += 1;
        checks(&case, actual)
            .into_iter()
            .for_each(|trial| tally.add(trial));
    }
    let blame = tally.blame(G::kin);
    let (settled, full) = G::settle(evidence, readings, pinned);
    let mut shown_by = Vec::new();
    let explain = |blamed: &Blamed| {
        let failing = evidence
            .turns()
            .filter(|(_, case, actual)| !G::allows(case, actual, readings, pinned));
        let examples = failing.filter_map(|(index, case, actual)| {
            let trials = checks(&case, actual);
            let mixed = trials
                .iter()
                .filter_map(|trial| blame.as_example(blamed, trial))
                .min()?;
            Some((
                (mixed, evidence.is_late(index), size(&case, full)),
                index,
                case,
                actual,
            ))
        });
        let (_, index, case, actual) = examples
            .min_by_key(|example| example.0)
            .expect("a blamed rule has a failed trial");
        shown_by.push(index);
        let describe = |outcome: Outcome| G::judged_part(outcome, pinned).describe::<G>();
        let guess = G::guess(&case, actual, full, blamed.rule_in(G::INFO).tag);
        let guess = guess.map(|words| format!(" ({words})")).unwrap_or_default();
        Fault {
            case: case.story(full),
            expected: case.outcome(full).map(describe).unwrap_or_default(),
            actual: describe(actual.clone()) + &guess,
            output: evidence.quote(index),
            ..fault(blamed, std::slice::from_ref(&case), full)
        }
    };
    let mut findings = Findings {
        readings: settled,
        cases,
        ..tally.conclude(G::INFO, &blame, explain)
    };
    if !findings.faults.is_empty()
        && pinned != Pinned::default()
        && best_readings(evidence, Pinned::default()).1 == 0
    {
        findings.remarks.push(PINNED_REMARK.to_owned());
    }
    (findings, shown_by)
}

pub const PINNED_REMARK: &str = "The program follows a reading that the homework allows, but not the one pinned for this class.";

/// A fault with its scenario, and its descriptions still to be filled in.
pub fn fault<G: Referee>(blamed: &Blamed, turns: &[Case<G>], readings: Readings) -> Fault {
    let rule = blamed.rule_in(G::INFO);
    let mut scenario = case::scenario(G::ID, turns, readings, rule.tag);
    if let Some(scenario) = &mut scenario {
        scenario.about = Some(rule.text.to_owned());
    }
    Fault {
        failed: blamed.failed,
        tried: blamed.tried,
        scenario,
        ..Fault::of(rule)
    }
}

/// Orders examples: few players, few dice, few rules at work, and near the usual start.
fn size<G: Game>(case: &Case<G>, readings: Readings) -> (usize, usize, usize, u32, usize) {
    let (dice, rules) = case.play(readings).map_or((0, 0), |played| {
        (played.dice_used, G::INFO.rules_in(played.tags).count())
    });
    let distance = case
        .tokens
        .iter()
        .map(|held| held.abs_diff(G::INFO.house.starting_tokens))
        .sum();
    (case.tokens.len(), dice, rules, distance, case.first)
}
