//! Runs a program, and records what it does. Nothing here knows the rules of a game.
//!
//! These words are used throughout the console grader:
//!
//! - A **stop** is a moment at which the program waits: at a **draw** for a random number, or at a
//!   **prompt** for a line from the keyboard.
//! - A stop's **site** is the place in the source that draws or reads. Its **stack** is the whole
//!   chain of calls that leads there, so one `roll_die()` has one site and a stack for each caller.
//! - The **tape** of a run is every reply that the program was given. The same tape gives the same
//!   run, so going back to an earlier moment means starting the program again with a shorter tape.
//! - A player's **total** is the number of tokens or chips that the player holds.

pub mod listing;
pub mod run;
pub mod screen;
pub mod seat_order;
pub mod terminal;
pub mod totals;
pub mod variable_log;
