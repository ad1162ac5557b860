//! Grading students' programs.

pub mod assignment;
pub mod cases;
pub mod class;
pub mod examine;
pub mod findings;
mod headings;
pub mod judge;
pub mod judging;
mod lines;
pub mod marks;
pub mod report;
pub mod roster;
pub mod rubric;
mod score;
mod sheet;
mod source_rules;
pub mod starter;
pub mod store;
pub mod upload;
