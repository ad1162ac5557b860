//! The files that `replay grade` writes.

use std::fs;

use crate::support::class::{
    SYNTAX_ERROR, UNSUPPORTED, correct_program, csv_rows, grade_cthulhu, submission_records,
    uncapped_program,
};
use crate::support::{Scratch, key_of_each, replaced, text_between};

#[test]
fn each_student_gets_their_own_feedback_and_it_stays_current() {
    let scratch = Scratch::new();
    scratch
        .write("class/first.py", uncapped_program())
        .write("class/second.js", UNSUPPORTED);
    let args = ["--class", "class", "--out", "out"];
    let output = grade_cthulhu(&scratch, &[&args[..], &["--format", "json"]].concat()).exits(1);
    assert_eq!(scratch.read("out/results.json"), output.stdout);
    let feedback = scratch.read("out/feedback/first-py/feedback.txt");
    for words in [
        "fail, 22 / 23",
        "Broken rule elder_sign_cap",
        "Expected:",
        "Actual:",
        "replay show elder_sign_cap.yaml --program ",
    ] {
        assert!(feedback.contains(words), "{words} in {feedback}");
    }
    assert!(!feedback.contains("second"));
    let feedback = scratch.read("out/feedback/second-js/feedback.txt");
    assert!(feedback.contains("needs review"));
    assert!(!feedback.contains("first"));
    assert!(!feedback.contains("0 /"));
    let scenario = "out/feedback/first-py/elder_sign_cap.yaml";
    scratch
        .replay(&["show", scenario])
        .exits(0)
        .says("[elder_sign_cap]");

    scratch
        .write("class/first.py", correct_program())
        .write("out/feedback/first-py/mine.txt", "kept");
    grade_cthulhu(&scratch, &args).exits(1);
    assert!(!scratch.path(scenario).exists());
    assert!(!scratch.path("out/earlier").exists());
    assert_eq!(scratch.read("out/feedback/first-py/mine.txt"), "kept");

    grade_cthulhu(&scratch, &[&args[..], &["--only", "second.js"]].concat()).says("earlier");
    assert!(!scratch.path("out/feedback/first-py/feedback.txt").exists());
    assert_eq!(csv_rows(&scratch.read("out/grades.csv")).len(), 1);
    assert_eq!(csv_rows(&scratch.read("out/earlier/1/grades.csv")).len(), 2);
    scratch
        .run("grade zanzibar --class class --out out")
        .exits(2)
        .says("for cthulhu");
}

#[test]
fn reports_inside_the_class_are_no_students() {
    let scratch = Scratch::new();
    scratch
        .write("class/a.js", UNSUPPORTED)
        .write("class/b.js", UNSUPPORTED);
    fs::create_dir(scratch.path("class/monday")).unwrap();
    for out in ["class/monday", "class/runs/tuesday", "class/monday"] {
        let class = submission_records(&scratch, &["--class", "class", "--out", out], 1);
        assert_eq!(key_of_each(&class, "name"), ["a.js", "b.js"]);
    }
    let class = submission_records(&scratch, &["class/a.js", "class/monday", "class/runs"], 1);
    assert_eq!(key_of_each(&class, "name"), ["a.js"]);
    // A student who kept a report beside their work is still a student.
    scratch.write("class/monday/src/main.py", SYNTAX_ERROR);
    assert_eq!(
        submission_records(&scratch, &["--class", "class"], 1).len(),
        3
    );
}

#[cfg(unix)]
#[test]
fn names_and_output_stay_text() {
    let scratch = Scratch::new();
    let names = [
        "=cmd|' calc'!A0.js",
        "<img src=x>\u{1b}[2J\n.js",
        "-rf.js",
        "A.js",
        "a .js",
    ];
    for name in names {
        scratch.write(&format!("class/{name}"), UNSUPPORTED);
    }
    scratch.write(
        "class/z.py",
        "import sys\nfor line in sys.stdin:\n    print('RESULT id=1 \\x1b[2J\\x00</pre><b>]]>')\n",
    );
    let output = grade_cthulhu(
        &scratch,
        &["--class", "class", "--out", "out", "--junit", "out.xml"],
    )
    .exits(1);
    let [page, xml, csv] =
        ["out/index.html", "out.xml", "out/grades.csv"].map(|file| scratch.read(file));
    for text in [&output.stdout, &page, &xml, &csv] {
        assert!(!text.contains(['\u{1b}', '\0']));
    }
    assert!(!page.contains("<img"));
    assert!(!page.contains("</pre><b>"));
    assert!(!xml.contains("<img"));
    for rows in [csv_rows(&csv), csv_rows(&scratch.read("out/marks.csv"))] {
        assert_eq!(rows.len(), 6);
        for cell in rows.iter().flat_map(|row| row.values()) {
            assert!(!cell.starts_with(['=', '+', '-', '@']), "{cell}");
        }
    }
    assert_eq!(
        fs::read_dir(scratch.path("out/feedback")).unwrap().count(),
        6
    );
    // The escaped names find their own rows again.
    let marks = scratch.read("out/marks.csv");
    grade_cthulhu(&scratch, &["--class", "class", "--out", "out"]).exits(1);
    assert_eq!(scratch.read("out/marks.csv"), marks);
}

#[test]
fn junit_tells_failures_from_what_needs_review() {
    let scratch = Scratch::new();
    scratch
        .write("a.py", uncapped_program())
        .write("b.js", UNSUPPORTED);
    grade_cthulhu(&scratch, &["a.py", "b.js", "--junit", "out.xml"]).exits(1);
    let xml = scratch.read("out.xml");
    assert_eq!(
        [
            xml.matches("<failure").count(),
            xml.matches("<error").count()
        ],
        [1, 1]
    );
    assert!(xml.contains("message=\"needs review: "));
    assert!(xml.contains("Expected:"));
}

#[test]
fn a_file_that_cannot_be_written_loses_no_result() {
    let scratch = Scratch::new();
    scratch.write("a.js", UNSUPPORTED);
    grade_cthulhu(&scratch, &["a.js", "--junit", "a.js/x.xml", "--out", "out"])
        .exits(2)
        .says("cannot write")
        .says("needs review");
    assert!(scratch.path("out/index.html").exists());
}

#[test]
fn a_student_is_told_what_to_fix_first_and_what_each_id_means() {
    let scratch = Scratch::new();
    let source = replaced(&uncapped_program(), "tokens=3,3,3,3", "tokens=4,4,4,4");
    scratch.write("game.py", source);
    let terminal = grade_cthulhu(&scratch, &["game.py", "--out", "out"])
        .exits(1)
        .stdout;
    let feedback = scratch.read("out/feedback/game-py/feedback.txt");
    for report in [terminal, feedback] {
        let first = text_between(&report, "Fix this first:", "Then check again");
        assert!(first.contains("setup: "), "{report}");
        assert!(!first.contains("elder_sign_cap: "), "{report}");
    }

    let passing = grade_cthulhu(scratch.write("game.py", correct_program()), &["game.py"]);
    let passing = passing
        .exits(0)
        .says("Is a mad caster counterattacked? Yes.");
    assert!(!passing.stdout.contains("mad_caster"));
}
