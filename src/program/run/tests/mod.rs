//! Small programs, built and run for real.

mod building;
mod classes;
mod documents;
mod downloads;
mod guards;
mod hooks;

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use tempfile::TempDir;

use super::*;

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

fn batch(program: &Program, input: &str) -> (Vec<String>, Ending) {
    let mut lines = Vec::new();
    let ending = program.batch(input.as_bytes(), &mut |line| lines.push(line.to_owned()));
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
    let mut session = program.start().unwrap();
    let (mut transcript, mut draws) = (String::new(), Vec::new());
    loop {
        let (text, wait) = session.next();
        transcript += &text;
        match wait {
            Wait::Draw(draw) => {
                transcript += &match draw.range {
                    Range::Below(count) => format!("<{count}>"),
                    Range::Raw => "<raw>".to_owned(),
                    Range::Unit => "<unit>".to_owned(),
                };
                session.draw(if draw.range == Range::Unit {
                    1 << 30
                } else {
                    2
                });
                draws.push(draw);
            }
            Wait::Input => {
                transcript += "<input>";
                session.line("7");
            }
            Wait::Ended(ending) => {
                assert_eq!(ending, Ending::Exited, "{transcript}");
                return (transcript, draws);
            }
        }
    }
}
