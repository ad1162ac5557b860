//! Learns a program by cause and effect: each step changes one thing, and looks at what follows.
//!
//! Both games start with the same steps, in this order. `play/` runs them when it opens a table.
//!
//! | Step | Learns | `--explain` topic |
//! | --- | --- | --- |
//! | 1. [`survey`] | answers that keep the program going, and which stops recur in a game | |
//! | 2. [`entrance`] | what to type before the first turn | `answers` |
//! | 3. [`constant_die`] | whether the random numbers have any effect | |
//! | 4. [`totals`] | which variables hold the players' totals | `totals` |
//! | 5. [`standstill`] | why the totals never move, if they do not; learning then ends | |
//! | 6. [`idle_draws`] | which draws change no total | |
//! | 7. [`drawn_ahead`] | whether dice are drawn before they are needed | `dice` |
//! | 8. [`standings`] | where the screen shows the totals | |
//! | 9. [`cthulhu`] or [`zanzibar`] | the faces, the game's own prompts, and whose roll is whose | `faces`, `answers`, `rolls` |
//!
//! Zanzibar takes step 8 in the course of step 9. A [`layout::Layout`] holds what steps 2 to 8 find,
//! and [`dice`] holds what is known about each draw. Three more things are learned during play:
//!
//! | Step | Learns | `--explain` topic |
//! | --- | --- | --- |
//! | [`rare_prompts`] | what to type at "Play again?" and the like | |
//! | [`names`] | what the program calls its players | `rolls` |
//! | [`endings`] | whom the program announces as the winner | `winner` |
//!
//! A function that takes an `Operator` may run the program. Conclusions are drawn by functions that
//! take only records, so that unit tests need no process. [`super::observe`] explains the words
//! stop, draw, stack, site and tape.

pub mod constant_die;
pub mod cthulhu;
pub mod dice;
mod drawn_ahead;
pub mod endings;
pub mod entrance;
mod idle_draws;
pub mod layout;
pub mod names;
pub mod random_play;
pub mod rare_prompts;
mod sets;
pub mod standings;
pub mod standstill;
pub mod survey;
pub mod totals;
pub mod zanzibar;

pub use sets::only;
