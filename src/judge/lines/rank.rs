//! Scores a program's lines from the traced turns, and picks the likeliest.

use std::collections::BTreeSet;

use super::clues::{LineScores, clues_in_failing_turn, clues_in_passing_turn};
use super::frequencies::Frequencies;
use super::source_text::{LineKind, SourceText};
use super::topic::RuleTopic;
use super::trace::{TurnTrace, lines, lines_before};
use crate::intake::Source;
use crate::runner::{SourceLocation, TraceStep};

/// A student can look at this many lines. A longer list would be right more often, and help less.
pub const MOST_LINES: usize = 3;

/// A line that every passing turn runs too keeps this share of its score, since a wrong line can give
/// a right result.
const ALWAYS_RUN_SHARE: f64 = 0.15;
/// A branch that only passing turns take says a little less than one that only failing turns take.
const MISSED_BRANCH_SHARE: f64 = 0.9;
/// A constant gets this share of the score of the line that uses it, so that line still comes first.
const CONSTANT_SHARE: f64 = 0.8;
/// Every turn reads a table of hands or the first size of the pool, so comparing turns cannot show a
/// mistake in those. They get this much more.
const LIKELY_CONSTANT_BONUS: f64 = 0.5;

pub struct TraceEvidence {
    pub topic: RuleTopic,
    /// What the program gives the first player at the start.
    pub first_total: Option<i32>,
    pub failing: Vec<TurnTrace>,
    /// Passing turns with much the same rules at work as the failing ones.
    pub similar: Vec<TurnTrace>,
    /// Passing turns of every kind.
    pub assorted: Vec<TurnTrace>,
}

impl TraceEvidence {
    /// The likeliest line first. Among equals, the earliest in the source comes first.
    pub fn likeliest_lines(&self, sources: &[Source]) -> Vec<SourceLocation> {
        let text = SourceText::of(sources);
        let scores = match self.topic {
            RuleTopic::StartingTotals => self.score_starting_totals(&text),
            _ => self.score_play(&text),
        };
        let mut ranked: Vec<(SourceLocation, f64)> = scores.into_iter().collect();
        ranked.retain(|&(_, score)| score > 0.0);
        ranked.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        ranked
            .into_iter()
            .map(|(place, _)| place)
            .take(MOST_LINES)
            .collect()
    }

    fn score_play(&self, text: &SourceText) -> LineScores {
        let mut scores = if self.topic.is_shown_by_comparison() {
            self.score_by_comparison(text)
        } else {
            LineScores::new()
        };
        add_mean(&mut scores, &self.failing, |trace| {
            clues_in_failing_turn(self.topic, trace, text)
        });
        add_mean(&mut scores, &self.assorted, |trace| {
            clues_in_passing_turn(self.topic, trace, text)
        });
        self.score_constants(text, &mut scores);
        scores
    }

    /// Suspects what the failing turns run and the passing ones do not, and where the two part ways.
    fn score_by_comparison(&self, text: &SourceText) -> LineScores {
        // Every computer's turn runs the choice of a victim, rightly or not. Only a human's does not.
        let assorted = self
            .assorted
            .iter()
            .filter(|trace| self.topic != RuleTopic::ComputersVictim || trace.human_goes_first);
        let groups = GroupFrequencies {
            failing: self.frequencies(self.failing.iter(), text),
            similar: self.frequencies(self.similar.iter(), text),
            assorted: self.frequencies(assorted, text),
        };
        let mut scores = LineScores::new();
        for place in groups.failing.lines_run() {
            let mut score = groups.suspicion(|group| group.of_line(place));
            if text.is_branch(place) {
                score = score.max(groups.suspicion_of_branches_from(place));
            }
            scores.insert(place, score * self.topic.weight_of(text.kind(place)));
        }
        scores
    }

    fn frequencies<'t>(
        &self,
        traces: impl Iterator<Item = &'t TurnTrace>,
        text: &SourceText,
    ) -> Frequencies {
        let steps: Vec<_> = traces
            .map(|trace| self.topic.relevant_steps(trace))
            .collect();
        Frequencies::of(&steps, text)
    }

    fn lines_run_in_turns(&self) -> BTreeSet<SourceLocation> {
        let traces = self
            .failing
            .iter()
            .chain(&self.similar)
            .chain(&self.assorted);
        traces.flat_map(|trace| lines(&trace.steps)).collect()
    }

    /// The variables in which the program keeps the players' totals.
    fn names_of_totals<'t>(&self, text: &'t SourceText) -> BTreeSet<&'t str> {
        let mut names = BTreeSet::new();
        for trace in &self.failing {
            // The number after the last seat's stands for Cthulhu's pool.
            let is_players_total = |step: &TraceStep| matches!(*step, TraceStep::Wrote(seat) if seat < trace.players());
            for place in lines_before(&trace.steps, is_players_total) {
                names.extend(text.changed_variable(place));
            }
        }
        names
    }

    /// Scores the lines outside any turn by their signs of giving the players their first totals.
    fn score_starting_totals(&self, text: &SourceText) -> LineScores {
        let run_in_turns = self.lines_run_in_turns();
        let totals = self.names_of_totals(text);
        let mut scores = LineScores::new();
        for place in text.places().filter(|place| !run_in_turns.contains(place)) {
            let has_the_number = self
                .first_total
                .is_some_and(|total| text.has_number(place, total));
            let sets_totals = text
                .changed_variable(place)
                .is_some_and(|name| totals.contains(name));
            let defines_the_number = has_the_number && !text.constants(place).is_empty();
            // Having the wrong number is the strongest sign, and counts twice.
            let signs = 2.0 * f64::from(has_the_number)
                + f64::from(sets_totals)
                + f64::from(defines_the_number);
            scores.insert(place, signs * self.topic.weight_of(text.kind(place)));
        }
        scores
    }

    /// A wrong number may be set far from the line that uses it, before any turn is played. So a line
    /// that defines a constant inherits the best score among the lines that use the constant.
    fn score_constants(&self, text: &SourceText, scores: &mut LineScores) {
        let run_in_turns = self.lines_run_in_turns();
        let totals = self.names_of_totals(text);
        let changed_in_turns: BTreeSet<&str> = run_in_turns
            .iter()
            .filter_map(|&place| text.changed_variable(place))
            .collect();
        let users: Vec<(BTreeSet<&str>, f64)> = scores
            .iter()
            .filter(|&(&place, _)| text.kind(place) != LineKind::Print)
            .map(|(&place, &score)| (text.names(place), score))
            .collect();
        let is_about_pool = self.topic == RuleTopic::Pool;
        let share = if is_about_pool { 1.0 } else { CONSTANT_SHARE };

        for place in text.places().filter(|place| !run_in_turns.contains(place)) {
            // If a condition keeps the definition from ever running, that condition is the suspect.
            let above = SourceLocation {
                line: place.line - 1,
                ..place
            };
            let is_kept_from_running =
                run_in_turns.contains(&above) && text.kind(above) == LineKind::Condition;
            let suspect = if is_kept_from_running { above } else { place };

            // The first value of a variable that changes in play seldom matters, except in these two
            // cases. The first value of the totals is a matter for `setup`.
            let ignored = if is_kept_from_running || is_about_pool {
                &totals
            } else {
                &changed_in_turns
            };
            let constants = &text.constants(place) - ignored;
            let best_user = users
                .iter()
                .filter(|(names, _)| !names.is_disjoint(&constants))
                .map(|&(_, score)| score)
                .fold(0.0, f64::max);

            let is_likely_constant = match self.topic {
                RuleTopic::Pool => !constants.is_disjoint(&changed_in_turns),
                RuleTopic::HandValue => text.is_list(place) || text.has_combination_score(place),
                _ => false,
            };
            let mut inherited = best_user * share;
            if best_user > 0.0 && is_likely_constant {
                inherited += LIKELY_CONSTANT_BONUS;
            }
            let score = scores.entry(suspect).or_default();
            *score = score.max(inherited);
        }
    }
}

/// Adds to each line its mean score over these turns.
fn add_mean(
    scores: &mut LineScores,
    traces: &[TurnTrace],
    score: impl Fn(&TurnTrace) -> LineScores,
) {
    for (place, strength) in traces.iter().flat_map(score) {
        *scores.entry(place).or_default() += strength / traces.len() as f64;
    }
}

struct GroupFrequencies {
    failing: Frequencies,
    similar: Frequencies,
    assorted: Frequencies,
}

impl GroupFrequencies {
    /// From 0 to 1: high for what the failing turns run and the passing turns do not.
    fn suspicion(&self, frequency: impl Fn(&Frequencies) -> f64) -> f64 {
        // A wrong line gives a right result most often in a similar turn, so those count half as much.
        let in_passing = frequency(&self.similar) + 2.0 * frequency(&self.assorted);
        frequency(&self.failing) * (1.0 - (1.0 - ALWAYS_RUN_SHARE) * in_passing / 3.0)
    }

    /// A condition or a loop is also suspect for the way that the failing turns go from it, and for the
    /// way that they do not go.
    fn suspicion_of_branches_from(&self, place: SourceLocation) -> f64 {
        let mut highest: f64 = 0.0;
        for taken in self.failing.branches_from(place) {
            highest = highest.max(self.suspicion(|group| group.of_branch(taken)));
        }
        for missed in self.similar.branches_from(place) {
            let shortfall = self.similar.of_branch(missed) - self.failing.of_branch(missed);
            // A branch that all kinds of turn take has less to do with this rule.
            let relevance = 1.0 - self.assorted.of_branch(missed) / 2.0;
            let reached = self.failing.of_line(place);
            highest = highest.max(MISSED_BRANCH_SHARE * reached * (shortfall * relevance));
        }
        highest
    }
}
