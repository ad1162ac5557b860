//! Gradescope's export, in which only one file says whose each `submission_N` is.

use std::collections::HashMap;

use super::student::{Student, System};
use crate::base::files::MEGABYTE;
use crate::intake::files::Entry;

pub const METADATA: &str = "submission_metadata.yml";
/// It holds every autograder result too.
const LARGEST: u64 = 256 * MEGABYTE;

/// The students or teams, by the name of their folder. Damage costs the names that follow it.
pub fn students(metadata: &Entry) -> HashMap<String, Student> {
    let mut people: HashMap<String, Vec<HashMap<String, String>>> = HashMap::new();
    let text = String::from_utf8_lossy(&metadata.start(LARGEST)).into_owned();
    crate::base::yaml::each_value(&text, |keys, value| {
        // Ruby writes its symbols with a colon.
        let plain = |key: &String| key.trim_start_matches(':').to_owned();
        if let [folder, list, place, key] = keys
            && plain(list) == "submitters"
            && let Ok(place) = place.parse::<u8>().map(usize::from)
            && !["", "~", "null"].contains(&value.trim())
        {
            let team = people.entry(folder.clone()).or_default();
            team.resize_with(team.len().max(place + 1), HashMap::new);
            team[place].insert(plain(key), value.trim().to_owned());
        }
    });
    let student = |(folder, team): (String, Vec<HashMap<String, String>>)| {
        let all = |key: &str, separator: &str| {
            let each = (team.iter()).filter_map(|person| person.get(key).or(person.get("email")));
            crate::base::text::join(each, separator)
        };
        let student = Student::new(&all("name", " and "), &all("sid", " "), System::Other);
        (!student.name.is_empty()).then_some((folder, student))
    };
    people.into_iter().filter_map(student).collect()
}
