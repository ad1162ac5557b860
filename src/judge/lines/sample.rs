//! Chooses the few turns that are traced for a fault.

use std::borrow::Cow;
use std::cmp::Reverse;

use super::focus::Focus;
use crate::games::turn::Case;
use crate::games::{Game, Tags};
use crate::judge::judging::facets::Facets;

const FAILING: usize = 8;
const ALIKE: usize = 10;
const UNLIKE: usize = 12;

/// A turn that has been judged.
pub struct Candidate<'a, G: Game> {
    pub case: Cow<'a, Case<G>>,
    /// The rules at work in it.
    pub tags: Tags,
    /// The situations that its failed checks turn on. `None` if it passed.
    pub failed: Option<Facets>,
}

type Test<'t, G> = &'t dyn Fn(&Candidate<G>) -> bool;

pub struct Sample<G: Game> {
    pub failing: Vec<Case<G>>,
    /// Passing turns with much the same rules at work.
    pub alike: Vec<Case<G>>,
    /// Passing turns of every kind.
    pub unlike: Vec<Case<G>>,
    /// False for a fault that shows in no turn's outcome, as a wrong die does. The turns in which
    /// its rule applies then stand for the failing ones.
    pub is_by_outcome: bool,
}

impl<G: Game> Sample<G> {
    /// `broken` are all the rules that the program breaks.
    pub fn of(all: &[Candidate<G>], rule: Tags, focus: Focus, broken: Tags) -> Self {
        let those = |wanted: Test<G>| -> Vec<&Candidate<G>> {
            all.iter().filter(|it| wanted(it)).collect()
        };
        let breaks = |it: &Candidate<G>, rules: Tags| {
            let facets = rules.rule_places().map(|it| Facets::all_of(Tags::rule(it)));
            (it.failed).is_some_and(|failed| failed.intersects(facets.collect()))
        };
        let applies = |it: &Candidate<G>| match focus {
            Focus::HumansVictim => it.case.humans.contains(it.case.first),
            _ => it.tags.contains(rule),
        };
        let is_by_outcome = all.iter().any(|it| breaks(it, rule));
        let ways: [Test<G>; 4] = [
            &|it| breaks(it, rule) && !breaks(it, broken.without(rule)),
            &|it| breaks(it, rule),
            &applies,
            &|_| true,
        ];
        let failing = ways.into_iter().map(those).find(|found| !found.is_empty());
        let failing = spread(&failing.unwrap_or_default(), FAILING);
        let passing =
            those(&|it| focus.compares() && it.failed.is_none() && (is_by_outcome || !applies(it)));
        let cases = |turns: &[&Candidate<G>]| {
            turns
                .iter()
                .map(|it| it.case.clone().into_owned())
                .collect()
        };
        Self {
            alike: cases(&spread(&nearest(&passing, &failing), ALIKE)),
            unlike: cases(&spread(&passing, UNLIKE)),
            failing: cases(&failing),
            is_by_outcome,
        }
    }
}

/// A rule counts by how many of the failing turns share it, and the more the rarer it is.
fn nearest<'c, 'a, G: Game>(
    passing: &[&'c Candidate<'a, G>],
    failing: &[&Candidate<G>],
) -> Vec<&'c Candidate<'a, G>> {
    let percent = |turns: &[&Candidate<G>], rule: Tags| {
        100 * turns.iter().filter(|it| it.tags.contains(rule)).count() / turns.len().max(1)
    };
    let weight =
        |rule| (percent(failing, rule).pow(2) / 100).saturating_sub(percent(passing, rule));
    let weights: Vec<(Tags, usize)> = (G::INFO.played_rules())
        .map(|rule| (rule.tag, weight(rule.tag)))
        .collect();
    let mut nearest = passing.to_vec();
    nearest.sort_by_cached_key(|turn| {
        let shared = weights.iter().filter(|it| turn.tags.contains(it.0));
        Reverse(shared.map(|it| it.1).sum::<usize>())
    });
    nearest.truncate(2 * ALIKE);
    nearest
}

/// Up to `count` of them, evenly spaced.
fn spread<T: Copy>(items: &[T], count: usize) -> Vec<T> {
    let count = count.min(items.len());
    let spaced = (0..count).map(|place| items[place * items.len() / count]);
    spaced.collect()
}
