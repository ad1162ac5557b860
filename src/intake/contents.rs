//! What a submission holds once it is unpacked, for the teacher to read and to compare.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Language;
use super::extract::{Doubt, Extracted, is_source};
use super::source::Source;
use crate::base::encoding::submitted_text;
use crate::base::files::{MEGABYTE, files_in};
use crate::base::text::{composed, digest, listed};

/// The most of one submission's source that is kept to be shown.
const MOST_SHOWN: usize = 200_000;
const LARGEST_READ: u64 = 2 * MEGABYTE;
const MOST_VERSIONS: usize = 3;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Contents {
    /// Changes with any file. It starts with a letter, so that no spreadsheet makes it a number.
    pub version: String,
    /// Equal for programs whose files differ only in names, line endings and trailing spaces.
    pub likeness: Option<String>,
    /// The source files, those that were run first. If there are none, any text files.
    pub shown: Vec<Shown>,
    pub other_files: Vec<String>,
    pub extracted: Vec<Extracted>,
    pub notes: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Shown {
    pub path: String,
    /// Not yet safe to print.
    pub text: String,
    pub is_cut: bool,
}

pub(crate) fn version(hash: &str) -> String {
    format!("v{}", &hash[..10])
}

impl Contents {
    /// Reads an unpacked submission, of which the files `ran` made up the program.
    pub(crate) fn read(&mut self, folder: &Path, ran: &[String]) -> io::Result<()> {
        let mut files = files_in(folder);
        let mut all = blake3::Hasher::new();
        for file in &files {
            let mut one = blake3::Hasher::new();
            one.update_reader(File::open(folder.join(file))?)?;
            all.update(format!("{:?} {}", composed(file), one.finalize()).as_bytes());
        }
        self.version = version(&all.finalize().to_hex());

        let has_source = files.iter().any(|file| is_source(file));
        files.sort_by_key(|file| ran.iter().position(|it| it == file).unwrap_or(usize::MAX));
        let (mut room, mut texts) = (MOST_SHOWN, Vec::new());
        for path in files {
            let is_wanted = if has_source {
                is_source(&path)
            } else {
                room > 0
            };
            let text = is_wanted.then(|| text_of(&folder.join(&path)));
            let Some(mut text) = text.transpose()?.flatten() else {
                self.other_files.push(path);
                continue;
            };
            if (ran.is_empty() || ran.contains(&path)) && !text.trim().is_empty() {
                let lines = text.trim().lines().map(str::trim_end);
                texts.push(digest(crate::base::text::join(lines, "\n")));
            }
            let is_cut = text.len() > room;
            text.truncate(text.floor_char_boundary(room));
            room -= if is_cut { room } else { text.len() };
            self.shown.push(Shown { path, text, is_cut });
        }
        texts.sort();
        self.likeness = (!texts.is_empty()).then(|| digest(texts.concat()));
        let unused = self.programs().filter(|it| !ran.contains(&it.path));
        let unused: Vec<String> = unused.map(|it| it.path).collect();
        if let (Some(start), false) = (ran.first(), unused.is_empty()) {
            let unused = listed(unused);
            (self.notes).push(format!("The program starts at {start}. Not run: {unused}."));
        }
        Ok(())
    }

    /// The source files, less headers, tests and empty ones.
    fn programs(&self) -> impl Iterator<Item = Source> {
        let code = (self.shown.iter())
            .filter(|file| Language::of(&file.path).is_some() && !file.text.trim().is_empty());
        let source = |file: &Shown| Source {
            path: file.path.clone(),
            text: file.text.clone(),
        };
        code.map(source).filter(|source| !source.is_test())
    }

    /// Each file that was not run, is no draft and has other versions here, with those.
    pub(crate) fn untried_versions(&self, ran: &[String]) -> Vec<(String, Vec<String>)> {
        let all: Vec<Source> = self.programs().collect();
        let with_others = |own: &Source| {
            let others = (all.iter()).filter(|it| it.path != own.path && it.is_version_of(own));
            let others: Vec<String> = others.map(|it| it.path.clone()).collect();
            (!others.is_empty()).then(|| (own.path.clone(), others))
        };
        let untried = (all.iter()).filter(|it| !ran.contains(&it.path) && !it.is_draft());
        untried
            .filter_map(with_others)
            .take(MOST_VERSIONS)
            .collect()
    }

    /// How far to doubt a program made of the files `ran`, or of any if those are not known.
    pub(crate) fn doubt(&self, ran: &[String]) -> Doubt {
        let used = (self.extracted.iter()).filter(|it| ran.is_empty() || ran.contains(&it.file));
        used.map(|it| it.doubt).max().unwrap_or_default()
    }
}

/// None for a file that is not text.
fn text_of(path: &Path) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    (File::open(path)?.take(LARGEST_READ)).read_to_end(&mut bytes)?;
    let text = submitted_text(&bytes);
    Ok(Some(text).filter(|text| !text.contains('\0') && !text.starts_with("%PDF")))
}
