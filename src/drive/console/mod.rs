//! A program as it was handed in, played at its console with its dice in the grader's hands and its
//! variables in sight.
//!
//! `observe` runs the program and keeps plain records. `learn` changes one thing at a time, and
//! draws conclusions from those records. `play` puts turns to a program that has been learned.
//! `live` lets a person play it.

mod draft;
mod learn;
pub mod live;
mod lost;
mod observe;
mod operator;
mod play;
pub mod profile;
pub mod typed_answers;

pub use observe::screen::quote;
pub use play::{Console, CthulhuTable, Table, ZanzibarTable};
