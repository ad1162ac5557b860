//! The two sides of play: a [`Game`] applies the rules, and a [`Host`] does everything else.

use super::dice::FaceIndex;
use super::info::GameInfo;
use super::question::Question;
use super::seats::{Seat, Seats};
use super::setup::Setup;
use super::tags::Tags;
use super::wording::Wording;

/// An engine, with one game in progress.
pub trait Game: Sized + Clone + Send + Sync {
    const INFO: &'static GameInfo;
    /// Something that happens within a turn, such as a roll or a payment.
    type Move: Copy + Wording;
    type Question: Question;

    /// The set-up must have passed [`GameInfo::check_start`].
    fn new(setup: &Setup) -> Self;

    /// What each seat holds.
    fn tokens(&self) -> &[u32];

    /// Who casts or leads in the coming turn.
    fn first(&self) -> Seat;

    /// Plays one turn. If that ends the game, gives the winners: no seats when Cthulhu wins.
    fn turn<H: Host<Self>>(&mut self, host: &mut H) -> Result<Option<Seats>, H::Halt>;

    /// In a game whose faces have rules, the rule of each face that comes up in one turn's moves.
    /// A move's own tags may name only an exception to that rule.
    fn rules_of_faces(_moves: impl Iterator<Item = (Self::Move, Tags)>) -> Tags {
        Tags::NONE
    }
}

/// What an engine plays against: its source of dice and decisions, and the sink for its events.
pub trait Host<G: Game> {
    /// Why the host can give no more dice or decisions.
    type Halt;

    /// Where this is false, the engine is compiled without the code that asks questions.
    const SEATS_HUMANS: bool = true;

    /// Rolls one die.
    fn roll(&mut self) -> Result<FaceIndex, Self::Halt>;

    /// Asks a human. The answer must be legal.
    fn decide(&mut self, question: &G::Question) -> Result<Answer<G>, Self::Halt>;

    /// `tokens` are the totals after the event. A host that ignores events pays nothing for them.
    #[inline]
    fn event(&mut self, _event: Event<G::Move>, _tags: Tags, _tokens: &[u32]) {}
}

/// A human's decision in the game `G`.
pub type Answer<G> = <<G as Game>::Question as Question>::Answer;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event<M> {
    /// No engine sends this. Whoever starts the game does, with [`GameInfo::start_tags`].
    Start,
    Move(M),
    /// `next` casts or leads the next turn, if the game goes on.
    TurnEnd {
        next: Option<Seat>,
    },
    GameEnd {
        winners: Seats,
    },
}
