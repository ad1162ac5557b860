//! What a submission holds once it is unpacked, for the teacher to read and to compare.
//!
//! Throughout, `ran` lists the files that made up the program, starting with its entry point. It is
//! empty if there was no program.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::extract::{ExtractedFile, ExtractionDoubt};
use super::language::{Language, is_source};
use super::source::Source;
use crate::base::encoding::submitted_text;
use crate::base::files::{MEGABYTE, files_in};
use crate::base::text::{composed, digest, join, listed};

/// How much of one submission's text is kept to be shown. One page holds that of a whole class.
const MOST_SHOWN_BYTES: usize = 200_000;
/// How much of one file is read. A larger source file is not built either.
const MOST_READ_BYTES: u64 = 2 * MEGABYTE;
/// How many other versions of a program are offered for grading. Each costs a whole grading run.
const MOST_OTHER_VERSIONS: usize = 3;
/// Short enough for a spreadsheet's column, and long enough to tell one student's uploads apart.
const VERSION_DIGITS: usize = 10;

#[derive(Default, Serialize, Deserialize)]
pub struct Contents {
    /// Changes when any file does.
    pub version: String,
    /// A hash that is equal for programs whose files differ only in names, line endings and trailing
    /// spaces.
    pub likeness: Option<String>,
    /// The source files, starting with those that were run. If there are none, any text files.
    pub shown: Vec<ShownFile>,
    /// The paths of the files that are not shown.
    pub other_files: Vec<String>,
    pub extracted: Vec<ExtractedFile>,
    pub notes: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct ShownFile {
    pub path: String,
    /// Not yet safe to print.
    pub text: String,
    pub is_cut: bool,
}

/// The version that a hash in hexadecimal stands for. It starts with a letter, so that no
/// spreadsheet makes it a number.
pub fn version(hash: &str) -> String {
    format!("v{}", &hash[..VERSION_DIGITS])
}

impl Contents {
    /// Reads the unpacked submission in `folder`.
    pub fn read(&mut self, folder: &Path, ran: &[String]) -> io::Result<()> {
        let mut files = files_in(folder);
        self.version = version_of_files(folder, &files)?;
        files.sort_by_key(|file| ran.iter().position(|run| run == file).unwrap_or(usize::MAX));
        self.read_texts(folder, files, ran)?;
        self.note_files_not_run(ran);
        Ok(())
    }

    /// Fills in `shown`, `other_files` and `likeness`.
    fn read_texts(&mut self, folder: &Path, files: Vec<String>, ran: &[String]) -> io::Result<()> {
        let has_source = files.iter().any(|file| is_source(file));
        let mut room = MOST_SHOWN_BYTES;
        let mut program_hashes = Vec::new();
        for path in files {
            let is_wanted = if has_source {
                is_source(&path)
            } else {
                room > 0
            };
            let text = if is_wanted {
                read_text(&folder.join(&path))?
            } else {
                None
            };
            let Some(mut text) = text else {
                self.other_files.push(path);
                continue;
            };
            if may_be_in_program(&path, ran) && !text.trim().is_empty() {
                let lines = text.trim().lines().map(str::trim_end);
                program_hashes.push(digest(join(lines, "\n")));
            }
            let is_cut = text.len() > room;
            let room_left = room.saturating_sub(text.len());
            text.truncate(text.floor_char_boundary(room));
            room = room_left;
            self.shown.push(ShownFile { path, text, is_cut });
        }
        // Sorted hashes do not depend on what the files are called.
        program_hashes.sort();
        self.likeness = (!program_hashes.is_empty()).then(|| digest(program_hashes.concat()));
        Ok(())
    }

    fn note_files_not_run(&mut self, ran: &[String]) {
        let Some(entry_point) = ran.first() else {
            return;
        };
        let mut not_run = self.possible_programs();
        not_run.retain(|source| !ran.contains(&source.path));
        if !not_run.is_empty() {
            let paths = listed(not_run.iter().map(|source| &source.path));
            let note = format!("The program starts at {entry_point}. Not run: {paths}.");
            self.notes.push(note);
        }
    }

    /// The source files, without headers, tests and empty files.
    fn possible_programs(&self) -> Vec<Source> {
        self.shown
            .iter()
            .filter(|file| Language::of(&file.path).is_some() && !file.text.trim().is_empty())
            .map(|file| Source {
                path: file.path.clone(),
                text: file.text.clone(),
            })
            .filter(|source| !source.is_test())
            .collect()
    }

    /// The files that may be the program which the student meant: each was not run, is no draft, and
    /// has other versions here. Gives the path of each, with the paths of those other versions.
    pub fn untried_versions(&self, ran: &[String]) -> Vec<(String, Vec<String>)> {
        let sources = self.possible_programs();
        let mut untried = Vec::new();
        for source in &sources {
            if untried.len() == MOST_OTHER_VERSIONS {
                break;
            }
            if ran.contains(&source.path) || source.is_draft() {
                continue;
            }
            let other_versions: Vec<String> = sources
                .iter()
                .filter(|other| other.path != source.path && other.is_version_of(source))
                .map(|other| other.path.clone())
                .collect();
            if !other_versions.is_empty() {
                untried.push((source.path.clone(), other_versions));
            }
        }
        untried
    }

    /// Which of the program's errors may come from taking its code out of a document.
    pub fn doubt(&self, ran: &[String]) -> ExtractionDoubt {
        self.extracted
            .iter()
            .filter(|extracted| may_be_in_program(&extracted.file, ran))
            .map(|extracted| extracted.doubt)
            .max()
            .unwrap_or_default()
    }
}

/// If nothing was run, any file may have been meant as the program.
fn may_be_in_program(path: &str, ran: &[String]) -> bool {
    ran.is_empty() || ran.iter().any(|run| run == path)
}

fn version_of_files(folder: &Path, files: &[String]) -> io::Result<String> {
    let mut whole = blake3::Hasher::new();
    for path in files {
        let mut file = blake3::Hasher::new();
        file.update_reader(File::open(folder.join(path))?)?;
        whole.update(format!("{:?} {}", composed(path), file.finalize()).as_bytes());
    }
    Ok(version(&whole.finalize().to_hex()))
}

/// `None` for a file that is not text.
fn read_text(path: &Path) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(MOST_READ_BYTES)
        .read_to_end(&mut bytes)?;
    let text = submitted_text(&bytes);
    let is_text = !text.contains('\0') && !text.starts_with("%PDF");
    Ok(is_text.then_some(text))
}
