//! Learns what is particular to Cthulhu Dice, in this order:
//!
//! | Step | Learns | `--explain` topic |
//! | --- | --- | --- |
//! | [`tokens`] | which of the moving variables are the sanity tokens | `totals` |
//! | [`faces`] | which draws are the die, and which face each number is | `faces` |
//! | [`victims`] | how the human names a victim | `answers` |
//! | [`rollers`] | whose roll a die is | `rolls` |
//! | [`eye`] | how the human chooses a face after an Eye | `answers` |
//!
//! The last two are used during play, whenever a die or a prompt comes up that has not been met before.

pub mod eye;
pub mod faces;
pub mod rollers;
pub mod tokens;
pub mod victims;
