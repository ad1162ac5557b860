//! Learns a game of Zanzibar.

pub mod chips;
pub mod cues;
pub mod decisions;
pub mod dependence;
pub mod faces;
pub mod kept;
pub mod rolling;
pub mod round;
pub mod sample;
pub mod seats;
