//! How often each line runs, and each branch is taken, in a group of turns.

use std::collections::{BTreeMap, BTreeSet};

use crate::program::run::{Place, Step};

/// A line, and the next that ran in the same call.
pub type Branch = (Place, Place);

/// Each share is of the turns in which something happens at all.
#[derive(Default)]
pub struct Spectrum {
    pub lines: BTreeMap<Place, f64>,
    pub branches: BTreeMap<Branch, f64>,
}

impl Spectrum {
    pub fn of(turns: &[Vec<Step>]) -> Self {
        let (mut spectrum, share) = (Self::default(), 1.0 / turns.len() as f64);
        for steps in turns {
            let (mut branches, mut last) = (BTreeSet::new(), BTreeMap::new());
            for step in steps {
                if let Step::Line { place, function } = *step
                    && let Some(from) = last.insert((place.file, function), place)
                    && place.line != function
                    && from != place
                {
                    branches.insert((from, place));
                }
            }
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

pub fn lines(steps: &[Step]) -> impl DoubleEndedIterator<Item = Place> {
    steps.iter().filter_map(|step| match *step {
        Step::Line { place, .. } => Some(place),
        _ => None,
    })
}
