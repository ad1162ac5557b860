//! The bounded copy of a submission into a scratch folder, with its archives unpacked.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::Path;

use flate2::bufread::MultiGzDecoder;

use super::Trouble;
use super::files::{self, Archive, Content, Entry, MOST_BYTES, MOST_FILES, extension};
use crate::base::files::MEGABYTE;

const MOST_ARCHIVE_DEPTH: usize = 3;
const MOST_FOLDER_DEPTH: usize = 40;
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

pub(super) fn is_archive(name: &str) -> bool {
    match extension(name).as_str() {
        "zip" | "tar" | "tgz" => true,
        // A browser saves a second `game.tar.gz` as `game.tar (1).gz`.
        "gz" => name.to_lowercase().contains(".tar"),
        _ => false,
    }
}

/// Copies entries into `folder`, and unpacks the archives among them where they lie. Gives what the
/// teacher should know.
pub(super) fn copy(entries: &[Entry], folder: &Path) -> Result<Vec<String>, Trouble> {
    let mut copier = Copier {
        bytes: MOST_BYTES,
        tar_bytes: MOST_BYTES,
        files: MOST_FILES,
        notes: Vec::new(),
    };
    copier.copy(entries, folder, 0)?;
    Ok(copier.notes)
}

/// The numbers are what may still be written.
struct Copier {
    bytes: u64,
    /// A tar is inflated whole before it is listed, so what is then left out counts too.
    tar_bytes: u64,
    files: usize,
    notes: Vec<String>,
}

fn refuse(reason: String) -> Trouble {
    Trouble::Ungraded(format!("the submission was refused: {reason}"))
}

/// A file that is too large refuses the submission; any other error is put in `words`.
fn trouble(error: &io::Error, words: String) -> Trouble {
    let most = MOST_BYTES / MEGABYTE;
    match error.kind() {
        io::ErrorKind::FileTooLarge => refuse(format!("it expands to more than {most} MB")),
        _ => Trouble::Ungraded(words),
    }
}

/// Copies at most one byte more than `left`, and takes what it copied from there.
fn spend(left: &mut u64, from: &mut dyn Read, to: &mut File) -> io::Result<()> {
    let size = io::copy(&mut from.take(*left + 1), to)?;
    *left = left.checked_sub(size).ok_or(io::ErrorKind::FileTooLarge)?;
    Ok(())
}

impl Copier {
    fn copy(&mut self, entries: &[Entry], folder: &Path, depth: usize) -> Result<(), Trouble> {
        self.files = (self.files.checked_sub(entries.len()))
            .ok_or_else(|| refuse(format!("it has more than {MOST_FILES} files")))?;
        let mut archives = Vec::new();
        for entry in entries {
            let name = entry.name();
            if let Content::Refused(reason) = &entry.content {
                return Err(Trouble::Ungraded(reason.clone()));
            } else if entry.path.len() > MOST_FOLDER_DEPTH {
                return Err(refuse(format!(
                    "its folders are more than {MOST_FOLDER_DEPTH} deep"
                )));
            }
            let target = folder.join(&name);
            (self.copy_one(entry, &target))
                .map_err(|error| trouble(&error, files::cannot_read(&name, &error)))?;
            if is_archive(&name) && target.is_file() {
                archives.push((name, target));
            }
        }
        for (name, archive) in archives {
            if depth >= MOST_ARCHIVE_DEPTH {
                return Err(refuse(format!(
                    "its archives are nested more than {MOST_ARCHIVE_DEPTH} deep"
                )));
            }
            let (kind, inner) = match extension(&name).as_str() {
                "zip" => ("zip", files::list_zip(&archive)),
                _ => ("tar archive", self.list_tar(&archive)),
            };
            let inner = inner.map_err(|error| {
                let words = format!("the file {name} is not a readable {kind}: {error}");
                trouble(&error, words)
            })?;
            if inner.has_repeats {
                self.notes.push(format!(
                    "The archive {name} has several entries of one name, and the last was taken."
                ));
            }
            fs::remove_file(&archive)?;
            // Beside loose files, an archive gets a folder of its own, so that neither replaces
            // the other.
            let place = if entries.len() == 1 { folder } else { &archive };
            self.copy(&inner.entries, place, depth + 1)?;
        }
        Ok(())
    }

    fn copy_one(&mut self, entry: &Entry, target: &Path) -> io::Result<()> {
        if matches!(entry.content, Content::Folder) {
            return fs::create_dir_all(target);
        }
        let written = entry.read(|content| {
            fs::create_dir_all(target.parent().unwrap_or(target))?;
            spend(&mut self.bytes, content, &mut File::create(target)?)
        });
        written.map(drop)
    }

    /// Goes by the first bytes, since a tar's name often says "gz" when it is not compressed.
    fn list_tar(&mut self, archive: &Path) -> io::Result<Archive> {
        let mut packed = BufReader::new(File::open(archive)?);
        let mut tar = tempfile::tempfile()?;
        let content: &mut dyn Read = match packed.fill_buf()?.starts_with(&GZIP_MAGIC) {
            true => &mut MultiGzDecoder::new(packed),
            false => &mut packed,
        };
        spend(&mut self.tar_bytes, content, &mut tar)?;
        tar.rewind()?;
        files::list_tar(tar)
    }
}
