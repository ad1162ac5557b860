//! The rubric: which homework was set, what each rule is worth, and what else the teacher grades.

mod load;
mod model;
pub mod scenario;
mod schema;

pub use self::model::{Rubric, RubricRow, RuleWeight};
