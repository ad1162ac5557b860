//! Listing and reading the files of a submission or a class, on disk or in an archive.

mod archive;
mod entry;
mod folder;
mod ignored;
mod limits;
mod names;

pub(super) use archive::{ArchiveListing, list_tar, list_zip};
pub(super) use entry::{EntryContent, FileEntry, cannot_read};
pub(super) use folder::{list_class_folder, list_submission_folder};
pub use ignored::is_generated;
pub(super) use limits::{MOST_BYTES, MOST_FILES};
pub use names::extension;
pub(super) use names::{file_name, has_extension, is_archive, name_text, stem};
