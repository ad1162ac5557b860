//! What goes back to Canvas or Moodle: whose row each score belongs in, and what to call feedback.

mod canvas;
mod gradebook;
mod moodle;

use std::collections::{HashMap, HashSet};
use std::path::Path;

use self::gradebook::{Gradebook, words};
use super::roster::{Member, Roster};
use super::rubric::Rubric;
use super::sheet::{self, Sheet};
use crate::base::error::Error;
use crate::base::text::{join, listed, plural};
use crate::intake::System;

pub struct Upload {
    gradebook: Option<Gradebook>,
    /// For each member, where its feedback goes in the zip.
    pub feedback: Vec<Option<Feedback>>,
    /// Those in the gradebook who have no submission.
    pub not_handed_in: Vec<String>,
    notes: Vec<String>,
}

pub enum Feedback {
    /// Canvas takes one file for each of the student's own.
    File(String),
    Folder(String),
}

/// The file of grades, if there can be one, and what the teacher should know.
#[derive(Default)]
pub struct Filled {
    pub csv: Option<Vec<u8>>,
    pub notes: Vec<String>,
}

impl Upload {
    /// Reads the gradebook before any grading, so that a bad one costs no wait. None for a class
    /// that is from neither system and has no gradebook.
    pub fn prepare(
        roster: &Roster,
        gradebook: Option<&Path>,
        column: Option<&str>,
        rubric: &Rubric,
    ) -> Result<Option<Self>, Error> {
        // Those whom --only leaves out have still handed in.
        let everyone: Vec<&Member> = roster.members.iter().chain(&roster.passed_over).collect();
        let has = |wanted| everyone.iter().any(|it| system(it) == Some(wanted));
        let (title, most) = (rubric.assignment.game.info().title, rubric.max_score());
        let book = match gradebook {
            Some(path) => Some(read(path, column, &everyone)?),
            None if has(System::Canvas) => Some(canvas::from_download(
                &everyone,
                column.unwrap_or(title),
                most,
            )),
            None if has(System::Anonymous) || has(System::Moodle) => None,
            None => return Ok(None),
        };
        let mut upload = Self {
            feedback: feedback_places(&roster.members),
            not_handed_in: Vec::new(),
            notes: Vec::new(),
            gradebook: None,
        };
        if has(System::Anonymous) {
            upload.notes.push(ANONYMOUS.to_owned());
        } else if let Some(book) = &book {
            if let (Some(path), true) = (gradebook, book.places.iter().all(Vec::is_empty)) {
                return Err(Error::new(format!(
                    "{}: no student in it has a submission here; is it for another assignment?",
                    path.display()
                )));
            }
            upload.compare(book, &roster.members, most);
        } else {
            upload.notes.push(NO_WORKSHEET.to_owned());
        }
        upload.gradebook = book;
        Ok(Some(upload))
    }

    fn compare(&mut self, book: &Gradebook, members: &[Member], most: f64) {
        let handed_in: HashSet<&usize> = book.places.iter().flatten().collect();
        let students = book.students.iter().enumerate();
        let absent = students.filter(|(place, _)| !handed_in.contains(place));
        self.not_handed_in = absent.map(|(_, student)| student.name.clone()).collect();
        if !self.not_handed_in.is_empty() {
            let names = join(&self.not_handed_in, "; ");
            (self.notes).push(format!("In the gradebook, but handed in nothing: {names}."));
        }
        let unlisted = members
            .iter()
            .zip(&book.places)
            .filter(|it| it.1.is_empty());
        let unlisted: Vec<&String> = unlisted.map(|(member, _)| &member.label).collect();
        if !unlisted.is_empty() {
            self.notes.push(format!(
                "Left out of the upload, since no student of the gradebook matches: {}.",
                join(unlisted, "; ")
            ));
        }
        if let Some(theirs) = book.most.filter(|theirs| *theirs != most) {
            self.notes.push(format!(
                "The gradebook has the assignment out of {theirs}, but the scores are out of {most} \
                 and are not scaled. Set rules_total in the rubric so that the two agree."
            ));
        }
    }

    /// `scores` has each member's, if it is final.
    pub fn fill(&self, members: &[Member], scores: &[Option<f64>]) -> Filled {
        let mut notes = self.notes.clone();
        let those = |is_it: &dyn Fn(usize) -> bool| -> Vec<&String> {
            let places = (0..members.len()).filter(|&place| is_it(place));
            places.map(|place| &members[place].label).collect()
        };
        let waiting = those(&|place| scores[place].is_none());
        if !waiting.is_empty() {
            let count = plural(waiting.len(), "submission");
            notes.push(format!(
                "The upload files lack {count} with no final score: {}.",
                listed(waiting)
            ));
        }
        let unreached = those(&|place| scores[place].is_some() && self.feedback[place].is_none());
        if !unreached.is_empty() && self.has_feedback() {
            notes.push(format!(
                "Hand back this feedback yourself, since no name in the zip would reach it: {}.",
                listed(unreached)
            ));
        }
        let filled = (self.gradebook.as_ref()).map(|book| book.fill(members, scores));
        let (csv, more) = filled.unzip();
        notes.extend(more.unwrap_or_default());
        Filled { csv, notes }
    }

    pub fn has_feedback(&self) -> bool {
        self.feedback.iter().any(Option::is_some)
    }
}

const ANONYMOUS: &str = "An anonymous download has no user ids, so its scores cannot be uploaded. \
    Post the assignment, download it again, and grade that.";
const NO_WORKSHEET: &str = "For a file of grades that Moodle takes, download the assignment's \
    grading worksheet and add --gradebook FILE.";

fn system(member: &Member) -> Option<System> {
    Some(member.submission.student.as_ref()?.system)
}

fn read(path: &Path, column: Option<&str>, members: &[&Member]) -> Result<Gradebook, Error> {
    let text = sheet::read_text(path)?;
    if let Some(sheet) = Sheet::find(&text, path, canvas::is_header)? {
        return canvas::from_export(sheet, path, column, members);
    }
    let worksheet = Sheet::find(&text, path, moodle::is_header)?
        .map(|sheet| moodle::from_worksheet(&sheet, path, column, members));
    worksheet.transpose()?.flatten().ok_or_else(|| {
        Error::new(format!(
            "{}: this is neither a gradebook from Canvas, which has the columns Student and ID, nor \
             a grading worksheet from Moodle, which has identifiers such as `Participant 12`",
            path.display()
        ))
    })
}

/// Two submissions of one student get none, since only the teacher knows which counts.
fn feedback_places(members: &[Member]) -> Vec<Option<Feedback>> {
    let student = |member: &Member| Some((system(member)?, member.submission.student.clone()?.id));
    let mut counts = HashMap::new();
    for member in members {
        *counts.entry(student(member)).or_insert(0) += 1;
    }
    let place = |member| feedback_place(member).filter(|_| counts[&student(member)] == 1);
    members.iter().map(place).collect()
}

/// Both systems split a name at its underscores, and Canvas takes the first numbers for the ids.
fn feedback_place(member: &Member) -> Option<Feedback> {
    let student = member.submission.student.as_ref()?;
    let (id, attachment) = (&student.id, student.attachment.as_ref());
    let mut name = words(&student.name).join("-");
    name.truncate(name.floor_char_boundary(80));
    if !name.contains(char::is_alphabetic) || ["anon", "late"].contains(&name.as_str()) {
        name.insert_str(0, "student");
    }
    Some(match student.system {
        System::Canvas => Feedback::File(format!("{name}_{id}_{}_feedback.txt", attachment?)),
        System::Anonymous => Feedback::File(format!("anon_{id}_{}_feedback.txt", attachment?)),
        System::Moodle if !id.is_empty() => {
            Feedback::Folder(format!("{name}_{id}_assignsubmission_file_"))
        }
        System::Moodle | System::Other => return None,
    })
}
