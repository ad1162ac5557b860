//! Grading into the same folder again: what is reused, and what is not.

use std::fs;

use crate::class::{UNSUPPORTED, each, grade, graded, uncapped};
use crate::support::{Output, Scratch};

const CLASS: [&str; 4] = ["--class", "class", "--out", "out"];
/// Its last words tell each run from the one before.
const STAMPED: &str = "# RESULT id\nimport os\nraise SystemExit(f'at {os.urandom(8).hex()}')\n";

/// Which of the class were run since `last`, which is brought up to date.
fn ran(last: &mut Vec<String>, output: Output) -> Vec<bool> {
    let report = output.exits(1).json();
    let class = report["submissions"].as_array().unwrap().iter();
    let stamps: Vec<String> = class
        .map(|one| one["problem"]["output"].to_string())
        .collect();
    assert!(
        stamps.iter().all(|stamp| stamp.contains("at ")),
        "{stamps:?}"
    );
    let changes = stamps.iter().map(|stamp| !last.contains(stamp)).collect();
    *last = stamps;
    changes
}

#[test]
fn only_what_changed_is_run() {
    let scratch = Scratch::new();
    scratch
        .write("class/a.py", STAMPED)
        .write("class/b.py", STAMPED)
        .write("weights.yaml", "rules: {die: 5}\nrows: {Style: 5}")
        .write("b.yaml", "submissions: [b.py]\nplayers: [A, B, C, D]");
    let mut last = Vec::new();
    let mut run = |more: &[&str]| {
        ran(
            &mut last,
            grade(
                &scratch,
                &[&CLASS, &["--format", "json"][..], more].concat(),
            ),
        )
    };
    assert_eq!(run(&[]), [true, true]);
    scratch.write("out/marks.csv", "submission,score\na.py,3\n");
    assert_eq!(run(&["--rubric", "weights.yaml"]), [false, false]);
    scratch.write("class/a.py", STAMPED.replace("import", "import "));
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
    scratch.write("class/a.py", STAMPED);
    // A shim, which stays the same file while the version behind it changes.
    let shim = "#!/bin/sh\n\"$REAL\" \"$@\" | sed \"1s/$/ $VERSION/\"\n";
    scratch
        .write("bin/python3", shim)
        .shell("chmod +x bin/python3");
    let mut last = Vec::new();
    let mut run = |version: &str| {
        let line = format!(
            "REAL=$(python3 -c 'import sys; print(sys.executable)') VERSION={version} PATH=$PWD/bin:$PATH \
             replay grade cthulhu --class class --out out --format json"
        );
        ran(&mut last, scratch.shell(&line))[0]
    };
    assert_eq!([run("1"), run("1"), run("2")], [true, false, true]);
    // A version beside the usual one may be the one that grades.
    scratch.write("bin/python3.99", "");
    assert_eq!([run("2"), run("2")], [true, false]);
}

#[test]
fn reused_findings_give_the_same_reports_and_damaged_ones_are_graded_again() {
    let scratch = Scratch::new();
    scratch.write("class/a.py", uncapped());
    let reports = || {
        ["results.json", "feedback/a-py/feedback.txt"].map(|it| scratch.read(&format!("out/{it}")))
    };
    grade(&scratch, &CLASS).exits(1);
    let first = reports();
    grade(&scratch, &CLASS).says("Reused the stored findings of 1 submission");
    assert_eq!(reports(), first);

    let stored = "out/.replay-findings/a-py.json";
    let altered = scratch
        .read(stored)
        .replace("elder_sign_cap\"", "elder_sign\"");
    scratch.write(stored, altered);
    assert!(!grade(&scratch, &CLASS).exits(1).stderr.contains("Reused"));
    assert_eq!(reports(), first);

    fs::remove_dir_all(scratch.path("out/.replay-findings")).unwrap();
    for own in ["findings", "results", "versions"] {
        scratch.write(&format!("out/.replay-{own}"), b"\0\xff");
    }
    grade(&scratch, &CLASS).exits(1);
    assert_eq!(reports(), first);
    assert!(scratch.path(stored).is_file() && !scratch.path("out/earlier").exists());
}

#[test]
fn marks_for_an_earlier_version_are_kept_and_flagged_until_they_change() {
    let scratch = Scratch::new();
    scratch
        .write("class/a.js", UNSUPPORTED)
        .write("class/b.js", "2")
        .write("class/c.js", "3");
    graded(&scratch, &CLASS, 1);
    // The marks are typed, and the new versions come, before the next run.
    scratch.write("out/marks.csv", "submission,score\na.js,3\nb.js,4\n");
    scratch.write("class/a.js", "4").write("class/c.js", "5");
    for _ in 0..2 {
        let class = graded(&scratch, &CLASS, 1);
        assert_eq!(each(&class, "marks_outdated"), [true, false, false]);
        assert_eq!(class[0]["score_override"], 3.0);
    }
    grade(&scratch, &CLASS).says("earlier version still count for: a.js.");
    scratch.write("out/marks.csv", "submission,score\na.js,9\nb.js,4\n");
    assert_eq!(
        each(&graded(&scratch, &CLASS, 1), "marks_outdated"),
        [false; 3]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_folder_serves_one_run_and_the_next_goes_on_after_a_kill() {
    use std::process::Stdio;

    use crate::class::SYNTAX_ERROR;
    use crate::grade::{WAITER, wait_for_waiter};

    let scratch = Scratch::new();
    scratch
        .write("class/a.py", SYNTAX_ERROR)
        .write("class/b.c", WAITER)
        .write("tmp/mine", "");
    let command = || {
        let args = ["grade", "cthulhu", "--jobs", "1", "--time-limit", "90"];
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
    assert!(
        !scratch.path("out/.replay-a1B2c3").exists() && scratch.path("out/.replay-notes").exists()
    );
}
