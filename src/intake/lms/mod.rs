//! The names that learning management systems give to what they download.

mod attempts;
mod canvas;
pub(super) mod gradescope;
mod student;
mod versions;

pub(super) use student::Label;
pub(crate) use student::{Student, System};
pub(super) use versions::{Piece, merge};

use crate::base::text::pattern;

/// Reads the name of a file or folder by itself.
pub(super) fn label(name: &str, is_file: bool) -> Option<Label> {
    labels(&[(name, is_file)]).pop().flatten()
}

/// Reads the names at the top of a download, each with whether it is a file's. They are read
/// together, since some can be split in several ways and the others show which is meant.
pub(super) fn labels(names: &[(&str, bool)]) -> Vec<Option<Label>> {
    let blackboard = attempts::blackboard(names);
    let mut labels: Vec<Option<Label>> = (names.iter().zip(blackboard))
        .map(|((name, _), blackboard)| {
            (moodle(name).or(blackboard)).or_else(|| attempts::brightspace(name))
        })
        .collect();
    let open: Vec<usize> = (0..names.len())
        .filter(|&place| names[place].1 && labels[place].is_none())
        .collect();
    let files: Vec<&str> = open.iter().map(|&place| names[place].0).collect();
    for (place, label) in open.into_iter().zip(canvas::labels(&files)) {
        labels[place] = label;
    }
    labels
}

/// `Full Name_ID_assignsubmission_PLUGIN`, then perhaps `_` and a file. The team of those who are
/// in no group has no id.
fn moodle(name: &str) -> Option<Label> {
    let parts = pattern!(
        r"(?s)^(.+?)(?:_([0-9]+))?_assignsubmission_(?:(?:file|onlinetext|comments)_?|[a-z0-9]+(?:_|$))(.*)$"
    )
    .captures(name)?;
    let id = parts.get(2).map_or("", |id| id.as_str());
    let student = Student::new(&parts[1], id, System::Moodle);
    Some(Label::new(student, &parts[3]))
}
