//! How often each line runs, and each branch is taken, in a group of turns.

use std::collections::{BTreeMap, BTreeSet};

use super::call_stack::{Branch, CallStack};
use super::source_text::SourceText;
use super::trace::lines;
use crate::runner::{SourceLocation, TraceStep};

/// Each frequency is the share of the turns in which the line or the branch comes up at all.
#[derive(Default)]
pub struct Frequencies {
    lines: BTreeMap<SourceLocation, f64>,
    branches: BTreeMap<Branch, f64>,
}

impl Frequencies {
    pub fn of(turns: &[Vec<TraceStep>], text: &SourceText) -> Self {
        let mut frequencies = Self::default();
        let one_turn = 1.0 / turns.len() as f64;
        for steps in turns {
            for place in lines(steps).collect::<BTreeSet<_>>() {
                *frequencies.lines.entry(place).or_default() += one_turn;
            }
            let mut stack = CallStack::default();
            let branches = steps.iter().filter_map(|step| stack.follow(step, text));
            for branch in branches.collect::<BTreeSet<_>>() {
                *frequencies.branches.entry(branch).or_default() += one_turn;
            }
        }
        frequencies
    }

    pub fn lines_run(&self) -> impl Iterator<Item = SourceLocation> {
        self.lines.keys().copied()
    }

    pub fn of_line(&self, place: SourceLocation) -> f64 {
        self.lines.get(&place).copied().unwrap_or(0.0)
    }

    pub fn of_branch(&self, branch: Branch) -> f64 {
        self.branches.get(&branch).copied().unwrap_or(0.0)
    }

    pub fn branches_from(&self, place: SourceLocation) -> impl Iterator<Item = Branch> {
        let branches = self.branches.keys().copied();
        branches.filter(move |branch| branch.from == place)
    }
}
