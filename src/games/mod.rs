//! The rules engines. They do no I/O and own no generator: a [`Host`] supplies dice and decisions,
//! and hears what happens.
//!
//! The files here hold what all games share, starting from the [`Game`] trait. Each game has a
//! folder, and `registry.rs` lists the games. `turn/` plays single turns, for the grader.

pub mod cthulhu;
pub mod dice;
mod game;
mod house;
mod info;
mod names;
mod pinned;
mod question;
mod reading;
mod registry;
mod rule;
mod seats;
mod setting_values;
mod settings;
mod setup;
mod tags;
pub mod turn;
mod wording;
pub mod zanzibar;

pub use game::{Answer, Event, Game, Host};
pub use house::{HouseRules, RollLimitFrom, Setting};
pub use info::GameInfo;
pub use names::Names;
pub use question::{AnswerOption, Question, Refusal};
pub use reading::{Reading, Readings};
pub use registry::GameId;
pub use rule::{DIE, Rule, SETUP};
pub use seats::{Seat, Seats, Winner};
pub use setup::Setup;
pub use tags::Tags;
pub use wording::Wording;

pub use pinned::PinnedReadings;
pub use registry::GameVisitor;
