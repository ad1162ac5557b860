//! Gradescope's export, in which only one file says whose each `submission_N` is:
//!
//! ```yaml
//! submission_7:
//!   :submitters:
//!   - :name: Student A
//!     :sid: '1001'
//!     :email: a@example.com
//! ```

use std::collections::HashMap;

use super::student::{Lms, Student};
use crate::base::files::MEGABYTE;
use crate::base::text::join;
use crate::base::yaml::each_value;
use crate::intake::files::FileEntry;

pub const METADATA: &str = "submission_metadata.yml";
/// The file can be large, since it holds every autograder result too.
const MOST_METADATA_BYTES: u64 = 256 * MEGABYTE;

#[derive(Default)]
struct Submitter {
    name: Option<String>,
    student_id: Option<String>,
    email: Option<String>,
}

/// The students or teams, by the name of their folder. If the file is damaged, those before the
/// damage are still found.
pub fn students(metadata: &FileEntry) -> HashMap<String, Student> {
    let bytes = metadata.first_bytes(MOST_METADATA_BYTES);
    let mut students = HashMap::new();
    for (folder, team) in teams(&String::from_utf8_lossy(&bytes)) {
        // An email address stands in for a name or an id that is missing.
        let names = team
            .iter()
            .filter_map(|member| member.name.as_ref().or(member.email.as_ref()));
        let ids = team
            .iter()
            .filter_map(|member| member.student_id.as_ref().or(member.email.as_ref()));
        let student = Student::new(&join(names, " and "), &join(ids, " "), Lms::Other);
        if !student.name.is_empty() {
            students.insert(folder, student);
        }
    }
    students
}

/// The submitters of each folder.
fn teams(yaml: &str) -> HashMap<String, Vec<Submitter>> {
    let mut teams: HashMap<String, Vec<Submitter>> = HashMap::new();
    each_value(yaml, |keys, value| {
        let value = value.trim();
        let is_null = ["", "~", "null"].contains(&value);
        // Reading the index as a byte limits the size of a team.
        if let [folder, list, index, key] = keys
            && without_colon(list) == "submitters"
            && let Ok(index) = index.parse::<u8>().map(usize::from)
            && !is_null
        {
            let team = teams.entry(folder.clone()).or_default();
            if team.len() <= index {
                team.resize_with(index + 1, Submitter::default);
            }
            let field = match without_colon(key) {
                "name" => &mut team[index].name,
                "sid" => &mut team[index].student_id,
                "email" => &mut team[index].email,
                _ => return,
            };
            *field = Some(value.to_owned());
        }
    });
    teams
}

/// Ruby, which wrote the file, starts its symbols with a colon.
fn without_colon(key: &str) -> &str {
    key.trim_start_matches(':')
}
