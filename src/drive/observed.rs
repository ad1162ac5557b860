//! What is put to a program, and what it was seen to do.

use std::borrow::Cow;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::problem::Problem;
use crate::games::turn::{Case, Outcome, Position, Totals};
use crate::games::{Game, House, Names, Readings, Tags};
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
    /// The rules that are not judged.
    pub skipped: Tags,
    /// The sizes of table to try, the smallest first.
    pub tables: Vec<usize>,
    /// Whether a program must seat the first of them.
    pub is_size_fixed: bool,
    /// For a program that takes any position.
    pub cases: Cases<G>,
    /// For one that is played at a table of this size, and whether that is the smallest that it seats.
    pub plan: Box<dyn Fn(usize, bool) -> Box<dyn Plan<G>> + Send + Sync>,
}

/// Chooses the turns for a program that has to be played to each position, one game after another.
pub trait Plan<G: Game> {
    /// `None` once enough has been played.
    fn next_game(&mut self, reach: &Reach) -> Option<Opening>;

    /// `None` gives up this game. `can_play` says what the program's dice and prompts allow.
    fn next_turn(
        &mut self,
        at: &Position,
        readings: Readings,
        can_play: &dyn Fn(&Case<G>) -> bool,
    ) -> Option<Case<G>>;

    /// How many times as long as the usual exam it is.
    fn effort(&self) -> u32;
}

/// How far a program's games can be taken.
pub struct Reach {
    pub dealt: Position,
    /// Whether it quits or breaks down within the first few turns of every game.
    pub stops_early: bool,
}

pub enum Opening {
    AsDealt,
    /// With these totals, none of them zero, written into its variables.
    Written(Totals),
}

/// A turn as a program played it.
pub struct Turn<G: Game> {
    pub case: Case<G>,
    pub outcome: Outcome,
    /// How many turns came before it in its game. `None` if that game's totals were written.
    pub depth: Option<usize>,
    /// What the program calls each seat of the case.
    pub names: Rc<Names>,
}

pub enum Turns<'e, G: Game> {
    /// The answer to each case, if there was one.
    Answered(&'e Cases<G>, Vec<Option<Outcome>>),
    /// `None` is a turn that has been left out.
    Played(Vec<Option<Turn<G>>>),
}

impl<G: Game> Turns<'_, G> {
    pub fn get(&self, index: usize) -> Option<(Cow<'_, Case<G>>, &Outcome)> {
        match self {
            Self::Answered(cases, outcomes) => outcomes[index]
                .as_ref()
                .map(|outcome| (cases.get(index), outcome)),
            Self::Played(turns) => turns[index]
                .as_ref()
                .map(|turn| (Cow::Borrowed(&turn.case), &turn.outcome)),
        }
    }

    /// The others keep their places.
    pub fn leave_out(&mut self, is_unwanted: impl Fn(&Case<G>) -> bool) {
        let unwanted: Vec<usize> = self
            .iter()
            .filter(|turn| is_unwanted(&turn.1))
            .map(|turn| turn.0)
            .collect();
        for index in unwanted {
            match self {
                Self::Answered(_, outcomes) => outcomes[index] = None,
                Self::Played(turns) => turns[index] = None,
            }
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

    /// What the program calls each seat of a turn.
    pub fn names(&self, index: usize) -> Names {
        match self {
            Self::Answered(cases, _) => Names::numbered(cases.get(index).tokens.len()),
            Self::Played(turns) => turns[index]
                .as_ref()
                .map_or(Names::numbered(0), |turn| Names::clone(&turn.names)),
        }
    }

    /// As [`Turn::depth`].
    pub fn depth(&self, index: usize) -> Option<usize> {
        match self {
            Self::Answered(..) => Some(0),
            Self::Played(turns) => turns[index].as_ref()?.depth,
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
    pub breaches: Vec<Breach>,
    /// Rules that cannot be called kept, each with the reason.
    pub unknown: Vec<(Tags, String)>,
    /// Rules that cannot be called broken either, since the program may have been misread.
    pub doubts: Vec<(Tags, String)>,
    /// Whether a Zanzibar die's faces were taken to go up from 1, with nothing to show it.
    pub are_faces_assumed: bool,
    pub learned: Vec<Lesson>,
    /// What is unfinished about the program, in words for its author.
    pub diagnosis: Vec<String>,
    pub problem: Option<Problem>,
    /// The most turns that the program played before it quit or broke down, if it always did so
    /// within the first few.
    pub stops_after: Option<usize>,
    /// The rules of last turns in which it broke down, perhaps after playing them out.
    pub lost_at_end: Tags,
    pub remarks: Vec<String>,
    /// What someone who marks its user interface should know.
    pub screen_remarks: Vec<String>,
    /// One whole game, as it was printed.
    pub game: Option<String>,
    /// Whether some prompt took none of the answers that were tried.
    pub lacks_answers: bool,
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

/// A broken rule that shows in no turn's outcome, such as a legal answer that is refused.
#[derive(Debug, Clone)]
pub struct Breach {
    pub rule: Tags,
    pub case: String,
    pub expected: String,
    pub actual: String,
    pub output: String,
}

/// One thing that was learned about a console program, in plain words.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub topic: String,
    pub finding: String,
    pub basis: Basis,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    /// Seen by changing one thing and looking.
    Measured,
    Assumed,
    /// By a profile.
    Given,
    NotFound,
}

impl Basis {
    pub fn words(self) -> &'static str {
        match self {
            Self::Measured => "measured",
            Self::Assumed => "assumed",
            Self::Given => "given",
            Self::NotFound => "not found",
        }
    }
}

/// Turns that a program played in a row.
pub struct Playthrough<G: Game> {
    /// Each with what the program printed for it.
    pub turns: Vec<(Case<G>, Outcome, String)>,
    /// What it printed before the first of them.
    pub opening: String,
    /// What it calls each seat of the last of them, if it has names of its own.
    pub names: Option<Rc<Names>>,
    /// Whether the totals before the first of them were written into its variables.
    pub is_written: bool,
    /// Why it got no further, if it should have.
    pub problem: Option<Problem>,
}

/// A game that a person played, as turns.
pub struct Recalled<G: Game> {
    pub game: Playthrough<G>,
    /// The turn in which the program broke down, if it did.
    pub broken_turn: Option<Case<G>>,
    /// Why the next turn could not be followed, if there was one.
    pub obstacle: Option<String>,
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
    /// The screen shows other totals than the variables that were read.
    Contradicted,
    /// No real game was found that leads to it.
    Unreachable,
}

impl<G: Game> Playthrough<G> {
    pub fn names_at(&self, case: &Case<G>) -> Names {
        let own = self.names.as_deref().cloned();
        own.unwrap_or_else(|| Names::numbered(case.tokens.len()))
    }
}

impl<G: Game> Default for Playthrough<G> {
    fn default() -> Self {
        Self {
            turns: Vec::new(),
            opening: String::new(),
            names: None,
            is_written: false,
            problem: None,
        }
    }
}
