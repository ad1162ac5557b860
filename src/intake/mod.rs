//! A download, a folder or a file becomes submissions.

mod class;
pub(crate) mod contents;
mod extract;
pub(crate) mod files;
mod language;
mod lms;
pub(crate) mod source;
pub(crate) mod submission;
mod trouble;
mod unpack;

pub(crate) use class::from_class;
pub(crate) use contents::{Contents, Shown};
pub(crate) use extract::Doubt;
pub(crate) use language::{Language, is_header};
pub(crate) use lms::{Student, System};
pub(crate) use source::Source;
pub(crate) use submission::{Origin, Submission, from_command, from_path, from_paths};
pub(crate) use trouble::Trouble;
