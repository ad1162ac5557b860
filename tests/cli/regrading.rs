//! Grading into the same folder again: what is reused, and what is not.

use std::fs;

use crate::support::class::{UNSUPPORTED, grade_cthulhu, submission_records, uncapped_program};
use crate::support::{Json, Output, Scratch, key_of_each, words};

const CLASS: [&str; 4] = ["--class", "class", "--out", "out"];
/// A program that exits with a random message, which tells each run from the one before.
const RANDOM_EXIT: &str = "# RESULT id\nimport os\nraise SystemExit(f'at {os.urandom(8).hex()}')\n";

/// Says of each submission whether it was run again, by comparing what it printed with
/// `last_outputs`. Those are then brought up to date.
fn which_ran(last_outputs: &mut Vec<String>, output: Output) -> Vec<bool> {
    let report = output.exits(1).json();
    let records = report["submissions"].list();
    let outputs: Vec<String> = records
        .iter()
        .map(|record| record["problem"]["output"].to_string())
        .collect();
    assert!(
        outputs.iter().all(|text| text.contains("at ")),
        "{outputs:?}"
    );
    let ran = outputs
        .iter()
        .map(|text| !last_outputs.contains(text))
        .collect();
    *last_outputs = outputs;
    ran
}

#[test]
fn only_what_changed_is_run() {
    let scratch = Scratch::new();
    scratch
        .write("class/a.py", RANDOM_EXIT)
        .write("class/b.py", RANDOM_EXIT)
        .write("weights.yaml", "rules: {die: 5}\nrows: {Style: 5}")
        .write("b.yaml", "submissions: [b.py]\nplayers: [A, B, C, D]");
    let mut last = Vec::new();
    let mut run = |more: &[&str]| {
        let args = [&CLASS, &["--format", "json"][..], more].concat();
        which_ran(&mut last, grade_cthulhu(&scratch, &args))
    };
    assert_eq!(run(&[]), [true, true]);
    scratch.write("out/marks.csv", "submission,score\na.py,3\n");
    assert_eq!(run(&["--rubric", "weights.yaml"]), [false, false]);
    scratch.write("class/a.py", RANDOM_EXIT.replace("import", "import "));
    assert_eq!(run(&[]), [true, false]);
    assert_eq!(run(&["--profile", "b.yaml"]), [false, true]);
    assert_eq!(run(&["--reading", "ai_tie=lowest_seat"]), [true, true]);
    assert_eq!(
        run(&["--reading", "ai_tie=lowest_seat", "--again"]),
        [true, true]
    );
}

#[cfg(unix)]
#[test]
fn another_toolchain_is_a_change() {
    let scratch = Scratch::new();
    scratch.write("class/a.py", RANDOM_EXIT);
    // A shim, which stays the same file while the version behind it changes.
    let shim = "#!/bin/sh\n\"$REAL\" \"$@\" | sed \"1s/$/ $VERSION/\"\n";
    scratch.write("bin/python3", shim);
    scratch.shell("chmod +x bin/python3");
    let mut last = Vec::new();
    let mut run = |version: &str| {
        let line = format!(
            "REAL=$(python3 -c 'import sys; print(sys.executable)') VERSION={version} PATH=$PWD/bin:$PATH \
             replay grade cthulhu --class class --out out --format json"
        );
        which_ran(&mut last, scratch.shell(&line))[0]
    };
    assert_eq!([run("1"), run("1"), run("2")], [true, false, true]);
    // A version beside the usual one may be the one that grades.
    scratch.write("bin/python3.99", "");
    assert_eq!([run("2"), run("2")], [true, false]);
}

#[test]
fn reused_findings_give_the_same_reports_and_damaged_ones_are_graded_again() {
    let scratch = Scratch::new();
    scratch.write("class/a.py", uncapped_program());
    let reports = || {
        ["results.json", "feedback/a-py/feedback.txt"].map(|it| scratch.read(&format!("out/{it}")))
    };
    grade_cthulhu(&scratch, &CLASS).exits(1);
    let first = reports();
    grade_cthulhu(&scratch, &CLASS).says("Reused the stored findings of 1 submission");
    assert_eq!(reports(), first);

    let stored = "out/.replay-findings/a-py.json";
    let altered = scratch
        .read(stored)
        .replace("elder_sign_cap\"", "elder_sign\"");
    scratch.write(stored, altered);
    let output = grade_cthulhu(&scratch, &CLASS).exits(1);
    assert!(!output.stderr.contains("Reused"));
    assert_eq!(reports(), first);

    fs::remove_dir_all(scratch.path("out/.replay-findings")).unwrap();
    for own in ["findings", "results", "versions"] {
        scratch.write(&format!("out/.replay-{own}"), b"\0\xff");
    }
    grade_cthulhu(&scratch, &CLASS).exits(1);
    assert_eq!(reports(), first);
    assert!(scratch.path(stored).is_file());
    assert!(!scratch.path("out/earlier").exists());
}

#[test]
fn marks_for_an_earlier_version_are_kept_and_flagged_until_they_change() {
    let scratch = Scratch::new();
    scratch
        .write("class/a.js", UNSUPPORTED)
        .write("class/b.js", "2")
        .write("class/c.js", "3");
    submission_records(&scratch, &CLASS, 1);
    // The marks are typed, and the new versions come, before the next run.
    scratch.write("out/marks.csv", "submission,score\na.js,3\nb.js,4\n");
    scratch.write("class/a.js", "4").write("class/c.js", "5");
    for _ in 0..2 {
        let class = submission_records(&scratch, &CLASS, 1);
        assert_eq!(key_of_each(&class, "marks_outdated"), [true, false, false]);
        assert_eq!(class[0]["score_override"], 3.0);
    }
    grade_cthulhu(&scratch, &CLASS).says("earlier version still count for: a.js.");
    scratch.write("out/marks.csv", "submission,score\na.js,9\nb.js,4\n");
    assert_eq!(
        key_of_each(&submission_records(&scratch, &CLASS, 1), "marks_outdated"),
        [false; 3]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_folder_serves_one_run_and_the_next_goes_on_after_a_kill() {
    use std::process::Stdio;

    use crate::support::class::SYNTAX_ERROR;
    use crate::support::waiter::{WAITER, wait_for_waiter};

    let scratch = Scratch::new();
    scratch
        .write("class/a.py", SYNTAX_ERROR)
        .write("class/b.c", WAITER)
        .write("tmp/mine", "");
    let command = || {
        let args = words("grade cthulhu --jobs 1 --time-limit 90");
        let mut command = scratch.command(&[&args[..], &CLASS].concat());
        command.env("TMPDIR", scratch.path("tmp"));
        command
    };
    let mut first = command()
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    wait_for_waiter(&mut first);
    let second = Output::of(&mut command());
    first.kill().unwrap();
    first.wait().unwrap();
    second
        .exits(2)
        .says("--out out: it is in use by another run");

    let in_tmp = || fs::read_dir(scratch.path("tmp")).unwrap().count();
    assert_eq!(in_tmp(), 2);
    scratch
        .write("class/b.c", "")
        .write("out/.replay-a1B2c3/index.html", "")
        .write("out/.replay-notes", "");
    Output::of(&mut command())
        .exits(1)
        .says("Reused the stored findings of 1 submission");
    assert_eq!(in_tmp(), 1);
    assert!(!scratch.path("out/.replay-a1B2c3").exists());
    assert!(scratch.path("out/.replay-notes").exists());
}
