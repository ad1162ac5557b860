//! Weighs what a program did against the engine, under every reading. How the program was made
//! to do it, by the protocol or at its console, makes no difference here.

pub mod blame;
pub mod cthulhu;
pub mod facets;
pub mod start;
pub mod weigh;
pub mod zanzibar;

use super::findings::Findings;
use crate::drive::observed::Turns;
use crate::games::turn::{Case, Outcome, totals};
use crate::games::{Game, GameId, Names, Pinned, Readings, Tags};
use blame::Tally;
use facets::{Facets, Trial};

/// More than the default cases, which come first.
const SAMPLED_TURNS: usize = 10_000;

/// What is particular to one game in judging a turn.
pub trait Referee: Game + 'static {
    const ID: GameId;

    /// The combinations of readings under which the program may be judged, the likelier first.
    fn candidates(turns: &Turns<Self>, pinned: Pinned) -> Vec<Readings>;

    /// How many parts of this outcome the rules do not allow. Counting parts keeps a mistake that
    /// spoils one part of every turn from hiding the readings.
    fn misfit(case: &Case<Self>, actual: &Outcome, readings: Readings, pinned: Pinned) -> usize;

    fn allows(case: &Case<Self>, actual: &Outcome, readings: Readings, pinned: Pinned) -> bool {
        Self::misfit(case, actual, readings, pinned) == 0
    }

    /// Gives the trials of each turn of this program. One fails only in a turn that is not allowed.
    fn checks(
        turns: &Turns<Self>,
        readings: Readings,
        pinned: Pinned,
    ) -> impl Fn(&Case<Self>, &Outcome) -> Vec<Trial>;

    /// The rules that one slip tends to break together with this one.
    fn related(rule: Tags) -> Tags;

    /// Whether `actual` shows some grasp of the game, where `expected` moves tokens.
    fn is_near(case: &Case<Self>, expected: &Outcome, actual: &Outcome) -> bool;

    /// Settles the readings that never fail a program. Gives those to report, and all to play by.
    fn settle(
        turns: &Turns<Self>,
        readings: Readings,
        pinned: Pinned,
    ) -> (Vec<(&'static str, &'static str)>, Readings);

    /// What the program seems to have done instead, where that helps to explain a broken rule.
    fn guess(
        _: &Case<Self>,
        _actual: &Outcome,
        _: Readings,
        _rule: Tags,
        _: &Names,
    ) -> Option<String> {
        None
    }

    /// The rule that one slip breaks along with this one, where the two share their code.
    fn twin(_rule: Tags) -> Tags {
        Tags::NONE
    }

    /// Adds what only all the turns together can show.
    fn add_findings(
        _: &mut Findings,
        _: &Turns<Self>,
        _: Readings,
        _: Pinned,
        _quote: &mut dyn FnMut(usize) -> String,
    ) {
    }

    /// The rules whose faults would go away if the faces of the die were read otherwise.
    fn in_doubt_of_faces(_: &Turns<Self>, _: Readings, _: Pinned) -> Tags {
        Tags::NONE
    }

    /// Leaves out of a report's outcome what was not judged.
    fn judged_part(outcome: Outcome, _pinned: Pinned) -> Outcome {
        outcome
    }
}

/// The readings that leave the least unexplained, and how much that is.
pub fn best_readings<G: Referee>(turns: &Turns<G>, pinned: Pinned) -> (Readings, usize) {
    let mut best = (Readings::default(), usize::MAX);
    for readings in G::candidates(turns, pinned) {
        let mut count = 0;
        let beats_best = turns.iter().all(|(_, case, actual)| {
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
pub fn fairest_readings<G: Referee>(turns: &Turns<G>, pinned: Pinned) -> Readings {
    let (best, unexplained) = best_readings(turns, pinned);
    let spoiled = |readings: Readings| {
        let checks = G::checks(turns, readings, pinned);
        let mut tally = Tally::default();
        for (_, case, actual) in turns.iter().take(SAMPLED_TURNS) {
            tally.add_turn(checks(&case, actual));
        }
        tally.blame(G::related, |_| Tags::NONE).spoiled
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
    let neighbours = G::candidates(turns, pinned)
        .into_iter()
        .filter(is_neighbour);
    neighbours
        .map(|readings| (spoiled(readings), readings))
        .filter(|&(facets, _)| facets != at_best && facets.without(at_best).is_empty())
        .min_by_key(|&(facets, _)| facets.iter().count())
        .map_or(best, |(_, readings)| readings)
}

/// Whether the outcomes have so little to do with the game that naming a rule would mislead.
pub fn is_senseless<G: Referee>(turns: &Turns<G>, readings: Readings) -> bool {
    let (mut moving, mut near) = (0, 0);
    for (_, case, actual) in turns.iter().take(2000) {
        if let Some(expected) = case
            .outcome(readings)
            .filter(|end| end.tokens != totals(&case.tokens))
        {
            moving += 1;
            near += usize::from(G::is_near(&case, &expected, actual));
        }
    }
    moving >= 20 && near * 25 < moving
}
