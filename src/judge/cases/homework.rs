//! What an exam is built from.

use crate::drive::exam::Exam;
use crate::games::{Game, HouseRules, Tags};

/// The parts of the teacher's assignment that the cases depend on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Homework {
    pub house: HouseRules,
    /// `None` if the teacher has not set a number of players.
    pub players: Option<usize>,
    /// The rules of play that are not judged.
    pub skipped: Tags,
}

/// How thorough an exam is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// A console program plays only enough to show its readings.
    Glance,
    Usual,
    /// For `--exhaustive`.
    Exhaustive,
}

pub trait BuildsExam: Game {
    fn exam(homework: Homework, depth: Depth) -> Exam<Self>;

    /// About how many turns `--exhaustive` adds. That may be too many for an integer.
    fn exhaustive_turns(homework: Homework) -> f64;

    /// What is proved of a protocol program that passes this exhaustive exam.
    fn exhaustive_claim(exam: &Exam<Self>) -> String;
}
