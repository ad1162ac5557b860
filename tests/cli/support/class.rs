//! Submissions for the tests of grading, and ways to read the reports.

use std::collections::HashMap;
use std::io::{Cursor, Write};

use serde_json::Value;

use crate::support::{Json, Output, Scratch, checkout_text, replaced};

/// A submission that needs review at once, because `replay` does not run JavaScript.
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
pub fn correct_program() -> String {
    checkout_text("examples/class/student01.py")
}

#[track_caller]
pub fn correct_program_with(old: &str, new: &str) -> String {
    replaced(&correct_program(), old, new)
}

/// Breaks `elder_sign_cap` and nothing else.
pub fn uncapped_program() -> String {
    correct_program_with("ALL_TOKENS = 18", "ALL_TOKENS = 99")
}

pub fn grade_cthulhu(scratch: &Scratch, args: &[&str]) -> Output {
    scratch.replay(&[&["grade", "cthulhu"], args].concat())
}

/// Grades Cthulhu Dice, checks the exit status, and gives each submission's record.
#[track_caller]
pub fn submission_records(scratch: &Scratch, args: &[&str], exit_status: i32) -> Vec<Value> {
    let args = [&["--format", "json"], args].concat();
    let report = grade_cthulhu(scratch, &args).exits(exit_status).json();
    report["submissions"].list().to_vec()
}

pub fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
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
