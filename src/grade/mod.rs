//! Grading students' programs.

pub mod findings;
mod run;
