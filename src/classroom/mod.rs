//! A class: who is in it, what the rules are worth, the marks and scores, and the files for upload.

pub mod class;
pub mod headings;
pub mod marks;
pub mod own_test;
pub mod roster;
pub mod rubric;
pub mod score;
pub mod sheet;
pub mod store;
pub mod upload;
