//! Holds what is known about each draw: whether it is a die, and what each of its numbers does.
//!
//! Each game's `faces` fills this in. When it meets a new draw, it has [`classify`] try the numbers,
//! decides which face each class is, and reports the die under the `--explain` topic `faces`.

mod classes;
mod die;

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

pub use classes::{NumberClass, Spread, classify, remove_rejected};
pub use die::LearnedDie;

use crate::drive::console::observe::run::StackId;
use crate::drive::console::operator::Operator;
use crate::runner::Draw;

/// After this many stops in a row that are no die, a program is taken to roll none. It leaves room
/// for a long animation.
pub const MOST_OTHER_STOPS: usize = 400;

#[derive(Default, Clone)]
pub struct LearnedDice {
    /// The stacks of the draws that change no total.
    idle: HashSet<StackId>,
    /// The draws that have been tried out. `None` is a draw that is no die.
    tried: HashMap<DrawKind, Option<Rc<LearnedDie>>>,
    /// Each different die, in the order in which they were met.
    distinct: Vec<DieWithRange>,
}

/// Draws at one site and with one range are taken to be alike, whoever calls them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct DrawKind {
    site: u64,
    most: u64,
}

#[derive(Clone)]
struct DieWithRange {
    most: u64,
    die: Rc<LearnedDie>,
}

impl From<Draw> for DrawKind {
    fn from(draw: Draw) -> Self {
        Self {
            site: draw.call.site,
            most: draw.most,
        }
    }
}

impl LearnedDice {
    pub fn with_idle(idle: HashSet<StackId>) -> Self {
        Self {
            idle,
            ..Self::default()
        }
    }

    /// `None` for a draw that has not been tried out, and `Some(None)` for one that is no die.
    pub fn get(&self, draw: Draw) -> Option<Option<Rc<LearnedDie>>> {
        if self.is_idle(draw) {
            return Some(None);
        }
        self.tried.get(&draw.into()).cloned()
    }

    /// Records what a draw was found to be.
    pub fn set(&mut self, draw: Draw, die: Option<Rc<LearnedDie>>) {
        if let Some(die) = &die
            && !self.all().any(|known| Rc::ptr_eq(known, die))
        {
            self.distinct.push(DieWithRange {
                most: draw.most,
                die: Rc::clone(die),
            });
        }
        self.tried.insert(draw.into(), die);
    }

    /// Each different die, in the order in which they were met.
    pub fn all(&self) -> impl Iterator<Item = &Rc<LearnedDie>> {
        self.distinct.iter().map(|known| &known.die)
    }

    pub fn has_no_die_yet(&self) -> bool {
        self.distinct.is_empty()
    }

    /// The die that a draw rolls. A draw that has not been tried out is taken for a die with its range.
    pub fn of(&self, draw: Draw) -> Option<Rc<LearnedDie>> {
        self.get(draw).unwrap_or_else(|| self.like(draw))
    }

    /// The first known die that is drawn from the same range.
    pub fn like(&self, draw: Draw) -> Option<Rc<LearnedDie>> {
        let same_range = self.distinct.iter().find(|known| known.most == draw.most);
        same_range.map(|known| Rc::clone(&known.die))
    }

    pub fn is_idle(&self, draw: Draw) -> bool {
        self.idle.contains(&draw.call.stack)
    }

    /// Whether the draw is known to be a die.
    pub fn is_die(&self, draw: Draw) -> bool {
        matches!(self.get(draw), Some(Some(_)))
    }

    /// Whether the draw is known to be something else.
    pub fn is_no_die(&self, draw: Draw) -> bool {
        matches!(self.get(draw), Some(None))
    }

    /// Whether the draw's site was found to be no die with some range. A pick among the players has
    /// another range at each size of table.
    pub fn is_at_site_of_no_die(&self, draw: Draw) -> bool {
        let mut tried = self.tried.iter();
        tried.any(|(kind, die)| kind.site == draw.call.site && die.is_none())
    }

    /// Passes a prompt, or a draw that is known to be no die. Returns false at any other stop.
    pub fn pass_unless_die(&self, operator: &mut Operator) -> bool {
        match operator.terminal.draw() {
            Some(draw) if self.is_no_die(draw) => {
                operator.terminal.pass_draw(draw);
                true
            }
            _ => operator.pass_prompt(),
        }
    }
}
