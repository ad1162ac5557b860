//! Runs a program, and records what it does. Nothing here knows the rules of a game.

pub mod run;
pub mod screen;
pub mod terminal;
pub mod totals;
pub mod trace;
