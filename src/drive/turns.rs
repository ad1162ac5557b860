//! The turns of an exam, as a program played them.

use std::borrow::Cow;
use std::rc::Rc;

use super::exam::Cases;
use crate::games::turn::{Case, Outcome};
use crate::games::{Game, Names};

/// A turn that a console program played.
pub struct ObservedTurn<G: Game> {
    pub case: Case<G>,
    pub outcome: Outcome,
    /// How many turns came before it in its game. `None` if that game's totals were written.
    pub depth: Option<usize>,
    /// What the program calls each seat of the case.
    pub names: Rc<Names>,
}

/// All the turns of an exam. An index names the same turn for good, so a turn that is missing or
/// has been left out stays in the list as `None`.
pub enum ObservedTurns<'e, G: Game> {
    /// The exam's cases, and a protocol program's answer to each.
    Answered(&'e Cases<G>, Vec<Option<Outcome>>),
    /// The turns of a console program.
    Played(Vec<Option<ObservedTurn<G>>>),
}

impl<G: Game> ObservedTurns<'_, G> {
    pub fn get(&self, index: usize) -> Option<(Cow<'_, Case<G>>, &Outcome)> {
        match self {
            Self::Answered(cases, outcomes) => {
                let outcome = outcomes[index].as_ref()?;
                Some((cases.get(index), outcome))
            }
            Self::Played(turns) => {
                let turn = turns[index].as_ref()?;
                Some((Cow::Borrowed(&turn.case), &turn.outcome))
            }
        }
    }

    /// Each turn that is there, with its index.
    pub fn iter(&self) -> impl Iterator<Item = (usize, Cow<'_, Case<G>>, &Outcome)> {
        let length = match self {
            Self::Answered(_, outcomes) => outcomes.len(),
            Self::Played(turns) => turns.len(),
        };
        (0..length).filter_map(|index| {
            let (case, outcome) = self.get(index)?;
            Some((index, case, outcome))
        })
    }

    pub fn leave_out(&mut self, is_unwanted: impl Fn(&Case<G>) -> bool) {
        let unwanted: Vec<usize> = self
            .iter()
            .filter(|(_, case, _)| is_unwanted(case))
            .map(|(index, ..)| index)
            .collect();
        for index in unwanted {
            match self {
                Self::Answered(_, outcomes) => outcomes[index] = None,
                Self::Played(turns) => turns[index] = None,
            }
        }
    }

    /// What the program calls each seat of a turn.
    pub fn names(&self, index: usize) -> Names {
        match self {
            Self::Answered(cases, _) => Names::numbered(cases.get(index).tokens.len()),
            Self::Played(turns) => match &turns[index] {
                Some(turn) => Names::clone(&turn.names),
                None => Names::numbered(0),
            },
        }
    }

    /// See [`ObservedTurn::depth`]. A request needs no turns before it.
    pub fn depth(&self, index: usize) -> Option<usize> {
        match self {
            Self::Answered(..) => Some(0),
            Self::Played(turns) => turns[index].as_ref()?.depth,
        }
    }
}
