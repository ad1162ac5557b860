//! Files that a released `replay` wrote, or read. Never edit those in `tests/released`.

use std::fs;

use crate::support::class::{
    UNSUPPORTED, WITH_RUBRIC, correct_program, grade_cthulhu, uncapped_program,
};
use crate::support::marks::{assert_only_stamped, without_last_column};
use crate::support::{Json, Scratch, checkout, words};

fn released(file: &str) -> String {
    fs::read_to_string(checkout("tests/released/grading").join(file)).unwrap()
}

#[test]
fn an_output_folder_of_the_first_release_opens_whole() {
    let scratch = Scratch::new();
    scratch
        .write("class/studenta_101_9001_game.py", correct_program())
        .write("class/studentb_LATE_102_9002_game.py", uncapped_program())
        .write("class/studentç_103_9003_game.js", UNSUPPORTED)
        .write("rubric.yaml", released("rubric.yaml"))
        .write("out/marks.csv", released("marks.csv"))
        .write("out/.replay-results", released("manifest.json"));
    let manifest: serde_json::Value = serde_json::from_str(&released("manifest.json")).unwrap();
    let files = || manifest["files"].list().iter().map(Json::text);
    for file in files() {
        scratch.write(&format!("out/{file}"), "old");
    }
    let output = grade_cthulhu(&scratch, &WITH_RUBRIC).exits(1);

    assert!(!output.stdout.contains("earlier version"));
    assert!(!scratch.path("out/earlier").exists());
    assert!(files().all(|file| scratch.read(&format!("out/{file}")) != "old"));
    assert_only_stamped(&scratch.read("out/marks.csv"), &released("marks.csv"));
    let old = released("grades.csv");
    let new = scratch.read("out/grades.csv");
    assert_eq!(old.lines().count(), new.lines().count());
    for (old, new) in old.lines().zip(new.lines()) {
        assert!(new.starts_with(&format!("{old},")), "{old}\n{new}");
    }
}

#[test]
fn the_files_of_commit_dae8369_open_whole() {
    let scratch = Scratch::new();
    let top = checkout("tests/released/dae8369");
    for entry in walkdir::WalkDir::new(&top) {
        let path = entry.unwrap().into_path();
        if path.is_file() {
            let name = path.strip_prefix(&top).unwrap().to_str().unwrap();
            scratch.write(name, fs::read(&path).unwrap());
        }
    }
    scratch.replay(&[]).exits(0).says("2 scenarios: 2 passed");

    scratch
        .write("class/studenta_101_9001_game.py", correct_program())
        .write("class/studentb_102_9002_game.py", uncapped_program());
    let marks = scratch.read("out/marks.csv");
    let grades = scratch.read("out/grades.csv");
    let args = "--class class --rubric rubric.yaml --profile profile.yaml --out out";
    let output = grade_cthulhu(&scratch, &words(args)).exits(1);
    assert!(!output.stdout.contains("earlier version"));
    assert_only_stamped(&scratch.read("out/marks.csv"), &marks);
    let now = scratch.read("out/grades.csv");
    let grades: Vec<&str> = grades.lines().collect();
    assert_eq!(without_last_column(&now), grades);
}
