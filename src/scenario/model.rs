//! What a scenario holds, once its file has been read and checked.

use crate::games::dice::FaceIndex;
use crate::games::{GameId, Names, Seat, Setup, Tags, Winner};

/// A game to play. Its set-up has passed `GameInfo::check_start`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scenario {
    pub game: GameId,
    pub about: Option<String>,
    /// Supplies the dice after the forced ones.
    pub seed: Option<u64>,
    pub names: Names,
    pub setup: Setup,
    /// The forced faces, in the order in which they are rolled.
    pub dice: Vec<FaceIndex>,
    /// The humans' answers. They are kept as words, because only the question says what they mean.
    pub decisions: Vec<String>,
    /// The most turns to play.
    pub stop_after: Option<u32>,
    /// Whether the run ends where the decisions do. Otherwise it is an error that they run out.
    pub unfinished: bool,
    pub expect: Expect,
}

/// What must come of a run. A part that is `None` is not checked.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Expect {
    pub tokens: Option<Vec<u32>>,
    /// The tokens in Cthulhu's pool.
    pub cthulhu: Option<u32>,
    pub winner: Option<Winner>,
    /// Who casts or leads next. `Some(None)` is nobody, since the game is over.
    pub next: Option<Option<Seat>>,
    /// The run must exercise each of these rules.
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

    /// The `about` of a scenario that was cut from this one: `text`, and the seed that it came from.
    pub fn about_a_cut(&self, text: String) -> String {
        match self.seed {
            Some(seed) => format!("{text} Cut from seed {seed}."),
            None => text,
        }
    }
}
