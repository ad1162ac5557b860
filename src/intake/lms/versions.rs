//! Joins what one student handed in. Of two versions the newer counts, and a note says so.

use std::collections::{HashMap, HashSet};

use super::attempts::{RECEIPT, named_in_receipt};
use super::student::{Label, Student};
use crate::base::encoding::submitted_text;
use crate::base::text::{composed, listed};
use crate::intake::files::{Entry, extension};

/// Canvas shows feedback under the name of the student's file, so it had best not be one of these.
const NOT_TEXT: [&str; 9] = [
    "zip", "gz", "tgz", "tar", "docx", "pdf", "ipynb", "png", "jpg",
];
/// An attempt with only these, or a receipt, replaces no program.
const NOT_CODE: [&str; 3] = ["pdf", "png", "jpg"];
const RECEIPT_START: u64 = 1024;

/// A file or folder at the top of a download.
pub struct Piece {
    pub name: String,
    pub label: Label,
    /// With their paths within the submission.
    pub entries: Vec<Entry>,
}

pub struct Merged {
    pub student: Student,
    /// The name of the newest piece.
    pub newest: String,
    pub entries: Vec<Entry>,
    pub notes: Vec<String>,
}

/// `pieces` are one student's, and there is at least one.
pub fn merge(mut pieces: Vec<Piece>) -> Merged {
    pieces.sort_by_key(|piece| std::cmp::Reverse(piece.label.order));
    let mut merged = Merged {
        student: pieces[0].label.student.clone(),
        newest: pieces[0].name.clone(),
        entries: Vec::new(),
        notes: Vec::new(),
    };
    // Each file that counts, with the piece that it came in.
    let mut taken: HashMap<String, &Piece> = HashMap::new();
    let attempts: Vec<&[Piece]> = pieces
        .chunk_by(|a, b| a.label.attempt == b.label.attempt)
        .collect();
    for (age, attempt) in attempts.iter().enumerate() {
        let when = attempt[0].label.attempt.as_deref().unwrap_or_default();
        let names = || files_of(attempt).map(|entry| composed(&entry.name()));
        let files = || names().filter(|file| file != RECEIPT);
        // A later attempt that only replaces files mends this one. Any other starts afresh.
        let own: HashSet<String> = files().collect();
        let is_mended =
            (taken.keys().filter(|file| may_be_code(file))).all(|file| own.contains(file));
        if !is_mended {
            merged.notes.push(format!(
                "The earlier attempt of {when} is left out: {}.",
                listed(files())
            ));
            continue;
        }
        let kept: Vec<String> = files().filter(|file| !taken.contains_key(file)).collect();
        if age > 0 && !kept.is_empty() {
            let kept = listed(kept);
            (merged.notes).push(format!("Taken from the earlier attempt of {when}: {kept}."));
        }
        for piece in *attempt {
            merged.add(piece, &mut taken);
        }
    }
    if attempts.len() > 1 && pieces.iter().any(|piece| piece.label.order == 0) {
        let doubt = "The dates of its attempts could not be read, so check which is the newest.";
        merged.notes.push(doubt.to_owned());
    }
    merged.describe_student(&taken);
    merged
}

fn files_of(pieces: &[Piece]) -> impl Iterator<Item = &Entry> {
    let entries = pieces.iter().flat_map(|piece| &piece.entries);
    entries.filter(|entry| !entry.is_folder())
}

fn may_be_code(file: &str) -> bool {
    file != RECEIPT && !NOT_CODE.contains(&extension(file).as_str())
}

impl Piece {
    /// One of its files, in words that tell it from another version.
    fn version_of(&self, file: &str) -> String {
        match &self.label.attempt {
            Some(when) => format!("the one of {when}"),
            None if self.label.order > 0 => self.name.clone(),
            None => format!("{file} in {}", self.name),
        }
    }
}

impl Merged {
    fn add<'a>(&mut self, piece: &'a Piece, taken: &mut HashMap<String, &'a Piece>) {
        for entry in &piece.entries {
            let file = composed(&entry.name());
            match taken.get(&file) {
                _ if entry.is_folder() => self.entries.push(entry.clone()),
                None => {
                    taken.insert(file, piece);
                    self.entries.push(entry.clone());
                }
                Some(_) if file == RECEIPT => {}
                Some(newer) => {
                    let is_newer = newer.label.order > piece.label.order;
                    self.notes.push(format!(
                        "There are two versions of {file}: {}{} is graded, and {} is left out.",
                        if is_newer { "the newer, " } else { "" },
                        newer.version_of(&file) + if is_newer { "," } else { "" },
                        piece.version_of(&file),
                    ));
                }
            }
        }
    }

    fn describe_student(&mut self, taken: &HashMap<String, &Piece>) {
        let student = &mut self.student;
        student.late = taken.values().any(|piece| piece.label.student.late);
        let attached = (taken.iter()).filter(|(_, piece)| piece.label.student.attachment.is_some());
        let plainest = attached.max_by_key(|(file, piece)| {
            let is_text = !NOT_TEXT.contains(&extension(file).as_str());
            (is_text, piece.label.order)
        });
        student.attachment = plainest.and_then(|(_, piece)| piece.label.student.attachment.clone());

        let Some(receipt) = (self.entries.iter()).position(|entry| entry.path == [RECEIPT]) else {
            return;
        };
        let start = submitted_text(&self.entries[receipt].start(RECEIPT_START));
        if let Some((name, user)) = named_in_receipt(&start) {
            (student.name, student.id) = (name.to_owned(), user.to_owned());
        }
        // Alone, it may hold code that was typed into the form.
        if self.entries.len() > 1 {
            self.entries.remove(receipt);
        }
    }
}
