//! Grading students' programs.

pub mod findings;
pub mod judge;
mod judging;
pub mod profile;
mod protocol;
pub mod run;
mod source_rules;
