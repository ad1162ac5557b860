//! Results in the forms that other programs read.

pub mod annotation;
pub mod checks;
pub mod junit;
