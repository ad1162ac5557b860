//! The turns that are put to a program. They are the same on every run.

mod cthulhu;
mod cthulhu_plan;
mod deal;
mod novelty;
mod zanzibar;
mod zanzibar_plan;

pub use deal::spared;

use crate::drive::observed::Exam;
use crate::games::{Game, House, Tags};

/// What the teacher has set.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Homework {
    pub house: House,
    /// `None` leaves the number as the assignment has it.
    pub players: Option<usize>,
    /// The rules of play that are not judged.
    pub skipped: Tags,
}

/// How many cases a console program gets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// Enough to tell its readings.
    Glance,
    Usual,
    Exhaustive,
}

pub trait Examined: Game {
    fn exam(homework: Homework, depth: Depth) -> Exam<Self>;

    /// About how many cases `--exhaustive` adds.
    fn sweep_size(homework: Homework) -> f64;

    /// What passing those proves.
    fn claim(exam: &Exam<Self>) -> String;
}
