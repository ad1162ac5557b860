//! What is put to a program, and what it was seen to do. Nothing here says whether that was right.

use std::borrow::Cow;

use super::problem::Problem;
use crate::games::turn::{Case, Outcome, Totals};
use crate::games::{Game, House, Tags};
use crate::runner::Step;

/// How far a face's share may be off at the console, where a die may go by whole percentages.
pub const SHARE_TOLERANCE: f64 = 0.02;

/// Makes the case of this number.
pub type Sweep<G> = Box<dyn Fn(usize) -> Case<G> + Send + Sync>;

pub struct Cases<G: Game> {
    pub listed: Vec<Case<G>>,
    /// How many more there are, too many to keep, and how each is made.
    pub swept: Option<(usize, Sweep<G>)>,
}

impl<G: Game> Cases<G> {
    pub fn len(&self) -> usize {
        self.listed.len() + self.swept.as_ref().map_or(0, |swept| swept.0)
    }

    pub fn get(&self, index: usize) -> Cow<'_, Case<G>> {
        match &self.swept {
            Some((_, make)) if index >= self.listed.len() => {
                Cow::Owned(make(index - self.listed.len()))
            }
            _ => Cow::Borrowed(&self.listed[index]),
        }
    }
}

pub struct Exam<G: Game> {
    pub house: House,
    /// The sizes of table to try, the smallest first.
    pub tables: Vec<usize>,
    /// Whether a program must seat the first of them.
    pub is_size_fixed: bool,
    /// For a program that takes any position.
    pub cases: Cases<G>,
    /// For one that is played at a table of this size, and whether that is the smallest that it seats.
    pub at_table: Box<dyn Fn(usize, bool) -> Cases<G> + Send + Sync>,
}

/// A turn as a program played it.
pub struct Turn<G: Game> {
    pub case: Case<G>,
    pub outcome: Outcome,
    /// How many turns came before it in its game. `None` if that game's totals were written.
    pub depth: Option<usize>,
}

pub enum Turns<'e, G: Game> {
    /// The answer to each case, if there was one.
    Answered(&'e Cases<G>, Vec<Option<Outcome>>),
    Played(Vec<Turn<G>>),
}

impl<G: Game> Turns<'_, G> {
    pub fn get(&self, index: usize) -> Option<(Cow<'_, Case<G>>, &Outcome)> {
        match self {
            Self::Answered(cases, outcomes) => outcomes[index]
                .as_ref()
                .map(|outcome| (cases.get(index), outcome)),
            Self::Played(turns) => Some((Cow::Borrowed(&turns[index].case), &turns[index].outcome)),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, Cow<'_, Case<G>>, &Outcome)> {
        let length = match self {
            Self::Answered(_, outcomes) => outcomes.len(),
            Self::Played(turns) => turns.len(),
        };
        (0..length).filter_map(|index| {
            self.get(index)
                .map(|(case, outcome)| (index, case, outcome))
        })
    }

    /// As [`Turn::depth`].
    pub fn depth(&self, index: usize) -> Option<usize> {
        match self {
            Self::Answered(..) => Some(0),
            Self::Played(turns) => turns[index].depth,
        }
    }
}

pub struct Observed<'e, G: Game> {
    pub turns: Turns<'e, G>,
    pub seen: Seen,
}

/// What was seen outside any one turn. No text in it is safe to print yet.
#[derive(Clone, Default)]
pub struct Seen {
    pub starts: Vec<Start>,
    pub dice: Vec<Sides>,
    pub slips: Vec<Slip>,
    /// Rules about which the grader could not tell, each with the reason.
    pub unknown: Vec<(Tags, String)>,
    pub problem: Option<Problem>,
    /// The most turns that the program played before it quit or broke down, if that was too soon to
    /// learn it.
    pub stops_after: Option<usize>,
    /// The rules of last turns in which it broke down, perhaps after playing them out.
    pub lost_at_end: Tags,
    pub remarks: Vec<String>,
    /// One whole game, as it was printed.
    pub game: Option<String>,
    /// A profile to start from, for a program that could not be followed.
    pub draft: Option<String>,
}

/// The totals at the start of a game for this many players.
#[derive(Clone)]
pub struct Start {
    pub players: usize,
    pub totals: Totals,
    pub output: String,
}

/// One of a program's dice.
#[derive(Clone)]
pub struct Sides {
    /// The share of each face, and last that of anything else.
    pub shares: Vec<f64>,
    pub tolerance: f64,
    /// Whether it is rolled in place of an Eye.
    pub is_after_eye: bool,
    pub output: String,
}

/// Something that a program did which is no turn, such as to refuse an answer.
#[derive(Debug, Clone)]
pub struct Slip {
    pub rule: Tags,
    pub case: String,
    pub expected: String,
    pub actual: String,
    pub output: String,
}

impl Slip {
    pub fn new(rule: Tags, case: &str, expected: &str, actual: &str, output: String) -> Self {
        let (case, expected, actual) = (case.to_owned(), expected.to_owned(), actual.to_owned());
        Self {
            rule,
            case,
            expected,
            actual,
            output,
        }
    }
}

/// Turns that a program played in a row.
pub struct Playthrough<G: Game> {
    /// Each with what the program printed for it.
    pub turns: Vec<(Case<G>, Outcome, String)>,
    /// What it printed before the first of them.
    pub opening: String,
    /// Why it got no further, if it should have.
    pub problem: Option<Problem>,
}

/// A turn with the lines that it ran. A write names a seat, or the one after the last for a pool, and
/// every draw is a die.
pub struct Traced<G: Game> {
    pub case: Case<G>,
    pub outcome: Outcome,
    /// What ran between the last die before the turn and its own first die or decision.
    pub lead_in: Vec<Step>,
    /// From there to the same point of the next turn.
    pub steps: Vec<Step>,
}

pub enum Demonstration<G: Game> {
    /// The last turn is the one that goes wrong.
    Shown(Playthrough<G>),
    /// The turn was played again, and went right.
    NotRepeated,
    /// No real game was found that leads to it.
    Unreachable,
}

impl<G: Game> Default for Playthrough<G> {
    fn default() -> Self {
        Self {
            turns: Vec::new(),
            opening: String::new(),
            problem: None,
        }
    }
}
