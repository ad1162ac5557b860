//! The files of an unpacked submission, and the folder in which its program starts.

use crate::base::files::{listing, with_slashes};
use crate::runner::scratch::Scratch;
use std::path::PathBuf;

pub struct SubmittedFile {
    /// The path within the submission, with `/` between its parts.
    pub name: String,
    pub full_path: PathBuf,
    pub size: u64,
}

/// Every plain file, in order of path.
pub fn submitted_files(scratch: &Scratch) -> Vec<SubmittedFile> {
    let root = scratch.files();
    let mut files = Vec::new();
    for item in listing(&root) {
        if item.kind.is_file()
            && let Ok(relative) = item.path.strip_prefix(&root)
        {
            files.push(SubmittedFile {
                name: with_slashes(relative),
                full_path: item.path,
                size: item.size,
            });
        }
    }
    files
}

/// The deepest folder that holds every file, such as `homework/` after a project was zipped. The
/// program starts there, beside its data. It is empty, or ends in `/`.
pub fn start_folder(scratch: &Scratch) -> String {
    let files = submitted_files(scratch);
    let Some(first) = files.first() else {
        return String::new();
    };
    for (slash, _) in first.name.rmatch_indices('/') {
        let folder = &first.name[..=slash];
        if files.iter().all(|file| file.name.starts_with(folder)) {
            return folder.to_owned();
        }
    }
    String::new()
}
