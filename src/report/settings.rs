//! What the teacher asked for, as far as the reports need to know.

use std::path::PathBuf;

use super::prose::SuspectLines;
use crate::classroom::rubric::Rubric;
use crate::games::GameInfo;

pub struct ReportSettings {
    pub rubric: Rubric,
    /// What a pass under `--exhaustive` proves, if that flag was given.
    pub exhaustive_claim: Option<String>,
    /// The output folder.
    pub out: Option<PathBuf>,
    /// The flags that bear on a verdict, such as `--reading`. Students are shown these.
    pub flags: Vec<String>,
    /// The flags that name files which students do not have, such as `--marks`.
    pub teachers_flags: Vec<String>,
}

impl ReportSettings {
    pub fn info(&self) -> &'static GameInfo {
        self.rubric.assignment.info()
    }

    /// The text of the rule with this id, in the teacher's numbers. Empty if no rule has that id.
    pub(super) fn rule_text(&self, id: &str) -> String {
        match self.info().rule(id) {
            Some(rule) => self.rubric.assignment.text_of(rule),
            None => String::new(),
        }
    }

    pub(super) fn lines_for_students(&self) -> SuspectLines {
        if self.rubric.shows_lines {
            SuspectLines::Shown
        } else {
            SuspectLines::Hidden
        }
    }

    /// The path of a file in the output folder, if there is such a folder.
    pub(super) fn path_in_out(&self, file: &str) -> Option<String> {
        let path = self.out.as_ref()?.join(file);
        Some(path.to_string_lossy().into_owned())
    }
}
