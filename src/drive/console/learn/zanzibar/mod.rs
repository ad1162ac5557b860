//! Learns what is particular to Zanzibar, in this order:
//!
//! | Step | Learns | `--explain` topic |
//! | --- | --- | --- |
//! | [`chips`] | how to seat the right number of players, and which variables are their chips | `totals` |
//! | [`faces`] | which draws are dice, and which face each number is | `faces` |
//! | [`dependence`] | whether the three dice fall independently | |
//! | [`decisions`] | which prompts ask whether to roll again, and their answers | `answers` |
//! | [`kept`] | whether some dice stay on the table between rolls | `dice` |
//! | [`sample`] and [`cues`] | where one player's rolls end and the next one's begin | |
//! | [`seats`] | whose rolls are whose | `rolls` |
//!
//! Faces and decisions are learned whenever a new draw or prompt comes up. [`rolling`] holds them,
//! [`round`] is the record of one round, and [`rerolls`] reads a hand from the screen.
//!
//! A player's **place** is their position in the order of play of one round, so the leader has place 0.
//! A **seat** belongs to a total, and stays the same from round to round.

pub mod chips;
pub mod cues;
pub mod decisions;
pub mod dependence;
pub mod faces;
pub mod kept;
pub mod rerolls;
pub mod rolling;
pub mod round;
pub mod sample;
pub mod seats;
