//! `replay play`: a game on the engine, with people answering at the terminal.

mod game;
mod keyboard;
mod recap;
mod screen;

pub use game::play;
