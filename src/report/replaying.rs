//! The command that shows a fault again on the student's own program.

use super::Settings;
use crate::base::text::{bash_word, join, shell_line, shell_word};
use crate::classroom::roster::{Member, argument};
use crate::judge::findings::{Fault, Findings};

/// The flags of `grade` that `show --program` takes too. Each has one value.
fn is_shared(flag: &str) -> bool {
    ["--reading", "--players", "--skip", "--profile"].contains(&flag) || flag.ends_with("-limit")
}

fn on_program<'a>(
    [verb, what]: [&str; 2],
    program: &[String],
    flags: impl Iterator<Item = &'a String>,
) -> String {
    let flags: Vec<&str> = flags.map(String::as_str).collect();
    let shared = flags.windows(2).filter(|pair| is_shared(pair[0])).flatten();
    let start = ["replay", verb, what]
        .into_iter()
        .chain(program.iter().map(String::as_str));
    shell_line(start.chain(shared.copied()))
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
        &["--program".to_owned(), own_name(files_run)],
        settings.flags.iter(),
    )
}

/// A fault that no one game shows, such as a die's odds, is shown by grading again.
pub fn for_student(fault: &Fault, findings: &Findings, settings: &Settings) -> String {
    let program = own_name(&findings.ran);
    match fault.scenario {
        Some(_) => on_program(
            ["show", &format!("{}.yaml", fault.rule.id)],
            &["--program".to_owned(), program],
            settings.flags.iter(),
        ),
        None => shell_line(settings.command(&[program])),
    }
}

/// `--program`, and what else picks this submission from where the teacher ran `replay`.
fn naming(member: &Member) -> Vec<String> {
    let submission = &member.submission;
    let flag = |flag: &str, value: String| vec![flag.to_owned(), value];
    match &member.class {
        _ if member.arguments[0] == "--" => flag(
            "--command",
            join(member.arguments[1..].iter().map(bash_word), " "),
        ),
        Some(class) if !class.is_dir() || submission.student.is_some() => {
            let student = format!("--student={}", submission.name);
            [flag("--program", argument(class)), vec![student]].concat()
        }
        _ => flag("--program", argument(&submission.path)),
    }
}

fn teachers_command(start: [&str; 2], member: &Member, settings: &Settings) -> String {
    let flags = settings.flags.iter().chain(&settings.teachers_flags);
    on_program(start, &naming(member), flags)
}

pub fn for_teacher(file: &str, member: &Member, settings: &Settings) -> String {
    teachers_command(["show", file], member, settings)
}

/// The command with which a teacher shows `replay` how the game is played.
pub fn teaching(member: &Member, settings: &Settings) -> String {
    let play = teachers_command(["play", settings.info().id], member, settings);
    format!(
        "{play} --save-profile {}",
        shell_word(format!("{}.yaml", member.slug))
    )
}
