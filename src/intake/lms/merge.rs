//! Joins all that one student handed in. Of two versions of a file the newer counts, and a note
//! says so.
//!
//! Some downloads hold every attempt. If a student sends `game.py` and `dice.py`, and later only
//! `game.py`, the later attempt mends the earlier one, whose `dice.py` is kept. If the later attempt
//! is `main.py`, the student has started afresh, and the earlier one is left out.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::blackboard::{RECEIPT, name_from_receipt};
use super::student::{ParsedName, Student};
use crate::base::encoding::submitted_text;
use crate::base::text::{composed, listed};
use crate::intake::files::{FileEntry, has_extension};

/// Canvas shows our feedback, which is text, under the name of one of the student's files. That file
/// had best not have one of these extensions.
const NOT_TEXT: [&str; 9] = [
    "zip", "gz", "tgz", "tar", "docx", "pdf", "ipynb", "png", "jpg",
];
/// An attempt that has only such files, or a receipt, replaces no program.
const NOT_CODE: [&str; 3] = ["pdf", "png", "jpg"];
/// Enough of a receipt to hold its first line, which names the student.
const RECEIPT_START_BYTES: u64 = 1024;

/// A file or folder at the top of a download, whose name says whose it is.
pub struct StudentItem {
    pub name: String,
    pub parsed: ParsedName,
    /// With their paths within the submission.
    pub entries: Vec<FileEntry>,
}

pub struct MergedWork {
    pub student: Student,
    /// The name of the item that was handed in last.
    pub newest_item: String,
    pub entries: Vec<FileEntry>,
    pub notes: Vec<String>,
}

/// `items` are one student's, and there is at least one.
pub fn merge(mut items: Vec<StudentItem>) -> MergedWork {
    items.sort_by_key(|item| Reverse(item.parsed.upload_order));
    let attempts: Vec<&[StudentItem]> = items
        .chunk_by(|a, b| a.parsed.attempt_time == b.parsed.attempt_time)
        .collect();

    let mut merger = Merger::default();
    merger.add_attempt(attempts[0]);
    for earlier in &attempts[1..] {
        merger.add_earlier_attempt(earlier);
    }
    if attempts.len() > 1 && items.iter().any(|item| item.parsed.upload_order == 0) {
        let note = "The dates of its attempts could not be read, so check which is the newest.";
        merger.notes.push(note.to_owned());
    }

    let newest = &items[0];
    let mut student = Student {
        late: merger.taken.values().any(|item| item.parsed.student.late),
        attachment: merger.attachment_for_feedback(),
        ..newest.parsed.student.clone()
    };
    use_receipt(&mut merger.entries, &mut student);
    MergedWork {
        student,
        newest_item: newest.name.clone(),
        entries: merger.entries,
        notes: merger.notes,
    }
}

/// Takes a student's attempts, from the newest to the oldest.
#[derive(Default)]
struct Merger<'a> {
    /// The path of each file that counts so far, with the item that it came in.
    taken: HashMap<String, &'a StudentItem>,
    entries: Vec<FileEntry>,
    notes: Vec<String>,
}

impl<'a> Merger<'a> {
    fn add_earlier_attempt(&mut self, attempt: &'a [StudentItem]) {
        let time = attempt[0]
            .parsed
            .attempt_time
            .as_deref()
            .unwrap_or_default();
        let mut files = own_files(attempt);
        if !self.only_replaces(&files) {
            let files = listed(files);
            self.notes.push(format!(
                "The earlier attempt of {time} is left out: {files}."
            ));
            return;
        }
        files.retain(|file| !self.taken.contains_key(file));
        if !files.is_empty() {
            let files = listed(files);
            self.notes.push(format!(
                "Taken from the earlier attempt of {time}: {files}."
            ));
        }
        self.add_attempt(attempt);
    }

    /// Whether every file of code that is taken so far is a new version of one of these.
    fn only_replaces(&self, earlier_files: &[String]) -> bool {
        let earlier_files: HashSet<&String> = earlier_files.iter().collect();
        let mut code = self.taken.keys().filter(|file| may_be_code(file));
        code.all(|file| earlier_files.contains(file))
    }

    fn add_attempt(&mut self, attempt: &'a [StudentItem]) {
        for item in attempt {
            for entry in &item.entries {
                self.add_entry(entry, item);
            }
        }
    }

    fn add_entry(&mut self, entry: &FileEntry, item: &'a StudentItem) {
        if !entry.is_folder() {
            let file = composed(&entry.path_text());
            if let Some(graded) = self.taken.get(&file) {
                if file != RECEIPT {
                    self.notes.push(two_versions_note(&file, graded, item));
                }
                return;
            }
            self.taken.insert(file, item);
        }
        self.entries.push(entry.clone());
    }

    /// The id in Canvas of the newest text file, or else of the newest file.
    fn attachment_for_feedback(&self) -> Option<String> {
        let (_, item) = self
            .taken
            .iter()
            .filter(|(_, item)| item.parsed.student.attachment.is_some())
            .max_by_key(|(file, item)| {
                let is_text = !has_extension(file, &NOT_TEXT);
                (is_text, item.parsed.upload_order)
            })?;
        item.parsed.student.attachment.clone()
    }
}

/// The paths of the files that the student sent in one attempt.
fn own_files(attempt: &[StudentItem]) -> Vec<String> {
    attempt
        .iter()
        .flat_map(|item| &item.entries)
        .filter(|entry| !entry.is_folder())
        .map(|entry| composed(&entry.path_text()))
        .filter(|file| file != RECEIPT)
        .collect()
}

fn may_be_code(file: &str) -> bool {
    file != RECEIPT && !has_extension(file, &NOT_CODE)
}

fn two_versions_note(file: &str, graded: &StudentItem, left_out: &StudentItem) -> String {
    let mut graded_version = describe_version(file, graded);
    if graded.parsed.upload_order > left_out.parsed.upload_order {
        graded_version = format!("the newer, {graded_version},");
    }
    format!(
        "There are two versions of {file}: {graded_version} is graded, and {} is left out.",
        describe_version(file, left_out)
    )
}

/// Words that tell the version of a file in this item from any other.
fn describe_version(file: &str, item: &StudentItem) -> String {
    match &item.parsed.attempt_time {
        Some(time) => format!("the one of {time}"),
        // In Canvas's download, the item is the file itself.
        None if item.parsed.upload_order > 0 => item.name.clone(),
        None => format!("{file} in {}", item.name),
    }
}

/// Takes the student's full name from Blackboard's receipt, and removes the receipt.
fn use_receipt(entries: &mut Vec<FileEntry>, student: &mut Student) {
    let Some(index) = entries.iter().position(|entry| entry.path == [RECEIPT]) else {
        return;
    };
    let receipt = submitted_text(&entries[index].first_bytes(RECEIPT_START_BYTES));
    name_from_receipt(student, &receipt);
    // A receipt that came alone stays, since it may hold code that was typed into the form.
    if entries.len() > 1 {
        entries.remove(index);
    }
}
