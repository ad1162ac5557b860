//! Finds the fewest rules that account for the failed checks, by comparing those with the checks
//! that passed. Nothing here is particular to a game.
//!
//! Suppose that an Elder Sign gives nothing on the counterattack. Turns with a Yellow Sign then fail
//! now and again, whenever an Elder Sign answers it, but turns in the situation "Elder Sign on the
//! counterattack" always fail. That situation is blamed, and the checks that involve it are set
//! aside. No failure is left, so no other rule is named.

use std::collections::BTreeMap;

use super::checks::{Situations, TurnCheck};
use super::findings::Findings;
use crate::games::{GameInfo, Tags};

/// One mistake can make several rules look broken. Once this many are named, a further rule has to
/// show that it is a mistake of its own.
const MOST_RULES_FOR_ONE_MISTAKE: usize = 3;
/// A further rule shows that by failing this share of its checks. A lower share would charge more
/// side effects, and a higher share would miss more second mistakes.
const CLEARLY_BROKEN_SHARE: f64 = 0.6;

/// Once a rule is named, up to this many failures are put down to that mistake, provided that they
/// are under [`STRAY_SHARE`] of their situation's checks. For example, a wrong ranking can make
/// ties, and a program that settles ties by a coin then fails a few unrelated checks.
const MOST_STRAY_FAILURES: usize = 6;
const STRAY_SHARE: f64 = 0.02;

/// A situation of a rule that is already named scores this many times as much, since more of the
/// same mistake is likelier than a new mistake.
const NAMED_RULE_BONUS: f64 = 3.0;

/// How often each distinct check was made.
#[derive(Default)]
pub struct CheckTally(BTreeMap<TurnCheck, usize>);

/// A rule, with the situation that shows best that it is broken.
#[derive(Debug, Clone, Copy)]
pub struct BlamedRule {
    pub rule: Tags,
    pub situation: Situations,
    /// How many checks of that situation failed, and how many there were.
    pub failed: usize,
    pub tried: usize,
    /// Whether every failure was in a check of a single step, which no other mistake can make fail.
    is_certain: bool,
}

#[derive(Default)]
pub struct Blame {
    /// The likeliest cause first.
    pub broken: Vec<BlamedRule>,
    /// Every situation in which the program goes wrong.
    pub faulty: Situations,
    /// Rules that fail too, but probably through a mistake that is already named.
    side_effects: Tags,
    /// Situations whose few failures are put down to a mistake that is already named.
    strays: Situations,
}

/// What makes a failed check a poorer example of a broken rule. The best example sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct ExampleDrawbacks {
    pub involves_another_mistake: bool,
    /// Whether the check is outside the situation that showed the rule best.
    pub is_in_another_situation: bool,
}

/// Some checks, each with how often it was made.
struct CountedChecks<'a>(Vec<(&'a TurnCheck, usize)>);

impl CountedChecks<'_> {
    fn count(&self, is_wanted: impl Fn(&TurnCheck) -> bool) -> usize {
        let wanted = self.0.iter().filter(|(check, _)| is_wanted(check));
        wanted.map(|(_, times)| times).sum()
    }

    fn failed(&self) -> impl Iterator<Item = &TurnCheck> {
        let checks = self.0.iter().map(|&(check, _)| check);
        checks.filter(|check| check.failed)
    }

    fn results_in(&self, situation: Situations) -> BlamedRule {
        let is_tried = |check: &TurnCheck| check.depends_on.intersects(situation);
        let mut failures = self.failed().filter(|check| is_tried(check));
        BlamedRule {
            rule: situation.rule(),
            situation,
            failed: self.count(|check| check.failed && is_tried(check)),
            tried: self.count(is_tried),
            is_certain: failures.all(|check| check.is_single_step),
        }
    }
}

impl CheckTally {
    /// A turn counts once as evidence for a rule, however many of its checks pass.
    pub fn add_turn(&mut self, checks: Vec<TurnCheck>) {
        let mut counted = Tags::NONE;
        for mut check in checks {
            check.evidence_for = check.evidence_for.without(counted);
            if !check.failed {
                counted |= check.evidence_for;
            }
            *self.0.entry(check).or_default() += 1;
        }
    }

    fn select(&self, is_wanted: impl Fn(&TurnCheck) -> bool) -> CountedChecks<'_> {
        let wanted = self.0.iter().filter(|(check, _)| is_wanted(check));
        CountedChecks(wanted.map(|(check, &times)| (check, times)).collect())
    }

    /// Blames one situation after another, until no failure is left. The two functions are those of
    /// [`super::checks::RelatesRules`].
    pub fn blame(&self, related_rules: fn(Tags) -> Tags, twin_rules: fn(Tags) -> Tags) -> Blame {
        let mut blame = Blame::default();
        while let Some(found) = self.likeliest_cause(&blame) {
            if !blame.broken.is_empty() && found.has_only_stray_failures() {
                blame.strays |= found.situation;
                continue;
            }
            blame.faulty |= found.situation;
            let named = blame.named_rules();
            if named.contains(found.rule) {
                continue;
            }
            let is_separate_mistake = found.is_certain
                || (found.failed_share() >= CLEARLY_BROKEN_SHARE
                    && !named.intersects(related_rules(found.rule)));
            let has_room = blame.broken.len() < MOST_RULES_FOR_ONE_MISTAKE;
            let is_twin_named = named.intersects(twin_rules(found.rule));
            if (has_room || is_separate_mistake) && !is_twin_named {
                blame.broken.push(found);
            } else {
                blame.side_effects |= found.rule;
            }
        }
        blame
    }

    /// The situation that best accounts for the unexplained failures of the earliest stage that has any.
    fn likeliest_cause(&self, blame: &Blame) -> Option<BlamedRule> {
        let unexplained = self.select(|check| !blame.sets_aside(check));
        let stage = unexplained
            .failed()
            .filter(|check| !check.depends_on.is_empty())
            .map(|check| check.stage)
            .min()?;
        let checks = self.select(|check| check.stage == stage && !blame.sets_aside(check));
        let candidates: Situations = checks.failed().map(|check| check.depends_on).collect();

        let mut likeliest = None;
        let mut best_score = f64::NEG_INFINITY;
        for situation in candidates.iter() {
            let found = checks.results_in(situation);
            let explained = checks.count(|check| check.failed && check.involves(situation));
            // Squaring the share keeps a rule that applies everywhere from taking the blame for two
            // separate mistakes.
            let mut score = found.failed_share().powi(2) * explained as f64;
            if blame.named_rules().contains(found.rule) {
                score *= NAMED_RULE_BONUS;
            }
            if score > best_score {
                likeliest = Some(found);
                best_score = score;
            }
        }
        likeliest
    }

    /// Lists each rule that is not blamed as kept, or as hidden by another mistake. A rule that no
    /// check was about is left out.
    pub fn record_unblamed_rules(&self, findings: &mut Findings, info: &GameInfo, blame: &Blame) {
        let named = blame.named_rules();
        for rule in info.played_rules().filter(|rule| !named.contains(rule.tag)) {
            let checks = self.select(|check| check.evidence_for.contains(rule.tag));
            let passed = checks.count(|check| !check.failed && !check.involves(blame.faulty));
            let was_tested = !checks.0.is_empty();
            if passed > 0 && !blame.side_effects.contains(rule.tag) {
                findings.kept.push((rule, passed));
            } else if was_tested && !blame.broken.is_empty() {
                findings.leave_hidden(rule);
            }
        }
    }
}

impl Blame {
    fn named_rules(&self) -> Tags {
        self.broken.iter().map(|blamed| blamed.rule).collect()
    }

    /// Whether what is blamed so far already accounts for this check.
    fn sets_aside(&self, check: &TurnCheck) -> bool {
        let is_stray_failure = check.failed && check.depends_on.intersects(self.strays);
        check.involves(self.faulty) || is_stray_failure
    }

    /// How good an example of a broken rule a check is. `None` if the check is no example of it.
    pub fn rate_example(&self, blamed: &BlamedRule, check: &TurnCheck) -> Option<ExampleDrawbacks> {
        let of_other_rules = self.faulty.without(Situations::all_of(blamed.rule));
        let of_this_rule = self.faulty.without(of_other_rules);
        let is_example = check.failed && check.depends_on.intersects(of_this_rule);
        is_example.then(|| ExampleDrawbacks {
            involves_another_mistake: check.involves(of_other_rules),
            is_in_another_situation: !check.depends_on.intersects(blamed.situation),
        })
    }
}

impl BlamedRule {
    fn failed_share(&self) -> f64 {
        self.failed as f64 / self.tried as f64
    }

    fn has_only_stray_failures(&self) -> bool {
        !self.is_certain && self.failed <= MOST_STRAY_FAILURES && self.failed_share() < STRAY_SHARE
    }
}
