//! Finds the one submission that `--program`, `--student` or `--command` names.

use std::path::{MAIN_SEPARATOR, Path};

use crate::base::error::Error;
use crate::base::text::{clipped, composed, join, path_text, pattern, shell_word};
use crate::cli::flags::program::ProgramFlags;
use crate::intake::{self, Submission};

/// One student's work keeps the name that Canvas or Moodle gave it, so it takes two such names to
/// show that a path holds a class.
const FEWEST_NAMED_STUDENTS: usize = 2;
/// Without such names it takes three whole games, since two may well be one student's drafts.
const FEWEST_WHOLE_GAMES: usize = 3;
/// A list of names in an error is cut to this many characters, which are two or three lines.
const LONGEST_NAME_LIST: usize = 200;

pub fn named_by(flags: &ProgramFlags) -> Result<Submission, Error> {
    let Some(path) = &flags.path else {
        return from_command_line(flags.command.as_deref().unwrap_or_default());
    };
    if let Some(name) = &flags.student {
        return student_in(path, name);
    }
    refuse_a_class(path)?;
    intake::from_path(path)
}

fn from_command_line(line: &str) -> Result<Submission, Error> {
    // On Windows a backslash is part of a path, and must not be read as an escape.
    let line = line.replace(MAIN_SEPARATOR, "/");
    match shlex::split(&line) {
        Some(words) if !words.is_empty() => {
            intake::from_command(words.into_iter().map(Into::into).collect())
        }
        _ => Err(Error::new(
            "--command: give a command, and close each quotation mark in it",
        )),
    }
}

/// The submission in a class download that has this name, or else this student id.
fn student_in(class: &Path, name: &str) -> Result<Submission, Error> {
    let mut submissions = intake::from_class(class)?.submissions;
    let has_name = |submission: &Submission| composed(&submission.name) == composed(name);
    let has_id = |submission: &Submission| {
        let student = submission.student.as_ref();
        student.is_some_and(|student| student.id == name)
    };
    let by_name = submissions.iter().position(has_name);
    let by_id = submissions.iter().position(has_id);
    match by_name.or(by_id) {
        Some(index) => Ok(submissions.swap_remove(index)),
        None => Err(Error::new(format!(
            "--student {name:?}: {} has no such submission. It has {}",
            path_text(class),
            name_list(&submissions)
        ))),
    }
}

fn refuse_a_class(path: &Path) -> Result<(), Error> {
    let Ok(class) = intake::from_class(path) else {
        return Ok(());
    };
    if !looks_like_a_class(path, &class.submissions) {
        return Ok(());
    }
    Err(Error::new(format!(
        "{} holds a whole class. Add --student NAME, with one of {}",
        path_text(path),
        name_list(&class.submissions)
    )))
}

/// `entries` are the submissions that the path would have if it were a class.
fn looks_like_a_class(path: &Path, entries: &[Submission]) -> bool {
    let named_students = entries.iter().filter(|entry| entry.student.is_some());
    if named_students.count() >= FEWEST_NAMED_STUDENTS {
        return true;
    }
    if path.is_dir() || entries.len() < FEWEST_WHOLE_GAMES {
        return false;
    }
    // The files of one project do not each hold a whole game.
    let whole_games = entries.iter().filter(|entry| holds_a_whole_game(entry));
    whole_games.take(FEWEST_WHOLE_GAMES).count() == FEWEST_WHOLE_GAMES
}

/// Whether one source file both reads the keyboard and has a word from a game's rules.
fn holds_a_whole_game(submission: &Submission) -> bool {
    let reads_keyboard = pattern!(r"input\(|stdin|System\.in|cin|scanf");
    let names_a_rule = pattern!(r"(?i)tentacle|zanzibar");
    let contents = submission.contents(&[]);
    contents
        .shown
        .iter()
        .any(|file| reads_keyboard.is_match(&file.text) && names_a_rule.is_match(&file.text))
}

fn name_list(submissions: &[Submission]) -> String {
    let names = submissions
        .iter()
        .map(|submission| shell_word(&submission.name));
    clipped(&join(names, ", "), LONGEST_NAME_LIST)
}
