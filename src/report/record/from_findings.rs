//! Makes a submission's record from its findings and the teacher's marks.

use serde_json::{Map, Value};

use super::{
    FaultRecord, OUTDATED, ProblemRecord, Record, Status, StudentRecord, feedback_path, printable,
    profile_path, scenario_path,
};
use crate::base::text::{clipped, one_line};
use crate::classroom::marks::Marks;
use crate::classroom::roster::Member;
use crate::classroom::score::{RuleState, Score, Verdict};
use crate::drive::evidence::Evidence;
use crate::intake::Contents;
use crate::judge::findings::{Fault, Findings, LearnedFact, Line, Mode};
use crate::report::settings::ReportSettings;
use crate::report::{commands, readings};
use crate::scenario::transcript;

/// A quoted line of source is cut here. People write shorter lines, and a minified one would fill the report.
const LONGEST_LINE: usize = 200;
const NO_PROOF: &str = "At the console, --exhaustive plays the positions that the program can be \
    brought to in the time allowed. This pass is well tested, but is not a proof.";

impl Record {
    /// `marked_version` is the version of the submission that the marks are for, if it is known.
    pub fn new(
        member: &Member,
        findings: &Findings,
        contents: &Contents,
        marks: &Marks,
        marked_version: Option<&str>,
        settings: &ReportSettings,
    ) -> Self {
        let submission = &member.submission;
        let points = Score::of(findings, &settings.rubric, marks);
        let passes = points.verdict == Verdict::Pass;
        let required_readings = readings::required(&settings.rubric.assignment);
        let unchecked_reasons = unchecked_reasons(&points, findings);
        let marks_outdated = marked_version.is_some_and(|marked| marked != contents.version);
        let screen_remarks = on_one_line_each(&findings.screen_remarks);

        let mut remarks = file_remarks(member, contents);
        remarks.extend(findings.remarks.iter().map(|remark| printable(remark)));
        remarks.extend_from_slice(&screen_remarks);
        if marks_outdated {
            remarks.push(OUTDATED.to_owned());
        }
        let ran_unread = findings.mode.is_some() && findings.imports.is_none();
        if settings.rubric.allowed_imports.is_some() && ran_unread {
            remarks.push("Its imports were not checked, since its source was not read.".to_owned());
        }
        let mut proves = settings.exhaustive_claim.clone().filter(|_| passes);
        if proves.is_some() && findings.mode == Some(Mode::Console) {
            proves = None;
            remarks.push(NO_PROOF.to_owned());
        }

        let faults = findings.faults.iter();
        let faults = faults.map(|fault| fault_record(fault, &points, member, findings, settings));
        let has_draft = findings.profile_draft.is_some();
        Self {
            name: submission.name.clone(),
            path: submission.path.to_string_lossy().into_owned(),
            student: submission.student.as_ref().map(|student| StudentRecord {
                name: student.name.clone(),
                id: student.id.clone(),
                late: student.late,
            }),
            status: status(&points, findings),
            faults: faults.collect(),
            points,
            problem: findings.problem.as_ref().map(|problem| ProblemRecord {
                kind: problem.kind,
                message: printable(&problem.message),
                output: printable(&problem.output),
                lines: printable_lines(&findings.problem_lines),
            }),
            readings: readings::followed(findings, &required_readings, passes),
            required_readings,
            own_numbers: findings.own_numbers.iter().cloned().collect(),
            unchecked: unchecked_reasons.keys().cloned().collect(),
            unchecked_reasons,
            mode: findings.mode,
            cases: findings.cases,
            proves,
            remarks,
            screen_remarks,
            diagnosis: on_one_line_each(&findings.diagnosis),
            learned: findings.learned.iter().map(printable_fact).collect(),
            game: findings.game.as_deref().map(printable),
            files_run: on_one_line_each(&findings.ran),
            version: contents.version.clone(),
            source_hash: contents.likeness.clone(),
            marks_outdated,
            comment: marks.comment.as_deref().map(printable),
            profile_draft: findings.profile_draft.clone(),
            profile_file: settings
                .path_in_out(&profile_path(member))
                .filter(|_| has_draft),
            teach_command: findings
                .lacks_answers
                .then(|| commands::teach(member, settings)),
            feedback_file: settings.path_in_out(&feedback_path(member)),
            command: commands::grade_as_teacher(member, settings),
        }
    }
}

fn status(points: &Score, findings: &Findings) -> Status {
    match points.verdict {
        Verdict::Pass => Status::Pass,
        Verdict::Fail if points.still_fails(findings) => Status::Fail,
        _ if points.to_review.is_empty() => Status::Reviewed,
        Verdict::Fail => Status::Fail,
        Verdict::Ungraded => Status::NeedsReview,
    }
}

fn fault_record(
    fault: &Fault,
    points: &Score,
    member: &Member,
    findings: &Findings,
    settings: &ReportSettings,
) -> FaultRecord {
    let rule = fault.rule.id;
    let scenario = fault.scenario.as_ref();
    let scenario_file = scenario.and(settings.path_in_out(&scenario_path(member, rule)));
    let file_name = format!("{rule}.yaml");
    // A fault that no one game shows, such as a die's odds, is shown by grading again.
    let command = match scenario {
        Some(_) => {
            let file = scenario_file.as_ref().unwrap_or(&file_name);
            commands::show_as_teacher(file, member, settings)
        }
        None => commands::grade_as_teacher(member, settings),
    };
    let program = commands::program_in_own_folder(&findings.ran);
    let student_command = match scenario {
        Some(_) => commands::show_as_student(&file_name, program, settings),
        None => commands::grade_as_student(program, settings),
    };
    FaultRecord {
        rule: rule.to_owned(),
        text: settings.rubric.assignment.text_of(fault.rule),
        evidence: Evidence {
            case: printable(&fault.evidence.case),
            expected: printable(&fault.evidence.expected),
            actual: printable(&fault.evidence.actual),
            output: printable(&fault.evidence.output),
        },
        failed: fault.failed,
        tried: fault.tried,
        deciding_lines: fault.deciding_lines,
        overruled: points.is_overruled(rule),
        lines: printable_lines(&fault.lines),
        scenario: scenario.map(|scenario| scenario.to_yaml_for_student()),
        scenario_file,
        transcript: scenario.map(|scenario| printable(&transcript::of(scenario).0)),
        command,
        student_command,
    }
}

/// Each unchecked rule's id with the reason, in the order of the rules.
fn unchecked_reasons(points: &Score, findings: &Findings) -> Map<String, Value> {
    let mut reasons = Map::new();
    for rule in points
        .rules
        .iter()
        .filter(|rule| rule.state == RuleState::Unchecked)
    {
        let listed = findings
            .unchecked
            .iter()
            .find(|unchecked| unchecked.rule.id == rule.rule);
        let reason = listed.map_or("no turn that shows it was reached", |listed| &listed.reason);
        reasons.insert(rule.rule.clone(), one_line(reason).into());
    }
    reasons
}

/// How the files that were graded came from those that were handed in.
fn file_remarks(member: &Member, contents: &Contents) -> Vec<String> {
    let mut remarks = member.submission.notes.clone();
    remarks.extend_from_slice(&contents.notes);
    for code in &contents.extracted {
        remarks.push(format!(
            "The code was taken out of {}, as {}.",
            code.from, code.file
        ));
    }
    on_one_line_each(&remarks)
}

fn on_one_line_each(texts: &[String]) -> Vec<String> {
    texts.iter().map(|text| one_line(text)).collect()
}

fn printable_lines(lines: &[Line]) -> Vec<Line> {
    let printable_line = |line: &Line| Line {
        file: one_line(&line.file),
        line: line.line,
        text: clipped(&printable(line.text.trim()), LONGEST_LINE),
    };
    lines.iter().map(printable_line).collect()
}

fn printable_fact(fact: &LearnedFact) -> LearnedFact {
    LearnedFact {
        finding: one_line(&fact.finding),
        ..fact.clone()
    }
}
