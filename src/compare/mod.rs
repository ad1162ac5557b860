//! Plays a scenario on someone's program, and compares each turn with the engine's.
//!
//! A [`ProgramUnderTest`] first gives the program a short exam, to learn its readings and its
//! tables (`learned`). Each scenario is then fitted to those (`fit`), its turns are adapted to the
//! program's seats (`adapt/`) and played (`play`), and the first wrong turn is put down to a rule
//! (`wrong_turn`). The result is a [`Comparison`], which `print` and `report` show.

mod adapt;
mod comparison;
mod fit;
mod learned;
mod own_scenarios;
mod play;
mod print;
mod program_under_test;
mod recorded;
pub mod report;
mod shrink;
mod simplify;
mod to_scenario;
mod wrong_turn;

pub use comparison::{Comparison, ComparisonEnd};
pub use own_scenarios::{OwnScenarioPlayer, involves_any_rule};
pub use print::wrong_json;
pub use program_under_test::{Demands, ProgramUnderTest};
