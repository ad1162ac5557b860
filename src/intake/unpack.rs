//! Copies a submission into a scratch folder and unpacks its archives, within the limits.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::Path;

use flate2::bufread::MultiGzDecoder;

use super::files::{
    self, ArchiveListing, EntryContent, FileEntry, MOST_BYTES, MOST_FILES, extension, is_archive,
};
use super::unrunnable::Unrunnable;
use crate::base::files::MEGABYTE;

/// Students do put one zip in another, but an archive can also hold itself.
const MOST_ARCHIVE_DEPTH: usize = 3;
/// Far deeper than a project's folders go, and shallow enough for any tool to walk and remove.
const MOST_FOLDER_DEPTH: usize = 40;
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

/// Copies entries into `folder`, and unpacks the archives among them. Gives notes for the teacher.
pub fn unpack(entries: &[FileEntry], folder: &Path) -> Result<Vec<String>, Unrunnable> {
    let mut unpacker = Unpacker {
        bytes_left: MOST_BYTES,
        tar_bytes_left: MOST_BYTES,
        files_left: MOST_FILES,
        notes: Vec::new(),
    };
    unpacker.unpack(entries, folder, 0)?;
    Ok(unpacker.notes)
}

struct Unpacker {
    bytes_left: u64,
    /// A tar is inflated whole before it is listed, so even the files that are then left out count
    /// against this.
    tar_bytes_left: u64,
    files_left: usize,
    notes: Vec<String>,
}

impl Unpacker {
    /// `depth` is how many archives the entries are inside.
    fn unpack(
        &mut self,
        entries: &[FileEntry],
        folder: &Path,
        depth: usize,
    ) -> Result<(), Unrunnable> {
        if entries.len() > self.files_left {
            return Err(refusal(format!("it has more than {MOST_FILES} files")));
        }
        self.files_left -= entries.len();

        let mut archives = Vec::new();
        for entry in entries {
            let name = entry.path_text();
            let target = folder.join(&name);
            check_entry(entry)?;
            self.copy_entry(entry, &target)
                .map_err(|error| failure(&error, files::cannot_read(&name, &error)))?;
            if is_archive(&name) && target.is_file() {
                archives.push(name);
            }
        }
        for name in archives {
            if depth >= MOST_ARCHIVE_DEPTH {
                return Err(refusal(format!(
                    "its archives are nested more than {MOST_ARCHIVE_DEPTH} deep"
                )));
            }
            let archive = folder.join(&name);
            let inner_entries = self.list_archive(&name, &archive)?;
            // The entries hold the archive open, so they can still be read.
            fs::remove_file(&archive)?;
            // Beside other files, an archive becomes a folder of the same name, so that none of
            // those files is replaced.
            let destination = if entries.len() == 1 { folder } else { &archive };
            self.unpack(&inner_entries, destination, depth + 1)?;
        }
        Ok(())
    }

    fn copy_entry(&mut self, entry: &FileEntry, target: &Path) -> io::Result<()> {
        if matches!(entry.content, EntryContent::Folder) {
            return fs::create_dir_all(target);
        }
        entry.read(|content| {
            fs::create_dir_all(target.parent().unwrap_or(target))?;
            copy_within_limit(content, &mut File::create(target)?, &mut self.bytes_left)
        })?;
        Ok(())
    }

    fn list_archive(&mut self, name: &str, archive: &Path) -> Result<Vec<FileEntry>, Unrunnable> {
        let (noun, listing) = match extension(name).as_str() {
            "zip" => ("zip", files::list_zip(archive)),
            _ => ("tar archive", self.list_tar(archive)),
        };
        let listing = listing.map_err(|error| {
            let reason = format!("the file {name} is not a readable {noun}: {error}");
            failure(&error, reason)
        })?;
        if listing.has_repeats {
            self.notes.push(format!(
                "The archive {name} has several entries of one name, and the last was taken."
            ));
        }
        Ok(listing.entries)
    }

    fn list_tar(&mut self, archive: &Path) -> io::Result<ArchiveListing> {
        let mut packed = BufReader::new(File::open(archive)?);
        let mut tar = tempfile::tempfile()?;
        // A tar's name often says "gz" when it is not compressed, so its first bytes decide.
        let is_compressed = packed.fill_buf()?.starts_with(&GZIP_MAGIC);
        let content: &mut dyn Read = if is_compressed {
            &mut MultiGzDecoder::new(packed)
        } else {
            &mut packed
        };
        copy_within_limit(content, &mut tar, &mut self.tar_bytes_left)?;
        tar.rewind()?;
        files::list_tar(tar)
    }
}

fn check_entry(entry: &FileEntry) -> Result<(), Unrunnable> {
    if let EntryContent::Refused(reason) = &entry.content {
        return Err(Unrunnable::Ungraded(reason.clone()));
    }
    if entry.path.len() > MOST_FOLDER_DEPTH {
        return Err(refusal(format!(
            "its folders are more than {MOST_FOLDER_DEPTH} deep"
        )));
    }
    Ok(())
}

/// Takes what it copies from `bytes_left`, and stops with an error at the first byte too many.
fn copy_within_limit(from: &mut dyn Read, to: &mut File, bytes_left: &mut u64) -> io::Result<()> {
    let size = io::copy(&mut from.take(*bytes_left + 1), to)?;
    if size > *bytes_left {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    *bytes_left -= size;
    Ok(())
}

fn refusal(reason: String) -> Unrunnable {
    Unrunnable::Ungraded(format!("the submission was refused: {reason}"))
}

/// Running out of room has a message of its own. Any other error is reported as `reason`.
fn failure(error: &io::Error, reason: String) -> Unrunnable {
    if error.kind() == io::ErrorKind::FileTooLarge {
        refusal(format!(
            "it expands to more than {} MB",
            MOST_BYTES / MEGABYTE
        ))
    } else {
        Unrunnable::Ungraded(reason)
    }
}
