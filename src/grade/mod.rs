//! Grading students' programs.

pub mod class;
mod console;
pub mod findings;
pub mod judge;
mod judging;
pub mod marks;
pub mod profile;
mod protocol;
pub mod report;
pub mod roster;
pub mod rubric;
pub mod run;
mod score;
mod source_rules;
pub mod starter;
