//! Chooses the few turns that are traced for a fault.

use std::borrow::Cow;
use std::cmp::Reverse;

use super::topic::RuleTopic;
use crate::games::turn::Case;
use crate::games::{Game, Tags};
use crate::judge::checks::Situations;

// Tracing is slow, so each fault gets 30 turns. The more a group's turns vary, the more of them it needs.
const FAILING_TURNS: usize = 8;
const SIMILAR_TURNS: usize = 10;
const ASSORTED_TURNS: usize = 12;
/// The similar turns are spread over this many of the most similar, so that they are not all alike.
const SIMILAR_SHORTLIST: usize = 2 * SIMILAR_TURNS;

pub struct CheckedTurn<'a, G: Game> {
    pub case: Cow<'a, Case<G>>,
    /// The rules at work in the turn.
    pub rules: Tags,
    /// The situations that its failed checks can be blamed on. `None` if the turn passed.
    pub failed_in: Option<Situations>,
}

impl<G: Game> CheckedTurn<'_, G> {
    fn breaks_any_of(&self, rules: Tags) -> bool {
        let Some(failed_in) = self.failed_in else {
            return false;
        };
        let mut rules = rules.rule_places().map(Tags::rule);
        rules.any(|rule| failed_in.intersects(Situations::all_of(rule)))
    }
}

pub struct TraceSample<G: Game> {
    pub failing: Vec<Case<G>>,
    /// Passing turns with much the same rules at work as the failing ones.
    pub similar: Vec<Case<G>>,
    /// Passing turns of every kind.
    pub assorted: Vec<Case<G>>,
    /// False for a fault that shows in no turn's outcome, such as a wrong die. The turns in which its
    /// rule applies then stand in for the failing turns.
    pub fault_shows_in_outcomes: bool,
}

impl<G: Game> TraceSample<G> {
    /// `all_broken` are all the rules that the program breaks, `rule` included.
    pub fn pick(turns: &[CheckedTurn<G>], rule: Tags, topic: RuleTopic, all_broken: Tags) -> Self {
        let rule_applies = |turn: &CheckedTurn<G>| match topic {
            RuleTopic::HumansVictim => turn.case.humans.contains(turn.case.first),
            _ => turn.rules.contains(rule),
        };
        let fault_shows_in_outcomes = turns.iter().any(|turn| turn.breaks_any_of(rule));

        let mut failing: Vec<&CheckedTurn<G>> = turns.iter().collect();
        if fault_shows_in_outcomes {
            failing.retain(|turn| turn.breaks_any_of(rule));
            prefer(&mut failing, |turn| {
                !turn.breaks_any_of(all_broken.without(rule))
            });
        } else {
            prefer(&mut failing, |turn| rule_applies(turn));
        }
        let failing = evenly_spaced(&failing, FAILING_TURNS);

        let mut passing = Vec::new();
        if topic.is_shown_by_comparison() {
            passing.extend(turns.iter().filter(|turn| turn.failed_in.is_none()));
            passing.retain(|turn| fault_shows_in_outcomes || !rule_applies(turn));
        }
        let similar = evenly_spaced(&most_similar(&passing, &failing), SIMILAR_TURNS);
        Self {
            failing: cases_of(&failing),
            similar: cases_of(&similar),
            assorted: cases_of(&evenly_spaced(&passing, ASSORTED_TURNS)),
            fault_shows_in_outcomes,
        }
    }
}

/// Keeps only the preferred items, unless there are none.
fn prefer<T>(items: &mut Vec<T>, is_preferred: impl Fn(&T) -> bool) {
    if items.iter().any(&is_preferred) {
        items.retain(is_preferred);
    }
}

fn cases_of<G: Game>(turns: &[&CheckedTurn<G>]) -> Vec<Case<G>> {
    turns
        .iter()
        .map(|turn| turn.case.clone().into_owned())
        .collect()
}

/// The passing turns that share most with the failing ones. A shared rule counts for more if nearly
/// all the failing turns have it, and if few passing turns do.
fn most_similar<'t, 'a, G: Game>(
    passing: &[&'t CheckedTurn<'a, G>],
    failing: &[&CheckedTurn<G>],
) -> Vec<&'t CheckedTurn<'a, G>> {
    let mut weights = Vec::new();
    for rule in G::INFO.played_rules() {
        let in_failing = percent_with_rule(failing, rule.tag);
        let in_passing = percent_with_rule(passing, rule.tag);
        weights.push((
            rule.tag,
            (in_failing.pow(2) / 100).saturating_sub(in_passing),
        ));
    }
    let similarity = |turn: &CheckedTurn<G>| -> usize {
        let shared = weights
            .iter()
            .filter(|&&(rule, _)| turn.rules.contains(rule));
        shared.map(|&(_, weight)| weight).sum()
    };
    let mut shortlist = passing.to_vec();
    shortlist.sort_by_cached_key(|turn| Reverse(similarity(turn)));
    shortlist.truncate(SIMILAR_SHORTLIST);
    shortlist
}

fn percent_with_rule<G: Game>(turns: &[&CheckedTurn<G>], rule: Tags) -> usize {
    let with_rule = turns.iter().filter(|turn| turn.rules.contains(rule));
    100 * with_rule.count() / turns.len().max(1)
}

/// Up to `count` of the items.
fn evenly_spaced<T: Copy>(items: &[T], count: usize) -> Vec<T> {
    let count = count.min(items.len());
    (0..count)
        .map(|place| items[place * items.len() / count])
        .collect()
}
