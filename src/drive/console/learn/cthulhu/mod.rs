//! Learns a game of Cthulhu Dice.

mod attack;
pub mod eye;
pub mod faces;
mod menus;
pub mod rollers;
mod signs;
pub mod tokens;
pub mod victims;
