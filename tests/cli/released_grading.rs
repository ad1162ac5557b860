//! Files that a released `replay` wrote, or read. Never edit those in `tests/released`.

use std::fs;

use crate::class::{UNSUPPORTED, WITH_RUBRIC, correct, grade, uncapped};
use crate::marks_kept::assert_only_stamped;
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
    let output = grade(&scratch, &WITH_RUBRIC).exits(1);

    assert!(!output.stdout.contains("earlier version") && !scratch.path("out/earlier").exists());
    assert!(files().all(|file| scratch.read(&format!("out/{file}")) != "old"));
    assert_only_stamped(&scratch.read("out/marks.csv"), &released("marks.csv"));
    let (old, new) = (released("grades.csv"), scratch.read("out/grades.csv"));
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
            scratch.write(
                path.strip_prefix(&top).unwrap().to_str().unwrap(),
                fs::read(&path).unwrap(),
            );
        }
    }
    scratch.replay(&[]).exits(0).says("2 scenarios: 2 passed");

    scratch
        .write("class/studenta_101_9001_game.py", correct())
        .write("class/studentb_102_9002_game.py", uncapped());
    let [marks, grades] = ["out/marks.csv", "out/grades.csv"].map(|file| scratch.read(file));
    let args = "--class class --rubric rubric.yaml --profile profile.yaml --out out";
    let output = grade(&scratch, &args.split(' ').collect::<Vec<_>>()).exits(1);
    assert!(!output.stdout.contains("earlier version"));
    assert_only_stamped(&scratch.read("out/marks.csv"), &marks);
    let now = scratch.read("out/grades.csv");
    let without_last_column = now.lines().map(|line| line.rsplit_once(',').unwrap().0);
    assert!(without_last_column.eq(grades.lines()), "{now}");
}
