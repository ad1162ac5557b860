//! What each game supplies, so that one loop can put its turns to a console program.

use super::rewatch::RecordedDie;
use crate::drive::console::learn::layout::Layout;
use crate::drive::console::learn::names::Heading;
use crate::drive::console::learn::numbers::Dice;
use crate::drive::console::lost::Lost;
use crate::drive::console::operator::Operator;
use crate::drive::observed::Exam;
use crate::drive::problem::Problem;
use crate::games::turn::{Case, Outcome, Position, Totals};
use crate::games::{Game, Names, Readings, Seat, Tags, Winner};

/// The rules of a game that matter in steering a program through it.
pub struct Steering {
    /// The places of the readings that decide how a turn ends.
    pub readings: &'static [usize],
    /// Whether a case means nothing away from its own position.
    pub needs_position: bool,
    /// The rule that is in doubt when turns cannot be followed.
    pub basic_rule: Tags,
    /// The rules by which a player wins, and by which nobody does.
    pub winning_rules: [Tags; 2],
    /// The rules for which a program may keep a count of its own, which writing leaves behind.
    pub unwritable: Tags,
    /// Who has won, by the rules, with these totals.
    pub winner: fn(&Totals) -> Winner,
}

/// How much is spent on following one turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Care {
    /// What the engine foretells is believed, and only surprises are looked into.
    Usual,
    /// Who plays is measured even where nothing is amiss.
    Close,
    /// As close, and the rolls are made in just the case's order, since a person has played them so.
    AsRecorded,
}

/// What follows a turn.
#[derive(Debug, Clone)]
pub enum Sequel {
    /// Another, which this seat is thought to open.
    Turn(Seat),
    GameOver,
    Breakdown(Problem),
}

/// A turn as a program played it.
#[derive(Clone)]
pub struct Followed<G: Game> {
    pub case: Case<G>,
    /// Its winner is left for the caller to fill in.
    pub outcome: Outcome,
    /// The program's seat for each seat of the case. They differ if it has an order of play of its own.
    pub seats: Vec<Seat>,
    pub sequel: Sequel,
    pub headings: Vec<(Seat, Heading)>,
    /// How long the screen was at the last roll.
    pub last_roll: usize,
    /// Whether the rolls showed who opened the turn.
    pub is_opener_shown: bool,
    /// Whether the turn took all the rolls that the rules give it.
    pub has_all_rolled: bool,
    pub trust: Trust,
}

/// How far a turn can be relied on. A reason completes "It was left out because".
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trust {
    Full,
    /// It may have been misread, so it counts only if it went as the rules say.
    IfRight(&'static str),
    None(&'static str),
}

/// What a turn of a recorded game may have been.
pub struct Guess<G: Game> {
    pub case: Case<G>,
    /// How many of the recorded dice it took, where playing the case may take another number.
    pub dice: Option<usize>,
}

/// A program that has been learned, at one size of table.
pub trait Table: Sized {
    type Game: Game;
    const STEERING: Steering;

    /// Learns the program at each table that the exam asks for and it seats, the smallest first.
    fn learn(operator: &mut Operator, exam: &Exam<Self::Game>) -> Result<Vec<Self>, Lost>;

    fn layout(&self) -> &Layout;

    fn dice(&self) -> &Dice;

    /// Readies the terminal for tapes that were recorded at this table.
    fn prepare(&self, operator: &mut Operator);

    /// Starts a game, and gives who is thought to open it.
    fn begin(&mut self, operator: &mut Operator) -> Result<Seat, Lost>;

    /// Plays the coming turn, as near to this case as the program lets it be. It stops at the first
    /// die or decision of the next.
    fn play(
        &mut self,
        operator: &mut Operator,
        case: &Case<Self::Game>,
        readings: Readings,
        care: Care,
    ) -> Result<Followed<Self::Game>, Lost>;

    /// Whether the program's dice and prompts allow this case at all.
    fn can_play(&self, case: &Case<Self::Game>) -> bool;

    /// Whether totals can be written at the start of this seat's turn, before they have had a say in it.
    fn can_write_for(&self, opener: Seat) -> bool;

    /// Turns enough to reach every position from this one, the gentlest first.
    fn moves(&self, from: &Position) -> Vec<Case<Self::Game>>;

    /// The turns that a recorded game may have gone on with from this position, given its remaining
    /// `dice` and its whole `screen`. There are several only if trying one does the table no harm.
    fn guesses(
        &self,
        at: &Position,
        dice: &[RecordedDie],
        screen: &str,
        readings: Readings,
    ) -> Vec<Guess<Self::Game>>;

    /// Notes what was learned in play.
    fn report(&self, operator: &mut Operator, names: &Names);
}
