//! What is put to a program: an exam, in the two forms that the two ways of talking need.
//!
//! A protocol program can start from any position, so it gets a fixed list of [`Cases`]. A console
//! program has to be played to each position, so a [`Plan`] chooses its turns one at a time.

use std::borrow::Cow;

use crate::games::turn::{Case, Position, Totals};
use crate::games::{Game, HouseRules, Readings, Tags};

pub struct Exam<G: Game> {
    pub house: HouseRules,
    /// The rules that are not judged.
    pub skipped: Tags,
    /// The numbers of players to try, the smallest first.
    pub tables: Vec<usize>,
    /// Whether a program must seat exactly the first number in `tables`.
    pub is_size_fixed: bool,
    /// The turns for a protocol program.
    pub cases: Cases<G>,
    /// The turns for a console program.
    pub plan: PlanMaker<G>,
}

/// Makes the plan for one table, given its number of players and whether it is the smallest table
/// that the program seats.
pub type PlanMaker<G> = Box<dyn Fn(usize, bool) -> Box<dyn Plan<G>> + Send + Sync>;

/// Makes the case that has this number.
pub type CaseMaker<G> = Box<dyn Fn(usize) -> Case<G> + Send + Sync>;

/// A list of cases, of which the later ones may be made only when they are asked for.
pub struct Cases<G: Game> {
    pub listed: Vec<Case<G>>,
    /// The further cases of `--exhaustive`, which are too many to keep: their count, and their maker.
    pub swept: Option<(usize, CaseMaker<G>)>,
}

impl<G: Game> Cases<G> {
    pub fn len(&self) -> usize {
        let swept = self.swept.as_ref().map_or(0, |(count, _)| *count);
        self.listed.len() + swept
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

/// Chooses the turns for a program that has to be played to each position, one game after another.
pub trait Plan<G: Game> {
    /// How the next game starts, or `None` once enough has been played.
    fn next_game(&mut self, limits: &GameLimits) -> Option<OpeningTotals>;

    /// The turn to play from this position, or `None` to give up the game. `can_play` says what the
    /// program's dice and prompts allow.
    fn next_turn(
        &mut self,
        at: &Position,
        readings: Readings,
        can_play: &dyn Fn(&Case<G>) -> bool,
    ) -> Option<Case<G>>;

    /// How many times longer than the usual plan this one is. Its time limit grows to match.
    fn effort(&self) -> u32;
}

/// Where a program's games start, and whether they can be taken far from there.
pub struct GameLimits {
    pub dealt: Position,
    /// Whether the program quits or breaks down within the first few turns of every game.
    pub stops_early: bool,
}

/// The totals that a game starts from.
pub enum OpeningTotals {
    AsDealt,
    /// These totals are written into the program's variables. None of them is zero.
    Written(Totals),
}
