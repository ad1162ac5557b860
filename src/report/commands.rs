//! The commands that reports tell people to run.
//!
//! A teacher runs a command from where they graded the class. A student runs it in the folder that holds
//! their program, and has none of the teacher's files.

use super::settings::ReportSettings;
use crate::base::text::{bash_word, join, shell_line, shell_word};
use crate::classroom::paths::path_argument;
use crate::classroom::roster::Member;

/// What a student calls their program on a command line: its one file, or else the folder.
pub fn program_in_own_folder(files_run: &[String]) -> &str {
    match files_run {
        [file] if !file.starts_with('-') => file,
        _ => ".",
    }
}

pub fn grade_as_student(program: &str, settings: &ReportSettings) -> String {
    let mut words = vec!["replay", "grade", settings.info().id];
    words.extend(settings.flags.iter().map(String::as_str));
    words.push(program);
    shell_line(words)
}

pub fn grade_as_teacher(member: &Member, settings: &ReportSettings) -> String {
    let mut words = vec!["replay", "grade", settings.info().id];
    for more in [&settings.flags, &settings.teachers_flags, &member.arguments] {
        words.extend(more.iter().map(String::as_str));
    }
    shell_line(words)
}

pub fn show_as_student(scenario_file: &str, program: &str, settings: &ReportSettings) -> String {
    let mut words = vec!["replay", "show", scenario_file, "--program", program];
    words.extend(program_flags(&settings.flags));
    shell_line(words)
}

pub fn show_as_teacher(scenario_file: &str, member: &Member, settings: &ReportSettings) -> String {
    run_as_teacher(&["replay", "show", scenario_file], member, settings)
}

/// Finds a game that shows a crash or a hang, since those have no scenario.
pub fn find_as_student(program: &str, settings: &ReportSettings) -> String {
    let mut words = vec!["replay", "find", settings.info().id, "--program", program];
    words.extend(program_flags(&settings.flags));
    shell_line(words)
}

/// Lets a teacher play the game, and so show `replay` the answers to its prompts.
pub fn teach(member: &Member, settings: &ReportSettings) -> String {
    let play = run_as_teacher(&["replay", "play", settings.info().id], member, settings);
    let profile = shell_word(format!("{}.yaml", member.slug));
    format!("{play} --save-profile {profile}")
}

fn run_as_teacher(start: &[&str], member: &Member, settings: &ReportSettings) -> String {
    let selection = flags_that_select(member);
    let mut words = start.to_vec();
    words.extend(selection.iter().map(String::as_str));
    words.extend(program_flags(&settings.flags));
    words.extend(program_flags(&settings.teachers_flags));
    shell_line(words)
}

/// Those of `grade`'s flags that commands with `--program` take too, each followed by its value.
fn program_flags(grade_flags: &[String]) -> impl Iterator<Item = &str> {
    const SHARED: [&str; 4] = ["--reading", "--players", "--skip", "--profile"];
    let is_shared = |flag: &str| SHARED.contains(&flag) || flag.ends_with("-limit");
    let pairs = grade_flags
        .windows(2)
        .filter(move |pair| is_shared(&pair[0]));
    pairs.flatten().map(String::as_str)
}

/// `--program` or `--command`, and whatever else picks out this submission.
fn flags_that_select(member: &Member) -> Vec<String> {
    let submission = &member.submission;
    if let [dashes, command @ ..] = &member.arguments[..]
        && dashes == "--"
    {
        return vec![
            "--command".to_owned(),
            join(command.iter().map(bash_word), " "),
        ];
    }
    match &member.class {
        // In a zip or a download, a student has no one path of their own.
        Some(class) if !class.is_dir() || submission.student.is_some() => {
            let student = format!("--student={}", submission.name);
            vec!["--program".to_owned(), path_argument(class), student]
        }
        _ => vec!["--program".to_owned(), path_argument(&submission.path)],
    }
}
