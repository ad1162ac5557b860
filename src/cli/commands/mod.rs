//! One module for each command, with its `Args` and a function that runs it.

pub mod assign;
pub mod check;
pub mod completions;
pub mod copy_scenarios;
pub mod coverage;
pub mod find;
pub mod grade;
pub mod gradescope;
pub mod play;
pub mod review;
pub mod rules;
pub mod schema;
pub mod seed;
pub mod show;
pub mod shrink;
pub mod simulate;
pub mod starter;
