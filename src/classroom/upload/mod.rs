//! Prepares what goes back to Canvas or Moodle: a file of grades, and names for the feedback files.

mod canvas;
mod cells;
mod feedback;
mod gradebook;
mod moodle;
mod names;

use std::collections::HashSet;
use std::path::Path;

pub use self::feedback::FeedbackPlace;
use self::gradebook::Gradebook;
use super::roster::{Member, Roster};
use super::rubric::Rubric;
use super::sheet::{self, Sheet};
use crate::base::error::Error;
use crate::base::text::{join, listed, plural};
use crate::intake::Lms;

const ANONYMOUS_NOTE: &str = "An anonymous download has no user ids, so its scores cannot be uploaded. \
    Post the assignment, download it again, and grade that.";
const NO_WORKSHEET_NOTE: &str = "For a file of grades that Moodle takes, download the assignment's \
    grading worksheet and add --gradebook FILE.";

pub struct Upload {
    gradebook: Option<Gradebook>,
    /// For each member, where its feedback goes in the zip.
    pub feedback: Vec<Option<FeedbackPlace>>,
    /// The names of the students in the gradebook who have no submission.
    pub not_handed_in: Vec<String>,
    notes: Vec<String>,
}

#[derive(Default)]
pub struct GradesFile {
    /// None if there is no gradebook to fill in.
    pub csv: Option<Vec<u8>>,
    /// What the teacher should know before uploading.
    pub notes: Vec<String>,
}

impl Upload {
    /// Reads the gradebook. Call this before the grading, so that a bad file is reported at once.
    /// Gives None if there is no gradebook and the class comes from neither Canvas nor Moodle.
    pub fn prepare(
        roster: &Roster,
        gradebook_path: Option<&Path>,
        column: Option<&str>,
        rubric: &Rubric,
    ) -> Result<Option<Self>, Error> {
        // Those whom `--only` leaves out have still handed in. They come last, so that a member's
        // index is the same here as in the roster.
        let everyone: Vec<&Member> = roster.members.iter().chain(&roster.passed_over).collect();
        let comes_from = |system: Lms| {
            let mut students = everyone
                .iter()
                .flat_map(|member| &member.submission.student);
            students.any(|student| student.system == system)
        };
        let gradebook = if let Some(path) = gradebook_path {
            Some(read_gradebook(path, column, &everyone)?)
        } else if comes_from(Lms::Canvas) {
            let title = column.unwrap_or(rubric.assignment.game.info().title);
            Some(canvas::from_download(&everyone, title, rubric.max_score()))
        } else if comes_from(Lms::Anonymous) || comes_from(Lms::Moodle) {
            None
        } else {
            return Ok(None);
        };

        let mut upload = Self {
            gradebook: None,
            feedback: feedback::places(&roster.members),
            not_handed_in: Vec::new(),
            notes: Vec::new(),
        };
        if comes_from(Lms::Anonymous) {
            upload.notes.push(ANONYMOUS_NOTE.to_owned());
        } else if let Some(gradebook) = &gradebook {
            if let Some(path) = gradebook_path
                && gradebook.member_rows.iter().all(Vec::is_empty)
            {
                return Err(Error::new(format!(
                    "{}: no student in it has a submission here; is it for another assignment?",
                    path.display()
                )));
            }
            upload.note_missing_work(gradebook);
            upload.note_unlisted_members(gradebook, &roster.members);
            upload.note_other_maximum(gradebook, rubric.max_score());
        } else {
            upload.notes.push(NO_WORKSHEET_NOTE.to_owned());
        }
        upload.gradebook = gradebook;
        Ok(Some(upload))
    }

    /// `scores` has each member's score, or None if that is not final.
    pub fn fill(&self, members: &[Member], scores: &[Option<f64>]) -> GradesFile {
        let mut not_final = Vec::new();
        let mut without_feedback = Vec::new();
        for (index, member) in members.iter().enumerate() {
            if scores[index].is_none() {
                not_final.push(&member.label);
            } else if self.feedback[index].is_none() {
                without_feedback.push(&member.label);
            }
        }

        let mut notes = self.notes.clone();
        if !not_final.is_empty() {
            let count = plural(not_final.len(), "submission");
            notes.push(format!(
                "The upload files lack {count} with no final score: {}.",
                listed(not_final)
            ));
        }
        if !without_feedback.is_empty() && self.has_feedback() {
            notes.push(format!(
                "Hand back this feedback yourself, since no name in the zip would reach it: {}.",
                listed(without_feedback)
            ));
        }
        let gradebook = self.gradebook.as_ref();
        let csv = gradebook.map(|gradebook| gradebook.fill(members, scores, &mut notes));
        GradesFile { csv, notes }
    }

    pub fn has_feedback(&self) -> bool {
        self.feedback.iter().any(Option::is_some)
    }

    fn note_missing_work(&mut self, gradebook: &Gradebook) {
        let handed_in: HashSet<&usize> = gradebook.member_rows.iter().flatten().collect();
        for (index, row) in gradebook.rows.iter().enumerate() {
            if !handed_in.contains(&index) {
                self.not_handed_in.push(row.name.clone());
            }
        }
        if !self.not_handed_in.is_empty() {
            // A gradebook's names have commas in them.
            let names = join(&self.not_handed_in, "; ");
            let note = format!("In the gradebook, but handed in nothing: {names}.");
            self.notes.push(note);
        }
    }

    fn note_unlisted_members(&mut self, gradebook: &Gradebook, members: &[Member]) {
        let mut unlisted = Vec::new();
        for (member, rows) in members.iter().zip(&gradebook.member_rows) {
            if rows.is_empty() {
                unlisted.push(&member.label);
            }
        }
        if !unlisted.is_empty() {
            self.notes.push(format!(
                "Left out of the upload, since no student of the gradebook matches: {}.",
                join(unlisted, "; ")
            ));
        }
    }

    fn note_other_maximum(&mut self, gradebook: &Gradebook, max_score: f64) {
        if let Some(max_grade) = gradebook.max_grade
            && max_grade != max_score
        {
            self.notes.push(format!(
                "The gradebook has the assignment out of {max_grade}, but the scores are out of \
                 {max_score} and are not scaled. Set rules_total in the rubric so that the two agree."
            ));
        }
    }
}

fn read_gradebook(
    path: &Path,
    column: Option<&str>,
    members: &[&Member],
) -> Result<Gradebook, Error> {
    let text = sheet::read_text(path)?;
    if let Some(sheet) = Sheet::find(&text, path, canvas::is_header)? {
        return canvas::from_export(sheet, path, column, members);
    }
    if let Some(sheet) = Sheet::find(&text, path, moodle::is_header)?
        && let Some(gradebook) = moodle::from_worksheet(&sheet, path, column, members)?
    {
        return Ok(gradebook);
    }
    Err(Error::new(format!(
        "{}: this is neither a gradebook from Canvas, which has the columns Student and ID, nor a \
         grading worksheet from Moodle, which has identifiers such as `Participant 12`",
        path.display()
    )))
}
