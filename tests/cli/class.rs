//! Submissions for the tests of grading, and ways to read the reports.

use std::collections::HashMap;
use std::fs;
use std::io::{Cursor, Write};

use serde_json::Value;

use crate::support::{Output, Scratch, checkout};

/// Ungraded at once, since nothing starts JavaScript.
pub const UNSUPPORTED: &str = "console.log(1)\n";
pub const SYNTAX_ERROR: &str = "def broken(:\n";

pub const WITH_RUBRIC: [&str; 6] = [
    "--class",
    "class",
    "--rubric",
    "rubric.yaml",
    "--out",
    "out",
];

/// A Cthulhu Dice program that keeps every rule, under the default readings.
pub fn correct() -> String {
    fs::read_to_string(checkout("examples/class/student01.py")).unwrap()
}

pub fn changed(old: &str, new: &str) -> String {
    assert!(correct().contains(old), "{old}");
    correct().replace(old, new)
}

/// Breaks `elder_sign_cap` and nothing else.
pub fn uncapped() -> String {
    changed("ALL_TOKENS = 18", "ALL_TOKENS = 99")
}

pub fn grade(scratch: &Scratch, args: &[&str]) -> Output {
    scratch.replay(&[&["grade", "cthulhu"], args].concat())
}

#[track_caller]
pub fn graded(scratch: &Scratch, args: &[&str], code: i32) -> Vec<Value> {
    let report = grade(scratch, &[&["--format", "json"], args].concat())
        .exits(code)
        .json();
    report["submissions"].as_array().unwrap().clone()
}

/// One key of each object in a list.
pub fn each<'a>(list: &'a [Value], key: &str) -> Vec<&'a Value> {
    list.iter().map(|item| &item[key]).collect()
}

pub fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        let options = zip::write::SimpleFileOptions::default();
        zip.start_file(name, options).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn csv_rows(text: &str) -> Vec<HashMap<String, String>> {
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    reader.deserialize().map(Result::unwrap).collect()
}
