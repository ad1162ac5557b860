//! Whom a file of a download belongs to.

/// A student or a team, as a learning management system names them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Student {
    pub name: String,
    /// What the download has: a user id, Moodle's participant or group id, or a user name.
    pub id: String,
    /// Whether Canvas marked the submission late.
    pub late: bool,
    pub system: Lms,
    /// The id of one of their files in Canvas, to which feedback can be attached.
    pub attachment: Option<String>,
}

impl Student {
    pub(super) fn new(name: &str, id: &str, system: Lms) -> Self {
        Self {
            name: name.to_owned(),
            id: id.to_owned(),
            late: false,
            system,
            attachment: None,
        }
    }
}

/// The learning management system that a download came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Lms {
    Canvas,
    /// Canvas with anonymous grading, where the id is no user id.
    Anonymous,
    Moodle,
    /// A system for which `replay` writes no upload files.
    Other,
}

/// What the name of a file or folder at the top of a download says.
#[derive(Clone)]
pub struct ParsedName {
    pub student: Student,
    /// What the student called the file, if the name includes that.
    pub own_file_name: Option<String>,
    /// The same as the download has it, with any suffix that the system added.
    pub downloaded_file_name: String,
    /// Greater for what was handed in later, and 0 if the name does not say.
    pub upload_order: u64,
    /// When it was handed in, in systems whose downloads hold every attempt.
    pub attempt_time: Option<String>,
}

impl ParsedName {
    pub(super) fn new(student: Student, file_name: &str) -> Self {
        let can_name_a_file = !["", ".", ".."].contains(&file_name);
        Self {
            student,
            own_file_name: can_name_a_file.then(|| file_name.to_owned()),
            downloaded_file_name: file_name.to_owned(),
            upload_order: 0,
            attempt_time: None,
        }
    }
}
