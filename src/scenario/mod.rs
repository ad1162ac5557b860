//! Scenarios: a start, dice, decisions and what should come of them.

mod check;
pub mod coverage;
pub mod driver;
pub mod entry;
mod file;
mod misplaced;
#[cfg(test)]
mod properties;
pub mod rules_key;
mod schema;
pub mod transcript;
mod verdict;
mod words;
mod write;

use std::path::Path;

pub use check::check;
pub use schema::schema;
pub use verdict::Unmet;

use crate::dice::FaceIndex;
use crate::error::Error;
use crate::games::{GameId, Names, Seat, Seats, Setup, Tags};
use crate::yaml::Document;

/// A scenario with the file that it came from, so that an error can point at a line.
#[derive(Debug)]
pub struct Loaded {
    pub scenario: Scenario,
    /// The readings that the file gives, even if only as their defaults.
    pub named: Tags,
    document: Document,
    /// The length of each entry under `dice`, or 0 for one that is a face and not a group.
    dice_groups: Vec<usize>,
}

/// Reads and checks a scenario file.
pub fn load(path: &Path) -> Result<Loaded, Error> {
    check::check(Document::read(path)?)
}

/// A checked scenario. Its set-up has passed `GameInfo::check_start`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scenario {
    pub game: GameId,
    pub about: Option<String>,
    /// Supplies the dice after the forced ones.
    pub seed: Option<u64>,
    pub names: Names,
    pub setup: Setup,
    pub dice: Vec<FaceIndex>,
    /// Kept as words, because only the question at hand says what they mean.
    pub decisions: Vec<String>,
    pub stop_after: Option<u32>,
    /// The run ends where the decisions do.
    pub unfinished: bool,
    pub expect: Expect,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Expect {
    pub tokens: Option<Vec<u32>>,
    /// Cthulhu's pool.
    pub cthulhu: Option<u32>,
    pub winner: Option<Winner>,
    /// Who casts or leads next. `Some(None)` is nobody, since the game is over.
    pub next: Option<Option<Seat>>,
    /// Each must be exercised.
    pub rules: Tags,
    /// The rule or reading by which a decision must be refused.
    pub refused: Option<Tags>,
}

/// How a run stands at its end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Winner {
    /// The game goes on.
    None,
    /// The game is over. No seats means that Cthulhu won.
    Seats(Seats),
}

impl From<Option<Seats>> for Winner {
    fn from(winners: Option<Seats>) -> Self {
        winners.map_or(Self::None, Self::Seats)
    }
}

impl Scenario {
    /// A scenario with numbered players and, so far, no dice.
    pub fn new(game: GameId, setup: Setup) -> Self {
        Self {
            game,
            about: None,
            seed: None,
            names: Names::numbered(setup.tokens.len()),
            setup,
            dice: Vec::new(),
            decisions: Vec::new(),
            stop_after: None,
            unfinished: false,
            expect: Expect::default(),
        }
    }
}
