//! One submission's result, as every report tells it. Its fields are the keys of the JSON report.
//!
//! All text but `name`, `path` and `student` has had its control characters written out.

mod from_findings;

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::readings::RequiredReading;
use crate::base::text::visible;
use crate::classroom::roster::Member;
use crate::classroom::score::Score;
use crate::drive::evidence::Evidence;
use crate::judge::findings::{LearnedFact, Line, Mode, OwnNumber, ProblemKind};

pub const OUTDATED: &str = "Its marks were typed for an earlier version of the submission. They still \
    count: change them, or confirm them on the class page.";

#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    pub name: String,
    pub path: String,
    pub student: Option<StudentRecord>,
    pub status: Status,
    #[serde(flatten)]
    pub points: Score,
    pub faults: Vec<FaultRecord>,
    pub problem: Option<ProblemRecord>,
    pub readings: Map<String, Value>,
    pub required_readings: Vec<RequiredReading>,
    /// The numbers that it plays by in place of the teacher's.
    pub own_numbers: BTreeSet<OwnNumber>,
    pub unchecked: Vec<String>,
    pub unchecked_reasons: Map<String, Value>,
    pub mode: Option<Mode>,
    pub cases: usize,
    /// What an exhaustive pass proves.
    pub proves: Option<String>,
    pub remarks: Vec<String>,
    /// What someone who marks its user interface should know. These are among the `remarks` too.
    pub screen_remarks: Vec<String>,
    /// What is unfinished about the program, in words for its author.
    pub diagnosis: Vec<String>,
    /// What was learned about a console program, and on what basis.
    pub learned: Vec<LearnedFact>,
    /// One whole game, as a console program printed it.
    pub game: Option<String>,
    /// The files that make up the program, the entry point first.
    pub files_run: Vec<String>,
    /// Changes with any file of the submission.
    pub version: String,
    /// The same for submissions whose source is identical.
    pub source_hash: Option<String>,
    /// Whether the teacher's marks were typed for an earlier version.
    pub marks_outdated: bool,
    pub comment: Option<String>,
    pub profile_draft: Option<String>,
    pub profile_file: Option<String>,
    /// Plays the game and saves the answers, where knowing them would help.
    pub teach_command: Option<String>,
    pub feedback_file: Option<String>,
    /// Grades this submission alone, as it was graded here.
    pub command: String,
}

/// The result once the teacher's marks are counted. The verdict is what `replay` found by itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Pass,
    Fail,
    #[serde(rename = "needs review")]
    NeedsReview,
    /// The teacher has scored a submission that needed review, or has overruled every mistake.
    Reviewed,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Pass => "pass",
            Self::Fail => "fail",
            Self::NeedsReview => "needs review",
            Self::Reviewed => "reviewed",
        })
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct StudentRecord {
    pub name: String,
    pub id: String,
    pub late: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct FaultRecord {
    pub rule: String,
    /// The rule in plain words.
    pub text: String,
    #[serde(flatten)]
    pub evidence: Evidence,
    pub failed: usize,
    pub tried: usize,
    /// How many of the output's last lines the wrong turn printed.
    pub deciding_lines: usize,
    /// Whether the teacher has given the rule's points all the same.
    pub overruled: bool,
    /// Where to look in the source, the likeliest first.
    pub lines: Vec<Line>,
    /// The text of a scenario file.
    pub scenario: Option<String>,
    pub scenario_file: Option<String>,
    /// What `replay show` prints for it.
    pub transcript: Option<String>,
    /// Shows the fault on the program, from where the teacher ran `replay`.
    pub command: String,
    /// The same for the student, in a folder with the program and `RULE.yaml`.
    pub student_command: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ProblemRecord {
    pub kind: ProblemKind,
    pub message: String,
    pub output: String,
    /// Where a crash happened, the innermost call first.
    pub lines: Vec<Line>,
}

/// A broken rule or a failed scenario: anything that the teacher can overrule.
pub struct FailedCheck<'a> {
    /// The rule's id, or the scenario's path.
    pub name: &'a str,
    pub is_overruled: bool,
}

impl ProblemRecord {
    /// Whether it is the program's doing, and not a limit of the grader.
    pub fn is_own(&self) -> bool {
        self.kind.is_own()
    }

    /// A few words that complete "The program".
    pub fn title(&self) -> &'static str {
        match self.kind {
            ProblemKind::Build => "does not build",
            ProblemKind::Crash => "crashes",
            ProblemKind::Hang => "hangs",
            ProblemKind::Flood => "floods its output",
            ProblemKind::Memory => "uses too much memory",
            ProblemKind::FileSize => "writes too large a file",
            ProblemKind::Answers => "gives no usable answers",
            ProblemKind::CannotRead => "could not be followed",
            ProblemKind::CannotRun | ProblemKind::Interrupted => "could not be run",
        }
    }
}

/// A program's output with its layout kept and its control characters written out.
pub fn printable(output: &str) -> String {
    let output = output.replace("\r\n", "\n").replace('\t', "    ");
    visible(output.trim_end())
}

/// Where a submission's files go within the output folder.
pub fn feedback_path(member: &Member) -> String {
    format!("feedback/{}/feedback.txt", member.slug)
}

pub fn scenario_path(member: &Member, rule: &str) -> String {
    format!("feedback/{}/{rule}.yaml", member.slug)
}

pub fn profile_path(member: &Member) -> String {
    format!("drafts/{}.yaml", member.slug)
}

impl Record {
    /// The score, once nothing waits for the teacher.
    pub fn final_score(&self) -> Option<f64> {
        self.points.shown_score().filter(|_| self.points.is_final)
    }

    pub fn is_late(&self) -> bool {
        self.student.as_ref().is_some_and(|student| student.late)
    }

    /// "22 / 23", "22 / 33 so far" or "needs review".
    pub fn score_words(&self) -> String {
        let so_far = if self.points.is_final { "" } else { " so far" };
        match self.points.shown_score() {
            Some(score) => format!("{score} / {}{so_far}", self.points.max_score),
            None => Status::NeedsReview.to_string(),
        }
    }

    /// The faults that the teacher has not overruled, the likeliest cause first.
    pub fn counted_faults(&self) -> impl Iterator<Item = &FaultRecord> {
        self.faults.iter().filter(|fault| !fault.overruled)
    }

    pub fn unchecked_reason(&self, rule: &str) -> &str {
        let reason = self.unchecked_reasons.get(rule);
        reason.and_then(Value::as_str).unwrap_or_default()
    }

    /// The problem, the broken rules and the failed scenarios, in a few words each.
    pub fn causes(&self) -> Vec<String> {
        let mut causes = Vec::new();
        if let Some(problem) = &self.problem {
            causes.push(problem.title().to_owned());
        }
        for check in self.failed_checks() {
            let ruling = if check.is_overruled {
                " (overruled)"
            } else {
                ""
            };
            causes.push(format!("{}{ruling}", check.name));
        }
        causes
    }

    pub fn failed_checks(&self) -> impl Iterator<Item = FailedCheck<'_>> {
        let rules = self.faults.iter().map(|fault| FailedCheck {
            name: &fault.rule,
            is_overruled: fault.overruled,
        });
        let scenarios = self.points.failed_scenarios().map(|scenario| FailedCheck {
            name: &scenario.path,
            is_overruled: scenario.overruled,
        });
        rules.chain(scenarios)
    }
}
