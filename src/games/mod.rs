//! The rules engines. They do no I/O and own no generator: a [`Host`] supplies dice and decisions,
//! and hears what happens.

pub mod dice;
mod house;
mod info;
mod pinned;
mod seats;
mod settings;
mod tags;
pub mod turn;

pub use house::{House, RollLimitFrom, Setting};
pub use info::{DIE, GameInfo, Reading, Readings, Rule, SETUP, Setup};
pub use pinned::Pinned;
pub use seats::{Names, Seat, Seats, Winner};
pub use tags::Tags;

use crate::games::dice::FaceIndex;

pub mod cthulhu;
pub mod zanzibar;

/// Registers each game as `Variant => engine`.
macro_rules! games {
    ($($variant:ident => $engine:ty),+ $(,)?) => {
        /// A game, chosen at run time.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum GameId { $($variant),+ }

        impl GameId {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            pub fn info(self) -> &'static GameInfo {
                match self { $(Self::$variant => <$engine>::INFO),+ }
            }

            /// Runs generic code on this game's engine.
            pub fn visit<V: Visitor>(self, visitor: V) -> V::Output {
                match self { $(Self::$variant => visitor.visit::<$engine>()),+ }
            }
        }
    };
}

games! {
    Cthulhu => cthulhu::Cthulhu,
    Zanzibar => zanzibar::Zanzibar,
}

impl GameId {
    /// Reads a game's id or title in any letter case.
    pub fn parse(word: &str) -> Option<Self> {
        let wanted = crate::base::text::squeeze(word);
        Self::ALL.iter().copied().find(|game| {
            let info = game.info();
            wanted == info.id || wanted == crate::base::text::squeeze(info.title)
        })
    }
}

/// Code that is generic over the engine, for [`GameId::visit`].
pub trait Visitor {
    type Output;
    fn visit<G: Game>(self) -> Self::Output;
}

/// One game in progress.
pub trait Game: Sized + Clone + Send + Sync {
    const INFO: &'static GameInfo;
    type Move: Copy + Wording;
    type Question: Question;

    /// The set-up must have passed [`GameInfo::check_start`].
    fn new(setup: &Setup) -> Self;

    fn tokens(&self) -> &[u32];

    /// Who casts or leads in the coming turn.
    fn first(&self) -> Seat;

    /// The rule of each face that comes up in the moves of one turn, in a game whose faces have rules.
    fn rules_of_faces(_moves: impl Iterator<Item = (Self::Move, Tags)>) -> Tags {
        Tags::NONE
    }

    /// Plays one turn, and gives the winners if it ended the game: no seats when Cthulhu wins.
    fn turn<H: Host<Self>>(&mut self, host: &mut H) -> Result<Option<Seats>, H::Halt>;
}

/// What an engine plays against: its source of dice and decisions, and the sink for its events.
pub trait Host<G: Game> {
    /// Why the host can give no more.
    type Halt;

    /// A host that seats no human says so, and the engine is compiled without its questions.
    const SEATS_HUMANS: bool = true;

    fn roll(&mut self) -> Result<FaceIndex, Self::Halt>;

    /// Asks a human. The answer must be legal.
    fn decide(&mut self, question: &G::Question) -> Result<Answer<G>, Self::Halt>;

    /// `tokens` are the totals after the event. A host that ignores events pays nothing for them.
    #[inline]
    fn event(&mut self, _event: Event<G::Move>, _tags: Tags, _tokens: &[u32]) {}
}

pub type Answer<G> = <<G as Game>::Question as Question>::Answer;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event<M> {
    /// Comes from whoever starts the game, with [`GameInfo::start_tags`], and not from a turn.
    Start,
    Move(M),
    /// `next` casts or leads the next turn, if there is one.
    TurnEnd {
        next: Option<Seat>,
    },
    GameEnd {
        winners: Seats,
    },
}

/// A choice that is put to a human.
pub trait Question {
    type Answer: Copy + Send + Sync;

    fn seat(&self) -> Seat;

    /// The question as a sentence.
    fn prompt(&self, names: &Names) -> String;

    /// What an answer must supply, as in "a victim to attack".
    fn wanted(&self) -> &'static str;

    /// Every legal answer, for a prompt to list.
    fn options(&self, names: &Names) -> Vec<Choice>;

    /// Reads an answer: its words, its number, or an unambiguous prefix.
    fn parse(&self, text: &str, names: &Names) -> Result<Self::Answer, Refusal>;

    /// The answer as scenarios store it.
    fn words(&self, answer: Self::Answer) -> String;
}

/// A legal answer, as a prompt lists it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Choice {
    /// The number that selects it, if any.
    pub number: Option<usize>,
    pub words: String,
    pub meaning: String,
}

/// Why an answer is not legal.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Refusal {
    /// The rule or reading that forbids it. Empty if the answer was not understood.
    pub tags: Tags,
    pub reason: String,
}

impl Refusal {
    fn new(tags: Tags, reason: impl Into<String>) -> Self {
        Self {
            tags,
            reason: reason.into(),
        }
    }
}

/// How a move is told. Users commit these sentences in snapshots, so they do not change.
pub trait Wording {
    /// Adds the sentence, without its full stop, to `out`.
    fn write(&self, out: &mut String, names: &Names, setup: &Setup) -> std::fmt::Result;

    fn sentence(&self, names: &Names, setup: &Setup) -> String {
        let mut sentence = String::new();
        let _ = self.write(&mut sentence, names, setup);
        sentence
    }

    /// An object with an `event` key. Seats count from 1.
    fn json(&self) -> serde_json::Value;

    /// Whether the move opens a turn.
    fn opens_turn(&self) -> bool;

    /// The player, if the move is a roll or settles what a roll shows.
    fn roller(&self) -> Option<Seat>;

    /// Whether the totals belong on its line.
    fn shows_totals(&self) -> bool;
}

/// Splits off a leading `verb`, or a prefix of it, when more words follow.
fn after_verb<'a>(text: &'a str, verb: &str) -> Option<&'a str> {
    let (word, rest) = text
        .trim()
        .split_once(|c: char| c.is_whitespace() || c == ':')?;
    let rest = rest.trim();
    (!word.is_empty() && !rest.is_empty() && verb.starts_with(&word.to_lowercase())).then_some(rest)
}
