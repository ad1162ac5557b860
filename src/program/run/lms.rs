//! The names that Canvas and Moodle give to what they download.

use super::source::pattern;

/// A student, as a learning management system names them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Student {
    pub name: String,
    /// Canvas's user id, or Moodle's participant id.
    pub id: String,
    /// Whether Canvas marked the submission late.
    pub late: bool,
}

/// The student that a top-level name belongs to, and the file's own name if one is part of it.
pub(super) fn parse(name: &str, is_file: bool) -> Option<(Student, Option<String>)> {
    let moodle = pattern!(r"^(.+?)_([0-9]+)_assignsubmission_(?:file|onlinetext|comments)_?(.*)$");
    let canvas = pattern!(r"^(.+?)_(LATE_|late_)?([0-9]+)_(?:[0-9]+_(.+)|((?:text|link)\.html))$");
    // Canvas numbers a file that is handed in again: `Main-2.java`.
    let resubmitted = pattern!(r"^(.+?)(?:-[0-9]{1,2})+(\.[^.]+)$");
    if let Some(parts) = moodle.captures(name) {
        let student = Student {
            name: parts[1].to_owned(),
            id: parts[2].to_owned(),
            late: false,
        };
        return Some((
            student,
            Some(parts[3].to_owned()).filter(|file| is_plain_name(file)),
        ));
    }
    let parts = canvas.captures(name).filter(|_| is_file)?;
    let student = Student {
        name: parts[1].to_owned(),
        id: parts[3].to_owned(),
        late: parts.get(2).is_some(),
    };
    let file = resubmitted
        .replace(parts.get(4).or(parts.get(5))?.as_str(), "$1$2")
        .into_owned();
    Some((student, Some(file).filter(|file| is_plain_name(file))))
}

fn is_plain_name(file: &str) -> bool {
    !["", ".", ".."].contains(&file)
}
