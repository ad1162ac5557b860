//! Splitting a folder or a zip into the submissions of a class.

use std::collections::BTreeMap;
use std::path::Path;

use super::files::{self, Content, Entry, extension};
use super::languages::Language;
use super::lms::{self, Student};
use super::submission::{Origin, Submission};
use crate::error::Error;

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
}

/// Reads a folder or a zip of submissions. Nothing is unpacked until a submission is built.
pub(crate) fn from_class(path: &Path) -> Result<Class, Error> {
    let fail = |cause: String| Error::new(format!("{}: {cause}", path.display()));
    let about = path.metadata().map_err(|error| fail(error.to_string()))?;
    let mut entries = if about.is_dir() {
        files::list_folder(path, true).map_err(|error| fail(error.to_string()))?
    } else if about.is_file() {
        files::list_zip(path).map_err(|error| {
            fail(format!(
                "a class is a folder or a zip, and this is neither ({error})"
            ))
        })?
    } else {
        return Err(fail(
            "a class is a folder or a zip, and this is neither".to_owned(),
        ));
    };

    let mut root = path.to_owned();
    let mut tops = group(entries);
    while let [(name, inside)] = &tops[..]
        && is_wrapper(name, inside, !about.is_dir() && root == path)
    {
        root.push(name);
        entries = without_first_part(inside);
        tops = group(entries);
    }

    let mut submissions = Vec::new();
    let mut students: BTreeMap<(String, String), Submission> = BTreeMap::new();
    for (name, entries) in tops {
        let is_file = is_file(&entries);
        let mut entries = if is_file {
            entries
        } else {
            without_first_part(&entries)
        };
        let new = |name: String, student: Option<Student>, path| Submission {
            name,
            student,
            path,
            origin: Origin::Entries(Vec::new()),
        };
        let path = root.join(&name);
        let submission = match lms::parse(&name, is_file) {
            Some((student, file)) => {
                let key = (student.name.clone(), student.id.clone());
                let submission = students
                    .entry(key)
                    .or_insert_with(|| new(student.name.clone(), Some(student), path));
                if let (Some(file), true, Origin::Entries(earlier)) =
                    (file, is_file, &submission.origin)
                {
                    // Of two files that differ only in Canvas's number, one keeps its long name.
                    if earlier.iter().all(|entry| entry.path != [file.as_str()]) {
                        entries[0].path = vec![file];
                    }
                }
                submission
            }
            None => submissions.push_mut(new(name, None, path)),
        };
        if let Origin::Entries(own) = &mut submission.origin {
            own.append(&mut entries);
        }
    }
    submissions.extend(students.into_values());
    submissions.sort_by(|a, b| (&a.name, &a.student).cmp(&(&b.name, &b.student)));
    tell_namesakes_apart(&mut submissions);
    if submissions.is_empty() {
        return Err(fail("no submissions found".to_owned()));
    }
    Ok(Class { submissions })
}

/// Entries by the first part of their path, without what is no student's.
fn group(entries: Vec<Entry>) -> Vec<(String, Vec<Entry>)> {
    let mut tops: BTreeMap<String, Vec<Entry>> = BTreeMap::new();
    for entry in entries {
        tops.entry(entry.path[0].clone()).or_default().push(entry);
    }
    tops.into_iter()
        .filter(|(name, entries)| !is_paperwork(name, entries))
        .collect()
}

fn is_file(entries: &[Entry]) -> bool {
    entries
        .iter()
        .all(|entry| entry.path.len() == 1 && !matches!(entry.content, Content::Folder))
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

fn is_data(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).to_lowercase();
    let extension = extension(name);
    DATA_EXTENSIONS.contains(&extension.as_str())
        || (DATA_NAMES.contains(&stem.as_str())
            && Language::of(name).is_none()
            && extension != "zip")
}

fn is_paperwork(name: &str, entries: &[Entry]) -> bool {
    let is_file = is_file(entries);
    if lms::parse(name, is_file).is_some()
        || entries
            .iter()
            .any(|entry| matches!(entry.content, Content::Refused(_)))
    {
        return false;
    } else if is_file {
        return is_data(name);
    }
    let mut files = entries
        .iter()
        .filter(|entry| !matches!(entry.content, Content::Folder))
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
    is_ours && files.all(|file| is_data(file) || extension(file) == "txt")
}

/// Whether the only folder in a class holds the class, rather than the work of its only student.
fn is_wrapper(name: &str, entries: &[Entry], is_top_of_zip: bool) -> bool {
    if is_file(entries) || lms::parse(name, false).is_some() {
        return false;
    }
    let inside = group(without_first_part(entries));
    if inside
        .iter()
        .any(|(name, entries)| lms::parse(name, is_file(entries)).is_some())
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
        .filter(|(name, entries)| !is_file(entries) || extension(name) == "zip")
        .count();
    let is_named_so = CLASS_WORDS
        .iter()
        .any(|word| name.to_lowercase().contains(word));
    !inside.is_empty() && !is_project && (is_top_of_zip || is_named_so || bundles >= 2)
}

/// Two students of one name are told apart by their ids.
fn tell_namesakes_apart(submissions: &mut [Submission]) {
    for namesakes in submissions
        .chunk_by_mut(|a, b| a.name == b.name)
        .filter(|chunk| chunk.len() > 1)
    {
        for submission in namesakes {
            if let Some(student) = &submission.student {
                submission.name = format!("{}_{}", student.name, student.id);
            }
        }
    }
}
