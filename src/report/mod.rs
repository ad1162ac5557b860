//! Tells the results: at the terminal, on the class page, in feedback, and in files for other programs.
//!
//! Each submission's findings and score become one [`record::Record`]. A [`Report`] holds a class's
//! records and what is true of the class as a whole. Every format is written from those two alone, so
//! the formats cannot disagree. `handout` and `bundle` are made before any grading, from the rubric.

pub mod bundle;
mod choices;
mod class;
mod commands;
pub mod details;
mod feedback;
mod feedback_zip;
pub mod folder;
mod gradebook;
pub mod gradescope;
pub mod handout;
mod html;
pub mod json;
pub mod junit;
mod mistakes;
mod notes;
mod own_numbers;
mod prose;
mod readings;
pub mod record;
mod settings;
pub mod terminal;

pub use class::Report;
pub use settings::ReportSettings;
