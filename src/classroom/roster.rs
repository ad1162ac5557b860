//! Who is being graded, with names that are safe to show and to use as file names.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use crate::base::error::Error;
use crate::base::text::{composed, join, one_line};
use crate::intake;
use crate::intake::Submission;

/// Marks a folder of reports, which is nobody's submission.
pub const MANIFEST: &str = ".replay-results";

const LONGEST_SLUG: usize = 80;

pub struct Member {
    pub submission: Submission,
    /// The class that it is part of.
    pub class: Option<PathBuf>,
    /// The words that follow `replay grade GAME` to grade it alone.
    pub arguments: Vec<String>,
    /// For reports: one line, and with the path if another has the same name.
    pub label: String,
    /// For file names: plain, short, and unique even where letter case is ignored.
    pub slug: String,
}

pub struct Roster {
    pub members: Vec<Member>,
    /// Those whom `--only` leaves out.
    pub passed_over: Vec<Member>,
    /// What the teacher should know of the downloads.
    pub notes: Vec<String>,
}

/// What the command line asks to have graded.
pub struct Selection<'a> {
    pub paths: &'a [PathBuf],
    pub classes: &'a [PathBuf],
    pub command: &'a [OsString],
    /// If any, the names to keep.
    pub only: &'a [String],
    /// The rubric, the reports and so on, which may lie among the submissions.
    pub teachers_files: Vec<&'a Path>,
}

impl Selection<'_> {
    pub fn roster(&self) -> Result<Roster, Error> {
        let (mut members, mut notes) = (Vec::new(), Vec::new());
        if !self.command.is_empty() {
            let words = self
                .command
                .iter()
                .map(|word| word.to_string_lossy().into_owned());
            let arguments = ["--".to_owned()].into_iter().chain(words).collect();
            members.push(Member::new(
                intake::from_command(self.command.to_vec())?,
                None,
                arguments,
            ));
        }
        let teachers: Vec<PathBuf> = self.teachers_files.iter().map(|path| real(path)).collect();
        let is_teachers =
            |path: &Path| teachers.contains(&real(path)) || holds_only_results(path, 0);
        let is_work = |it: &Submission| !is_teachers(&it.path) || holds_source(&it.path);
        for submission in intake::from_paths(self.paths)?.into_iter().filter(is_work) {
            let arguments = vec![argument(&submission.path)];
            members.push(Member::new(submission, None, arguments));
        }
        for path in self.classes {
            let class = intake::from_class(path)?;
            for submission in class.submissions.into_iter().filter(is_work) {
                let only = format!("--only={}", submission.name);
                let arguments = vec!["--class".to_owned(), argument(path), only];
                members.push(Member::new(submission, Some(path.clone()), arguments));
            }
            notes.extend(class.notes);
            let left_out = class.left_out.iter().filter(|path| !is_teachers(path));
            let names: Vec<_> = left_out.filter_map(|path| path.file_name()).collect();
            if !names.is_empty() && self.only.is_empty() {
                let names = join(names.iter().map(|name| name.display()), ", ");
                notes.push(format!("Not taken for submissions: {names}."));
            }
        }
        name_all(&mut members);

        let is_named =
            |member: &Member, name: &String| composed(&member.submission.name) == composed(name);
        if let Some(name) = self
            .only
            .iter()
            .find(|name| !members.iter().any(|member| is_named(member, name)))
        {
            return Err(Error::new(format!(
                "--only {name:?}: no submission has that name"
            )));
        }
        let (members, passed_over): (Vec<_>, _) = members.into_iter().partition(|member| {
            self.only.is_empty() || self.only.iter().any(|name| is_named(member, name))
        });
        if members.is_empty() {
            return Err(Error::new(
                "no submissions found: there are only reports and the teacher's own files",
            ));
        }
        Ok(Roster {
            members,
            passed_over,
            notes,
        })
    }
}

impl Member {
    fn new(submission: Submission, class: Option<PathBuf>, arguments: Vec<String>) -> Self {
        Self {
            submission,
            class,
            arguments,
            label: String::new(),
            slug: String::new(),
        }
    }
}

fn name_all(members: &mut [Member]) {
    let mut uses: HashMap<String, usize> = HashMap::new();
    for member in &*members {
        *uses.entry(composed(&member.submission.name)).or_default() += 1;
    }
    let mut taken = HashSet::new();
    for member in members {
        let Submission { name, path, .. } = &member.submission;
        let (label, stem) = match uses[&composed(name)] {
            1 => (name.clone(), slug(name)),
            _ => {
                let path = real(path);
                let parent = path.parent().and_then(Path::file_name).unwrap_or_default();
                let shown = member.submission.path.display();
                (
                    format!("{name} ({shown})"),
                    slug(&format!("{}-{name}", parent.to_string_lossy())),
                )
            }
        };
        member.label = one_line(&label);
        member.slug = stem.clone();
        let mut number = 1;
        while !taken.insert(member.slug.to_lowercase()) {
            number += 1;
            member.slug = format!("{stem}-{number}");
        }
    }
}

/// Letters and digits, with one dash for each run of anything else.
fn slug(name: &str) -> String {
    let name = composed(name);
    let words = name
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty());
    let mut slug = words.collect::<Vec<_>>().join("-");
    slug.truncate(slug.floor_char_boundary(LONGEST_SLUG));
    let stem = slug
        .trim_end_matches(|c: char| c.is_ascii_digit())
        .to_lowercase();
    let is_windows_device = ["con", "prn", "aux", "nul", "com", "lpt"].contains(&stem.as_str());
    if slug.is_empty() || is_windows_device {
        slug.insert_str(0, "submission");
    }
    slug
}

/// A path as a word that cannot be taken for a flag.
pub fn argument(path: &Path) -> String {
    let text = path.to_string_lossy();
    if text.starts_with('-') {
        format!("./{text}")
    } else {
        text.into_owned()
    }
}

/// An absolute path with links resolved, as far as it exists.
pub fn real(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    dunce::canonicalize(&path).unwrap_or_else(|_| match (path.parent(), path.file_name()) {
        (Some(parent), Some(name)) => real(parent).join(name),
        _ => path.clone(),
    })
}

/// Whether this is an output folder, of this run or an earlier one, or a folder of such folders.
fn holds_only_results(path: &Path, depth: usize) -> bool {
    let children = visible_children(path);
    let is_results = |child: &PathBuf| holds_only_results(child, depth + 1);
    path.join(MANIFEST).is_file()
        || (depth < 4 && !children.is_empty() && children.iter().all(is_results))
}

/// Source code makes a folder a student's, whatever else it holds.
fn holds_source(path: &Path) -> bool {
    let is_folder = |child: &&PathBuf| !child.is_symlink() && child.is_dir();
    let is_source =
        |file: &Path| file.is_file() && intake::Language::of(&file.to_string_lossy()).is_some();
    let children = visible_children(path);
    is_source(path)
        || children.iter().any(|child| is_source(child))
        || children
            .iter()
            .filter(is_folder)
            .any(|child| holds_source(child))
}

fn visible_children(path: &Path) -> Vec<PathBuf> {
    let children = fs::read_dir(path).into_iter().flatten().flatten();
    let visible = children.filter(|child| !child.file_name().to_string_lossy().starts_with('.'));
    visible.map(|child| child.path()).collect()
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
