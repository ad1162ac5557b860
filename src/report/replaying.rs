//! The command that shows a fault again on the student's own program.

use super::Settings;
use crate::base::text::shell_line;
use crate::classroom::roster::Member;
use crate::judge::findings::{Fault, Findings};

/// The flags of `grade` that `show --program` takes too. Each has one value.
fn is_shared(flag: &str) -> bool {
    ["--reading", "--players", "--profile"].contains(&flag) || flag.ends_with("-limit")
}

fn on_program<'a>(
    [verb, what]: [&str; 2],
    program: &str,
    flags: impl Iterator<Item = &'a String>,
) -> String {
    let flags: Vec<&str> = flags.map(String::as_str).collect();
    let shared = flags.windows(2).filter(|pair| is_shared(pair[0])).flatten();
    let start = ["replay", verb, what, "--program", program];
    shell_line(start.iter().chain(shared))
}

/// What a student calls their program, in the folder that holds it.
fn own_name(files_run: &[String]) -> String {
    match files_run {
        [file] if !file.starts_with('-') => file.clone(),
        _ => ".".to_owned(),
    }
}

/// For a crash or a hang, which has no scenario.
pub fn find(files_run: &[String], settings: &Settings) -> String {
    on_program(
        ["find", settings.info().id],
        &own_name(files_run),
        settings.flags.iter(),
    )
}

/// A fault that no one game shows, such as a die's odds, is shown by grading again.
pub fn for_student(fault: &Fault, findings: &Findings, settings: &Settings) -> String {
    let program = own_name(&findings.ran);
    match fault.scenario {
        Some(_) => on_program(
            ["show", &format!("{}.yaml", fault.rule.id)],
            &program,
            settings.flags.iter(),
        ),
        None => shell_line(settings.command(&[program])),
    }
}

/// From where the teacher ran `replay`. `None` if no one path there is this submission.
pub fn for_teacher(file: &str, member: &Member, settings: &Settings) -> Option<String> {
    let submission = &member.submission;
    let is_by_itself = member
        .class
        .as_ref()
        .is_none_or(|class| class.is_dir() && submission.student.is_none());
    let flags = settings.flags.iter().chain(&settings.teachers_flags);
    (is_by_itself && member.arguments[0] != "--").then(|| {
        on_program(
            ["show", file],
            &crate::classroom::roster::argument(&submission.path),
            flags,
        )
    })
}
