//! Small programs, built and run for real.

mod building;
mod classes;
mod clock;
mod documents;
mod downloads;
mod faithful;
mod guards;
mod hooks;
mod machines;
mod steps;
mod versions;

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

fn build_path(path: &Path, limits: &Limits) -> Result<Program, Trouble> {
    from_paths(&[path.to_owned()]).unwrap()[0].build(limits)
}

fn build(files: &[(&str, &str)]) -> Program {
    build_path(folder(files).path(), &Limits::default()).unwrap()
}

fn trouble(files: &[(&str, &str)]) -> Trouble {
    build_path(folder(files).path(), &Limits::default())
        .err()
        .unwrap()
}

fn assert_ungraded(files: &[(&str, &str)], reason: &str) {
    let trouble = trouble(files);
    assert!(
        matches!(&trouble, Trouble::Ungraded(text) | Trouble::OtherLanguage(text) if text.contains(reason)),
        "{trouble:?}"
    );
}

fn assert_does_not_build(files: &[(&str, &str)], place: &str) {
    let trouble = trouble(files);
    assert!(
        matches!(&trouble, Trouble::Build(text) if text.starts_with(place) && !text.contains("scratch")),
        "{trouble:?}"
    );
}

fn batch(program: &Program, input: &str) -> (Vec<String>, Ending) {
    let mut lines = Vec::new();
    let ending = program.batch(input.as_bytes(), false, &mut |line| {
        lines.push(line.to_owned())
    });
    (lines, ending)
}

/// What a program that must end well prints with no input.
fn output(program: &Program) -> String {
    let (lines, ending) = batch(program, "");
    assert_eq!(ending, Ending::Exited, "{lines:?}");
    lines.join("\n")
}

/// Plays to the end, and shows each wait within the output. Every draw gets 2, or one half.
fn play(program: &Program) -> (String, Vec<Draw>) {
    const UNIT_MOST: u64 = (1 << 53) - 1;
    let mut session = Session::new(program);
    let (mut transcript, mut draws, mut stop) = (String::new(), Vec::new(), session.start());
    loop {
        transcript += &stop.output;
        stop = match stop.wait {
            Wait::Draw(draw) => {
                transcript += &match draw.most {
                    UNIT_MOST => "<unit>".to_owned(),
                    most if most > 1000 && most.leading_zeros() == most.count_zeros() => {
                        format!("<{} bits>", most.count_ones())
                    }
                    most => format!("<{}>", u128::from(most) + 1),
                };
                draws.push(draw);
                session.draw(&[if draw.most == UNIT_MOST { 1 << 52 } else { 2 }])
            }
            Wait::Input(_) => {
                transcript += "<input>";
                session.line("7")
            }
            Wait::Ended(ending) => {
                assert_eq!(ending, Ending::Exited, "{transcript}");
                return (transcript, draws);
            }
        }
    }
}
