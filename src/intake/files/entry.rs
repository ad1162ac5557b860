//! One item of a listing, which can be read later, wherever its bytes are.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use zip::ZipArchive;

use super::limits::MOST_BYTES;

/// A file or a folder within a submission or a class. A folder that has files needs no entry.
#[derive(Clone)]
pub struct FileEntry {
    /// The parts of its path. There is at least one.
    pub path: Vec<String>,
    pub content: EntryContent,
}

#[derive(Clone)]
pub enum EntryContent {
    Folder,
    /// A virtual environment or a compiler's cache, whose contents are left out.
    GeneratedFolder,
    File(PathBuf),
    /// A symbolic link, which counts only if it leads to a file in the same submission.
    Link(PathBuf),
    InZip {
        zip: Arc<Mutex<ZipArchive<File>>>,
        index: usize,
    },
    /// A stretch of an uncompressed tar.
    InTar {
        tar: Arc<Mutex<File>>,
        start: u64,
        length: u64,
    },
    /// Something that keeps its submission from being graded, with the reason.
    Refused(String),
}

impl FileEntry {
    pub fn path_text(&self) -> String {
        self.path.join("/")
    }

    pub fn is_folder(&self) -> bool {
        matches!(
            self.content,
            EntryContent::Folder | EntryContent::GeneratedFolder
        )
    }

    pub fn is_refused(&self) -> bool {
        matches!(self.content, EntryContent::Refused(_))
    }

    /// Passes the entry's bytes to `consume`. `None` if it has none that count.
    pub fn read<T>(
        &self,
        consume: impl FnOnce(&mut dyn Read) -> io::Result<T>,
    ) -> io::Result<Option<T>> {
        match &self.content {
            EntryContent::Folder | EntryContent::GeneratedFolder | EntryContent::Refused(_) => {
                Ok(None)
            }
            EntryContent::File(path) => consume(&mut File::open(path)?).map(Some),
            EntryContent::Link(link) => match self.target_within_submission(link)? {
                Some(target) => consume(&mut File::open(target)?).map(Some),
                None => Ok(None),
            },
            EntryContent::InZip { zip, index } => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                let mut file = zip.by_index(*index)?;
                if file.is_symlink() {
                    return Ok(None);
                }
                if file.size() > MOST_BYTES {
                    return Err(io::ErrorKind::FileTooLarge.into());
                }
                consume(&mut file).map(Some)
            }
            EntryContent::InTar { tar, start, length } => {
                let mut tar = tar.lock().unwrap_or_else(PoisonError::into_inner);
                tar.seek(SeekFrom::Start(*start))?;
                consume(&mut (&*tar).take(*length)).map(Some)
            }
        }
    }

    fn target_within_submission(&self, link: &Path) -> io::Result<Option<PathBuf>> {
        // The entry's path is from the top of its submission, which is therefore that far up.
        let submission = link.ancestors().nth(self.path.len()).unwrap_or(link);
        let submission = dunce::canonicalize(submission)?;
        let target = dunce::canonicalize(link).ok();
        Ok(target.filter(|target| target.starts_with(submission) && target.is_file()))
    }

    /// At most the first `most` bytes: as many as can be read.
    pub fn first_bytes(&self, most: u64) -> Vec<u8> {
        let mut bytes = Vec::new();
        let _ = self.read(|content| content.take(most).read_to_end(&mut bytes));
        bytes
    }
}

/// The message does not start with the name, because reports capitalise the first letter.
pub fn cannot_read(name: &str, error: &io::Error) -> String {
    format!("the file {name} cannot be read: {error}")
}
