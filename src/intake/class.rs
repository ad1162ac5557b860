//! Splitting a folder or a zip into the submissions of a class.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use super::files::{self, Content, Entry, extension};
use super::lms::{self, Piece, Student, gradescope};
use super::submission::{Origin, Submission};
use super::{Language, extract, unpack};
use crate::base::error::Error;
use crate::base::text::composed;

/// What teachers and `replay` keep beside the submissions.
const DATA_EXTENSIONS: [&str; 15] = [
    "", "md", "json", "yaml", "yml", "csv", "tsv", "html", "xml", "toml", "snap", "new", "log",
    "xlsx", "lock",
];
const DATA_NAMES: [&str; 8] = [
    "readme",
    "license",
    "notes",
    "requirements",
    "rubric",
    "roster",
    "report",
    "grades",
];
const OUTPUT_FOLDERS: [&str; 10] = [
    "feedback",
    "report",
    "reports",
    "results",
    "grades",
    "graded",
    "out",
    "output",
    "scenarios",
    "snapshots",
];
const CLASS_WORDS: [&str; 5] = ["submissions", "class", "students", "section", "download"];

pub(crate) struct Class {
    /// Sorted by name.
    pub submissions: Vec<Submission>,
    /// What was not taken for anyone's work.
    pub left_out: Vec<PathBuf>,
    /// What the teacher should know of the download as a whole.
    pub notes: Vec<String>,
}

/// A file or folder at the top of a class: its name, and all its entries.
type Top = (String, Vec<Entry>);

/// Reads a folder or a zip of submissions. Nothing is unpacked until a submission is built.
pub(crate) fn from_class(path: &Path) -> Result<Class, Error> {
    let fail = |cause: String| Error::new(format!("{}: {cause}", path.display()));
    let about = path.metadata().map_err(|error| fail(error.to_string()))?;
    let neither = "a class is a folder or a zip, and this is neither";
    let mut notes = Vec::new();
    let mut entries = if about.is_dir() {
        files::list_folder(path, true).map_err(|error| fail(error.to_string()))?
    } else if about.is_file() {
        let zip = files::list_zip(path).map_err(|error| fail(format!("{neither} ({error})")))?;
        notes.extend(zip.has_repeats.then(|| {
            format!(
                "The zip {} has several entries of one name, and only the last can be read.",
                path.display()
            )
        }));
        zip.entries
    } else {
        return Err(fail(neither.to_owned()));
    };

    let (mut root, mut left_out) = (path.to_owned(), Vec::new());
    let (tops, exported) = loop {
        let (tops, mut paperwork) = group(entries);
        let metadata = paperwork.extract_if(.., |(name, _)| name == gradescope::METADATA);
        let exported = metadata.last().map(|top| gradescope::students(&top.1[0]));
        left_out.extend(paperwork.iter().map(|(name, _)| root.join(name)));
        match &tops[..] {
            [(name, inside)]
                if exported.is_none()
                    && is_wrapper(name, inside, !about.is_dir() && root == path) =>
            {
                root.push(name);
                entries = without_first_part(inside);
            }
            _ => break (tops, exported),
        }
    };

    let mut submissions = by_student(tops, &root);
    if let Some(students) = exported {
        submissions
            .iter_mut()
            .for_each(|it| name_exported(it, &students));
    }
    submissions.sort_by_cached_key(|it| (composed(&it.name), it.student.clone()));
    tell_namesakes_apart(&mut submissions);
    if submissions.is_empty() {
        return Err(fail("no submissions found".to_owned()));
    }
    Ok(Class {
        submissions,
        left_out,
        notes,
    })
}

/// One submission for each student that the names show, and one for each other file or folder.
fn by_student(tops: Vec<Top>, root: &Path) -> Vec<Submission> {
    let names: Vec<(&str, bool)> = (tops.iter())
        .map(|(name, entries)| (name.as_str(), is_file(entries)))
        .collect();
    let labels = lms::labels(&names);
    let mut submissions = Vec::new();
    let mut students: BTreeMap<(String, String), Vec<Piece>> = BTreeMap::new();
    for ((name, mut entries), label) in tops.into_iter().zip(labels) {
        if !is_file(&entries) {
            entries = without_first_part(&entries);
        } else if let Some(file) = label.as_ref().and_then(|label| label.file.clone()) {
            entries[0].path = vec![file];
        }
        match label {
            Some(label) => {
                let key = (composed(&label.student.name), label.student.id.clone());
                let piece = Piece {
                    name,
                    label,
                    entries,
                };
                students.entry(key).or_default().push(piece);
            }
            None => submissions.push(Submission {
                path: root.join(&name),
                name,
                student: None,
                notes: Vec::new(),
                origin: Origin::Entries(entries),
            }),
        }
    }
    let merged = students.into_values().map(lms::merge);
    submissions.extend(merged.map(|merged| Submission {
        name: merged.student.name.clone(),
        student: Some(merged.student),
        path: root.join(merged.newest),
        notes: merged.notes,
        origin: Origin::Entries(merged.entries),
    }));
    submissions
}

fn name_exported(submission: &mut Submission, students: &HashMap<String, Student>) {
    match students.get(&submission.name) {
        Some(student) => {
            submission.name.clone_from(&student.name);
            submission.student = Some(student.clone());
        }
        None => (submission.notes).push(format!(
            "Nobody is named for it in {}.",
            gradescope::METADATA
        )),
    }
}

/// Entries by the first part of their path: students' work, and what is nobody's.
fn group(entries: Vec<Entry>) -> (Vec<Top>, Vec<Top>) {
    let mut tops: BTreeMap<String, Vec<Entry>> = BTreeMap::new();
    for entry in entries {
        tops.entry(entry.path[0].clone()).or_default().push(entry);
    }
    tops.into_iter()
        .partition(|(name, entries)| !is_paperwork(name, entries))
}

fn is_file(entries: &[Entry]) -> bool {
    entries
        .iter()
        .all(|entry| entry.path.len() == 1 && !entry.is_folder())
}

fn without_first_part(entries: &[Entry]) -> Vec<Entry> {
    let inner = entries
        .iter()
        .filter(|entry| entry.path.len() > 1 || matches!(entry.content, Content::Refused(_)));
    inner
        .map(|entry| Entry {
            path: entry.path[usize::from(entry.path.len() > 1)..].to_vec(),
            content: entry.content.clone(),
        })
        .collect()
}

fn has_data_name(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).to_lowercase();
    DATA_NAMES.contains(&stem.as_str()) && Language::of(name).is_none() && !unpack::is_archive(name)
}

fn is_data(name: &str) -> bool {
    DATA_EXTENSIONS.contains(&extension(name).as_str()) || has_data_name(name)
}

fn is_paperwork(name: &str, entries: &[Entry]) -> bool {
    let is_file = is_file(entries);
    if lms::label(name, is_file).is_some()
        || entries
            .iter()
            .any(|entry| matches!(entry.content, Content::Refused(_)))
    {
        return false;
    } else if is_file {
        let is_code = extension(name).is_empty()
            && !has_data_name(name)
            && extract::looks_like_code(&entries[0].start(extract::SAMPLE_BYTES));
        return is_data(name) && !is_code;
    } else if let [entry] = entries
        && entry.path.len() == 1
        && matches!(entry.content, Content::Generated)
    {
        return true;
    }
    let mut files = entries
        .iter()
        .filter(|entry| !entry.is_folder())
        .filter_map(|entry| entry.path.last());
    let has = |wanted: &str| {
        entries
            .iter()
            .any(|entry| entry.path.len() > 1 && extension(&entry.path[1]) == wanted)
    };
    let is_ours = OUTPUT_FOLDERS.iter().any(|word| {
        name.to_lowercase()
            .split(['-', '_', ' '])
            .any(|part| part == *word)
    }) || (has("html") && has("csv"));
    is_ours && files.all(|file| is_data(file) || extension(file) == "txt" || file == "feedback.zip")
}

/// Whether the only folder in a class holds the class, rather than the work of its only student.
fn is_wrapper(name: &str, entries: &[Entry], is_top_of_zip: bool) -> bool {
    if is_file(entries) || lms::label(name, false).is_some() {
        return false;
    }
    let (inside, paperwork) = group(without_first_part(entries));
    if (inside.iter()).any(|(name, entries)| lms::label(name, is_file(entries)).is_some())
        || (paperwork.iter()).any(|(name, _)| name == gradescope::METADATA)
    {
        return true;
    }
    let is_project = inside.iter().any(|(name, _)| {
        let name = name.to_lowercase();
        name == "src"
            || name.starts_with("main.")
            || ["h", "hpp"].contains(&extension(&name).as_str())
    });
    let bundles = inside
        .iter()
        .filter(|(name, entries)| !is_file(entries) || unpack::is_archive(name))
        .count();
    let is_named_so = CLASS_WORDS
        .iter()
        .any(|word| name.to_lowercase().contains(word));
    !inside.is_empty() && !is_project && (is_top_of_zip || is_named_so || bundles >= 2)
}

/// Two students of one name are told apart by their ids.
fn tell_namesakes_apart(submissions: &mut [Submission]) {
    for namesakes in submissions
        .chunk_by_mut(|a, b| composed(&a.name) == composed(&b.name))
        .filter(|chunk| chunk.len() > 1)
    {
        for submission in namesakes {
            if let Some(student) = submission.student.as_ref().filter(|it| !it.id.is_empty()) {
                submission.name = format!("{}_{}", student.name, student.id);
            }
        }
    }
}
