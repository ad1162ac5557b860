//! Sets a program its cases, and weighs what it did against the rules.

pub mod assignment;
pub mod cases;
pub mod examine;
pub mod findings;
pub mod grading;
pub mod imports;
pub mod judging;
pub mod lines;
mod source_rules;
pub mod starter;
mod unset;
