//! What a game must supply to be played at the console. Each trait is one job, and [`ConsoleTable`]
//! gathers them.

use super::followed::{FollowMode, FollowedTurn};
use crate::drive::console::error::DriveError;
use crate::drive::console::learn::dice::LearnedDice;
use crate::drive::console::learn::layout::Layout;
use crate::drive::console::operator::Operator;
use crate::drive::exam::Exam;
use crate::games::dice::FaceIndex;
use crate::games::turn::{Case, Position, Totals};
use crate::games::{Game, Names, Readings, Seat, Tags, Winner};

/// A table that does every job.
pub trait ConsoleTable:
    TableLearner + TurnFollower + RouteSource + TurnGuesser + TableReporter
{
}

impl<T> ConsoleTable for T where
    T: TableLearner + TurnFollower + RouteSource + TurnGuesser + TableReporter
{
}

/// What has been learned about a program at one number of players.
pub trait LearnedTable {
    type Game: Game;
    const FACTS: GameFacts;

    fn layout(&self) -> &Layout;

    fn dice(&self) -> &LearnedDice;

    /// Tells the terminal which variables this table watches, so that a game which was played at this
    /// table can be played again.
    fn prepare(&self, operator: &mut Operator);
}

/// What the code that serves every game needs to know of one game's rules.
pub struct GameFacts {
    /// The readings that decide how a turn ends, by their places in the game's list.
    pub outcome_readings: &'static [usize],
    /// Whether a case tests anything only from its own totals and opener. A round of Zanzibar shows
    /// the same ranks and payments from any position.
    pub needs_position: bool,
    /// The rule that is left unchecked when too many turns cannot be followed.
    pub basic_rule: Tags,
    pub player_wins_rule: Tags,
    /// The rule by which the game ends with every player out.
    pub nobody_wins_rule: Tags,
    /// The rules that cannot be shown from written totals, because a program may keep a count of its
    /// own for them, which writing would leave behind.
    pub unwritable_rules: Tags,
    /// Who has won, by the rules, with these totals.
    pub winner: fn(&Totals) -> Winner,
}

/// Learns a program from nothing.
pub trait TableLearner: LearnedTable + Sized {
    /// Learns each table that the exam asks for and the program seats, the smallest first.
    fn learn(operator: &mut Operator, exam: &Exam<Self::Game>) -> Result<Vec<Self>, DriveError>;
}

/// Plays turns, and works out what the program did in them.
pub trait TurnFollower: LearnedTable {
    /// Starts a game, and returns the seat that is thought to open it.
    fn start_game(&mut self, operator: &mut Operator) -> Result<Seat, DriveError>;

    /// Plays the coming turn, as near to this case as the program allows. The program is left at the
    /// first die or decision of the next turn.
    fn follow_turn(
        &mut self,
        operator: &mut Operator,
        case: &Case<Self::Game>,
        readings: Readings,
        mode: FollowMode,
    ) -> Result<FollowedTurn<Self::Game>, DriveError>;

    /// Whether the program's dice and prompts allow this case at all.
    fn can_play(&self, case: &Case<Self::Game>) -> bool;
}

/// Says how a game can be taken from one position to another.
pub trait RouteSource: LearnedTable {
    /// Turns that between them lead towards every position from this one. The first is one that
    /// changes little, and so does not end the game.
    fn moves(&self, from: &Position) -> Vec<Case<Self::Game>>;

    /// Whether totals that are written at the start of this seat's turn come in time to decide it.
    fn can_write_for(&self, opener: Seat) -> bool;
}

/// Reads turns from the dice of a game that a person played.
pub trait TurnGuesser: LearnedTable {
    /// The turns that the game may have gone on with from this position, given its remaining `dice`
    /// and its whole `screen`. If there are several, each is tried out, so trying a wrong one must not
    /// teach the table anything false.
    fn guess_turn(
        &self,
        at: &Position,
        dice: &[RecordedDie],
        screen: &str,
        readings: Readings,
    ) -> Vec<TurnGuess<Self::Game>>;
}

/// A die that was rolled in a person's game, and how things stood when it was drawn.
pub struct RecordedDie {
    pub face: FaceIndex,
    pub stack: u64,
    pub totals: Totals,
    /// The watched variables that are no totals.
    pub other_values: Vec<Option<i64>>,
    pub screen_length: usize,
    /// The index of the draw among the run's moments.
    pub moment: usize,
}

/// What a turn of a person's game may have been.
pub struct TurnGuess<G: Game> {
    pub case: Case<G>,
    /// How many of the recorded dice the turn took. `None` if playing the case takes just as many.
    pub recorded_dice: Option<usize>,
}

/// Says what was learned in play.
pub trait TableReporter: LearnedTable {
    /// Adds this table's findings and doubts to the operator's notes, once an exam is over.
    fn report(&self, operator: &mut Operator, names: &Names);
}
