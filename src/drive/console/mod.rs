//! A program as it was handed in: played at its console, with its dice in the grader's hands and its
//! variables in sight. Whatever has to be known about it is learned by experiment.

mod breakdowns;
mod crashed_endings;
pub mod cthulhu;
mod draft;
mod draws;
mod entrance;
mod exam;
mod forecast;
mod guesses;
mod holdings;
mod idle;
mod lines;
mod lost;
mod markers;
mod passage;
mod player;
pub mod profile;
mod route;
mod screen;
mod seated;
mod table;
mod terminal;
mod trace;
mod wander;
mod winner;
pub mod zanzibar;

pub use player::Console;
pub use screen::quote;
pub use table::Table;
