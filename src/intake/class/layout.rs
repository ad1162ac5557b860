//! Tells the students' work from what else lies in a class: paperwork, such as a rubric or the last
//! run's reports, and a folder that only wraps the whole class.

use super::top_item::{TopItem, top_items};
use crate::intake::extract::{SAMPLE_BYTES, looks_like_code};
use crate::intake::files::{EntryContent, FileEntry, extension, has_extension, is_archive};
use crate::intake::language::Language;
use crate::intake::lms::gradescope;

/// The kinds of file that teachers and `replay` keep beside the submissions.
const PAPERWORK_EXTENSIONS: [&str; 15] = [
    "", "md", "json", "yaml", "yml", "csv", "tsv", "html", "xml", "toml", "snap", "new", "log",
    "xlsx", "lock",
];
/// A file with one of these names is paperwork, unless it is source or an archive.
const PAPERWORK_STEMS: [&str; 8] = [
    "readme",
    "license",
    "notes",
    "requirements",
    "rubric",
    "roster",
    "report",
    "grades",
];
/// Words in the name of a folder that `replay` or the teacher may have written.
const OUTPUT_FOLDER_WORDS: [&str; 10] = [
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
/// Words in the name of a folder that holds a class.
const CLASS_FOLDER_WORDS: [&str; 5] = ["submissions", "class", "students", "section", "download"];

/// The top of a folder, sorted into what may be a student's and what is nobody's.
pub struct TopLevel {
    pub work: Vec<TopItem>,
    pub paperwork: Vec<TopItem>,
}

impl TopLevel {
    pub fn of(entries: Vec<FileEntry>) -> Self {
        let (paperwork, work) = top_items(entries).into_iter().partition(is_paperwork);
        Self { work, paperwork }
    }
}

fn is_paperwork(item: &TopItem) -> bool {
    if item.names_a_student() || item.entries.iter().any(FileEntry::is_refused) {
        false
    } else if item.is_file() {
        has_paperwork_name(&item.name) && !is_code_without_extension(item)
    } else {
        is_generated_folder(item) || is_output_folder(item)
    }
}

fn has_paperwork_name(name: &str) -> bool {
    has_extension(name, &PAPERWORK_EXTENSIONS) || has_paperwork_stem(name)
}

fn has_paperwork_stem(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).to_lowercase();
    PAPERWORK_STEMS.contains(&stem.as_str()) && Language::of(name).is_none() && !is_archive(name)
}

fn is_code_without_extension(file: &TopItem) -> bool {
    extension(&file.name).is_empty()
        && !has_paperwork_stem(&file.name)
        && looks_like_code(&file.entries[0].first_bytes(SAMPLE_BYTES))
}

fn is_generated_folder(folder: &TopItem) -> bool {
    let [only] = &folder.entries[..] else {
        return false;
    };
    only.path.len() == 1 && matches!(only.content, EntryContent::GeneratedFolder)
}

/// Whether a folder looks like a run's output, and holds nothing else.
fn is_output_folder(folder: &TopItem) -> bool {
    let name = folder.name.to_lowercase();
    let mut words = name.split(['-', '_', ' ']);
    let has_output_name = words.any(|word| OUTPUT_FOLDER_WORDS.contains(&word));

    let has_child_with = |wanted: &str| {
        let mut children = folder.entries.iter().filter_map(|entry| entry.path.get(1));
        children.any(|child| extension(child) == wanted)
    };
    let has_page_and_sheet = has_child_with("html") && has_child_with("csv");

    let files = folder.entries.iter().filter(|entry| !entry.is_folder());
    let mut file_names = files.filter_map(|file| file.path.last());
    (has_output_name || has_page_and_sheet) && file_names.all(|name| may_be_output(name))
}

fn may_be_output(file_name: &str) -> bool {
    has_paperwork_name(file_name) || extension(file_name) == "txt" || file_name == "feedback.zip"
}

/// Whether the only item in a class holds the class, rather than the work of its only student.
/// Zipping a folder usually puts such a wrapper at the top of the zip.
pub fn wraps_the_class(item: &TopItem, is_top_of_zip: bool) -> bool {
    if item.is_file() || item.names_a_student() {
        return false;
    }
    let TopLevel { work, paperwork } = TopLevel::of(item.entries_inside());
    let is_download = work.iter().any(TopItem::names_a_student)
        || paperwork
            .iter()
            .any(|file| file.name == gradescope::METADATA);
    if is_download {
        return true;
    }
    if work.is_empty() || work.iter().any(is_part_of_one_project) {
        return false;
    }
    let name = item.name.to_lowercase();
    let has_class_name = CLASS_FOLDER_WORDS.iter().any(|word| name.contains(word));
    let folders_and_archives = work
        .iter()
        .filter(|inner| !inner.is_file() || is_archive(&inner.name))
        .count();
    is_top_of_zip || has_class_name || folders_and_archives > 1
}

/// Whether an item has a name that the parts of a project have, and that whole submissions do not.
fn is_part_of_one_project(item: &TopItem) -> bool {
    let name = item.name.to_lowercase();
    name == "src" || name.starts_with("main.") || has_extension(&name, &["h", "hpp"])
}
