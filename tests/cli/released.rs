//! Files that the first release wrote, in `tests/released`, keep opening and keep their bytes.

use std::fs;
use std::path::Path;

use crate::support::{Scratch, checkout};

/// Each file's name within the folder, with its text.
fn files() -> Vec<(String, String)> {
    let top = checkout("tests/released");
    let entries = walkdir::WalkDir::new(&top).into_iter();
    let paths = entries.map(|entry| entry.unwrap().into_path());
    let is_apart = |path: &Path| {
        ["grading", "dae8369"]
            .iter()
            .any(|it| path.starts_with(top.join(it)))
    };
    (paths.filter(|path| path.is_file() && !is_apart(path)))
        .map(|path| {
            let name = path.strip_prefix(&top).unwrap().to_str().unwrap();
            (name.to_owned(), fs::read_to_string(&path).unwrap())
        })
        .collect()
}

fn copy() -> Scratch {
    let scratch = Scratch::new();
    for (name, text) in files() {
        scratch.write(&name, text);
    }
    scratch
}

#[test]
fn released_scenarios_match_their_released_snapshots() {
    copy().replay(&[]).exits(0).says("8 scenarios: 8 passed");
}

#[test]
fn a_released_recording_resumes_where_it_stopped() {
    let file = "scenarios/recording_unfinished.yaml";
    (copy().replay(&["play", "--resume", file]).exits(0))
        .says("Player 1 keeps 6")
        .says("Stopped in round 2 of seed 5.");
}

#[cfg(unix)]
#[test]
fn the_same_commands_write_the_same_bytes() {
    let scratch = Scratch::new();
    let script = fs::read(checkout("tests/released/make.sh")).unwrap();
    scratch
        .write("make.sh", script)
        .shell("sh make.sh")
        .exits(0);
    for (name, text) in files() {
        assert_eq!(scratch.read(&name), text, "{name}");
    }
}
