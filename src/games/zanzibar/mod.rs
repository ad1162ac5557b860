//! Zanzibar. A turn is a round: each player rolls three dice, and then everyone pays chips to the
//! player with the lowest hand. The first to run out of chips wins.

mod engine;
mod example_hands;
mod info;
mod moves;
mod question;
mod roll;
pub mod rules;
mod showdown;
mod strength;
mod wording;

pub use engine::Zanzibar;
pub use example_hands::POOR_HANDS;
pub use info::{INFO, MOST_ROLLS};
pub use moves::Move;
pub use question::Decision;
pub use roll::Roll;

pub use roll::HandKind;
