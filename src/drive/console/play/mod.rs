//! Puts turns to a console program, and keeps a log of each game.
//!
//! A *table* is the program at one number of players, with all that has been learned about it. To
//! *follow* a turn is to give the program its dice and answers, and to work out from its variables
//! what it really did.
//!
//! # How an exam is played
//!
//! 1. The game's [`table::TableLearner`] learns a table for each number of players. Then
//!    `player/seeding.rs` plays a few games on the program's own dice, to see how they are seeded.
//! 2. At each table, `player/planned_games.rs` asks the exam's `Plan` for one game after another, and
//!    for each turn of each game.
//! 3. A [`driver::TableDriver`] starts the game, and writes other totals into it if the plan says so.
//! 4. The game's [`table::TurnFollower`] plays the turn, and returns a [`followed::FollowedTurn`].
//!    It leaves each stop that is no die and no decision to a [`game_end::GameEndWatcher`].
//! 5. The driver decides who has won and whether the turn counts (`driver/outcome.rs`), and adds the
//!    turn to a [`game_log::GameLog`]. It also learns which turns to avoid.
//! 6. When the plan is done, the endings are compared to see whom the program names as the winner
//!    (`driver/winners.rs`), and `player/summary.rs` writes the notes and the diagnosis.
//! 7. The turns that count go to the judge, who may then have a wrong one shown again in a short
//!    game (`player/demonstrate.rs`), or traced line by line (`player/trace.rs`).
//!
//! `cthulhu/` and `zanzibar/` implement the traits in `table.rs`, and nothing else here knows one
//! game from the other. `recording/` follows a game that a person played.

mod cthulhu;
mod driver;
mod followed;
mod game_end;
mod game_log;
mod player;
mod recording;
mod shown_totals;
mod table;
mod totals;
mod zanzibar;

pub use cthulhu::CthulhuTable;
pub use player::ConsolePlayer;
pub use table::ConsoleTable;
pub use zanzibar::ZanzibarTable;
