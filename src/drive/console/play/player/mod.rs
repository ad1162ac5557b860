//! A console program as a player.
//!
//! `console_player` holds the state. `take_exam`, `given_turns`, `trace` and `live` each implement
//! one of a player's traits for it, and the other files are steps of an exam.

mod console_player;
mod demonstrate;
mod given_turns;
mod live;
mod planned_games;
mod seeding;
mod summary;
mod take_exam;
mod trace;

pub use console_player::ConsolePlayer;
