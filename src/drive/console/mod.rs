//! A program as it was handed in, played at its console. The grader chooses its random numbers,
//! types at its prompts and reads its variables.
//!
//! `observe` runs the program and keeps plain records. `learn` changes one thing at a time, and
//! draws conclusions from those records. `play` puts turns to a program that has been learned.
//! `live` lets a person play the program, and a `profile` says what could not be learned.

mod error;
mod learn;
pub mod live;
mod observe;
mod operator;
mod play;
pub mod profile;
pub mod typed_answers;

pub use observe::screen::quote;
pub use play::ConsolePlayer;
pub use play::ConsoleTable;
pub use play::{CthulhuTable, ZanzibarTable};
