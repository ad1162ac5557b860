//! Files that a released `replay` wrote, or read. Never edit those in `tests/released/grading`.

use std::fs;

use crate::class::{UNSUPPORTED, correct, grade, uncapped};
use crate::support::{Scratch, checkout};

fn released(file: &str) -> String {
    fs::read_to_string(checkout("tests/released/grading").join(file)).unwrap()
}

#[test]
fn an_output_folder_of_the_first_release_opens_whole() {
    let scratch = Scratch::new();
    scratch
        .write("class/studenta_101_9001_game.py", correct())
        .write("class/studentb_LATE_102_9002_game.py", uncapped())
        .write("class/studentç_103_9003_game.js", UNSUPPORTED)
        .write("rubric.yaml", released("rubric.yaml"))
        .write("out/marks.csv", released("marks.csv"))
        .write("out/.replay-results", released("manifest.json"));
    let manifest: serde_json::Value = serde_json::from_str(&released("manifest.json")).unwrap();
    let files = || {
        manifest["files"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it.as_str().unwrap())
    };
    for file in files() {
        scratch.write(&format!("out/{file}"), "old");
    }
    let args = [
        "--class",
        "class",
        "--rubric",
        "rubric.yaml",
        "--out",
        "out",
    ];
    let output = grade(&scratch, &args).exits(1);

    assert!(!output.stdout.contains("earlier version") && !scratch.path("out/earlier").exists());
    assert!(files().all(|file| scratch.read(&format!("out/{file}")) != "old"));
    assert_eq!(scratch.read("out/marks.csv"), released("marks.csv"));
    let (old, new) = (released("grades.csv"), scratch.read("out/grades.csv"));
    assert_eq!(old.lines().count(), new.lines().count());
    for (old, new) in old.lines().zip(new.lines()) {
        assert!(new.starts_with(&format!("{old},")), "{old}\n{new}");
    }
}
