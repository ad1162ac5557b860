//! Cthulhu Dice. A turn is the caster's attack on a victim, and then the victim's counterattack.
//! A player with no tokens is mad, and the last sane player wins.

mod die;
mod engine;
mod info;
mod moves;
mod question;
pub mod rules;
mod wording;

pub use die::{EYE, Effect};
pub use engine::Cthulhu;
pub use info::{HUMAN, INFO};
pub use moves::{Move, Phase};
pub use question::{Decision, legal_victims};
