//! Cuts a game that a person played into turns that can be judged.
//!
//! A recording holds only what the program was given and what it printed.
//!
//! 1. `setup` finds the table at which the game was played.
//! 2. `watch` plays the recording again with the variables watched, and `faces` reads each die.
//! 3. `turns` guesses each turn from those dice and plays it. A guess stands if the program then
//!    does what it did for the person.

mod faces;
mod setup;
mod turns;
mod watch;

pub use turns::follow;
