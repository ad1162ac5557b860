//! Names each student's feedback so that Canvas or Moodle hands it to that student from a zip.

use std::collections::HashMap;

use super::names::name_words;
use crate::classroom::roster::Member;
use crate::intake::{Lms, Student};

/// In bytes. File systems allow 255, and this leaves room for the ids that follow the name.
const LONGEST_NAME: usize = 80;
/// Canvas gives these words a meaning of their own in a file name.
const RESERVED_NAMES: [&str; 2] = ["anon", "late"];

/// Where feedback goes in the zip.
pub enum FeedbackPlace {
    /// Canvas takes one file, which must have the id of a file that the student handed in.
    File(String),
    /// Moodle takes a folder of files.
    Folder(String),
}

/// The place for each member. Two submissions of one student get none, because only the teacher knows
/// which of them counts.
pub fn places(members: &[Member]) -> Vec<Option<FeedbackPlace>> {
    let mut submission_counts = HashMap::new();
    for student in members.iter().flat_map(|member| &member.submission.student) {
        let key = (student.system, &student.id);
        *submission_counts.entry(key).or_insert(0) += 1;
    }
    let place_of = |member: &Member| {
        let student = member.submission.student.as_ref()?;
        if submission_counts[&(student.system, &student.id)] > 1 {
            return None;
        }
        place_for(student)
    };
    members.iter().map(place_of).collect()
}

fn place_for(student: &Student) -> Option<FeedbackPlace> {
    let name = name_for_file(&student.name);
    let id = &student.id;
    match (student.system, &student.attachment) {
        (Lms::Canvas, Some(attachment)) => Some(FeedbackPlace::File(format!(
            "{name}_{id}_{attachment}_feedback.txt"
        ))),
        (Lms::Anonymous, Some(attachment)) => Some(FeedbackPlace::File(format!(
            "anon_{id}_{attachment}_feedback.txt"
        ))),
        (Lms::Moodle, _) if !id.is_empty() => Some(FeedbackPlace::Folder(format!(
            "{name}_{id}_assignsubmission_file_"
        ))),
        _ => None,
    }
}

/// Both systems split a file name at its underscores, and Canvas takes the first numbers for the ids.
/// So the name has no underscore, and is never a bare number.
fn name_for_file(name: &str) -> String {
    let mut name = name_words(name).join("-");
    name.truncate(name.floor_char_boundary(LONGEST_NAME));
    if !name.contains(char::is_alphabetic) || RESERVED_NAMES.contains(&name.as_str()) {
        name.insert_str(0, "student");
    }
    name
}
