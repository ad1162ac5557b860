//! A download, a folder or a file becomes submissions.
//!
//! 1. `files/` lists a folder or an archive, without unpacking anything.
//! 2. `class/` splits a listing into one [`Submission`] for each student, going by the names that
//!    `lms/` reads.
//! 3. When a submission is to be built, `unpack.rs` copies it into a scratch folder, and `extract/`
//!    takes code out of any notebooks and documents there.
//! 4. `contents.rs` reads that folder back, for the reports.

mod class;
pub mod contents;
mod extract;
pub mod files;
mod language;
mod lms;
pub mod source;
pub mod submission;
mod unpack;
mod unrunnable;

pub use class::from_class;
pub use contents::Contents;
pub use language::{Language, is_header};
pub use lms::Student;
pub use source::Source;
pub use submission::{Submission, from_command, from_path, from_paths};

pub use contents::ShownFile;
pub use extract::ExtractionDoubt;
pub use lms::Lms;
pub use submission::SubmissionOrigin;
pub use unrunnable::Unrunnable;
