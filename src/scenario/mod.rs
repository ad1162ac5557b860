//! Scenarios: a start, dice, decisions and what should come of them.

pub mod built_in;
mod check;
pub mod coverage;
pub mod driver;
pub mod entry;
pub mod explore;
mod file;
mod misplaced;
pub mod play;
#[cfg(test)]
mod properties;
pub mod report;
pub mod rules_key;
mod schema;
pub mod snapshot;
pub mod transcript;
mod turns;
mod verdict;
mod words;
mod write;

use std::path::Path;

pub use check::check;
pub use schema::schema;
pub use turns::of_turns;
pub use verdict::Unmet;

use crate::base::error::Error;
use crate::base::yaml::Document;
use crate::games::dice::FaceIndex;
use crate::games::{GameId, Names, Seat, Setup, Tags, Winner};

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
