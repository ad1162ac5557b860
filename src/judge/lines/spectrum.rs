//! How often each line runs, and each branch is taken, in a group of turns.

use std::collections::{BTreeMap, BTreeSet};

use super::code::{Code, Kind};
use crate::runner::{Place, Step};

/// A line, and the next in the same call or the first of a function that it calls. A line that changes
/// a total leads to itself.
pub type Branch = (Place, Place);

/// Each share is of the turns in which something happens at all.
#[derive(Default)]
pub struct Spectrum {
    pub lines: BTreeMap<Place, f64>,
    pub branches: BTreeMap<Branch, f64>,
}

impl Spectrum {
    pub fn of(turns: &[Vec<Step>], code: &Code) -> Self {
        let (mut spectrum, share) = (Self::default(), 1.0 / turns.len() as f64);
        for steps in turns {
            let mut calls = Calls::default();
            let branches: BTreeSet<Branch> = (steps.iter())
                .filter_map(|step| calls.follow(step, code))
                .collect();
            for place in lines(steps).collect::<BTreeSet<_>>() {
                *spectrum.lines.entry(place).or_default() += share;
            }
            for branch in branches {
                *spectrum.branches.entry(branch).or_default() += share;
            }
        }
        spectrum
    }

    pub fn line(&self, place: Place) -> f64 {
        self.lines.get(&place).copied().unwrap_or(0.0)
    }

    pub fn branch(&self, branch: Branch) -> f64 {
        self.branches.get(&branch).copied().unwrap_or(0.0)
    }

    pub fn branches_from(&self, place: Place) -> impl Iterator<Item = Branch> {
        let branches = self.branches.keys().copied();
        branches.filter(move |branch| branch.0 == place)
    }
}

/// The functions under way, the outermost first, each with the line that it has come to.
#[derive(Default)]
pub struct Calls(Vec<(u32, Place)>);

impl Calls {
    /// Gives the branch that this step takes.
    pub fn follow(&mut self, step: &Step, code: &Code) -> Option<Branch> {
        let (place, function) = match *step {
            Step::Line { place, function } => (place, function),
            Step::Wrote(_) => return self.0.last().map(|call| (call.1, call.1)),
            _ => return None,
        };
        let from = if place.line == function {
            // Returns are not recorded, but a function's last line mostly shows that it is over.
            (self.0).pop_if(|call| code.kind(call.1) == Kind::Return || code.text(call.1) == "}");
            self.0.last().copied()
        } else {
            let own =
                (self.0.iter()).rposition(|call| (call.1.file, call.0) == (place.file, function));
            let from = own.map(|own| self.0[own]);
            self.0.truncate(own.unwrap_or(0));
            from
        };
        self.0.push((function, place));
        Some((from?.1, place)).filter(|branch| branch.0 != branch.1)
    }

    pub fn lines(&self) -> impl Iterator<Item = Place> {
        self.0.iter().map(|call| call.1)
    }
}

pub fn lines(steps: &[Step]) -> impl DoubleEndedIterator<Item = Place> {
    steps.iter().filter_map(|step| match *step {
        Step::Line { place, .. } => Some(place),
        _ => None,
    })
}

/// The line that ran last before each of these steps.
pub fn lines_before(steps: &[Step], wanted: impl Fn(&Step) -> bool) -> Vec<Place> {
    let places = (0..steps.len()).filter(|&at| wanted(&steps[at]));
    let last = |at: usize| lines(&steps[..at]).next_back();
    places.filter_map(last).collect()
}

pub fn is_die(step: &Step) -> bool {
    matches!(step, Step::Drew(_))
}

pub fn is_write(step: &Step) -> bool {
    matches!(step, Step::Wrote(_))
}
