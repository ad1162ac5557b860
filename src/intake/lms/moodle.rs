//! Moodle's names: `Full Name_ID_assignsubmission_PLUGIN`, then perhaps `_` and a file's name.

use super::student::{Lms, ParsedName, Student};
use crate::base::text::pattern;

pub fn parse_name(name: &str) -> Option<ParsedName> {
    let form = pattern!(concat!(
        r"(?s)^(?<student>.+?)(?:_(?<id>[0-9]+))?_assignsubmission_",
        // The file's name may follow one of Moodle's own plugins with no underscore.
        r"(?:(?:file|onlinetext|comments)_?|[a-z0-9]+(?:_|$))",
        r"(?<file>.*)$"
    ));
    let parts = form.captures(name)?;
    // The students who are in no group form a team that has no id.
    let id = parts.name("id").map_or("", |id| id.as_str());
    let student = Student::new(&parts["student"], id, Lms::Moodle);
    Some(ParsedName::new(student, &parts["file"]))
}
