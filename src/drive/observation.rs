//! What a program was seen to do in an exam: its turns, and notes on everything else.

use serde::{Deserialize, Serialize};

use super::problem::Problem;
use super::turns::ObservedTurns;
use crate::drive::evidence::Evidence;
use crate::games::turn::Totals;
use crate::games::{Game, Tags};

/// How far a face's share may be off at the console, where a die may go by whole percentages.
pub const SHARE_TOLERANCE: f64 = 0.02;

pub struct Observation<'e, G: Game> {
    pub turns: ObservedTurns<'e, G>,
    pub notes: ProgramNotes,
}

/// What was seen outside any one turn. Its texts quote the program, and are not yet safe to print.
#[derive(Clone, Default)]
pub struct ProgramNotes {
    /// One for each size of table.
    pub starts: Vec<StartingTotals>,
    pub dice: Vec<DieShares>,
    pub breaches: Vec<Breach>,
    /// Rules that cannot be called kept, each with the reason.
    pub unknown: Vec<(Tags, String)>,
    /// Rules that cannot be called broken, since the program may have been misread, each with the
    /// reason.
    pub doubts: Vec<(Tags, String)>,
    /// Whether a Zanzibar die's faces were taken to go up from 1, with nothing to show that they do.
    pub are_faces_assumed: bool,
    pub learned: Vec<LearnedFact>,
    /// What is unfinished about the program, in words for its author.
    pub diagnosis: Vec<String>,
    pub problem: Option<Problem>,
    /// If the program always quit or broke down within its first few turns, the most that it played.
    pub stops_after: Option<usize>,
    /// The rules of a game's last turn, if the program broke down there. It may have kept them first.
    pub lost_at_end: Tags,
    /// What is worth telling the author, and costs no points.
    pub remarks: Vec<String>,
    /// What someone who marks the user interface should know.
    pub screen_remarks: Vec<String>,
    /// One whole game, as it was printed.
    pub game: Option<String>,
    /// Whether some prompt took none of the answers that were tried.
    pub lacks_answers: bool,
    /// A profile to start from, for a program that could not be followed.
    pub draft: Option<String>,
}

/// The totals that a program deals when it is asked for this many players.
#[derive(Clone)]
pub struct StartingTotals {
    pub players: usize,
    pub totals: Totals,
    /// What the program printed, to be quoted if the totals are wrong.
    pub output: String,
}

/// How often each face comes up on one of a program's dice.
#[derive(Clone)]
pub struct DieShares {
    /// The share of each face, followed by the share of anything that is no face.
    pub shares: Vec<f64>,
    /// How far a share may be off and still be right.
    pub tolerance: f64,
    /// Whether this is the die that is rolled again after an Eye.
    pub is_after_eye: bool,
    /// What the program printed, to be quoted if the shares are wrong.
    pub output: String,
}

/// A broken rule that shows in no turn's outcome, such as a legal answer that is refused.
#[derive(Debug, Clone)]
pub struct Breach {
    pub rule: Tags,
    pub evidence: Evidence,
}

/// One thing that was learned about a console program, as `--explain` prints it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct LearnedFact {
    pub topic: String,
    pub finding: String,
    pub basis: Basis,
}

/// How a fact is known.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    /// An experiment showed it.
    Measured,
    /// Nothing showed it, and the usual case was taken.
    Assumed,
    /// A profile says so.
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
