//! Grading students' programs.

pub mod findings;
