//! Lists the submissions to grade, and gives each a name for reports and a name for files.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::paths::{path_argument, resolved_path};
use crate::base::error::Error;
use crate::base::text::{composed, join, one_line};
use crate::intake::{self, Language, Submission};

/// The file that marks an output folder, so that the folder is not taken for a submission.
pub const MANIFEST: &str = ".replay-results";

/// In bytes. File systems allow 255, and this leaves room for what is added to a slug.
const LONGEST_SLUG: usize = 80;
/// Windows refuses these as file names, the last two when a digit follows.
const WINDOWS_DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
/// How far down to look for output folders, as in `results/week1/cthulhu`. The limit also ends the
/// search in a loop of links.
const DEEPEST_OUTPUT_FOLDER: usize = 4;

/// One submission of the roster.
pub struct Member {
    pub submission: Submission,
    /// The `--class` that it came from, if any.
    pub class: Option<PathBuf>,
    /// The words that follow `replay grade GAME` to grade it alone.
    pub arguments: Vec<String>,
    /// Its name in reports: one line, with the path added if another has the same name.
    pub label: String,
    /// Its name in file names: plain, short, and unique even where letter case is ignored.
    pub slug: String,
}

pub struct Roster {
    pub members: Vec<Member>,
    /// The submissions that `--only` leaves out.
    pub passed_over: Vec<Member>,
    /// What the teacher should know about the downloads.
    pub notes: Vec<String>,
}

/// What the command line asks to have graded.
pub struct Selection<'a> {
    pub paths: &'a [PathBuf],
    pub classes: &'a [PathBuf],
    pub command: &'a [OsString],
    /// The names of the submissions to keep. If it is empty, all are kept.
    pub only: &'a [String],
    /// The rubric, the reports and so on, which may lie among the submissions.
    pub teachers_files: Vec<&'a Path>,
}

impl Selection<'_> {
    pub fn roster(&self) -> Result<Roster, Error> {
        let mut roster = Roster {
            members: Vec::new(),
            passed_over: Vec::new(),
            notes: Vec::new(),
        };
        let filter = WorkFilter::new(&self.teachers_files);
        if !self.command.is_empty() {
            roster.members.push(Member::of_command(self.command)?);
        }
        for submission in intake::from_paths(self.paths)? {
            if filter.is_students_work(&submission) {
                roster.members.push(Member::of_path(submission));
            }
        }
        for class in self.classes {
            self.add_class(class, &filter, &mut roster)?;
        }
        // Naming comes before `--only`, so that a submission has the same names in every run.
        give_labels_and_slugs(&mut roster.members);
        roster.keep_only(self.only)?;
        if roster.members.is_empty() {
            return Err(Error::new(
                "no submissions found: there are only reports and the teacher's own files",
            ));
        }
        Ok(roster)
    }

    fn add_class(
        &self,
        path: &Path,
        filter: &WorkFilter,
        roster: &mut Roster,
    ) -> Result<(), Error> {
        let class = intake::from_class(path)?;
        for submission in class.submissions {
            if filter.is_students_work(&submission) {
                roster.members.push(Member::of_class(submission, path));
            }
        }
        roster.notes.extend(class.notes);

        let left_out: Vec<_> = class
            .left_out
            .iter()
            .filter(|path| !filter.is_teachers(path))
            .filter_map(|path| path.file_name())
            .collect();
        if !left_out.is_empty() && self.only.is_empty() {
            let names = join(left_out.iter().map(|name| name.display()), ", ");
            let note = format!("Not taken for submissions: {names}.");
            roster.notes.push(note);
        }
        Ok(())
    }
}

impl Roster {
    /// Applies `--only`.
    fn keep_only(&mut self, names: &[String]) -> Result<(), Error> {
        if names.is_empty() {
            return Ok(());
        }
        for name in names {
            if !self.members.iter().any(|member| member.has_name(name)) {
                return Err(Error::new(format!(
                    "--only {name:?}: no submission has that name"
                )));
            }
        }
        let is_unwanted = |member: &mut Member| !names.iter().any(|name| member.has_name(name));
        self.passed_over = self.members.extract_if(.., is_unwanted).collect();
        Ok(())
    }
}

impl Member {
    fn of_command(command: &[OsString]) -> Result<Self, Error> {
        let mut arguments = vec!["--".to_owned()];
        for word in command {
            arguments.push(word.to_string_lossy().into_owned());
        }
        let submission = intake::from_command(command.to_vec())?;
        Ok(Self::unnamed(submission, None, arguments))
    }

    fn of_path(submission: Submission) -> Self {
        let arguments = vec![path_argument(&submission.path)];
        Self::unnamed(submission, None, arguments)
    }

    fn of_class(submission: Submission, class: &Path) -> Self {
        let only = format!("--only={}", submission.name);
        let arguments = vec!["--class".to_owned(), path_argument(class), only];
        Self::unnamed(submission, Some(class.to_owned()), arguments)
    }

    /// The label and the slug depend on the other members, so they are filled in later.
    fn unnamed(submission: Submission, class: Option<PathBuf>, arguments: Vec<String>) -> Self {
        Self {
            submission,
            class,
            arguments,
            label: String::new(),
            slug: String::new(),
        }
    }

    fn has_name(&self, name: &str) -> bool {
        composed(&self.submission.name) == composed(name)
    }
}

fn give_labels_and_slugs(members: &mut [Member]) {
    let mut name_counts: HashMap<String, usize> = HashMap::new();
    for member in &*members {
        let name = composed(&member.submission.name);
        *name_counts.entry(name).or_default() += 1;
    }
    let mut taken_slugs = HashSet::new();
    for member in members {
        let Submission { name, path, .. } = &member.submission;
        if name_counts[&composed(name)] == 1 {
            member.label = one_line(name);
            member.slug = take_free_slug(name, &mut taken_slugs);
        } else {
            member.label = one_line(&format!("{name} ({})", path.display()));
            let path = resolved_path(path);
            let folder = path.parent().and_then(Path::file_name).unwrap_or_default();
            let with_folder = format!("{}-{name}", folder.to_string_lossy());
            member.slug = take_free_slug(&with_folder, &mut taken_slugs);
        }
    }
}

/// Adds `-2`, `-3` and so on until the slug is new. `taken` is in lower case.
fn take_free_slug(name: &str, taken: &mut HashSet<String>) -> String {
    let stem = slug(name);
    let mut candidate = stem.clone();
    let mut number = 1;
    while !taken.insert(candidate.to_lowercase()) {
        number += 1;
        candidate = format!("{stem}-{number}");
    }
    candidate
}

/// Keeps letters, digits and underscores, and puts one dash for each run of anything else.
fn slug(name: &str) -> String {
    let name = composed(name);
    let words = name
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty());
    let mut slug = join(words, "-");
    slug.truncate(slug.floor_char_boundary(LONGEST_SLUG));

    let without_number = slug.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_device = WINDOWS_DEVICES.contains(&without_number.to_lowercase().as_str());
    if slug.is_empty() || is_device {
        slug.insert_str(0, "submission");
    }
    slug
}

/// Tells the teacher's own files and the output folders from students' work.
struct WorkFilter {
    teachers_paths: Vec<PathBuf>,
}

impl WorkFilter {
    fn new(paths: &[&Path]) -> Self {
        Self {
            teachers_paths: paths.iter().map(|path| resolved_path(path)).collect(),
        }
    }

    fn is_teachers(&self, path: &Path) -> bool {
        self.teachers_paths.contains(&resolved_path(path)) || holds_only_results(path, 0)
    }

    /// Source code makes a folder a student's, whatever else it holds.
    fn is_students_work(&self, submission: &Submission) -> bool {
        !self.is_teachers(&submission.path) || holds_source(&submission.path)
    }
}

/// Whether this is an output folder, of this run or an earlier one, or a folder of such folders.
fn holds_only_results(path: &Path, depth: usize) -> bool {
    if path.join(MANIFEST).is_file() {
        return true;
    }
    if depth >= DEEPEST_OUTPUT_FOLDER {
        return false;
    }
    let children = visible_children(path);
    let is_results = |child: &PathBuf| holds_only_results(child, depth + 1);
    !children.is_empty() && children.iter().all(is_results)
}

fn holds_source(path: &Path) -> bool {
    let child_holds_source = |child: &PathBuf| {
        if child.is_dir() {
            !child.is_symlink() && holds_source(child)
        } else {
            is_source_file(child)
        }
    };
    is_source_file(path) || visible_children(path).iter().any(child_holds_source)
}

fn is_source_file(path: &Path) -> bool {
    path.is_file() && Language::of(&path.to_string_lossy()).is_some()
}

/// Empty for a file, and for a folder that cannot be read.
fn visible_children(path: &Path) -> Vec<PathBuf> {
    let Ok(children) = fs::read_dir(path) else {
        return Vec::new();
    };
    children
        .flatten()
        .filter(|child| !child.file_name().to_string_lossy().starts_with('.'))
        .map(|child| child.path())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slug_is_a_plain_file_name() {
        for (name, plain) in [
            ("../../etc/passwd", "etc-passwd"),
            ("Zoë O'Neil.py", "Zoë-O-Neil-py"),
            ("..", "submission"),
            ("NUL", "submissionNUL"),
        ] {
            assert_eq!(slug(name), plain);
        }
        assert_eq!(slug(&"é".repeat(300)).len(), LONGEST_SLUG);
    }
}
