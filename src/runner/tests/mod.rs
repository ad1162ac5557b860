//! Small programs, built and run for real.

mod building;
mod classes;
mod clock;
mod documents;
mod downloads;
mod generators;
mod guards;
mod hooks;
mod tracing;
mod versions;
mod windows_habits;

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use tempfile::TempDir;

use super::*;
use crate::intake::*;

fn write(folder: &Path, name: &str, content: impl AsRef<[u8]>) {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, content).unwrap();
}

/// A temporary folder with these files, each a path and its text.
fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        write(folder.path(), name, text);
    }
    folder
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn build_path(path: &Path, limits: &Limits) -> Result<Program, Unrunnable> {
    from_paths(&[path.to_owned()]).unwrap()[0].build(limits)
}

fn build(files: &[(&str, &str)]) -> Program {
    build_path(folder(files).path(), &Limits::default()).unwrap()
}

/// Why these files give no program.
fn trouble(files: &[(&str, &str)]) -> Unrunnable {
    build_path(folder(files).path(), &Limits::default())
        .err()
        .unwrap()
}

fn assert_ungraded(files: &[(&str, &str)], reason: &str) {
    let trouble = trouble(files);
    assert!(
        matches!(&trouble, Unrunnable::Ungraded(text) | Unrunnable::OtherLanguage(text) if text.contains(reason)),
        "{trouble:?}"
    );
}

fn assert_does_not_build(files: &[(&str, &str)], start_of_errors: &str) {
    let trouble = trouble(files);
    assert!(
        matches!(&trouble, Unrunnable::Build(text) if text.starts_with(start_of_errors) && !text.contains("scratch")),
        "{trouble:?}"
    );
}

/// The lines that a program prints without hooks, and how it ends.
fn batch(program: &Program, input: &str) -> (Vec<String>, Ending) {
    let mut lines = Vec::new();
    let ending = program.batch(input.as_bytes(), false, &mut |line| {
        lines.push(line.to_owned())
    });
    (lines, ending)
}

fn batch_ending(program: &Program, input: &str) -> Ending {
    let (_, ending) = batch(program, input);
    ending
}

/// What a program that must end well prints with no input.
fn output(program: &Program) -> String {
    let (lines, ending) = batch(program, "");
    assert_eq!(ending, Ending::Exited, "{lines:?}");
    lines.join("\n")
}

/// The top of the range of a draw for a fraction from 0 to 1.
const UNIT_MOST: u64 = (1 << 53) - 1;

#[derive(Debug, Default, PartialEq)]
struct PlayedRun {
    /// The output, with each wait shown where it came: `<input>`, or a draw such as `<6>`.
    transcript: String,
    draws: Vec<Draw>,
}

/// Plays to the end with hooks. Every draw gets 2, or one half, and every prompt gets 7.
fn play(program: &Program) -> PlayedRun {
    let mut session = Session::new(program);
    let mut run = PlayedRun::default();
    let mut stop = session.start();
    loop {
        run.transcript += &stop.output;
        stop = match stop.wait {
            Wait::Draw(draw) => {
                run.transcript += &range_label(draw.most);
                run.draws.push(draw);
                session.answer_draw(&[if draw.most == UNIT_MOST { 1 << 52 } else { 2 }])
            }
            Wait::Input(_) => {
                run.transcript += "<input>";
                session.type_line("7")
            }
            Wait::Ended(ending) => {
                assert_eq!(ending, Ending::Exited, "{}", run.transcript);
                return run;
            }
        }
    }
}

fn transcript(program: &Program) -> String {
    play(program).transcript
}

/// `<unit>` for a fraction, `<32 bits>` for a large power of two, and otherwise the count, as in `<6>`.
fn range_label(most: u64) -> String {
    let is_all_ones = most.leading_zeros() == most.count_zeros();
    if most == UNIT_MOST {
        "<unit>".to_owned()
    } else if most > 1000 && is_all_ones {
        format!("<{} bits>", most.count_ones())
    } else {
        format!("<{}>", u128::from(most) + 1)
    }
}

/// Plays one program that holds many cases, each a piece of code and the line that it should show.
/// `as_statement` makes the code print its line, and the statements replace `BODY` in `frame`.
fn check_cases(
    file: &str,
    frame: &str,
    as_statement: impl Fn(&str) -> String,
    cases: &[(&str, &str)],
) {
    let body: Vec<String> = cases.iter().map(|(code, _)| as_statement(code)).collect();
    let program = build(&[(file, &frame.replace("BODY", &body.join("\n")))]);
    let run = play(&program);
    for (line, (code, expected)) in run.transcript.lines().zip(cases) {
        assert_eq!(line, *expected, "{code}");
    }
    assert_eq!(run.transcript.lines().count(), cases.len());
    assert_eq!(play(&program), run, "a second run differs");
}
