//! Splits a folder or a zip into the submissions of a class.

mod layout;
mod top_item;

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use super::files::{self, FileEntry};
use super::lms::{self, DownloadName, ParsedName, Student, StudentItem, gradescope};
use super::submission::{Submission, SubmissionOrigin, path_error};
use crate::base::error::Error;
use crate::base::text::composed;
use layout::{TopLevel, wraps_the_class};
use top_item::TopItem;

pub struct ClassSubmissions {
    /// Sorted by name.
    pub submissions: Vec<Submission>,
    /// What was not taken for anyone's work.
    pub left_out: Vec<PathBuf>,
    /// What the teacher should know of the download as a whole.
    pub notes: Vec<String>,
}

/// Reads a folder or a zip of submissions. Nothing is unpacked until a submission is built.
pub fn from_class(path: &Path) -> Result<ClassSubmissions, Error> {
    let listing = list_class(path)?;
    let folder = find_class_folder(path, listing.entries, listing.is_zip);

    let mut submissions = by_student(folder.work, &folder.path);
    if submissions.is_empty() {
        return Err(path_error(path, "no submissions found"));
    }
    if let Some(students) = &folder.gradescope_students {
        for submission in &mut submissions {
            name_from_gradescope(submission, students);
        }
    }
    submissions.sort_by_cached_key(|each| (composed(&each.name), each.student.clone()));
    add_ids_to_shared_names(&mut submissions);
    Ok(ClassSubmissions {
        submissions,
        left_out: folder.left_out,
        notes: listing.notes,
    })
}

struct ClassListing {
    entries: Vec<FileEntry>,
    is_zip: bool,
    notes: Vec<String>,
}

fn list_class(path: &Path) -> Result<ClassListing, Error> {
    const NEITHER: &str = "a class is a folder or a zip, and this is neither";
    let metadata = path.metadata().map_err(|error| path_error(path, error))?;
    if metadata.is_dir() {
        return Ok(ClassListing {
            entries: files::list_class_folder(path).map_err(|error| path_error(path, error))?,
            is_zip: false,
            notes: Vec::new(),
        });
    }
    if !metadata.is_file() {
        return Err(path_error(path, NEITHER));
    }
    let zip =
        files::list_zip(path).map_err(|error| path_error(path, format!("{NEITHER} ({error})")))?;
    let mut notes = Vec::new();
    if zip.has_repeats {
        notes.push(format!(
            "The zip {} has several entries of one name, and only the last can be read.",
            path.display()
        ));
    }
    Ok(ClassListing {
        entries: zip.entries,
        is_zip: true,
        notes,
    })
}

/// The folder in which the students' work lies.
struct ClassFolder {
    path: PathBuf,
    work: Vec<TopItem>,
    /// The paperwork in this folder, and in the folders that wrap it.
    left_out: Vec<PathBuf>,
    /// If this is Gradescope's export, whose work each item is, by the item's name.
    gradescope_students: Option<HashMap<String, Student>>,
}

/// Goes down from `top`, through any folders that only wrap the class.
fn find_class_folder(top: &Path, mut entries: Vec<FileEntry>, is_zip: bool) -> ClassFolder {
    let mut path = top.to_owned();
    let mut left_out = Vec::new();
    loop {
        let TopLevel { work, paperwork } = TopLevel::of(entries);
        let mut gradescope_students = None;
        for item in paperwork {
            if item.name == gradescope::METADATA {
                gradescope_students = Some(gradescope::students(&item.entries[0]));
            } else {
                left_out.push(path.join(item.name));
            }
        }
        let is_top_of_zip = is_zip && path == top;
        if let [only] = &work[..]
            && gradescope_students.is_none()
            && wraps_the_class(only, is_top_of_zip)
        {
            path.push(&only.name);
            entries = only.entries_inside();
        } else {
            return ClassFolder {
                path,
                work,
                left_out,
                gradescope_students,
            };
        }
    }
}

/// One submission for each student that the names show, and one for each other file or folder.
fn by_student(items: Vec<TopItem>, folder: &Path) -> Vec<Submission> {
    let names: Vec<DownloadName> = items.iter().map(TopItem::download_name).collect();
    let parsed_names = lms::parse_names(&names);

    let mut submissions = Vec::new();
    let mut by_name_and_id: BTreeMap<(String, String), Vec<StudentItem>> = BTreeMap::new();
    for (item, parsed) in items.into_iter().zip(parsed_names) {
        let name = item.name.clone();
        let entries = entries_in_submission(item, parsed.as_ref());
        if let Some(parsed) = parsed {
            let key = (composed(&parsed.student.name), parsed.student.id.clone());
            let item = StudentItem {
                name,
                parsed,
                entries,
            };
            by_name_and_id.entry(key).or_default().push(item);
        } else {
            submissions.push(Submission {
                path: folder.join(&name),
                name,
                student: None,
                notes: Vec::new(),
                origin: SubmissionOrigin::Entries(entries),
            });
        }
    }
    for items in by_name_and_id.into_values() {
        let merged = lms::merge(items);
        submissions.push(Submission {
            name: merged.student.name.clone(),
            student: Some(merged.student),
            path: folder.join(merged.newest_item),
            notes: merged.notes,
            origin: SubmissionOrigin::Entries(merged.entries),
        });
    }
    submissions
}

/// A folder gives what is inside it, and a file gets back the name that the student gave it.
fn entries_in_submission(item: TopItem, parsed: Option<&ParsedName>) -> Vec<FileEntry> {
    if !item.is_file() {
        return item.entries_inside();
    }
    let mut entries = item.entries;
    if let Some(own_name) = parsed.and_then(|parsed| parsed.own_file_name.clone()) {
        entries[0].path = vec![own_name];
    }
    entries
}

fn name_from_gradescope(submission: &mut Submission, students: &HashMap<String, Student>) {
    if let Some(student) = students.get(&submission.name) {
        submission.name.clone_from(&student.name);
        submission.student = Some(student.clone());
    } else {
        let note = format!(
            "The file {} does not say whose work this is.",
            gradescope::METADATA
        );
        submission.notes.push(note);
    }
}

/// The submissions must be sorted by name.
fn add_ids_to_shared_names(submissions: &mut [Submission]) {
    for namesakes in submissions.chunk_by_mut(|a, b| composed(&a.name) == composed(&b.name)) {
        if namesakes.len() == 1 {
            continue;
        }
        for submission in namesakes {
            if let Some(student) = &submission.student
                && !student.id.is_empty()
            {
                submission.name = format!("{}_{}", student.name, student.id);
            }
        }
    }
}
