//! Finds the fewest rules that account for the failed trials, by comparing them with the passed
//! ones. It knows no mistakes by name.

use std::collections::BTreeMap;

use super::facets::{Facets, Trial};
use crate::games::{GameInfo, Rule, Tags};
use crate::judge::findings::{Findings, Gap};

pub const HIDDEN: &str = "another mistake gets in the way of testing it";

/// One mistake can spoil several rules, but is never charged with more than this many.
const MOST_FOR_ONE_MISTAKE: usize = 3;
/// The share of its trials that a further rule must fail to count as a mistake of its own.
const CLEARLY_BROKEN: f64 = 0.6;

/// After one mistake, so few failures in so many trials are taken for more of it. A misranking
/// that makes ties, which a coin then settles, leaves several.
const MOST_STRAYS: usize = 6;
const STRAY_SHARE: f64 = 0.02;

/// How much likelier more of a known mistake is than a new one.
const MORE_OF_THE_SAME: f64 = 3.0;

/// How often each distinct trial was made.
#[derive(Default)]
pub struct Tally(BTreeMap<Trial, usize>);

/// A rule found broken.
#[derive(Debug, Clone, Copy)]
pub struct Blamed {
    pub rule: Tags,
    /// The situation that showed it best.
    pub facet: Facets,
    pub failed: usize,
    pub tried: usize,
    /// Whether every failure was in a check of one step alone.
    is_exact: bool,
}

#[derive(Default)]
pub struct Blame {
    /// The likeliest cause first.
    pub broken: Vec<Blamed>,
    /// Rules that fail too, but probably through a mistake already named.
    pub suspect: Tags,
    /// Every situation found spoiled.
    pub spoiled: Facets,
    /// Situations whose few failures are put down to a mistake already named.
    strays: Facets,
}

impl Tally {
    /// A turn counts once for each rule, however many of its checks show it.
    pub fn add_turn(&mut self, trials: Vec<Trial>) {
        let mut shown = Tags::NONE;
        for mut trial in trials {
            trial.shows = trial.shows.without(shown);
            shown |= trial.shows.when(!trial.failed);
            *self.0.entry(trial).or_default() += 1;
        }
    }

    fn count(&self, wanted: impl Fn(&Trial) -> bool) -> usize {
        self.0
            .iter()
            .filter(|(trial, _)| wanted(trial))
            .map(|(_, count)| count)
            .sum()
    }

    /// `related` gives the rules that one slip tends to break together with a rule. A rule whose
    /// `twin` is named is not charged as well.
    pub fn blame(&self, related: fn(Tags) -> Tags, twin: fn(Tags) -> Tags) -> Blame {
        let mut blame = Blame::default();
        while let Some(found) = self.likeliest(&blame) {
            if !blame.broken.is_empty()
                && !found.is_exact
                && found.failed <= MOST_STRAYS
                && found.share() < STRAY_SHARE
            {
                blame.strays |= found.facet;
                continue;
            }
            blame.spoiled |= found.facet;
            let named = blame.named();
            let separate =
                found.share() >= CLEARLY_BROKEN && !named.intersects(related(found.rule));
            if named.contains(found.rule) {
                continue;
            } else if (blame.broken.len() < MOST_FOR_ONE_MISTAKE || separate || found.is_exact)
                && !named.intersects(twin(found.rule))
            {
                blame.broken.push(found);
            } else {
                blame.suspect |= found.rule;
            }
        }
        blame
    }

    /// The situation that best accounts for the failures that are still unexplained.
    fn likeliest(&self, blame: &Blame) -> Option<Blamed> {
        let open = || {
            self.0
                .iter()
                .filter(|(trial, _)| !trial.involves(blame.spoiled))
                .filter(|(trial, _)| !(trial.failed && trial.turns_on.intersects(blame.strays)))
        };
        let blameable = |trial: &Trial| trial.failed && !trial.turns_on.is_empty();
        let stage = open()
            .filter(|(trial, _)| blameable(trial))
            .map(|(trial, _)| trial.stage)
            .min()?;
        let trials: Vec<(&Trial, &usize)> =
            open().filter(|(trial, _)| trial.stage == stage).collect();
        let count = |wanted: &dyn Fn(&Trial) -> bool| -> usize {
            trials
                .iter()
                .filter(|(trial, _)| wanted(trial))
                .map(|(_, count)| **count)
                .sum()
        };
        let candidates: Facets = trials
            .iter()
            .filter(|(trial, _)| trial.failed)
            .map(|(trial, _)| trial.turns_on)
            .collect();
        let scored = candidates.iter().map(|facet| {
            let found = Blamed {
                rule: facet.rule(),
                facet,
                failed: count(&|trial| trial.failed && trial.turns_on.intersects(facet)),
                tried: count(&|trial| trial.turns_on.intersects(facet)),
                is_exact: count(&|trial| {
                    trial.failed && !trial.is_exact && trial.turns_on.intersects(facet)
                }) == 0,
            };
            let explained = count(&|trial| trial.failed && trial.involves(facet)) as f64;
            // Squaring the share keeps a rule that applies everywhere from soaking up two mistakes.
            let fit = found.share().powi(2) * explained;
            (
                if blame.named().contains(found.rule) {
                    fit * MORE_OF_THE_SAME
                } else {
                    fit
                },
                found,
            )
        });
        scored
            .reduce(|best, other| if other.0 > best.0 { other } else { best })
            .map(|(_, found)| found)
    }

    /// Sorts the rules that are not broken into kept and hidden.
    pub fn conclude(&self, info: &GameInfo, blame: &Blame) -> Findings {
        let mut findings = Findings::default();
        for rule in info
            .played_rules()
            .filter(|rule| !blame.named().contains(rule.tag))
        {
            let passed = self.count(|trial| {
                !trial.failed && trial.shows.contains(rule.tag) && !trial.involves(blame.spoiled)
            });
            let hidden = self.count(|trial| trial.shows.contains(rule.tag)) > 0;
            if passed > 0 && !blame.suspect.contains(rule.tag) {
                findings.kept.push((rule, passed));
            } else if hidden && !blame.broken.is_empty() {
                findings.leave_unchecked(rule, Gap::Hidden, HIDDEN);
            }
        }
        findings
    }
}

impl Blame {
    pub fn named(&self) -> Tags {
        self.broken.iter().map(|blamed| blamed.rule).collect()
    }

    /// What makes a trial a poorer example of a broken rule: that another mistake is at work in it, and
    /// that it is not in the situation that showed the rule best. `None` is no example at all.
    pub fn as_example(&self, blamed: &Blamed, trial: &Trial) -> Option<[bool; 2]> {
        let others = self.spoiled.without(Facets::all_of(blamed.rule));
        let is_own = trial.turns_on.intersects(self.spoiled.without(others));
        (trial.failed && is_own).then(|| {
            [
                trial.involves(others),
                !trial.turns_on.intersects(blamed.facet),
            ]
        })
    }
}

impl Blamed {
    pub fn share(&self) -> f64 {
        self.failed as f64 / self.tried as f64
    }

    pub fn rule_in(&self, info: &GameInfo) -> &'static Rule {
        &info.rules[self.rule.place()]
    }
}
