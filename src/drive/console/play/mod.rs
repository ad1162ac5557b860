//! Puts turns to a program that has been learned, and keeps a record of each game.

mod between;
mod breakdowns;
mod cthulhu;
mod exam;
mod forecast;
mod games;
mod lines;
mod own_dice;
mod player;
mod recall;
mod record;
mod rewatch;
mod route;
mod shown;
mod table;
mod winners;
mod zanzibar;

pub use cthulhu::CthulhuTable;
pub use player::Console;
pub use table::Table;
pub use zanzibar::ZanzibarTable;
