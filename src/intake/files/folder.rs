//! Lists a folder on disk.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::entry::{EntryContent, FileEntry, cannot_read};
use super::ignored::{is_generated, is_junk, is_kept_in_generated};
use super::limits::{MOST_FILES, MOST_LISTED};
use super::names::name_text;
use crate::base::files::SCRATCH_PREFIX;

/// The listing stops at one file over the limit, which is enough to get the submission refused.
pub fn list_submission_folder(folder: &Path) -> io::Result<Vec<FileEntry>> {
    let mut walk = FolderWalk::up_to(MOST_FILES + 1);
    for child in children(folder)? {
        walk.visit(vec![child.name], &child.on_disk);
    }
    Ok(walk.entries)
}

/// Each item at the top has its own limit, so that a huge submission does not crowd out the others.
pub fn list_class_folder(folder: &Path) -> io::Result<Vec<FileEntry>> {
    let mut entries = Vec::new();
    for child in children(folder)? {
        // A link at the top is the teacher's own, so it is followed.
        let on_disk = dunce::canonicalize(&child.on_disk).unwrap_or(child.on_disk);
        let mut walk = FolderWalk::up_to(MOST_LISTED);
        walk.visit(vec![child.name], &on_disk);
        entries.append(&mut walk.entries);
    }
    Ok(entries)
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FolderChild {
    name: String,
    on_disk: PathBuf,
}

/// In order of name, and without junk.
fn children(folder: &Path) -> io::Result<Vec<FolderChild>> {
    let mut children = Vec::new();
    for child in fs::read_dir(folder)? {
        let child = child?;
        let name = name_text(child.file_name().as_encoded_bytes());
        if !is_junk(&name) && !name.starts_with(SCRATCH_PREFIX) {
            let on_disk = child.path();
            children.push(FolderChild { name, on_disk });
        }
    }
    children.sort();
    Ok(children)
}

struct FolderWalk {
    entries: Vec<FileEntry>,
    most_entries: usize,
}

impl FolderWalk {
    fn up_to(most_entries: usize) -> Self {
        Self {
            entries: Vec::new(),
            most_entries,
        }
    }

    fn visit(&mut self, path: Vec<String>, on_disk: &Path) {
        if self.entries.len() >= self.most_entries {
            return;
        }
        let content = match self.own_content(&path, on_disk) {
            Ok(Some(content)) => content,
            Ok(None) => return,
            Err(error) => EntryContent::Refused(cannot_read(&path.join("/"), &error)),
        };
        self.entries.push(FileEntry { path, content });
    }

    /// Visits all that is within the item. Gives the content of its own entry, if it needs one.
    fn own_content(&mut self, path: &[String], on_disk: &Path) -> io::Result<Option<EntryContent>> {
        let metadata = on_disk.symlink_metadata()?;
        if metadata.is_symlink() {
            Ok(Some(EntryContent::Link(on_disk.to_owned())))
        } else if metadata.is_file() {
            Ok(Some(EntryContent::File(on_disk.to_owned())))
        } else if metadata.is_dir() {
            self.visit_folder(path, on_disk)
        } else {
            // Reading a pipe or a device might never end.
            Ok(None)
        }
    }

    /// A folder needs an entry of its own only if nothing within it has one.
    fn visit_folder(
        &mut self,
        path: &[String],
        on_disk: &Path,
    ) -> io::Result<Option<EntryContent>> {
        let is_generated = is_generated(on_disk);
        let entries_before = self.entries.len();
        for child in children(on_disk)? {
            if !is_generated || is_kept_in_generated(&child.name) {
                self.visit([path, &[child.name]].concat(), &child.on_disk);
            }
        }
        if self.entries.len() > entries_before {
            Ok(None)
        } else if is_generated {
            Ok(Some(EntryContent::GeneratedFolder))
        } else {
            Ok(Some(EntryContent::Folder))
        }
    }
}
