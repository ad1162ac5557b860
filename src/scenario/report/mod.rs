//! A check's results, in the forms that people and other programs read.

pub mod annotation;
pub mod forms;
pub mod junit;
pub mod snapshot;
