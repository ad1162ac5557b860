//! Whom a file of a download belongs to.

/// A student or a team, as a learning management system names them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Student {
    pub name: String,
    /// What the download has: a user id, Moodle's participant or group id, or a user name.
    pub id: String,
    /// Whether Canvas marked the submission late.
    pub late: bool,
    pub system: System,
    /// The id of one of their files in Canvas, to which feedback can be attached.
    pub attachment: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum System {
    Canvas,
    /// Canvas with anonymous grading, where the id is no user id.
    Anonymous,
    Moodle,
    /// One that `replay` writes no upload files for.
    Other,
}

/// What the name of a file or folder at the top of a download says.
#[derive(Clone)]
pub(in super::super) struct Label {
    pub student: Student,
    /// The student's own name for the file, if the label has it.
    pub file: Option<String>,
    /// That name as the download has it, with any number that was added.
    pub given: String,
    /// Greater for what was handed in later.
    pub order: u64,
    /// When it was handed in, in systems whose downloads hold every attempt.
    pub attempt: Option<String>,
}

impl Student {
    pub(super) fn new(name: &str, id: &str, system: System) -> Self {
        Self {
            name: name.to_owned(),
            id: id.to_owned(),
            late: false,
            system,
            attachment: None,
        }
    }
}

impl Label {
    pub(super) fn new(student: Student, file: &str) -> Self {
        let is_plain = !["", ".", ".."].contains(&file);
        Self {
            student,
            file: is_plain.then(|| file.to_owned()),
            given: file.to_owned(),
            order: 0,
            attempt: None,
        }
    }
}
