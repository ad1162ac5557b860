//! Making sense of what a console program prints, whatever its words and layout.

mod cells;
pub mod labels;
pub mod menu;
pub mod roster;
mod series;
pub mod totals;
pub mod winner;
pub mod words;
