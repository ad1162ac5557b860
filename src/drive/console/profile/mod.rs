//! Profiles: a teacher's few lines on how to drive or read a console program.
//!
//! `file` reads one into a [`Profile`], `class` merges those that apply to a submission, and `draft`
//! writes one for the teacher to fill in. docs/console.md lists the keys.

mod class;
mod contents;
mod draft;
mod file;

pub use class::Profiles;
pub use contents::Profile;
pub(super) use draft::draft;
pub(super) use file::{AnswerEntry, compile_pattern};
