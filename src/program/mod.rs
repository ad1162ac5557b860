//! Finds, builds, confines and plays someone's program.

pub mod run;
