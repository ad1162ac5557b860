//! Files that the first release wrote, in `tests/released`, keep opening and keep their bytes.

use std::fs;

use crate::support::{Scratch, checkout, checkout_text};

/// The name and the text of each file that `make.sh` made, and of the script itself.
fn released_files() -> Vec<(String, String)> {
    let top = checkout("tests/released");
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(&top) {
        let path = entry.unwrap().into_path();
        let name = path.strip_prefix(&top).unwrap();
        // `released_grading.rs` tests these two folders.
        let is_for_grading = name.starts_with("grading") || name.starts_with("dae8369");
        if path.is_file() && !is_for_grading {
            let text = fs::read_to_string(&path).unwrap();
            files.push((name.to_str().unwrap().to_owned(), text));
        }
    }
    files
}

fn copy_of_released_files() -> Scratch {
    let scratch = Scratch::new();
    for (name, text) in released_files() {
        scratch.write(&name, text);
    }
    scratch
}

#[test]
fn released_scenarios_match_their_released_snapshots() {
    copy_of_released_files()
        .replay(&[])
        .exits(0)
        .says("8 scenarios: 8 passed");
}

#[test]
fn a_released_recording_resumes_where_it_stopped() {
    let file = "scenarios/recording_unfinished.yaml";
    copy_of_released_files()
        .replay(&["play", "--resume", file])
        .exits(0)
        .says("Player 1 keeps 6")
        .says("Stopped in round 2 of seed 5.");
}

#[cfg(unix)]
#[test]
fn the_same_commands_write_the_same_bytes() {
    let scratch = Scratch::new();
    let script = checkout_text("tests/released/make.sh");
    scratch.write("make.sh", script);
    scratch.shell("sh make.sh").exits(0);
    for (name, text) in released_files() {
        assert_eq!(scratch.read(&name), text, "{name}");
    }
}
