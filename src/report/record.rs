//! One submission's result, as every report tells it. Its fields are the keys of the JSON report.
//!
//! All text but `name`, `path` and `student` has had its control characters written out.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::readings::{self, Required};
use super::{Settings, replaying};
use crate::base::text::{clipped, one_line, shell_line, visible};
use crate::classroom::marks::Marks;
use crate::classroom::roster::Member;
use crate::classroom::score::{Score, State, Verdict};
use crate::intake::Contents;
use crate::judge::findings::{self, Findings, Lesson, Line, Mode, OwnNumber, ProblemKind};
use crate::scenario::transcript;

const LONGEST_LINE: usize = 200;
pub const NEEDS_REVIEW: &str = "needs review";
pub const REVIEWED: &str = "reviewed";
pub const OUTDATED: &str = "Its marks were typed for an earlier version of the submission. They still \
    count: change them, or confirm them on the class page.";
const NO_PROOF: &str = "At the console, --exhaustive plays the positions that the program can be \
    brought to in the time allowed. This pass is well tested, but is not a proof.";

#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    pub name: String,
    pub path: String,
    pub student: Option<Student>,
    /// "pass", "fail", "needs review", or "reviewed" once the teacher has scored such a one, or has
    /// overruled every mistake.
    pub status: String,
    #[serde(flatten)]
    pub points: Score,
    pub faults: Vec<Fault>,
    pub problem: Option<Problem>,
    pub readings: Map<String, Value>,
    pub required_readings: Vec<Required>,
    /// The numbers that it plays by in place of the teacher's.
    pub own_numbers: BTreeSet<OwnNumber>,
    pub unchecked: Vec<String>,
    pub unchecked_reasons: Map<String, Value>,
    pub mode: Option<String>,
    pub cases: usize,
    /// What an exhaustive pass proves.
    pub proves: Option<String>,
    pub remarks: Vec<String>,
    /// What someone who marks its user interface should know. These are among the `remarks` too.
    pub screen_remarks: Vec<String>,
    /// What is unfinished about the program, in words for its author.
    pub diagnosis: Vec<String>,
    /// What was learned about a console program, and on what basis.
    pub learned: Vec<Lesson>,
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

#[derive(Debug, Serialize, Deserialize)]
pub struct Student {
    pub name: String,
    pub id: String,
    pub late: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Fault {
    pub rule: String,
    /// The rule in plain words.
    pub text: String,
    pub case: String,
    pub expected: String,
    pub actual: String,
    pub failed: usize,
    pub tried: usize,
    pub output: String,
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
pub struct Problem {
    pub kind: String,
    pub message: String,
    pub output: String,
    /// Where a crash happened, the innermost call first.
    pub lines: Vec<Line>,
}

/// The id of each kind of problem in JSON.
fn named(kind: ProblemKind) -> &'static str {
    match kind {
        ProblemKind::Build => "build",
        ProblemKind::Crash => "crash",
        ProblemKind::Hang => "hang",
        ProblemKind::Flood => "flood",
        ProblemKind::Memory => "memory",
        ProblemKind::FileSize => "file_size",
        ProblemKind::Answers => "answers",
        ProblemKind::CannotRun | ProblemKind::Interrupted => "cannot_run",
        ProblemKind::CannotRead => "cannot_read",
    }
}

impl Problem {
    /// Whether it is the program's doing, and not a limit of the grader.
    pub fn is_own(&self) -> bool {
        !self.kind.starts_with("cannot_")
    }

    /// A few words, for a summary.
    pub fn title(&self) -> &'static str {
        match self.kind.as_str() {
            "build" => "does not build",
            "crash" => "crashes",
            "hang" => "hangs",
            "flood" => "floods its output",
            "memory" => "uses too much memory",
            "file_size" => "writes too large a file",
            "answers" => "gives no usable answers",
            "cannot_read" => "could not be followed",
            _ => "could not be run",
        }
    }
}

/// A program's output with its layout kept and its control characters written out.
pub fn printable(output: &str) -> String {
    visible(
        output
            .replace("\r\n", "\n")
            .replace('\t', "    ")
            .trim_end(),
    )
}

fn printable_lines(lines: &[Line]) -> Vec<Line> {
    let line = |at: &Line| Line {
        file: one_line(&at.file),
        line: at.line,
        text: clipped(&printable(at.text.trim()), LONGEST_LINE),
    };
    lines.iter().map(line).collect()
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

/// How the files that were graded came from those that were handed in.
fn file_remarks(member: &Member, contents: &Contents) -> Vec<String> {
    let extracted = (contents.extracted.iter())
        .map(|it| format!("The code was taken out of {}, as {}.", it.from, it.file));
    let notes = member.submission.notes.iter().chain(&contents.notes);
    let notes = notes.cloned().chain(extracted);
    notes.map(|note| one_line(&note)).collect()
}

impl Record {
    /// `marked_version` is the version of the submission that the marks are for, if it is known.
    pub fn new(
        member: &Member,
        findings: &Findings,
        contents: &Contents,
        (marks, marked_version): (&Marks, Option<&str>),
        settings: &Settings,
    ) -> Self {
        let in_out = |path: String| {
            Some(
                settings
                    .out
                    .as_ref()?
                    .join(path)
                    .to_string_lossy()
                    .into_owned(),
            )
        };
        let points = Score::of(findings, &settings.rubric, marks);
        let verdict = points.verdict;
        let status = match verdict {
            Verdict::Pass => "pass",
            Verdict::Fail if points.stands_against(findings) => "fail",
            _ if points.to_review.is_empty() => REVIEWED,
            Verdict::Fail => "fail",
            Verdict::Ungraded => NEEDS_REVIEW,
        };
        let unchecked = points
            .rules
            .iter()
            .filter(|line| line.state == State::Unchecked);
        let unchecked: Vec<String> = unchecked.map(|line| line.rule.clone()).collect();
        let reason = |id: &String| {
            let given = findings.unchecked.iter().find(|left| left.rule.id == id);
            one_line(given.map_or("no turn that shows it was reached", |left| &left.reason))
        };
        let mut remarks = file_remarks(member, contents);
        remarks.extend(findings.remarks.iter().map(|remark| printable(remark)));
        let screen_remarks: Vec<String> = findings
            .screen_remarks
            .iter()
            .map(|it| one_line(it))
            .collect();
        remarks.extend(screen_remarks.iter().cloned());
        let lesson = |lesson: &Lesson| Lesson {
            finding: one_line(&lesson.finding),
            ..lesson.clone()
        };
        let marks_outdated = marked_version.is_some_and(|marked| marked != contents.version);
        remarks.extend(marks_outdated.then(|| OUTDATED.to_owned()));
        if settings.rubric.allowed_imports.is_some()
            && findings.imports.is_none()
            && findings.mode.is_some()
        {
            remarks.push("Its imports were not checked, since its source was not read.".to_owned());
        }
        let regrade = settings.command(&settings.teachers_flags);
        let command = shell_line(regrade.chain(member.arguments.iter().cloned()));
        let for_teacher = |fault: &findings::Fault| {
            let file = in_out(scenario_path(member, fault.rule.id));
            let file = file.unwrap_or_else(|| format!("{}.yaml", fault.rule.id));
            fault
                .scenario
                .as_ref()
                .map(|_| replaying::for_teacher(&file, member, settings))
        };
        let fault = |fault: &findings::Fault| Fault {
            command: for_teacher(fault).unwrap_or_else(|| command.clone()),
            student_command: replaying::for_student(fault, findings, settings),
            rule: fault.rule.id.to_owned(),
            text: settings.rubric.assignment.text_of(fault.rule),
            case: printable(&fault.case),
            expected: printable(&fault.expected),
            actual: printable(&fault.actual),
            failed: fault.failed,
            tried: fault.tried,
            output: printable(&fault.output),
            deciding_lines: fault.deciding_lines,
            overruled: points.is_overruled(fault.rule.id),
            lines: printable_lines(&fault.lines),
            scenario: fault.scenario.as_ref().map(|scenario| scenario.to_yaml()),
            scenario_file: (fault.scenario.as_ref())
                .and_then(|_| in_out(scenario_path(member, fault.rule.id))),
            transcript: (fault.scenario.as_ref())
                .map(|scenario| printable(&transcript::of(scenario).0)),
        };
        let required_readings = readings::required(&settings.rubric.assignment);
        let submission = &member.submission;
        let claim = (settings.exhaustive_claim.clone()).filter(|_| verdict == Verdict::Pass);
        let is_console = findings.mode == Some(Mode::Console);
        remarks.extend((claim.is_some() && is_console).then(|| NO_PROOF.to_owned()));
        Self {
            name: submission.name.clone(),
            path: submission.path.to_string_lossy().into_owned(),
            student: submission.student.as_ref().map(|student| Student {
                name: student.name.clone(),
                id: student.id.clone(),
                late: student.late,
            }),
            status: status.to_owned(),
            faults: findings.faults.iter().map(fault).collect(),
            problem: findings.problem.as_ref().map(|problem| Problem {
                kind: named(problem.kind).to_owned(),
                message: printable(&problem.message),
                output: printable(&problem.output),
                lines: printable_lines(&findings.problem_lines),
            }),
            readings: readings::followed(findings, &required_readings, verdict == Verdict::Pass),
            required_readings,
            own_numbers: findings.own_numbers.iter().cloned().collect(),
            unchecked_reasons: unchecked
                .iter()
                .map(|id| (id.clone(), reason(id).into()))
                .collect(),
            unchecked,
            points,
            mode: findings.mode.map(|mode| match mode {
                Mode::Protocol => "protocol".to_owned(),
                Mode::Console => "console".to_owned(),
            }),
            cases: findings.cases,
            proves: claim.filter(|_| !is_console),
            remarks,
            screen_remarks,
            diagnosis: findings.diagnosis.iter().map(|it| one_line(it)).collect(),
            learned: findings.learned.iter().map(lesson).collect(),
            game: findings.game.as_deref().map(printable),
            files_run: findings.ran.iter().map(|file| one_line(file)).collect(),
            version: contents.version.clone(),
            source_hash: contents.likeness.clone(),
            marks_outdated,
            comment: marks.comment.as_deref().map(printable),
            profile_file: findings
                .profile_draft
                .as_ref()
                .and_then(|_| in_out(profile_path(member))),
            profile_draft: findings.profile_draft.clone(),
            teach_command: findings
                .lacks_answers
                .then(|| replaying::teaching(member, settings)),
            feedback_file: in_out(feedback_path(member)),
            command,
        }
    }

    /// The score, once nothing waits for the teacher.
    pub fn final_score(&self) -> Option<f64> {
        self.points.standing().filter(|_| self.points.is_final)
    }

    pub fn is_late(&self) -> bool {
        self.student.as_ref().is_some_and(|student| student.late)
    }

    /// "22 / 23", "22 / 33 so far" or "needs review".
    pub fn score_words(&self) -> String {
        let so_far = if self.points.is_final { "" } else { " so far" };
        match self.points.standing() {
            Some(score) => format!("{score} / {}{so_far}", self.points.max_score),
            None => NEEDS_REVIEW.to_owned(),
        }
    }

    /// The faults that the teacher has not overruled.
    pub fn standing_faults(&self) -> impl Iterator<Item = &Fault> {
        self.faults.iter().filter(|fault| !fault.overruled)
    }

    /// The problem, the broken rules and the failed scenarios, in a few words each.
    pub fn causes(&self) -> Vec<String> {
        let problem = self
            .problem
            .iter()
            .map(|problem| problem.title().to_owned());
        let ruled = |(name, overruled): (&str, bool)| match overruled {
            true => format!("{name} (overruled)"),
            false => name.to_owned(),
        };
        problem.chain(self.lapses().map(ruled)).collect()
    }

    /// Each broken rule and failed scenario, with whether the teacher has overruled it.
    pub fn lapses(&self) -> impl Iterator<Item = (&str, bool)> {
        let rules = self
            .faults
            .iter()
            .map(|fault| (fault.rule.as_str(), fault.overruled));
        rules.chain(
            self.points
                .failed_scenarios()
                .map(|line| (line.path.as_str(), line.overruled)),
        )
    }
}
