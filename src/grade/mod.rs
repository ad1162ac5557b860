//! Grading students' programs.

pub mod class;
mod console;
pub mod findings;
mod headings;
pub mod judge;
mod judging;
pub mod marks;
pub mod profile;
mod protocol;
pub mod report;
pub mod roster;
pub mod rubric;
mod score;
mod sheet;
mod source_rules;
pub mod starter;
pub mod store;
pub mod upload;
